"""A handicap lies in the set-up, so in a rematch the players keep their sides."""

from force_core.rules.handicap import stronger_player
from force_page.language import tr
from force_page.page import Page
from force_page.state.events import Opened, Origin
from force_page.ui.names import seat_name


class HandicapRematch:
    """Create it before the views that show notices, since it replaces the rematch's own."""

    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        self._notice = ""
        page.events.subscribe(Opened, self._opened)
        page.add_view(self._tell)

    def _opened(self, event: Opened) -> None:
        session, stronger = self._session, stronger_player(event.after.game.variant)
        if event.origin is Origin.REMATCH and stronger:
            session.rename(*event.before.game.names)
            session.change_seats(session.seats.swapped())
            name = seat_name(session, stronger)
            self._notice = tr("Same set-up, same sides: {name} keeps the longer bands.", name=name)

    def _tell(self) -> None:
        if self._notice:
            self._page.messages.tell(self._notice)
            self._notice = ""
