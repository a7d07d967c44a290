"""The whole page without a browser: `Tab` runs it against a fake of every platform protocol."""

from fake_browser.services import MemoryStorage
from fake_browser.tab import SUPPLY, Tab

__all__ = ["SUPPLY", "MemoryStorage", "Tab"]
