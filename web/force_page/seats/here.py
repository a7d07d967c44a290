"""A person at this screen."""

from force_core.play.offers import OfferKind
from force_page.language import tr
from force_page.page import Page
from force_page.seats.consent import ask_consent
from force_page.seats.sending import asking_to_send, paste_button, with_step
from force_page.state.commands import REDO, SEND_LINK, UNDO
from force_page.state.endings import resignation_of
from force_page.state.history import turns_after
from force_page.state.seats import BOTH_HERE
from force_page.ui.controls import Button
from force_page.ui.panel import Panel


class PlayerHere:
    """Two of them may still pass a link to and fro. The board stays open for both sides."""

    final_count = 0

    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session

    def get_ready(self) -> None:
        pass

    def chooser(self) -> None:
        pass

    @property
    def awaits_move(self) -> bool:
        history, correspondence = self._session.history, self._session.correspondence
        game, cursor = history
        is_answer = 0 < cursor == correspondence.answered_count(game)
        # The opponent's move may have been made by mistake, and undone.
        has_replied = is_answer and turns_after(game, cursor) <= 1
        has_ended = bool(correspondence.reply and history.shown.declared)
        has_replied = correspondence.goes_beyond_received(history) if has_ended else has_replied
        is_by_link = has_replied and self._session.seats == BOTH_HERE
        return is_by_link and not correspondence.has_sent(history.shown)

    def take_resignation(self, player: int) -> None:
        self._session.end(resignation_of(player))

    @property
    def offers(self) -> tuple[OfferKind, ...]:
        return (
            (OfferKind.DRAW, OfferKind.TAKE_BACK) if self._session.can_undo else (OfferKind.DRAW,)
        )

    def offer(self, offer: OfferKind) -> None:
        ask_consent(self._page, offer)

    def panel(self, usual: Panel) -> Panel:
        page, session = self._page, self._session
        if session.seats != BOTH_HERE or page.board.state.draft:
            return usual
        if self.awaits_move:
            return asking_to_send(page, usual, tr("Now send your move, or play on here."))
        if session.history.outcome or not session.correspondence.has_sent(session.history.shown):
            return usual
        again = Button(SEND_LINK, tr("Send again"), "share", "round")
        waiting = with_step(page, usual, tr("Open the reply when it comes, or play on here."))
        return waiting.with_buttons(*usual.only(UNDO, REDO), paste_button(), again)
