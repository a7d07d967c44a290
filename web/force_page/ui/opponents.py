"""The ladder's opponents, as players see them."""

from force_core.drawing.faces import face_svg
from force_core.drawing.markup import escape
from force_core.engine.ladder import OPPONENTS, Opponent, opponent_by_key
from force_core.rating import Rating
from force_page.language import in_use, tr
from force_page.ui.controls import paragraph


def about(opponent: Opponent) -> str:
    style = opponent.description(in_use())
    return f"{style} {tr('Rated {rating}.', rating=opponent.rating)}"


def portrait_html(key: str) -> str:
    """A face and a line about it, or nothing for an empty `key`."""
    if not key:
        return ""
    return f"<div class='portrait'>{face_svg(key)}{paragraph(about(opponent_by_key(key)))}</div>"


def faces_html(name: str, chosen: str) -> str:
    """The choice among the nine. Its value is an opponent's key."""
    labels = "".join(
        f"<label><input type='radio' name='{name}' value='{each.key}'"
        f"{' checked' if each.key == chosen else ''}>"
        f"<span translate='no'>{face_svg(each.key)}{escape(each.name)}</span></label>"
        for each in OPPONENTS
    )
    legend = f"<legend>{escape(tr('Opponent'))}</legend>"
    return f"<fieldset class='choices faces'>{legend}{labels}</fieldset>"


def rating_figure(rating: Rating) -> str:
    return f"{round(rating.value)}{'?' if rating.is_provisional else ''}"


def change_html(change: int) -> str:
    """Of a rating."""
    sign, style = ("−", "loss") if change < 0 else ("+", "gain")
    return f"<b class='change {style}'>{sign}{abs(change)}</b>"
