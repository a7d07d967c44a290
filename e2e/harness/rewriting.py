"""What hosts and git do to a site's files on their way to a player."""

import html
import re
from html.parser import HTMLParser
from itertools import count

from force_cli.site.sources import Files

_visits = count()


def with_counter(page: bytes) -> bytes:
    """Never the same twice. Its script fails, as a counter's does when it is blocked."""
    script = f"<script>window.visit = {next(_visits)}; window.counterFails?.()</script>"
    return page.replace(b"</head>", f"{script}</head>".encode()) + b"<!-- served in 3 ms -->"


def minified(page: bytes) -> bytes:
    minifier = _Minifier()
    minifier.feed(page.decode())
    minifier.close()
    return "".join(minifier.parts).encode()


def with_crlf(files: Files) -> Files:
    """As core.autocrlf checks them out. Git takes a file with no zero byte for text."""
    return {
        name: content if b"\0" in content else re.sub(rb"\r?\n", b"\r\n", content)
        for name, content in files.items()
    }


class _Minifier(HTMLParser):
    """Drops comments, spare white space and needless quotes, and sorts attributes."""

    def __init__(self) -> None:
        super().__init__()
        self.parts = ["<!doctype html>"]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        written = (_attribute(name, value or "") for name, value in sorted(attrs))
        self.parts.append(f"<{' '.join([tag, *written])}>")

    def handle_endtag(self, tag: str) -> None:
        if tag not in ("body", "html"):
            self.parts.append(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        is_code = self.cdata_elem in ("script", "style")
        self.parts.append(data if is_code else html.escape(re.sub(r"[ \r\n]+", " ", data)))


def _attribute(name: str, value: str) -> str:
    if re.fullmatch(r"[\w.-]+", value):
        return f"{name}={value}"
    return f'{name}="{html.escape(value)}"' if value else name
