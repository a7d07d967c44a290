"""The page that blogs embed, and an example post."""

from force_cli.site.sources import Files


def embed_files(index_html: str) -> Files:
    return {}
