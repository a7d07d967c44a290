"""What the panel says during a puzzle."""

from typing import NamedTuple

from force_core import Move
from force_core.rules.board import hole_name
from force_core.rules.position import opponent
from force_page.language import tr, trn
from force_page.screens.puzzles.attempt import Attempt, Stage
from force_page.screens.puzzles.progress import number_of
from force_page.state.commands import HINT, PUZZLES, SHARE, Command
from force_page.state.history import History
from force_page.ui.controls import Button
from force_page.ui.names import player_name, puzzle_task
from force_page.ui.news import sentences
from force_page.ui.panel import Panel

NEXT_PUZZLE = Command("next-puzzle")
RESTART = Command("restart-puzzle")
RETRY = Command("retry-puzzle")
LOOK_BACK = Command("puzzle-idea")


class Framing(NamedTuple):
    """What the list, the daily puzzle or training adds to the panel."""

    heading: str = ""
    """It comes before the task."""
    score: str = ""
    """The streak, the puzzle's day, or the rating and its change."""
    onward: Button | None = None
    """The main button once the puzzle is solved."""
    aside: Button | None = None
    """It takes the place of Share."""
    explanation: str = ""
    """Why the solution works, once that is known."""


def list_framing(link: str, was_solved: bool) -> Framing:
    heading = tr("Puzzle {number}.", number=number) if (number := number_of(link)) else ""
    heading = sentences(heading, tr("Already solved.") if was_solved else "")
    return Framing(heading, onward=Button(NEXT_PUZZLE, tr("Next puzzle"), "puzzle"))


def puzzle_prompt(
    usual: Panel, attempt: Attempt, history: History, is_instructing: bool, framing: Framing
) -> Panel:
    """While `is_instructing`, the usual words say how to finish the gesture."""
    stage, number = attempt.stage(history), number_of(attempt.link)
    defender = player_name(history.game, opponent(attempt.player))
    if stage is Stage.SOLVED:
        title = tr("Puzzle {number} solved!", number=number) if number else tr("Puzzle solved!")
        if framing.score:
            title = sentences(tr("Solved!"), framing.score)
        return Panel(title, framing.explanation or usual.detail)
    if stage is Stage.FAILED:
        why = _why_it_failed(attempt, history, defender)
        return Panel(tr("That is not it"), sentences(why, framing.score and f"{framing.score}."))
    if stage is Stage.AWAITING_DEFENCE:
        return Panel(tr("{name} is thinking…", name=defender))
    left = attempt.moves_left(history)
    if attempt.actions_played(history):
        title = tr("Good move!")
        aim = trn("Now win in {count} move.", "Now win in {count} moves.", left)
    else:
        title = puzzle_task(attempt.puzzle.game, attempt.puzzle.length)
        words = attempt.note_at(history).comment or _first_aim(left, defender)
        aim = sentences(framing.heading, words)
    return Panel(title, usual.detail if is_instructing else aim)


def _first_aim(moves: int, defender: str) -> str:
    if moves == 1:
        return tr("Free both your bands. Mind where the peg goes: it could catch one!")
    return tr("Free both your bands, whatever {name} does.", name=defender)


def _why_it_failed(attempt: Attempt, history: History, defender: str) -> str:
    position, last = history.position, history.last_action
    assert isinstance(last, Move)
    if position.outcome and not position.outcome.winner:
        return tr("No hole is open, so nobody can move.")
    if position.turn == attempt.player:
        if position.outcome:
            return tr("{name} answers {move} and wins.", name=defender, move=last)
        return tr(
            "{name} answers {move}, and you can no longer win in time.", name=defender, move=last
        )
    if position.outcome:
        return tr("That move frees your opponent’s bands before yours.")
    if last.target in position.holding(attempt.player):
        return tr("Your band has caught on the peg in {hole}.", hole=hole_name(last.target))
    return tr("That was your last move, and a peg still holds one of your bands.")


def puzzle_buttons(
    attempt: Attempt, history: History, framing: Framing, is_embedded: bool, shows_move: bool
) -> list[Button]:
    stage, has_begun = attempt.stage(history), history.game != attempt.puzzle.game
    restart = Button(RESTART, tr("Start again"), "again", "round", has_begun)
    if stage is Stage.FAILED:
        main = Button(RETRY, tr("Try again"), "undo", "primary")
    elif stage is not Stage.SOLVED:
        can_hint = stage is Stage.TO_MOVE and not shows_move
        offers_move = can_hint and not attempt.next_clue(history.game)
        label = tr("Show the move") if offers_move else tr("Hint")
        main = Button(HINT, label, "bulb", enabled=can_hint)
    elif is_embedded or not framing.onward:
        return [restart._replace(style=""), _look_back(history)]
    else:
        main = framing.onward._replace(style="primary")
    if is_embedded:
        return [restart, main]
    every = Button(PUZZLES, tr("Puzzles"), "shelf", "round")
    aside = framing.aside or Button(SHARE, tr("Share"), "share")
    idea = [_look_back(history)] if stage is Stage.SOLVED else []
    return [every, restart, *idea, main, aside._replace(style="round")]


def _look_back(history: History) -> Button:
    if history.at_end:
        return Button(LOOK_BACK, tr("Show the idea"), style="idea")
    return Button(LOOK_BACK, tr("Show the finish"), style="idea")
