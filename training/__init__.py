"""Making the engine's data offline. docs/training.md gives the methods."""

import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
CACHE = ROOT / ".cache" / "training"
DATA = ROOT / "src" / "force_core" / "data"

sys.path.insert(0, str(ROOT / "src"))
