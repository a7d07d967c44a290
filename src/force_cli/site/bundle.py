"""The ready-built site that a wheel carries, so that an installed FORCE needs no Node."""

import zipfile
from pathlib import Path

from force_cli.site.errors import SiteError, explaining_os_errors
from force_cli.site.sources import BUILDER, Files

BUNDLE = BUILDER / "bundle.zip"
"""Only in an installed wheel: scripts/wheel_hook.py adds it, and never writes it to a checkout."""


def bundled_site(bundle: Path = BUNDLE) -> Files | None:
    """The bundle's files in the order that they were written, or None if there is no bundle."""
    with explaining_os_errors("cannot read the installed site"):
        if not bundle.exists():
            return None
        try:
            with zipfile.ZipFile(bundle) as archive:
                return {name: archive.read(name) for name in archive.namelist()}
        except (zipfile.BadZipFile, EOFError) as error:
            raise SiteError(f"{bundle} is damaged: install FORCE again") from error


def write_bundle(files: Files, bundle: Path) -> None:
    # Not compressed, since the wheel round it is. A bare ZipInfo has a fixed date.
    with zipfile.ZipFile(bundle, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)
