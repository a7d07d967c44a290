"""Home: the ways into a game, round an empty board that takes the first peg of one."""

from collections.abc import Callable

from force_core import Game
from force_core.engine.ladder import Opponent
from force_page.features.home import view
from force_page.features.home.view import Lead
from force_page.page import Page
from force_page.state import commands
from force_page.state.address import HOME_SCREEN, Address
from force_page.state.commands import Command
from force_page.state.events import Opened, Played
from force_page.state.mode import GAME, Mode
from force_page.store.daily_record import DailyRecord
from force_page.store.preferences import Preference
from force_page.store.saved_game import SavedGame
from force_page.ui.controls import Button
from force_page.ui.panel import Panel
from force_page.ui.sheet import SheetClosed

_AT_HOME = Mode()
_REDRAW_MS = 10_000


class HomeController:
    def __init__(
        self,
        page: Page,
        find_unfinished: Callable[[], SavedGame | None],
        reminder: Callable[[], Button | None],
    ) -> None:
        """`find_unfinished` gives the game that Continue would open.

        `reminder` gives a button that takes the tagline's place, if one is due.
        """
        self._reminder = reminder
        self._page, self._session, self._find_unfinished = page, page.session, find_unfinished
        find = page.document.find
        self._root, self._tagline, self._choices = find("html"), find("#tagline"), find("#choices")
        self._unfinished: SavedGame | None = None
        self._record = DailyRecord(page.store, page.platform.clock)
        self._redrawing = page.new_task_slot()
        self._opponent: Opponent | None = None
        self._ladder = find("#home-ladder")
        page.commands.handle(commands.HOME, self.open)
        page.events.subscribe(Opened, self._opened)
        page.events.subscribe(Played, self._played)
        page.events.subscribe(SheetClosed, self._sheet_closed)
        page.panel.add(self._panel)
        page.add_view(self._draw)

    def open(self) -> None:
        if self._page.sheet.opener == commands.MENU:
            self._page.sheet.close()
        self._session.open(Game(), mode=_AT_HOME)
        self._refresh()

    def take_over(self, open_address: Callable[[], None]) -> None:
        """Open the first address, then carry on from what was done while Python was loading."""
        page, choice = self._page, self._root.get("data-chosen")
        is_reading_rules = page.document.find("#sheet").get("open") is not None
        self._root.set("data-chosen", None)
        open_address()
        if choice:
            page.run(Command(choice))
        if is_reading_rules and page.sheet.opener:
            page.run(commands.RULES)  # The address has brought another sheet up in their place.
        elif is_reading_rules:
            page.sheet.adopt(commands.RULES)
            page.render()

    @property
    def _is_shown(self) -> bool:
        return self._session.mode is _AT_HOME

    @property
    def _lead(self) -> Lead:
        if self._unfinished:
            return Lead.CONTINUE
        # The lessons lead until the visitor has played a game, or finished or skipped them.
        return Lead.PLAY if self._page.preferences[Preference.WELCOMED] else Lead.LEARN

    def _refresh(self) -> None:
        self._unfinished = self._find_unfinished()
        self._opponent = self._page.store.suggested_opponent()
        # After a reload, the address tells the loading page which choice leads.
        self._page.navigator.show(Address("", HOME_SCREEN, self._lead))

    async def _redraw_as_time_passes(self) -> None:
        """A streak can end while Home is left open."""
        while True:
            await self._page.platform.clock.sleep(_REDRAW_MS)
            self._page.render()

    def _opened(self, _: Opened) -> None:
        if self._is_shown:
            self._redrawing.start(self._redraw_as_time_passes())
        else:
            self._redrawing.cancel()
        if self._session.mode is GAME:
            self._page.preferences[Preference.WELCOMED] = "yes"

    def _played(self, event: Played) -> None:
        if self._is_shown:
            self._session.open(event.after.game)

    def _sheet_closed(self, event: SheetClosed) -> None:
        if self._is_shown and event.opener in (commands.MY_GAMES, commands.BACKUP):
            self._refresh()  # The game may have been renamed, deleted or restored there.

    def _panel(self, panel: Panel) -> Panel:
        return view.prompt() if self._is_shown else panel

    def _draw(self) -> None:
        choices = ladder = ""
        if self._is_shown:
            self._tagline.show_controls(str(self._reminder() or view.tagline_html()))
            streak = self._record.streak()
            choices = view.choices_html(self._lead, self._opponent, self._unfinished, streak)
            ladder = view.ladder_button_html()
        self._ladder.show_controls(ladder)
        self._choices.show_controls(choices)
        self._root.set("data-home", "" if self._is_shown else None)
