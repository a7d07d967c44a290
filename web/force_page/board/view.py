"""Keeping one SVG board in step with its state."""

from force_core import Move, Position
from force_core.rules.board import HOLES, NOTCHES, Hole, hole_name
from force_page.board import scene
from force_page.board.animation import MoveAnimation
from force_page.board.state import BoardState, Marks
from force_page.platform.dom import Element
from force_page.platform.services import Clock

_FIRST_TAB_STOP = 4, 5


class BoardView:
    def __init__(self, root: Element, state: BoardState, clock: Clock) -> None:
        self._root, self._state, self._clock = root, state, clock
        self._marks = Marks()
        self._animation: MoveAnimation | None = None
        self._layers = {
            name: root.find(f"[data-layer='{name}']")
            for name in scene.layers(state, self._marks, None)
        }
        self.targets = {hole: root.find(f"[data-hole='{hole_name(hole)}']") for hole in HOLES} | {
            point: root.find(f"[data-notch='{notch}']") for notch, point in NOTCHES.items()
        }
        """The element of each hole and notch, by where it is."""
        self._sockets = {hole: self.targets[hole].find("g") for hole in HOLES}
        self._filled: set[Hole] = set()
        self._tab_stop = _FIRST_TAB_STOP
        for spot, target in self.targets.items():
            target.set("tabindex", "0" if spot == self._tab_stop else "-1")

    @property
    def tab_stop(self) -> Hole:
        """The hole or notch that the keyboard is on, or comes back to."""
        return self._tab_stop

    def move_tab_stop(self, spot: Hole) -> None:
        self.targets[self._tab_stop].set("tabindex", "-1")
        self.targets[spot].set("tabindex", "0")
        self._tab_stop = spot

    def draw(self, marks: Marks) -> None:
        self._marks = marks
        self.redraw()

    def redraw(self) -> None:
        pegs, states = scene.pegs(self._state), scene.peg_states(self._state)
        for hole in self._filled | pegs.keys():
            self._sockets[hole].show(pegs.get(hole, ""))
            self._sockets[hole].set("class", states.get(hole, ""))
        self._filled = set(pegs)
        self._draw_layers()

    def animate(self, before: Position | None) -> None:
        """Act out the last move, from `before`. With `None`, stop any animation."""
        self._animation = None
        position, move, _ = self._state.data
        if before is not None and isinstance(move, Move):
            animation = MoveAnimation(before, move, position, self._clock.frame_time())
            self._animation = animation
            self._clock.next_frame(lambda now: self._advance(animation, now))

    def _advance(self, animation: MoveAnimation, now: float) -> None:
        if animation is not self._animation:
            return
        animation.advance(now)
        if animation.pieces:
            self._clock.next_frame(lambda now: self._advance(animation, now))
        else:
            self._animation = None
        self._draw_layers()

    def _draw_layers(self) -> None:
        for name, markup in scene.layers(self._state, self._marks, self._animation).items():
            self._layers[name].show(markup)
        self._layers["bands"].set("data-released", scene.released(self._state))
        self._root.set("class", "board snapping" if self._animation else "board")
