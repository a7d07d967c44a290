"""Set everything up, then run the tests: python3 scripts/test.py [pytest arguments]."""

import os
import subprocess
import sys

from environment import ROOT, ensure_environment

WORKERS = 2


def main(arguments: list[str]) -> int:
    python = ensure_environment()
    # Imported late: a Python that is too old to load these has been refused by now.
    from chromium import SETTING, ensure_chromium
    from mosquitto import obtain_mosquitto

    environment = {**os.environ, SETTING: ensure_chromium(python)}
    obtain_mosquitto()
    # The caller's arguments come last, so that their own -n wins.
    command = [str(python), "-m", "pytest", f"-n{WORKERS}", "--dist=worksteal", *arguments]
    return subprocess.run(command, cwd=ROOT, env=environment, check=False).returncode


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
