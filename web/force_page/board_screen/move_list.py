"""The list of moves."""

from force_core import Game, Move, Route
from force_core.drawing.markup import escape
from force_page.language import tr
from force_page.state.commands import SEEK
from force_page.ui.controls import runs


def moves_html(game: Game, cursor: int) -> str:
    """Once play has begun the set-up folds into one entry, until somebody steps back into it."""
    setup_length = game.setup_length
    folded = cursor > setup_length or cursor == setup_length == len(game.actions)
    items = [_setup_entry(cursor, setup_length)] if folded else []
    for count, action in enumerate(game.actions, start=1):
        by = f"by-{game.positions[count - 1].turn}"
        if isinstance(action, Move):
            text = f"<small>{count - setup_length}</small>{action}"
            items.append(_entry(f"move {by}", count, text, cursor))
        elif isinstance(action, Route) and not folded:
            items.append(_entry(f"route {by}", count, f"{action.start}–{action.end}", cursor))
        elif not folded:
            items.append(_entry(f"placement {by}", count, str(action), cursor))
    return "".join(items)


def _setup_entry(cursor: int, setup_length: int) -> str:
    """It leads to the end of the set-up, and from there into it."""
    if cursor == setup_length:
        cursor -= 1
    return _entry("setup", min(cursor, setup_length), escape(tr("Set-up")), cursor)


def _entry(kind: str, count: int, label: str, cursor: int) -> str:
    current = "aria-current='step'" if count == cursor else "tabindex='-1'"
    words = "" if kind == "setup" else " translate='no'"
    return (
        f"<li class='{kind}'><button type='button' {runs(SEEK(count))}"
        f" {current}{words}>{label}</button></li>"
    )
