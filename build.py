"""
Build or serve the site straight from a checkout, with nothing installed.

    python3 build.py serve        build it and serve it on this machine
    python3 build.py build DIR    write it to DIR
    python3 build.py              write it to dist/
"""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("FORCE needs Python 3.11 or newer.")
    sys.path.insert(0, str(ROOT / "src"))
    if len(sys.argv) == 1:
        sys.argv += ["build", str(ROOT / "dist")]

    from force_cli.main import main

    sys.exit(main())
