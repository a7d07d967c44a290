"""Writing the site into a folder that may also hold the user's own files."""

import hashlib
import uuid
from contextlib import suppress
from pathlib import Path

from force_cli.site.errors import SiteError
from force_cli.site.line_endings import with_lf
from force_cli.site.sources import Files

MANIFEST = ".force-build"
"""Lists what builds wrote here, as sha256sum would. Nothing else is ever replaced or removed."""

Entry = tuple[str, str]
"""A file's digest and its name."""


def write_site(files: Files, target: Path) -> None:
    """Write `files`, and remove what is left of an earlier build. A refusal changes nothing."""
    if target.exists() and not target.is_dir():
        raise SiteError(f"{target} is a file, not a folder")
    earlier = _read_manifest(target)
    current = {(_digest(content), name) for name, content in files.items()}
    ours = earlier | current
    for name in files:
        if obstacle := _obstacle(target, name, ours):
            raise SiteError(
                f"{obstacle} is in the way, and is not as a build wrote it: "
                "move it, or choose another folder"
            )
    # Both builds are listed meanwhile, so that one cut short can be run again.
    _write_manifest(target, ours)
    for name, content in files.items():
        _write(target / name, content)
    for name in {name for _, name in earlier} - files.keys():
        if _is_ours(target, name, earlier):
            _remove(target, name)
    _write_manifest(target, current)


def is_free(target: Path, name: str) -> bool:
    """Whether `name` can be written without replacing anything of the user's."""
    return _obstacle(target, name, _read_manifest(target)) is None


def _obstacle(target: Path, name: str, ours: set[Entry]) -> Path | None:
    for folder in _folders_above(target, name):
        if folder.is_symlink() or folder.is_file():
            return folder
    path = target / name
    if (path.exists() or path.is_symlink()) and not _is_ours(target, name, ours):
        return path
    return None


def _is_ours(target: Path, name: str, ours: set[Entry]) -> bool:
    path = target / name
    if path.is_symlink() or not path.is_file():
        return False
    inside = path.resolve().is_relative_to(target.resolve())
    if not inside:
        return False
    content = path.read_bytes()
    return any((_digest(each), name) in ours for each in (content, with_lf(name, content)))


def _folders_above(target: Path, name: str) -> list[Path]:
    """The folders between a file and `target`, innermost first."""
    return [target / folder for folder in Path(name).parents[:-1]]


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.draft")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _remove(target: Path, name: str) -> None:
    (target / name).unlink()
    with suppress(OSError):  # Stops at the first folder that still holds something.
        for folder in _folders_above(target, name):
            folder.rmdir()


def _read_manifest(target: Path) -> set[Entry]:
    path = target / MANIFEST
    text = path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""
    return {(digest, name) for digest, _, name in (s.partition("  ") for s in text.splitlines())}


def _write_manifest(target: Path, entries: set[Entry]) -> None:
    lines = (f"{digest}  {name}\n" for digest, name in sorted(entries, key=lambda e: e[::-1]))
    _write(target / MANIFEST, "".join(lines).encode())


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
