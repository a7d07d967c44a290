"""Words as they go between tags."""

import re
from collections.abc import Iterable

from force_core.drawing.markup import escape
from force_core.names import shown_name

_NOTATION = r"\b[a-h][1-8](?:-[a-h][1-8])?\b"


def has_notation(text: str) -> bool:
    return bool(re.search(_NOTATION, text))


def text_html(text: str, names: Iterable[str] = ()) -> str:
    """`text`, escaped. A browser that translates the page leaves its holes, moves and `names`.

    A move is also kept on one line. A non-breaking hyphen would do that too, but the move could
    then not be pasted or searched for.

    >>> text_html("e4-b4 & win")
    "<span class='notation' translate='no'>e4-b4</span> &amp; win"
    >>> text_html("Also Al", ["Al"])
    "Also <span translate='no'>Al</span>"
    """
    shown = map(shown_name, names)
    present = sorted((name for name in shown if name and name in text), key=len, reverse=True)
    kept = [*(rf"(?<!\w){re.escape(name)}(?!\w)" for name in present), _NOTATION]
    parts = re.split(f"({'|'.join(kept)})", text)
    markup = [escape(part) for part in parts]
    for index in range(1, len(parts), 2):
        style = "" if parts[index] in present else " class='notation'"
        markup[index] = f"<span{style} translate='no'>{markup[index]}</span>"
    return "".join(markup)
