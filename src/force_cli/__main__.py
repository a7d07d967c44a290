"""Lets `python -m force_cli` stand for `force`."""

import sys

from force_cli.main import main

if __name__ == "__main__":
    sys.exit(main())
