"""One loaded page that a worker's tests take turns on, since starting Python takes seconds."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from playwright.sync_api import Browser, Error

from force_core import write_link
from harness.board import Board
from harness.demonstration import keep_demonstration_paused
from harness.games import PLAYING
from harness.guard import Guard
from harness.panel import Panel

WINDOW = 800, 520
WATCH_NEW_GAME = """addEventListener("input", ({target}) => {
    if (target.closest(".new-game")) window.hasEditedNewGame = true;
})"""
TIDY_UP = """async () => {
    for (const style of document.querySelectorAll("style[data-test]")) style.remove();
    for (const dialog of document.querySelectorAll("dialog[open]"))
        await new Promise(done => { // The page may move the focus when it hears of this.
            dialog.addEventListener("close", done, {once: true});
            dialog.close();
        });
    document.activeElement.blur();
    getSelection().removeAllRanges();
    scrollTo(0, 0);
    localStorage.clear();
    window.hasEditedNewGame = false;
}"""


class SharedPage:
    """A test that changes more than `_reset` puts back must take `fresh_board` instead."""

    def __init__(self, browser: Browser, site_url: str) -> None:
        self._browser = browser
        self._site_url = site_url
        self._guard = Guard(site_url)
        self._board: Board | None = None

    @contextmanager
    def lend(self) -> Iterator[Board]:
        """The first screen, with nothing stored. What the guard sees fails the borrower."""
        board = self._board = self._board or self._load()
        try:
            yield board
            _reset(board)
            self._guard.check()
        except BaseException:
            self.close()  # A page that has misbehaved must not fail later tests too.
            raise

    def close(self) -> None:
        if self._board:
            self._board.page.context.close()
        self._board = None

    def _load(self) -> Board:
        context = self._browser.new_context(
            viewport={"width": WINDOW[0], "height": WINDOW[1]}, service_workers="block"
        )
        self._guard = Guard(self._site_url)
        self._guard.watch(context)
        keep_demonstration_paused(context)
        context.add_init_script(WATCH_NEW_GAME)
        board = Board(context.new_page(), self._site_url).open(write_link(PLAYING))
        _reset(board)  # So that the first test, too, meets a visitor who has played before.
        return board


def _reset(board: Board) -> None:
    page = board.page
    with suppress(Error):  # Refused unless a finger is still down.
        board.devtools.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    board.devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": False})
    page.mouse.move(0, 0)
    page.mouse.up()
    page.mouse.click(0, 0)  # So that the next test's first tap is not half of a double one.
    page.emulate_media(reduced_motion="no-preference", forced_colors="none", color_scheme="light")
    board.set_font_size(16)
    page.context.clear_permissions()
    if page.viewport_size != {"width": WINDOW[0], "height": WINDOW[1]}:
        board.resize(*WINDOW)
    # First, since this cancels any reply still to come, which would write to the cleared storage.
    board.go_home()
    if page.evaluate("window.hasEditedNewGame"):  # It keeps what was chosen until a game starts.
        Panel(board).open_sheet("new-game")
        Panel(board).choose("full-game")
        board.go_home()
    page.evaluate(TIDY_UP)
