"""The guides for the three kinds of embed."""

from collections.abc import Callable

from force_core import Move, Placement
from force_core.rules.position import BAND_COUNT, PEG_COUNT, SETUP_LENGTH, Phase
from force_page.guide import Guide, Prompt
from force_page.language import tr
from force_page.table import Table
from force_page.view.controls import Button
from force_page.view.embed_words import standing


class PlayGuide(Guide):
    """The usual game, with a way back to the author's position."""

    def __init__(self, strayed: Callable[[], bool]) -> None:
        self._strayed = strayed

    def buttons(self, table: Table, usual: list[Button]) -> list[Button]:
        if table.position.phase is Phase.BANDS:
            return usual  # Its five buttons fill the row.
        reset = Button("reset", tr("Reset"), "again", "round", self._strayed())
        if table.position.outcome:
            return [*usual, reset]
        against = bool(table.computer)
        computer = Button("oppose", tr("Play the computer"), "robot", "round", pressed=against)
        return [*usual, computer, reset]


class DiagramGuide(Guide):
    def lets_play(self, table: Table) -> bool:
        return False

    def prompt(self, table: Table, usual: Prompt) -> Prompt:
        return Prompt(standing(table.shown), "")

    def buttons(self, table: Table, usual: list[Button]) -> list[Button]:
        return []


class ReplayGuide(DiagramGuide):
    def prompt(self, table: Table, usual: Prompt) -> Prompt:
        reason = usual.detail if table.position.outcome else ""
        return Prompt(standing(table.shown), f"{_last_step(table)} {reason}".strip())

    def buttons(self, table: Table, usual: list[Button]) -> list[Button]:
        end = len(table.game.actions)
        start = SETUP_LENGTH if table.cursor > SETUP_LENGTH else 0
        onward = table.can_redo
        return [
            Button(
                "seek", tr("Start"), "", "" if onward else "primary", table.can_undo, str(start)
            ),
            Button("undo", tr("Back"), enabled=table.can_undo),
            Button("redo", tr("Next"), style="primary" if onward else "", enabled=onward),
            Button("seek", tr("End"), enabled=onward, argument=str(end)),
        ]


def _last_step(table: Table) -> str:
    action, count = table.last_action, table.cursor
    if action is None:
        return ""
    if isinstance(action, Placement):
        return tr("Peg {number} of {total}: {hole}.", number=count, total=PEG_COUNT, hole=action)
    if isinstance(action, Move):
        number, total = count - SETUP_LENGTH, len(table.game.actions) - SETUP_LENGTH
        return tr("Move {number} of {total}: {move}.", number=number, total=total, move=action)
    return tr("Band {number} of {total} is laid.", number=count - PEG_COUNT, total=BAND_COUNT)
