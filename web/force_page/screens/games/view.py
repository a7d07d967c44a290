"""The rows of saved games."""

from collections.abc import Callable

from force_core import Game
from force_core.drawing import board_svg
from force_core.drawing.faces import face_svg
from force_core.drawing.markup import escape
from force_page.language import tr
from force_page.state.commands import RESUME, Command, CommandWith
from force_page.state.seats import SeatKind
from force_page.store.games import Games
from force_page.store.results import why_unrated
from force_page.store.saved_game import DamagedSave, LaterSave, SavedGame
from force_page.ui.controls import Button, paragraph, picture, row, runs, text_field
from force_page.ui.match_news import match_verdict, score_line
from force_page.ui.names import colour_names, game_title, with_seat_names
from force_page.ui.sheet import CLOSE
from force_page.ui.standing import standing
from force_page.ui.text import text_html

SHOW_MORE = Command("more-games")
RENAME = CommandWith("rename", str)
SAVE_NAMES = Command("save-name")
DELETE = CommandWith("delete", str)
ASK_TO_DELETE = CommandWith("ask-to-delete", str)
RESIGN_AND_DELETE = CommandWith("resign-and-delete", str)
UNDELETE = CommandWith("undelete", str)
DOWNLOAD = CommandWith("rescue", str)


def list_html(items: str, more: str) -> str:
    if not items:
        return paragraph(tr("No games yet. Each game is saved here as you play."))
    return f"<ul id='saves' class='games'>{items}</ul><div id='more-saves'>{more}</div>"


def rename_html(saved: SavedGame) -> str:
    names, colours = saved.game.names, colour_names()
    return (
        text_field("title", tr("Title"), saved.title, game_title(saved.game))
        + row(*(text_field(f"player{i + 1}", colours[i], names[i], colours[i]) for i in (0, 1)))
        + row(Button(CLOSE, tr("Cancel")), Button(SAVE_NAMES, tr("Save"), style="primary"))
    )


def row_html(games: Games, key: str, date: Callable[[int], str]) -> str:
    delete = Button(DELETE(key), tr("Delete"), "bin", "round")
    try:
        if (text := games.text(key)) is None:
            return paragraph(tr("This game was deleted in another tab."))
        saved = games.parse(text)
        game = with_seat_names(saved.history_to_resume.shown, saved.seats)
    except DamagedSave as damage:
        report = (
            tr("This game was saved by a later version of FORCE. It has been kept.")
            if isinstance(damage, LaterSave)
            else tr("This save is damaged. It has been kept.")
        )
        download = Button(DOWNLOAD(key), tr("Download it"), "download", "round")
        return f"{paragraph(report, 'refusal')}{download}{delete}"
    faces = "".join(face_svg(seat.opponent) for seat in saved.seats if seat.opponent)
    return (
        f"<button type='button' class='game' {runs(RESUME(key))}>"
        f"{picture(board_svg(game))}<span>"
        f"<bdi>{faces}{text_html(game_title(game, saved.title), game.names)}</bdi>"
        f"{_badge(saved)}{_standing(saved, game)}"
        f"<small>{escape(date(saved.updated))}</small></span></button><div class='tools'>"
        f"{Button(RENAME(key), tr('Rename'), 'pencil', 'round')}{delete}</div>"
    )


def _standing(saved: SavedGame, game: Game) -> str:
    """In a match, the score comes first."""
    badge, words = "", standing(game, saved.seats)
    if match := saved.details.correspondence.match:
        score = match.score(game)
        badge = f"<b class='badge'>{escape(score_line(match.game_number, score))}</b>"
        if game.outcome:
            words = match_verdict(score, game, saved.seats).title
    return f"{badge}<small>{text_html(words, game.names)}</small>"


def rated_warning_html(key: str) -> str:
    words = paragraph(tr("This rated game is unfinished. Deleting it counts as a loss."))
    delete = Button(RESIGN_AND_DELETE(key), tr("Resign and delete"))
    return words + row(delete, Button(CLOSE, tr("Cancel"), style="primary"))


def deleted_html(key: str) -> str:
    return f"{paragraph(tr('Game deleted.'))}{Button(UNDELETE(key), tr('Undo'), 'undo')}"


def _badge(saved: SavedGame) -> str:
    """That it is a study, that it is not rated, or who has to act in a game by message."""
    if saved.is_study:
        return f"<b class='badge'>{escape(tr('Study with notes'))}</b>"
    if saved.seats.ladder_opponent and saved.details.result_id and why_unrated(saved.details):
        return f"<b class='badge'>{escape(tr('Unrated'))}</b>"
    if not saved.seats.has(SeatKind.AWAY):
        return ""
    correspondence, history = saved.details.correspondence, saved.history_to_resume
    history = history.at(max(history.cursor, correspondence.exchanged_count(history.game)))
    if correspondence.is_unsent(history, saved.seats):
        style, words = "due", tr("Your move is not sent yet")
    elif history.outcome:
        return ""
    elif history.position.turn == saved.seats.lone_player:
        style, words = "due", tr("Your move")
    else:
        style, words = "", tr("Waiting")
    return f"<b class='badge {style}'>{escape(words)}</b>"
