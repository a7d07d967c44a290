"""Hatch runs this while it builds a wheel: it builds the site and puts it in."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleSite(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # It builds from the checkout each time, so that edits show.

        source = Path(self.root, "src").resolve()
        sys.path.insert(0, str(source))
        from force_cli.site.builder import site_files
        from force_cli.site.bundle import BUNDLE, write_bundle
        from force_cli.site.errors import SiteError

        try:
            files = site_files()
        except SiteError as error:
            sys.exit(f"Cannot put the site in the wheel: {error}")

        # Outside the checkout, where a bundle left behind would hide every later edit.
        self._scratch = TemporaryDirectory(prefix="force-wheel-")
        bundle = Path(self._scratch.name, BUNDLE.name)
        write_bundle(files, bundle)
        build_data["force_include"][str(bundle)] = BUNDLE.relative_to(source).as_posix()

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self._scratch.cleanup()
