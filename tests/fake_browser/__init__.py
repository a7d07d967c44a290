"""The whole page without a browser: `Tab` runs it against a fake of every platform protocol."""

from fake_browser.relay import FakeBroker
from fake_browser.services import MemoryStorage
from fake_browser.tab import SUPPLY, Tab, store_of

__all__ = ["SUPPLY", "FakeBroker", "MemoryStorage", "Tab", "store_of"]
