"""Who sits on which side of the screen."""

from force_core.rules.position import opponent
from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import Command
from force_page.state.events import Followed, Opened, Origin, SeatsChanged, TableTurned
from force_page.state.mode import GAME
from force_page.state.seats import BOTH_HERE
from force_page.store.preferences import Preference
from force_page.ui.controls import Button

SWITCH_TABLE_MODE = Command("table-mode")


class TableMode:
    """People keep their chairs, so the near colour is kept with each game."""

    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        self._root = page.document.find("#game")
        self._is_on = page.preferences[Preference.TABLE_MODE] == "on"
        self._near_player = 1
        page.commands.handle(SWITCH_TABLE_MODE, self._switch)
        page.events.subscribe(Opened, self._opened)
        page.events.subscribe(SeatsChanged, lambda _: self._turn_table())
        page.events.subscribe(Followed, lambda _: self._turn_table())

    def button(self) -> Button:
        return Button(SWITCH_TABLE_MODE, tr("Table mode"), "facing", pressed=self._is_on)

    def _switch(self) -> None:
        self._is_on = not self._is_on
        self._page.preferences[Preference.TABLE_MODE] = "on" if self._is_on else ""
        self._page.sheet.close()
        self._turn_table()
        if self._is_on and not self._has_two_players:
            self._page.messages.tell(tr("Table mode is on for games between two people here."))

    @property
    def _has_two_players(self) -> bool:
        """Nobody sits opposite a lone player, who is better off with the larger board."""
        return self._session.mode is GAME and self._session.seats == BOTH_HERE

    def _opened(self, event: Opened) -> None:
        if self._session.mode is GAME:
            if event.origin is Origin.REMATCH:
                self._near_player = opponent(self._near_player)
            elif event.origin is not Origin.NEW:
                self._near_player = 2 if self._session.extras.get("near") == "2" else 1
            self._session.keep_extras({"near": "2" if self._near_player == 2 else ""})
        self._turn_table()

    def _turn_table(self) -> None:
        near = self._near_player if self._is_on and self._has_two_players else None
        self._root.set("data-near", str(near) if near else None)
        self._page.events.publish(TableTurned(near))
