"""A game's identity, and what the panel asks of somebody who plays it by link."""

from force_page.language import tr
from force_page.page import Page
from force_page.state import commands
from force_page.state.commands import Command
from force_page.state.correspondence import Correspondence
from force_page.state.events import SessionChanged
from force_page.state.mode import GAME
from force_page.state.seats import AWAY, BOTH_HERE, SeatKind
from force_page.ui.controls import Button
from force_page.ui.names import seat_name
from force_page.ui.news import freed_news, sentences
from force_page.ui.panel import Panel

TRY_OUT = Command("try-out")


class LinkController:
    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        page.events.subscribe(SessionChanged, self._session_changed)
        page.panel.add(self._panel)

    @property
    def _correspondence(self) -> Correspondence:
        return Correspondence.read(self._session.extras)

    @property
    def _exchanged_count(self) -> int:
        return self._correspondence.exchanged_count(self._session.history.game)

    def _session_changed(self, _: SessionChanged) -> None:
        session, correspondence = self._session, self._correspondence
        if session.mode is not GAME:
            return
        session.lock(self._exchanged_count if session.seats.has(SeatKind.AWAY) else 0)
        if not correspondence.game_id and session.seats != BOTH_HERE:
            game_id = self._page.platform.randomness.new_id()
            session.keep_extras(correspondence._replace(game_id=game_id).extras)

    def _panel(self, panel: Panel) -> Panel:
        session = self._session
        if session.mode is not GAME or session.seats.has(SeatKind.COMPUTER):
            return panel
        if session.seats.has(SeatKind.AWAY):
            return self._by_message(panel)
        return panel if self._page.board.state.draft else self._at_one_board(panel)

    def _by_message(self, panel: Panel) -> Panel:
        session, correspondence = self._session, self._correspondence
        seat, steps = session.seat_to_act, panel.only(commands.UNDO, commands.REDO)
        if session.is_locked:
            latest = commands.SEEK(self._exchanged_count)
            back = Button(latest, tr("Back to the game"), style="primary")
            detail = tr("Moves that have been sent cannot be changed.")
            return Panel(tr("An earlier position"), detail, (*steps, back))
        if correspondence.is_unsent(session.history, session.seats):
            is_first = not (correspondence.sent or correspondence.reply)
            name = seat_name(session, session.seats.index(AWAY) + 1)
            step = tr("Send the link to {name}, and open their reply when it comes.", name=name)
            if seat:
                panel = panel._replace(title=tr("Ready to send"))
            return self._asking_to_send(panel, step, tr("Send the game") if is_first else "")
        if seat and seat.kind is SeatKind.AWAY:
            detail = sentences(freed_news(session), tr("Open the reply when it comes."))
            again = Button(commands.SHARE, tr("Send again"), "share", "round")
            buttons = Button(TRY_OUT, tr("Try moves"), "bulb"), again, _paste_button()
            return Panel(panel.title, detail, buttons)
        # Half of the remaining pegs are the other player's to place.
        return panel.with_buttons(*(b for b in panel.buttons if b.command != commands.PLACE_FOR_ME))

    def _at_one_board(self, panel: Panel) -> Panel:
        """The board stays open, since a link may as well have brought two people to one table."""
        history, correspondence = self._session.history, self._correspondence
        has_sent = correspondence.has_sent(history.shown)
        # The opponent's move may have been made by mistake, and undone.
        has_replied = 0 < history.cursor == correspondence.reply >= len(history.game.actions) - 1
        if has_replied and not has_sent:
            return self._asking_to_send(panel, tr("Now send your move, or play on here."))
        if has_sent:
            panel = self._with_step(panel, tr("Open the reply when it comes, or play on here."))
        if history.game.position.outcome and not history.position.outcome:
            return panel  # Review takes the last place in the row.
        share = Button(commands.SHARE, tr("Share link"), "share", "round")
        if has_sent and not history.position.outcome:  # The opponent's move needs no help.
            steps = panel.only(commands.UNDO, commands.REDO)
            return panel.with_buttons(*steps, _paste_button(), share)
        return panel.with_buttons(*panel.buttons, share)

    def _asking_to_send(self, panel: Panel, step: str, label: str = "") -> Panel:
        beside = panel.only(commands.UNDO, commands.REDO)
        if self._session.position.outcome:
            review = Button(commands.REVIEW, tr("Review"), "graph", "round")
            rematch = Button(commands.REMATCH, tr("Rematch"), "again", "round")
            beside = (*panel.only(commands.UNDO), review, rematch)
        send = Button(commands.SHARE, label or tr("Send your move"), "share", "primary")
        return self._with_step(panel, step).with_buttons(*beside, send)

    def _with_step(self, panel: Panel, step: str) -> Panel:
        position = self._session.position
        if self._page.board.state.tool.under_way or position.outcome or position.any_symbol:
            return panel
        if panel.is_warning:
            return panel  # The button already says what to do next.
        return panel._replace(detail=sentences(freed_news(self._session), step))


def _paste_button() -> Button:
    """On iOS a link never opens in the installed app, which has no address bar either."""
    return Button(commands.PASTE_LINK, tr("Paste a link"))
