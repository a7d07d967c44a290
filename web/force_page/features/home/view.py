"""Home's words and choices. The build also writes them into the page, for before Python is up."""

from enum import StrEnum

from force_core.drawing.faces import face_svg
from force_core.drawing.markup import escape
from force_core.engine.ladder import Opponent
from force_core.rules.position import Phase
from force_page.language import tr
from force_page.state import commands
from force_page.state.commands import Command
from force_page.store.saved_game import SavedGame
from force_page.ui.controls import Button, paragraph, runs
from force_page.ui.icons import icon
from force_page.ui.names import game_title, player_name, streak_name, with_seat_names
from force_page.ui.panel import Panel
from force_page.ui.text import text_html

QUICK_START_FOR_TWO = Command("two-players")
PLAY_JUNIOR = Command("junior")


class Lead(StrEnum):
    """The choice that comes first. web/boot/home.js uses these values too."""

    LEARN = "learn"
    PLAY = "play"
    CONTINUE = "continue"


def tagline_html() -> str:
    return paragraph(tr("A race for two, with pegs and elastic bands"))


def prompt() -> Panel:
    return Panel(tr("Free your two bands first!"), tr("Tap any hole to place the first peg."))


def ladder_button_html() -> str:
    return str(Button(commands.LADDER, tr("Ladder"), "ladder", "shrinks"))


def choices_html(
    lead: Lead, opponent: Opponent | None, unfinished: SavedGame | None = None, streak: int = 0
) -> str:
    """The leading choice, with a line about it, and then the others.

    Until the next `opponent` is known, a robot keeps its place.
    """
    choices = {
        commands.CONTINUE: (tr("Continue"), icon("play")),
        PLAY_JUNIOR: (tr("Junior"), icon("rocket")),
        commands.PLAY_COMPUTER: (tr("Play the computer"), _next_opponent(opponent)),
        QUICK_START_FOR_TWO: (tr("Two players"), icon("people")),
        commands.LEARN: (tr("Learn to play"), icon("bulb")),
        commands.DAILY_PUZZLE: (tr("Today’s puzzle"), icon("puzzle")),
    }
    first, note = {
        Lead.LEARN: (commands.LEARN, tr("New here? It takes a minute.")),
        Lead.PLAY: (commands.PLAY_COMPUTER, tr("A short game, ready to start.")),
        Lead.CONTINUE: (commands.CONTINUE, tr("Your unfinished game")),
    }[lead]
    note_html = _standing(unfinished) if unfinished else escape(note)
    leading = _choice(first, *choices.pop(first), note_html)
    choices.pop(commands.CONTINUE, None)
    badges = {commands.DAILY_PUZZLE: _streak_badge(streak)} if streak else {}
    return leading + "".join(
        _choice(command, *face, badge=badges.get(command, "")) for command, face in choices.items()
    )


def _choice(
    command: Command, label: str, picture: str, note_html: str = "", badge: str = ""
) -> str:
    style, note = ("primary", f"<small>{note_html}</small>") if note_html else ("", "")
    return (
        f"<button type='button' class='{style}' {runs(command)}>"
        f"{picture}<span>{escape(label)}</span> {note}{badge}</button>"
    )


def _streak_badge(days: int) -> str:
    name = escape(streak_name(days))
    return (
        f"<b class='streak' role='img' aria-label='{name}' title='{name}'>{icon('star')}{days}</b>"
    )


def _next_opponent(opponent: Opponent | None) -> str:
    inside = face_svg(opponent.key) + escape(opponent.name) if opponent else icon("robot")
    return f"<b class='next-opponent' translate='no'>{inside}</b> "


def _standing(saved: SavedGame) -> str:
    """Whose turn it is, and in which game."""
    game = with_seat_names(saved.history.shown, saved.seats)
    position, name = game.position, player_name(game, game.position.turn)
    if saved.game.position.outcome:  # Only a match goes on after a game's end.
        turn = tr("Game 2 to play")
    elif position.turn == saved.seats.lone_player:
        turn = tr("Your move")
    elif position.phase is Phase.PLAY:
        turn = tr("{name} to move", name=name)
    else:
        turn = tr("Setting up")
    title = game_title(game, saved.title)
    return "<span> · </span>".join(
        f"<bdi>{text_html(part, game.names)}</bdi>" for part in (turn, title)
    )
