"""Players' names, made fit to show. A game keeps them as they were typed."""

import re
from functools import lru_cache
from unicodedata import bidirectional, category

LONGEST_NAME = 60
_MOST_MARKS = 4  # Enough for any script, and too few to climb over the line above.
_DIRECTION_CONTROL = re.compile("[\u202a-\u202e\u2066-\u2069]")
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


@lru_cache(maxsize=64)
def shown_name(name: str, most: int = LONGEST_NAME) -> str:
    r"""`name` in at most `most` characters, unable to reorder the text round it.

    >>> shown_name("\u202eAda Lovelace", 6)
    'Ada L…'
    """
    kept, marks = "", 0
    for character in _DIRECTION_CONTROL.sub("", name[: 20 * most]):
        kind = category(character)
        if kind != "Cf":  # An invisible character does not end a pile of marks.
            marks = marks + 1 if kind.startswith("M") else 0
        if marks <= _MOST_MARKS:
            kept += character
    if len(kept) > most or len(name) > 20 * most:
        kept = f"{kept[: most - 1]}…"
    if any(bidirectional(character) in ("R", "AL", "AN") for character in kept):
        return f"{_ISOLATE}{kept}{_END_ISOLATE}"
    return kept
