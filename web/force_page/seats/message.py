"""A person elsewhere, who plays through links."""

from force_core.play.offers import OfferKind
from force_page.language import tr
from force_page.page import Page
from force_page.seats.sending import asking_to_send, paste_button
from force_page.state import commands
from force_page.state.endings import resignation_of
from force_page.state.seats import AWAY
from force_page.ui.controls import Button
from force_page.ui.names import seat_name
from force_page.ui.news import freed_news, sentences
from force_page.ui.panel import Panel


class MessagePlayer:
    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session

    def get_ready(self) -> None:
        pass

    def chooser(self) -> None:
        pass

    @property
    def final_count(self) -> int:
        game = self._session.history.game
        if game.declared:
            return len(game.actions)
        return self._session.correspondence.exchanged_count(game)

    @property
    def awaits_move(self) -> bool:
        session = self._session
        return session.correspondence.is_unsent(session.history, session.seats)

    def take_resignation(self, player: int) -> None:
        self._session.end(resignation_of(player))

    @property
    def offers(self) -> tuple[OfferKind, ...]:
        return ()

    def offer(self, offer: OfferKind) -> None:
        raise ValueError("a link carries no offers")

    def panel(self, usual: Panel) -> Panel:
        session, correspondence = self._session, self._session.correspondence
        seat, name = session.seat_to_act, seat_name(session, session.seats.index(AWAY) + 1)
        if session.is_locked:
            back = Button(commands.SEEK(self.final_count), tr("Back to the game"), style="primary")
            buttons = *usual.only(commands.UNDO, commands.REDO), back
            detail = tr("Moves that have been sent cannot be changed.")
            return Panel(tr("An earlier position"), detail, buttons)
        if self.awaits_move:
            is_first = not (correspondence.sent or correspondence.reply)
            step = tr("Send the link to {name}, and open their reply when it comes.", name=name)
            ready = Panel(tr("Ready to send"), "", usual.buttons) if seat else usual
            return asking_to_send(self._page, ready, step, tr("Send the game") if is_first else "")
        if seat == AWAY:
            detail = sentences(freed_news(session), tr("Open the reply when it comes."))
            again = Button(commands.SEND_LINK, tr("Send again"), "share", "round")
            buttons = Button(commands.TRY_OUT, tr("Try moves"), "bulb"), again, paste_button()
            return Panel(tr("Waiting for {name}", name=name), detail, buttons)
        # Half of the remaining pegs are the other player's to place.
        return usual.with_buttons(*(b for b in usual.buttons if b.command != commands.PLACE_FOR_ME))
