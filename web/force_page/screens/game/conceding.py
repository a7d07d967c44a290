"""Resigning, and offers to the other player. The other seat decides what comes of each."""

from force_core.play.offers import OfferKind
from force_core.rules.position import opponent
from force_page.board_screen.playing import PlayingScreen
from force_page.language import tr
from force_page.seats import Player, consent
from force_page.state.commands import ACCEPT_AT_TABLE, OFFER, RESIGN
from force_page.state.destinations import NewGame
from force_page.state.events import TurnChanged
from force_page.state.seats import BOTH_HERE, HERE
from force_page.store.rated_games import is_at_stake
from force_page.ui.controls import Button, paragraph, row
from force_page.ui.names import seat_name
from force_page.ui.news import sentences
from force_page.ui.sheet import CLOSE, SheetClosed

_ASK = RESIGN("")


class Conceding:
    def __init__(self, scope: PlayingScreen) -> None:
        self._player_in = scope.player_in
        self._page, self._session = scope.page, scope.session
        self._next_game: NewGame | None = None
        """The rated game that starts if this one is resigned."""
        scope.commands.handle_with(RESIGN, self._resign)
        scope.commands.handle_with(OFFER, self._offer)
        scope.commands.handle_with(ACCEPT_AT_TABLE, self._accept)

    def hear(self, event: object) -> None:
        if isinstance(event, SheetClosed) and event.opener == _ASK:
            self._next_game = None
        elif isinstance(event, TurnChanged) and self._is_question_stale:
            self._page.sheet.close()

    @property
    def _is_question_stale(self) -> bool:
        """A clock may run out, or another tab may move, while a question is open."""
        opener = self._page.sheet.opener
        return opener in {*map(OFFER, OfferKind)} or (opener == _ASK and not self._may_resign)

    @property
    def _may_resign(self) -> list[int]:
        """The players at this screen, with the one to act first."""
        session, turn = self._session, self._session.position.turn
        if session.history.game.outcome:
            return []
        return [player for player in (turn, opponent(turn)) if session.seats.of(player) == HERE]

    def _facing(self, player: int) -> Player:
        return self._player_in(self._session.seats.of(opponent(player)))

    @property
    def _offers(self) -> tuple[OfferKind, ...]:
        return self._facing(self._may_resign[0]).offers if self._may_resign else ()

    def resign_buttons(self) -> list[Button]:
        return [Button(_ASK, tr("Resign"), "flag")] if self._may_resign else []

    def offer_buttons(self) -> list[Button]:
        buttons = {
            OfferKind.DRAW: Button(OFFER(OfferKind.DRAW), tr("Offer a draw"), "people"),
            OfferKind.TAKE_BACK: Button(OFFER(OfferKind.TAKE_BACK), tr("Ask to take back"), "undo"),
        }
        return [buttons[offer] for offer in self._offers]

    def ask_before(self, next_game: NewGame) -> None:
        words = tr(
            "You left this rated game unfinished. Finish it, or resign it to start the new one."
        )
        resign = Button(RESIGN(str(self._session.seats.lone_player)), tr("Resign it"))
        buttons = row(resign, Button(CLOSE, tr("Finish it"), style="primary"))
        markup = paragraph(sentences(words, tr("Resigning counts as a loss."))) + buttons
        self._page.sheet.show(_ASK, tr("Finish or resign?"), markup)
        self._next_game = next_game

    def _resign(self, side: str) -> None:
        if not side and self._may_resign:
            self._ask()
            return
        next_game = self._next_game
        self._page.sheet.close()
        if side and (player := int(side)) in self._may_resign:
            self._facing(player).take_resignation(player)
            if next_game:
                self._page.go(next_game)

    def _ask(self) -> None:
        session, players = self._session, self._may_resign
        game = session.history.game
        if session.seats == BOTH_HERE:
            words = tr("Who resigns? The other player wins.")
            labels = [tr("{name} resigns", name=seat_name(session, each)) for each in players]
        else:
            winner = seat_name(session, opponent(players[0]))
            words, labels = tr("If you resign, {name} wins.", name=winner), [tr("Resign")]
        if is_at_stake(self._page.store, game, session.seats, session.details):
            words = sentences(words, tr("Resigning counts as a loss."))
        buttons = map(Button, (RESIGN(str(player)) for player in players), labels)
        stay = Button(CLOSE, tr("Play on"), style="primary")
        markup = paragraph(words, names=game.names) + row(*buttons) + row(stay)
        self._page.sheet.show(_ASK, tr("Resign?"), markup)

    def _offer(self, kind: str) -> None:
        if kind in self._offers:
            self._facing(self._may_resign[0]).offer(OfferKind(kind))
        else:
            self._page.sheet.close()

    def _accept(self, kind: str) -> None:
        self._page.sheet.close()
        if kind in self._offers:
            consent.carry_out(self._page, OfferKind(kind))
