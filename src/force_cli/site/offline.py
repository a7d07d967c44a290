"""What makes the site an installable app that works with no network."""

from force_cli.site.sources import Files


def with_offline_support(files: Files) -> Files:
    return files
