"""The game in front of the players: where they are in it, and the gesture under way."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from force_core import Game, Move, Position, Refusal
from force_core.geometry import Point
from force_core.rules.actions import Action
from force_core.rules.board import HOLES_BY_NAME, Hole
from force_core.rules.position import Phase
from force_page.gestures.laying import Laying
from force_page.gestures.moving import Moving
from force_page.gestures.placing import Placing
from force_page.gestures.spots import notch_at
from force_page.gestures.tool import Tool
from force_page.guide import Guide
from force_page.language import explain

_TOOLS: dict[Phase, type[Tool]] = {
    Phase.PEGS: Placing,
    Phase.BANDS: Laying,
    Phase.PLAY: Moving,
    Phase.OVER: Tool,
}


class Computer(NamedTuple):
    """Which player the computer is, and how well it plays."""

    player: int
    level: int


class Table:
    """Undo is an index: `game` keeps every action, and the board shows the first `cursor`."""

    def __init__(self) -> None:
        self.game = Game()
        self.cursor = 0
        self.guide = Guide()
        self.computer: Computer | None = None
        self.playing_on = True
        """False while somebody only looks back over the game: then the computer waits."""
        self.suggestion: Move | None = None
        """A move to point out on the board."""
        self.sitting = 0
        """Counts the games opened, so that a watcher can tell a new game from a new action."""
        self.tool: Tool = Placing(self.position)
        self.notice = ""
        """A remark that lasts until the next gesture."""
        self.refused = False
        """Whether the notice says why something could not be done."""
        self.culprits: list[Hole] = []
        """The holes that the refusal speaks of."""
        self.singled: int | None = None
        """The index of the band that is shown alone."""
        self.newcomer = False
        """Whether the visitor has yet to play a game, or to finish or skip the lessons."""
        self.watchers: list[Callable[[], None]] = []
        """Called whenever the game or the cursor has changed."""
        self._begun = False
        self._pressing = False

    @property
    def position(self) -> Position:
        return self.game.positions[self.cursor]

    @property
    def shown(self) -> Game:
        """The game as far as the board shows it."""
        return self.game.up_to(self.cursor)

    @property
    def last_action(self) -> Action | None:
        return self.game.actions[self.cursor - 1] if self.cursor else None

    @property
    def is_bare(self) -> bool:
        """Whether no game has begun, as on a first visit."""
        return not (self.game.actions or self.computer or self._begun)

    @property
    def is_drafting(self) -> bool:
        """Whether a band has been begun, and not yet laid."""
        return isinstance(self.tool, Laying) and self.tool.under_way

    @property
    def computers_turn(self) -> bool:
        return self._computer_acts_in(self.position)

    @property
    def computer_to_act(self) -> bool:
        return self.computers_turn and self.playing_on

    def _computer_acts_in(self, position: Position) -> bool:
        return bool(
            self.computer and self.computer.player == position.turn and not position.outcome
        )

    def open(
        self,
        game: Game,
        cursor: int | None = None,
        guide: Guide | None = None,
        computer: Computer | None = None,
        begun: bool = False,
    ) -> None:
        """Put `game` on the table. Without a `guide`, the present one stays.

        An empty game is the first screen, unless the players have `begun` it.
        """
        self._begun = begun
        self.game, self.guide, self.computer = game, guide or self.guide, computer
        self.sitting += 1
        self.seek(len(game.actions) if cursor is None else cursor)

    def seek(self, cursor: int, playing_on: bool = False) -> None:
        self.cursor = min(max(cursor, 0), len(self.game.actions))
        self.playing_on = playing_on or self.cursor == len(self.game.actions)
        in_hand = self.guide.lets_play(self) and not self.computers_turn
        self.tool = (_TOOLS[self.position.phase] if in_hand else Tool)(self.position)
        self.suggestion = None
        self.singled = None
        self._pressing = False
        self.tell("")
        for watcher in self.watchers:
            watcher()

    def play(self, action: Action | None) -> None:
        """Put `action` to the rules. Playing what was undone keeps the rest for redo."""
        if action is None:
            return
        with self.explaining():
            game = self.shown.play(action)
            if not self.guide.accepts(self, game.actions[-1]):
                self.tool.deselect()
                return
            if game.actions != self.game.actions[: self.cursor + 1]:
                self.game = game
            self.seek(self.cursor + 1, playing_on=True)

    def tell(self, notice: str, refused: bool = False) -> None:
        self.notice, self.refused = notice, refused
        self.culprits = []

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Turn a refusal into a notice."""
        try:
            yield
        except Refusal as refusal:
            named = refusal.items.values()
            self.tell(explain(refusal), refused=True)
            self.culprits = [hole for name, hole in HOLES_BY_NAME.items() if name in named]

    def single_out(self, index: int) -> None:
        self.singled = None if index == self.singled else index

    # Undo and redo go through a band's drafts first, then through the game.

    @property
    def can_undo(self) -> bool:
        drafted = isinstance(self.tool, Laying) and self.tool.can_undo
        return drafted or (self.cursor > 0 and not self.guide.fragment)

    @property
    def can_redo(self) -> bool:
        drafted = isinstance(self.tool, Laying) and self.tool.can_redo
        return drafted or (self.cursor < len(self.game.actions) and not self.guide.fragment)

    def undo(self) -> None:
        if isinstance(self.tool, Laying) and self.tool.can_undo:
            self.tool.undo()
        elif self.can_undo:
            self._step(-1)

    def redo(self) -> None:
        if isinstance(self.tool, Laying) and self.tool.can_redo:
            self.tool.redo()
        elif self.can_redo:
            self._step(1)

    def _step(self, direction: int) -> None:
        """Against the computer, a step goes from one of the player's turns to the next."""
        cursor = self.cursor + direction
        over_its_turn = self._computer_acts_in(self.game.positions[cursor])
        self.seek(cursor + direction if over_its_turn else cursor)

    # What a pointer or a key can do. A gesture dies with the position that it began in.

    def hover(self, point: Point | None) -> None:
        self.tool.hover(point)

    def press(self, point: Point, from_supply: bool = False) -> None:
        self._pressing = True
        self.tell("")
        self.tool.press(point, from_supply)

    def drag(self, points: Sequence[Point]) -> None:
        if self._pressing:
            with self.explaining():
                self.tool.drag(points)

    def drop(self, point: Point) -> None:
        if self._pressing:
            self._pressing = False
            with self.explaining():
                self.play(self.tool.drop(point))

    def tap(self, point: Point) -> None:
        if not self._pressing:
            return
        self.cancel()
        notch = notch_at(point)
        for index, band in enumerate(self.position.bands):
            if notch in (band.route.start, band.route.end) and not isinstance(self.tool, Laying):
                self.single_out(index)
                return
        with self.explaining():
            self.play(self.tool.tap(point))

    def cancel(self) -> None:
        self._pressing = False
        self.tool.cancel()

    def activate(self, point: Point) -> None:
        """A whole tap at once, as a key or a screen reader makes it."""
        self.press(point)
        self.tap(point)
