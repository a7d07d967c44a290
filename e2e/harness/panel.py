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
        return self._page.locator(f"#game button[data-do='{command}']{suffix}")

    def press(self, *commands: str) -> None:
        for command in commands:
            self.button(command).click()

    def seat(self, player: int) -> Locator:
        return self._page.locator(f"#seat-{player}")

    @property
    def stretch_left(self) -> float:
        return float(self._page.get_by_role("meter").get_attribute("aria-valuenow") or "nan")

    def open_sheet(self, command: str) -> None:
        """Press a control of the header, of the menu, or of More, one level down."""
        in_header = self._page.locator(f"header nav [data-do='{command}']")
        if in_header.count():
            in_header.click()
        else:
            self._page.locator("header [data-do='menu']").click()
            if not self.sheet.locator(f"[data-do='{command}']").count():
                self.choose("more")
            self.choose(command)

    def visit(self, place: str) -> None:
        """Go to play, learn, puzzles, games or settings, by way of Home."""
        if not self.button(place).count():
            self.open_sheet("home")
        self.press(place)

    def share(self, command: str) -> None:
        """Open Share, then press send-link or one of its tabs."""
        self.open_sheet("share")
        self.choose(command)

    def choose(self, command: str) -> None:
        """Press the open sheet's first button for `command`."""
        self.sheet.locator(f"[data-do='{command}']").first.click()

    def close_sheet(self) -> None:
        self.sheet.locator("#sheet-close button").click()
