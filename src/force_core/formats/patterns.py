"""Regular expressions that are compiled when first used.

The readers have about sixty. Compiling them all would take a third of the page's import time.
"""

import re
from typing import cast


class _LazyPattern:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> object:
        value = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, value)
        return value


def lazy_pattern(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Like `re.compile`, for a pattern that is used through its own methods.

    >>> lazy_pattern("[a-h][1-8]").findall("d4 to e5")
    ['d4', 'e5']
    """
    return cast("re.Pattern[str]", _LazyPattern(pattern, flags))
