"""Going on from the first game of a match to the second."""

from contextlib import suppress

from force_core.rules.match import Match, Result
from force_page.page import Page
from force_page.state.correspondence import Correspondence
from force_page.state.events import Origin
from force_page.state.saved_game import DamagedSave
from force_page.state.seats import SeatKind
from force_page.state.session import READY_SETUP


def open_second_game(page: Page) -> None:
    """The first game's end is on the board. If the second has begun, it opens as it stands."""
    session, first = page.session, page.session.history.shown
    game_id = Correspondence.read(session.extras).second_game_id(first)
    if _resume(page, game_id):
        return
    setup = first.up_to(first.setup_length).named(*reversed(first.names))
    seats = session.seats.swapped()
    correspondence = Correspondence(game_id, match=Match(Result.of(first.position)))
    if seats.has(SeatKind.AWAY):  # The other device can work this game out, so it need not be sent.
        correspondence = correspondence._replace(sent=correspondence.link(setup, seats))
    extras = {name: value for name, value in correspondence.extras.items() if value}
    session.open(setup, seats=seats, extras=READY_SETUP | extras, origin=Origin.REMATCH)


def _resume(page: Page, game_id: str) -> bool:
    saves = page.library.games()
    for key in sorted(saves, key=lambda key: -saves[key].updated):
        saved = saves[key]
        if Correspondence.read(saved.extras).game_id == game_id:
            with suppress(DamagedSave):
                game, cursor = saved.history_to_resume
                page.session.open(
                    game,
                    cursor=cursor,
                    seats=saved.seats,
                    extras=saved.extras,
                    origin=Origin.SAVE,
                    key=key,
                )
                return True
    return False
