"""How far the search for a position's shortest win has got, and what it has found."""

import json
from contextlib import suppress
from dataclasses import replace

from force_core import Move, Refusal, write_link
from force_core.engine.coach.tries import Try
from force_core.puzzles import Puzzle
from force_core.rules.study import MAX_PUZZLE_LENGTH, Study
from force_page.state.address import Address


class Proof:
    """The position is the end of the study's main line. A move on the board is only a question."""

    def __init__(self, study: Study, came_from: Address) -> None:
        study = replace(study, declared=None)  # A puzzle plays on from where somebody resigned.
        self.study, self.game, self.came_from = study, study.main_line, came_from
        self.link = write_link(self.game)
        """The puzzle's, once there is one."""
        self.length = 0
        """Every win in this many moves or fewer has been looked for."""
        self.tries: list[Try] = []
        self.shown: Try | None = None
        self.percent: int | None = None
        """How far the search for a win in one more move has got, while it runs."""

    @property
    def winners(self) -> list[Move]:
        return [each.move for each in self.tries if each.wins]

    def record(self, length: int, tries: list[Try]) -> None:
        self.length, self.tries, self.shown = length, tries, next(iter(tries), None)
        if self.winners:
            puzzle = Puzzle.of(replace(self.study, puzzle=length), self.winners[0])
            try:
                self.link = puzzle.link
            except Refusal:  # Its notes are too long for a link.
                self.link = puzzle._replace(notes=None).link

    def show(self, answer: Try) -> None:
        if answer not in self.tries:
            self.tries.append(answer)
        self.shown = answer

    def claimed_study(self) -> Study:
        """It claims a win only once that is proved."""
        return replace(self.study, puzzle=self.length if self.winners else 0)

    def write_findings(self) -> str:
        return json.dumps([self.length, [each.write() for each in self.tries]])

    def read_findings(self, text: str) -> None:
        """Undoes `write_findings`. Damaged text leaves nothing found."""
        with suppress(ValueError, TypeError, AttributeError, RecursionError):
            length, written = json.loads(text)
            tries = list(map(Try.read, written))
            for move, _, reply in tries:
                self.game.play_all((move, reply) if reply else (move,))
            if length in range(1, MAX_PUZZLE_LENGTH + 1):
                self.record(int(length), tries)
