"""Words as they go between tags."""

import re

from force_core.drawing.markup import escape

_MOVE = re.compile(r"\b[a-h][1-8]-[a-h][1-8]\b")


def text_html(text: str) -> str:
    """`text`, escaped, with each move kept on one line.

    A non-breaking hyphen would do that too, but the move could then not be pasted or searched for.

    >>> text_html("Try e4-b4 & win")
    "Try <span class='notation'>e4-b4</span> &amp; win"
    """
    return _MOVE.sub(r"<span class='notation'>\g<0></span>", escape(text))
