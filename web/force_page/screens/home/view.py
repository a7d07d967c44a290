"""Home's words and choices. The build also writes them into the page, for before Python is up."""

from enum import StrEnum

from force_core.drawing.faces import face_svg
from force_core.drawing.markup import escape
from force_core.engine.ladder import Opponent
from force_core.rules.position import Phase
from force_page.language import tr
from force_page.state import commands
from force_page.store.saved_game import SavedGame
from force_page.ui.controls import Button, paragraph, runs
from force_page.ui.header import place_buttons
from force_page.ui.icons import icon
from force_page.ui.names import game_title, player_name, streak_name, with_seat_names
from force_page.ui.panel import Panel
from force_page.ui.text import text_html


class PrimaryChoice(StrEnum):
    """The choice that comes first. web/boot/home.js uses these values too."""

    LEARN = "learn"
    PLAY = "play"
    CONTINUE = "continue"


def tagline_html() -> str:
    return paragraph(tr("A race for two, with pegs and elastic bands"))


def prompt() -> Panel:
    return Panel(tr("Free your two bands first!"))


def _first_button(first: PrimaryChoice) -> tuple[Button, str]:
    """With a line about it."""
    return {
        PrimaryChoice.LEARN: (
            Button(commands.NEXT_LESSON, tr("Learn to play"), "bulb"),
            tr("New here? It takes a minute."),
        ),
        PrimaryChoice.PLAY: (
            Button(commands.PLAY_COMPUTER, tr("Play the computer")),
            tr("A short game, ready to start."),
        ),
        PrimaryChoice.CONTINUE: (
            Button(commands.CONTINUE, tr("Continue"), "play"),
            tr("Your unfinished game"),
        ),
    }[first]


def board_tap_html(first: PrimaryChoice) -> str:
    """A tap on the demonstration does what the leading button does. A keyboard has that button."""
    return f"<div {runs(_first_button(first)[0].command)}></div>"


def choices_html(
    first: PrimaryChoice,
    opponent: Opponent | None = None,
    unfinished: SavedGame | None = None,
    streak: int = 0,
) -> str:
    """Until the next `opponent` is known, a robot keeps its place."""
    button, note = _first_button(first)
    picture = icon(button.icon) if button.icon else _next_opponent(opponent)
    leading = (
        f"<button type='button' class='primary' {runs(button.command)}>{picture}"
        f"<span>{escape(button.label)}</span> "
        f"<small>{_standing(unfinished) if unfinished else escape(note)}</small></button>"
    )
    badges = {commands.PUZZLES: _streak_badge(streak)} if streak else {}
    return leading + "".join(
        f"<button type='button' {runs(place.command)}>{icon(place.icon)}"
        f"<span>{escape(place.label)}</span>{badges.get(place.command, '')}</button>"
        for place in place_buttons()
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
    if saved.game.outcome:  # Only a match goes on after a game's end.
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
