"""What an exported picture shows: a still, or the frames of an animation.

The page and the command each turn these into pixels in their own way.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from force_core.drawing.description import alt_text, moves_played, standing
from force_core.drawing.pictures import CAPTIONED_HEIGHT_TO_WIDTH, HEIGHT_TO_WIDTH, position_svg
from force_core.drawing.theme import Theme
from force_core.language import ENGLISH, Language
from force_core.rules.game import Game
from force_core.rules.study import NO_NOTE, Note, Study, path_of

PNG_WIDTH = 1500
GIF_WIDTH = 600
MAX_GIF_MOVES = 100
"""More would take too long to make and to watch."""

_MOVE_MS, _MARKED_MS, _LAST_MS = 1000, 2000, 4000


class Style(NamedTuple):
    theme: Theme = Theme.DARK
    language: Language = ENGLISH
    shows_race: bool = True


class Frame(NamedTuple):
    svg: str
    milliseconds: int


class Still(NamedTuple):
    """The last position of `game`."""

    game: Game
    note: Note
    style: Style

    def size(self, width: int) -> tuple[int, int]:
        return width, round(width * HEIGHT_TO_WIDTH)

    def alt_text(self) -> str:
        return alt_text(self.game, self.note, self.style.language, self.style.shows_race)

    def svg(self, caption: str = "") -> str:
        tr = self.style.language.tr
        unnamed, label = (tr("Red"), tr("Blue")), tr("to clear") if self.style.shows_race else ""
        return position_svg(
            self.game, unnamed, self.style.theme, label, self.note, self.alt_text(), caption
        )


class Animation(NamedTuple):
    """Moves `first` to `last` of `line`, counted from 1, after the position that they start in."""

    line: Game
    notes: Sequence[Note]
    """One for the end of the set-up, then one for each move."""
    first: int
    last: int
    style: Style

    @property
    def frame_count(self) -> int:
        return self.last - self.first + 2

    def size(self, width: int) -> tuple[int, int]:
        return width, round(width * CAPTIONED_HEIGHT_TO_WIDTH)

    def alt_text(self) -> str:
        language = self.style.language
        return language.trn(
            "An animation of {count} move: {moves}. Last frame: {picture}",
            "An animation of {count} moves: {moves}. Last frame: {picture}",
            self.frame_count - 1,
            moves=", ".join(map(self._move, range(self.first, self.last + 1))),
            picture=self._still(self.last).alt_text(),
        )

    def frames(self) -> Iterator[Frame]:
        return map(self.frame, range(self.first - 1, self.last + 1))

    def frame(self, number: int) -> Frame:
        """The position after move `number`. Marks take a reader longer, and so does the end."""
        still = self._still(number)
        time = _MARKED_MS if still.note.arrows or still.note.rings else _MOVE_MS
        return Frame(still.svg(self._caption(still)), _LAST_MS if number == self.last else time)

    def _still(self, number: int) -> Still:
        game = self.line.up_to(self.line.setup_length + number)
        return Still(game, self.notes[number], self.style)

    def _move(self, number: int) -> str:
        action = self.line.actions[self.line.setup_length + number - 1]
        return f"{action}{self.notes[number].judgement}"

    def _caption(self, still: Still) -> str:
        number, language = moves_played(still.game), self.style.language
        if not number:
            return standing(still.game, language)
        move = language.tr("Move {number}: {move}", number=number, move=self._move(number))
        return f"{move} · {standing(still.game, language)}" if still.game.outcome else move


def notes_along(line: Game, study: Study | None) -> list[Note]:
    """The study's note on the end of the set-up, then on each move of `line`."""
    path, nodes = path_of(line), study.nodes if study else {}
    found = (nodes.get(path[:count]) for count in range(len(path) + 1))
    return [node.note if node else NO_NOTE for node in found]
