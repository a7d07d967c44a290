"""The ready-built site that a wheel carries."""

from force_cli.site.sources import Files


def bundled_site() -> Files | None:
    return None
