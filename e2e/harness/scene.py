"""What is drawn on the board, read back from its geometry in board units."""

from math import dist

from force_core.geometry import Point
from force_core.rules.board import CLASSIC_BOARD, hole_name
from harness.board import Board

DRAFT = "[data-layer=draft] .draft .rubber"
GHOST = "[data-layer=ghost] .ghost path:first-child"
BANDS = "[data-route] .rubber"
TOUCHING = 0.19
"""A traced point of a band that touches a peg is nearer to its centre than this."""

CENTRES = """elements => elements.map(element => {
    const box = element.getBoundingClientRect();
    const board = document.getElementById("board").getScreenCTM().inverse();
    const {x, y} = new DOMPoint(box.x + box.width / 2, box.y + box.height / 2)
        .matrixTransform(board);
    return [x / 100, 9 - y / 100];
})"""
TRACE = """paths => paths.map(path => {
    const length = path.getTotalLength(), steps = Math.ceil(length / 8) || 1;
    return Array.from({length: steps + 1}, (_, step) => {
        const {x, y} = path.getPointAtLength(length * step / steps);
        return [x / 100, 9 - y / 100];
    });
})"""
_NOTCH_AT = {point: notch for notch, point in CLASSIC_BOARD.notches.items()}


class Scene:
    def __init__(self, board: Board) -> None:
        self._board = board
        page = board.page
        self.ghost = page.locator(GHOST)
        self.draft = page.locator(DRAFT)
        self.peg_in_hand = page.locator("[data-layer=hand] .in-hand")
        self.snapping = page.locator("#board.snapping")

    def centres(self, selector: str) -> list[Point]:
        return [(x, y) for x, y in self._board.page.locator(selector).evaluate_all(CENTRES)]

    def holes(self, selector: str) -> list[str]:
        """The holes that the matching shapes stand on, sorted."""
        cells = self._cells(selector)
        assert CLASSIC_BOARD.symbols.keys() >= set(cells), f"{selector} is off the holes: {cells}"
        return sorted(map(hole_name, cells))

    @property
    def liftable_pegs(self) -> list[str]:
        return self.holes("[data-layer=cues] .halo")

    @property
    def lit_holes(self) -> list[str]:
        return self.holes("[data-layer=cues] .landing")

    @property
    def lit_notches(self) -> list[int]:
        return sorted(_NOTCH_AT[cell] for cell in self._cells("[data-layer=cues] .beacon"))

    def trace(self, selector: str) -> list[list[Point]]:
        """Points along each matching path."""
        paths = self._board.page.locator(selector).evaluate_all(TRACE)
        return [[(x, y) for x, y in path] for path in paths]

    def touched_by(self, selector: str, pegs: list[str] | None = None) -> list[str]:
        """The pegs that the matching paths are drawn against, sorted."""
        points = [point for path in self.trace(selector) for point in path]
        return [
            peg
            for peg in sorted(pegs or self._board.pegs)
            if any(dist(point, CLASSIC_BOARD.holes_by_name[peg]) < TOUCHING for point in points)
        ]

    def _cells(self, selector: str) -> list[tuple[int, int]]:
        return [(round(x), round(y)) for x, y in self.centres(selector)]
