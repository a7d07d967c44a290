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
