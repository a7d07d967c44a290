"""Everything round the board: the buttons, the words, the players' cards and the sheets."""

from playwright.sync_api import Locator

from harness.board import Board


class Panel:
    def __init__(self, board: Board) -> None:
        self._page = page = board.page
        self.title = page.locator("#prompt h2")
        self.detail = page.locator("#prompt p")
        self.refusal = page.locator("#prompt .refusal")
        self.headline = page.locator("#headline")
        self.sheet = page.locator("dialog[open]")
        self.moves = page.locator("[data-do='seek']")
        self.current_move = page.locator("[data-do='seek'][aria-current]")
        self.supply = page.locator(".seat[data-state='active'] .tray")
        """Where the next peg is dragged from: the supply, and later the spare."""

    def button(self, command: str, argument: object = None) -> Locator:
        """A button of the game itself. For the header and the sheets, see the methods below."""
        suffix = "" if argument is None else f"[data-with='{argument}']"
        return self._page.locator(f"#game [data-do='{command}']{suffix}")

    def press(self, *commands: str) -> None:
        for command in commands:
            self.button(command).click()

    def seat(self, player: int) -> Locator:
        return self._page.locator(f"#seat-{player}")

    @property
    def stretch_left(self) -> float:
        return float(self._page.get_by_role("meter").get_attribute("aria-valuenow") or "nan")

    def open_sheet(self, command: str) -> None:
        """The one place that knows how the header offers its commands."""
        in_header = self._page.locator(f"header nav [data-do='{command}']")
        if in_header.count():
            in_header.click()
        else:
            self._page.locator("header [data-do='menu']").click()
            self.choose(command)

    def choose(self, command: str) -> None:
        """Press the open sheet's first button for `command`."""
        self.sheet.locator(f"[data-do='{command}']").first.click()

    def close_sheet(self) -> None:
        self.sheet.locator("[data-do='close']").click()

    def new_game(self, kind: str, *names: str) -> None:
        """The one place that knows the new-game sheet. `kind` is full-game or quick-start."""
        self.open_sheet("new-game")
        for player, name in enumerate(names, start=1):
            self.sheet.locator(f"[name='player{player}']").fill(name)
        self.sheet.locator(f"[data-do='{kind}']").click()
