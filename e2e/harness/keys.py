"""A player with only a keyboard, who finds things by Tab and the arrows, and listens."""

from playwright.sync_api import Locator, expect

from force_core.rules.board import CLASSIC_BOARD
from harness.board import Board

_FOCUSED_SPOT = "document.activeElement.dataset.hole ?? +document.activeElement.dataset.notch"
_MOST_TABS = 30


def _point(spot: str | int) -> tuple[int, int]:
    return (
        CLASSIC_BOARD.holes_by_name[spot]
        if isinstance(spot, str)
        else CLASSIC_BOARD.notches[int(spot)]
    )


class Keys:
    def __init__(self, board: Board) -> None:
        self._page = board.page
        self.focused = board.page.locator(":focus")

    def press(self, *keys: str) -> None:
        for key in keys:
            self._page.keyboard.press(key)

    def tab_to(self, selector: str, key: str = "Tab") -> None:
        for _ in range(_MOST_TABS):
            if self._page.evaluate("wanted => document.activeElement.matches(wanted)", selector):
                return
            self.press(key)
        raise AssertionError(f"{key} never reaches {selector}")

    def run(self, command: str) -> None:
        self.tab_to(f"[data-do='{command}']")
        self.press("Enter")

    def choose(self, *spots: str | int) -> None:
        """Go to each hole or notch and press Enter."""
        self.tab_to("#board *", "Shift+Tab")
        for spot in spots:
            (x, y), (goal_x, goal_y) = _point(self._page.evaluate(_FOCUSED_SPOT)), _point(spot)
            # By way of the inner square, since the board's corners are missing.
            for via_x, via_y in (_inner(x, y), _inner(goal_x, goal_y), (goal_x, goal_y)):
                across = ["ArrowRight"] * (via_x - x) + ["ArrowLeft"] * (x - via_x)
                up = ["ArrowUp"] * (via_y - y) + ["ArrowDown"] * (y - via_y)
                self._walk((x, y), across + up, (via_x, via_y))
                x, y = via_x, via_y
            self.press("Enter")

    def _walk(self, start: tuple[int, int], keys: list[str], goal: tuple[int, int]) -> None:
        self.press(*keys)
        reached = _point(self._page.evaluate(_FOCUSED_SPOT))
        assert reached == goal, f"{keys} led from {start} to {reached}, not {goal}"

    def type(self, text: str) -> None:
        self._page.keyboard.type(text)
        self.press("Enter")

    @property
    def last_heard(self) -> Locator:
        return self._page.get_by_role("log").locator("p").last

    def hear(self, words: str) -> None:
        expect(self.last_heard).to_contain_text(words)


def _inner(x: int, y: int) -> tuple[int, int]:
    return min(max(x, 2), 7), min(max(y, 2), 7)
