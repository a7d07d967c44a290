"""Results of slow build steps, kept in folders named after their inputs."""

import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from force_cli.site.sources import Files

UNUSED_SECONDS_BEFORE_REMOVAL = 24 * 60 * 60


def fingerprint(files: Files) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:20]


@dataclass(frozen=True)
class Cache:
    """Safe for several builds at once: an entry appears whole, by a rename, and never changes."""

    root: Path

    def folder(self, step: str, inputs: Files, fill: Callable[[Path], None]) -> Path:
        """The folder that `fill` makes from `inputs`. `fill` runs only if it is not there yet."""
        entry = self.root / step / fingerprint(inputs)
        if entry.is_dir():
            with suppress(OSError):  # A read-only cache still serves.
                os.utime(entry)
            return entry
        entry.parent.mkdir(parents=True, exist_ok=True)
        _remove_unused(entry.parent)
        draft = Path(tempfile.mkdtemp(prefix="draft-", dir=entry.parent))
        try:
            fill(draft)
            _move_into_place(draft, entry)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        return entry


def _move_into_place(draft: Path, entry: Path) -> None:
    try:
        draft.rename(entry)
    except OSError:
        if not entry.is_dir():  # Otherwise another build got there first, with the same result.
            raise


def _remove_unused(step_folder: Path) -> None:
    for entry in list(step_folder.iterdir()):
        with suppress(OSError):  # Another build may be tidying too.
            if time.time() - entry.stat().st_mtime > UNUSED_SECONDS_BEFORE_REMOVAL:
                # Renamed first, so that a half-removed entry is never taken for a whole one.
                shutil.rmtree(entry.rename(entry.with_suffix(".unused")))
