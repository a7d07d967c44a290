"""Building and serving the static site. Standard library only, so a bare Python can run it."""

from force_cli.site.broker import run_relay
from force_cli.site.builder import build_site
from force_cli.site.errors import SiteError
from force_cli.site.server import serve_site

__all__ = ["SiteError", "build_site", "run_relay", "serve_site"]
