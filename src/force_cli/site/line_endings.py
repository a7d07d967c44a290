"""Keeping a site the same when git's core.autocrlf gives its text files CRLF."""

from force_cli.site.sources import Files

GIT_ATTRIBUTES = ".gitattributes"
TEXT_SUFFIXES = (".css", ".html", ".js", ".json", ".svg", ".txt", GIT_ATTRIBUTES)


def with_lf(name: str, content: bytes) -> bytes:
    return content.replace(b"\r\n", b"\n") if name.endswith(TEXT_SUFFIXES) else content


def git_attributes(files: Files) -> bytes:
    """Names each file, since the folder may hold the user's own too."""
    return "".join(f"/{name} -text\n" for name in sorted(files)).encode()
