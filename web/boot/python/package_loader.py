# This Source Code Form is subject to the terms of the Mozilla Public License, v. 2.0. If a copy of
# the MPL was not distributed with this file, You can obtain one at https://mozilla.org/MPL/2.0/.
"""
Ships as pyodide._package_loader. The site has no packages to install, and the real module would
bring zipfile, shutil, tempfile and more into every start. Pyodide starts with only these.
"""

from pathlib import Path
from site import getsitepackages

SITE_PACKAGES = Path(getsitepackages()[0])
DSO_DIR = Path("/usr/lib")


def init_loaded_packages() -> None:
    """Pyodide asks for the installed packages to be registered, and there are none."""
