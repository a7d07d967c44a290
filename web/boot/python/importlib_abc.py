"""
Ships as importlib/abc.py, with the two bases that Pyodide's importers derive from. The real module
would bring importlib.resources, and with it tempfile, shutil and random, into every start.
"""

from importlib._abc import Loader

__all__ = ["Loader", "MetaPathFinder"]


class MetaPathFinder:
    def invalidate_caches(self) -> None:
        """A finder has no cache unless it says otherwise."""
