"""Benchmarks. Run one from the repository's root: .venv/bin/python -m benchmarks.board."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# The tests' samples, their browser harness and the Chromium finder are not installed packages.
sys.path += [str(ROOT / "tests"), str(ROOT / "e2e"), str(ROOT / "scripts")]
