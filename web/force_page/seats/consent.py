"""Asking the other player at the table to agree."""

from force_core.play.offers import OfferKind
from force_core.rules.position import opponent
from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import ACCEPT_AT_TABLE, OFFER
from force_page.state.endings import AGREED_DRAW
from force_page.ui.controls import Button, paragraph, row
from force_page.ui.names import seat_name
from force_page.ui.sheet import CLOSE


def ask_consent(page: Page, offer: OfferKind) -> None:
    session = page.session
    if offer is OfferKind.DRAW:
        red, blue = seat_name(session, 1), seat_name(session, 2)
        title = tr("Offer a draw")
        question = tr("{red} and {blue}, do you both agree to a draw?", red=red, blue=blue)
    else:
        asker = session.history.previous_position.turn
        title = tr("Ask to take back")
        question = tr(
            "{name} asks to take back their last turn. {other}, do you agree?",
            name=seat_name(session, asker),
            other=seat_name(session, opponent(asker)),
        )
    agree = Button(ACCEPT_AT_TABLE(offer), tr("Agree"), style="primary")
    words = paragraph(question, names=session.history.game.names)
    page.sheet.show(OFFER(offer), title, words + row(Button(CLOSE, tr("Play on")), agree))


def carry_out(page: Page, offer: OfferKind) -> None:
    if offer is OfferKind.DRAW:
        page.session.end(AGREED_DRAW)
    else:
        page.session.undo()
