"""The ladder's opponents, as players see them."""

from force_core.drawing.faces import face_svg
from force_core.engine.ladder import Opponent, opponent_by_key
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
