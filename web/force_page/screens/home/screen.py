"""Home: one leading action and the five places, round a demonstration."""

from force_page.page import Page
from force_page.screen import Screen
from force_page.screens.home import view
from force_page.screens.home.view import PrimaryChoice
from force_page.state.address import Address
from force_page.state.commands import HOME
from force_page.state.events import StoreChanged
from force_page.store.daily_record import DailyRecord
from force_page.store.preferences import Preference
from force_page.store.unfinished import unfinished_game
from force_page.ui.panel import Panel

_REDRAW_MS = 10_000


class HomeScreen(Screen):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._record = DailyRecord(page.store, page.platform.clock)
        self._look_up()

    def _look_up(self) -> None:
        page, own = self.page, self.page.navigator.last_game
        found = unfinished_game(page.store, own.key if own else "")
        self._unfinished, self._opponent = found and found[1], page.store.suggested_opponent()
        # The lessons lead until the visitor has played a game, or finished or skipped them.
        usual = PrimaryChoice.PLAY if page.preferences[Preference.WELCOMED] else PrimaryChoice.LEARN
        self._first = PrimaryChoice.CONTINUE if found else usual
        # After a reload, the address tells the loading page which choice leads.
        self.address = Address("", HOME.name, self._first)

    def enter(self) -> None:
        super().enter()
        self.flag("data-home", on="html")
        self.new_task_slot().start(self._redraw_as_time_passes())

    async def _redraw_as_time_passes(self) -> None:
        """A streak can end while Home is left open."""
        while True:
            await self.page.platform.clock.sleep(_REDRAW_MS)
            self.page.render()

    def hear(self, event: object) -> None:
        if isinstance(event, StoreChanged):
            self._look_up()

    def panel(self) -> Panel:
        return view.prompt()

    def draw(self) -> None:
        reminder, streak = self.page.storage_note.button(), self._record.streak()
        self.slot("#tagline").show_controls(str(reminder or view.tagline_html()))
        self.slot("#home-tap").show(view.board_tap_html(self._first))
        choices = view.choices_html(self._first, self._opponent, self._unfinished, streak)
        self.slot("#choices").show_controls(choices)
