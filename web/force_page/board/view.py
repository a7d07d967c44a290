"""Keeping one SVG board in step with its state."""

from collections.abc import Callable, Sequence
from math import dist

from force_core import Move, Position
from force_core.drawing.backdrop import view_box
from force_core.drawing.markup import pair
from force_core.drawing.pictures import board_layers
from force_core.rules.board import CLASSIC_BOARD, Board, Hole, hole_name
from force_page.board import band_layers, scene
from force_page.board.animation import MoveAnimation
from force_page.board.state import BoardState, Marks
from force_page.platform.dom import Element
from force_page.platform.services import Clock

_MOVING_BANDS = "[data-layer='moving'] [fill='none'], .draft > [fill='none']"


class BoardView:
    def __init__(self, root: Element, state: BoardState, clock: Clock) -> None:
        self._root, self._state, self._clock = root, state, clock
        self._marks = Marks()
        self._animation: MoveAnimation | None = None
        self._twang = ""
        self._layers: dict[str, Element] = {}
        self._moving_paths: list[Sequence[Element]] = []
        self.paint: Callable[[], dict[str, str]] = dict
        """Gives what the owner draws, by layer. It is called whenever a finger changes its aim."""
        self._painted: dict[str, str] = {}
        self._board = CLASSIC_BOARD  # The page comes with it drawn.
        self._find_targets()

    def _find_targets(self) -> None:
        board, find = self._board, self._root.find
        self.targets = {hole: find(f"[data-hole='{hole_name(hole)}']") for hole in board.holes} | {
            point: find(f"[data-notch='{notch}']") for notch, point in board.notches.items()
        }
        """The element of each hole and notch, by where it is."""
        self._sockets: dict[Hole, Element] = {}
        self._filled: frozenset[Hole] = frozenset()
        middle = board.width / 2 - 0.1, board.height / 2 + 0.1
        self._tab_stop = min(board.holes, key=lambda hole: dist(hole, middle))
        for spot, target in self.targets.items():
            target.set("tabindex", "0" if spot == self._tab_stop else "-1")

    def show_board(self, board: Board) -> None:
        """Change the map and its targets, if `board` is not the one shown."""
        if board != self._board:
            self._board = board
            self._root.set("viewBox", view_box(board))
            self._layer("targets").show("")  # The old ones may be the same, but they hold pegs.
            self._show(board_layers(board))
            self._find_targets()

    @property
    def tab_stop(self) -> Hole:
        """The hole or notch that the keyboard is on, or comes back to."""
        return self._tab_stop

    @property
    def is_animating(self) -> bool:
        return self._animation is not None

    def move_tab_stop(self, spot: Hole) -> None:
        self.targets[self._tab_stop].set("tabindex", "-1")
        self.targets[spot].set("tabindex", "0")
        self._tab_stop = spot

    def draw(self, marks: Marks) -> None:
        self._marks = marks
        state, pegs = self._state, self._state.data.position.pegs
        styles = scene.peg_states(state)
        for hole in self._filled | pegs:
            if hole not in self._sockets:
                self._sockets[hole] = self.targets[hole].find("g")
            self._sockets[hole].show(scene.peg(hole) if hole in pegs else "")
            self._sockets[hole].set("class", styles.get(hole, ""))
        self._filled = pegs
        self._show(scene.map_layers(state, marks, self._animation))
        self._root.set("class", "board snapping" if self._animation else "board")
        self.redraw()

    def redraw(self) -> None:
        """Draw only what can change while a finger moves or a band snaps."""
        state = self._state
        if {"moving", "draft"} & set(self._show(band_layers.layers(state, self._animation))):
            moving = self._layer("bands").find_all(_MOVING_BANDS)
            self._moving_paths = [band.find_all("path") for band in moving]
        self._show({"aim": scene.aim(state.tool), "twang": self._twang})
        self._show({"carried": scene.carried(state.tool)})
        self.follow()
        self._painted = dict.fromkeys(self._painted, "") | self.paint()
        self._show(self._painted)
        self._layer("bands").set("data-released", band_layers.released(state))

    def follow(self) -> None:
        """Move what the finger holds, and the bands that snap. No element is made for it."""
        tool = self._state.tool
        lines = band_layers.moving_lines(tool, self._animation)
        for paths, line in zip(self._moving_paths, lines, strict=True):
            for path in paths:
                path.set("d", line)
        self._layer("carried").set("transform", f"translate({pair(scene.carried_place(tool))})")

    def animate(self, before: Position | None) -> None:
        """Act out the last move, from `before`. With `None`, stop any animation."""
        self._animation, self._twang = None, ""
        position, move = self._state.data.position, self._state.data.last_action
        if before is not None and isinstance(move, Move):
            animation = MoveAnimation(before, move, position, self._clock.frame_time())
            self._animation = animation
            self._clock.next_frame(lambda now: self._advance(animation, now))

    def _advance(self, animation: MoveAnimation, now: float) -> None:
        if animation is not self._animation:
            return
        steps, bands = animation.steps, self._state.data.position.bands
        settled = animation.advance(now)
        for index in settled:
            self._twang += band_layers.twang(index, bands[index]) if bands[index].is_free else ""
        if not animation.pieces:
            self._animation = None
            self.draw(self._marks)
            return
        self._clock.next_frame(lambda now: self._advance(animation, now))
        if settled:
            self.redraw()
        elif animation.steps != steps:
            self.follow()

    def _show(self, layers: dict[str, str]) -> list[str]:
        """Returns the names of those that changed."""
        return [name for name, markup in layers.items() if self._layer(name).show(markup)]

    def _layer(self, name: str) -> Element:
        if name not in self._layers:
            self._layers[name] = self._root.find(f"[data-layer='{name}']")
        return self._layers[name]
