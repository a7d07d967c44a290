"""Going on from the first game of a match to the second."""

from force_core.rules.match import Match, Result
from force_page.page import Page
from force_page.state.correspondence import Correspondence
from force_page.state.events import Origin
from force_page.state.seats import SeatKind
from force_page.state.session import READY_SETUP


def open_second_game(page: Page) -> None:
    """The first game's end is on the board. If the second has begun, it opens as it stands."""
    session, first = page.session, page.session.history.shown
    game_id = Correspondence.read(session.extras).second_game_id(first)
    if page.resume_identity(game_id):
        return
    setup = first.up_to(first.setup_length).named(*reversed(first.names))
    seats = session.seats.swapped()
    correspondence = Correspondence(game_id, match=Match(Result.of(first.position)))
    if seats.has(SeatKind.AWAY):  # The other device can work this game out, so it need not be sent.
        correspondence = correspondence._replace(sent=correspondence.link(setup, seats))
    session.open(
        setup, seats=seats, extras=READY_SETUP | correspondence.extras, origin=Origin.REMATCH
    )
