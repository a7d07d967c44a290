"""The sheet that takes a game in."""

from force_core import Game, Refusal
from force_core.drawing import board_svg
from force_core.drawing.markup import escape
from force_core.formats.message import Found
from force_page.language import explain, tr
from force_page.state.commands import OPEN_RECORD, Command, CommandWith
from force_page.state.seats import BOTH_HERE
from force_page.ui.controls import Button, paragraph, picture, row, runs, text_area
from force_page.ui.names import game_title
from force_page.ui.standing import standing
from force_page.ui.text import text_html

CHOOSE_FILE = Command("choose-file")
OPEN_FOUND = CommandWith("open-found", int)


def import_html(text: str = "", refusal: Refusal | None = None) -> str:
    return (
        text_area("record", tr("Paste a record or a link, or drop a file here"), text)
        + (_fault(refusal) if refusal else "")
        + "<input type='file' id='record-file' hidden>"
        + row(
            Button(CHOOSE_FILE, tr("Choose a file"), "upload"),
            Button(OPEN_RECORD, tr("Open"), style="primary"),
        )
    )


def choice_html(games: list[Found]) -> str:
    items = "".join(
        f"<li><button type='button' class='game' {runs(OPEN_FOUND(index))}>"
        f"{picture(board_svg(found.game))}<span>"
        f"<bdi>{text_html(game_title(found.game), found.game.names)}</bdi>"
        f"{_badge(found, games)}"
        f"<small>{text_html(standing(found.game, BOTH_HERE), found.game.names)}</small>"
        "</span></button></li>"
        for index, found in enumerate(games)
    )
    question = paragraph(tr("This message holds more than one game. Choose the one to open."))
    return f"{question}<ul class='games'>{items}</ul>"


def _badge(found: Found, games: list[Found]) -> str:
    if found.is_puzzle:
        return f"<b class='badge'>{escape(tr('Puzzle'))}</b>"
    if found.study.tangle:
        return f"<b class='badge'>{escape(tr('Tangle'))}</b>"
    others = [other.game for other in games if not (other.is_puzzle or other.study.tangle)]
    if any(_continues(found.game, other) for other in others) and not any(
        _continues(other, found.game) for other in others
    ):
        return f"<b class='badge due'>{escape(tr('Furthest on'))}</b>"
    return ""


def _continues(later: Game, earlier: Game) -> bool:
    count = len(earlier.actions)
    return len(later.actions) > count and later.actions[:count] == earlier.actions


def _fault(refusal: Refusal) -> str:
    place = "" if refusal.line is None else tr("Line {number}:", number=refusal.line)
    item = f"<code>{text_html(refusal.text)}</code>" if refusal.text else ""
    return (
        f"<p class='refusal' role='alert'>{escape(place)} {item} {text_html(explain(refusal))}</p>"
    )
