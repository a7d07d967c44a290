"""The commands that start a game."""

from force_core import Game, Refusal
from force_core.rules.board import Board
from force_core.rules.junior import JUNIOR
from force_core.rules.match import allows_match
from force_core.rules.variant import CLASSIC, Variant
from force_core.setups import junior_setup, ready_setup
from force_page.features.home.making import QuickStartMaker
from force_page.features.home.new_game_view import FULL_GAME, QUICK_START, Opponent, new_game_html
from force_page.features.home.opponent_form import FIELD, OpponentForm
from force_page.features.home.rules_form import RulesForm
from force_page.language import explain, tr
from force_page.page import Page
from force_page.state.commands import NEW_GAME, NEW_GAME_ON
from force_page.state.correspondence import FIRST_OF_MATCH, Correspondence
from force_page.state.seats import AWAY, BOTH_HERE, SeatKind, Seats, computer, ladder_seat
from force_page.state.session import READY_SETUP

_JUNIOR_LEVEL = 1


class NewGame:
    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        self._rules, self._maker = RulesForm(page), QuickStartMaker(page)
        self._computer = OpponentForm(page)
        page.commands.handle(FULL_GAME, self._full_game_as_chosen)
        page.commands.handle(QUICK_START, self._quick_start_as_chosen)
        page.document.on_edit(self._edited)

    def open(self, board: Board | None = None) -> None:
        seats, opponent = self._session.seats, Opponent.FRIEND
        if seats != BOTH_HERE:
            opponent = Opponent.MESSAGE if seats.has(SeatKind.AWAY) else Opponent.COMPUTER
        names = self._session.history.game.names
        # The names stay by their sides, so a player by message must keep theirs too.
        side = seats.lone_player if opponent is Opponent.MESSAGE else None
        is_match = Correspondence.read(self._session.extras).match is not None
        rules = self._rules.html(board)
        markup = new_game_html(names, opponent, self._computer.html(), rules, side or 1, is_match)
        self._maker.abandon()
        self._page.sheet.show(
            NEW_GAME_ON(board.rows) if board else NEW_GAME, tr("New game"), markup
        )
        self._rules.board_changed()
        self._rules.bring_into_view()

    def open_on(self, rows: str) -> None:
        try:
            self.open(Board(rows))
        except Refusal as refusal:
            self._page.messages.explain(refusal)

    def play_junior(self) -> None:
        self._start(junior_setup(self._chance()), Seats.against(computer(_JUNIOR_LEVEL), 1))

    def play_computer(self) -> None:
        self.play_opponent(self._page.store.suggested_opponent().key)

    def play_opponent(self, key: str) -> None:
        self._start(self._ready_setup("short"), Seats.against(ladder_seat(key), 1))

    def play_a_friend(self) -> None:
        self._start(self._ready_setup("short"), BOTH_HERE)

    def _chosen(self, name: str) -> str:
        return self._page.document.field(name).value

    def _edited(self, name: str) -> None:
        opener = self._page.sheet.opener
        if not opener or opener.name not in (NEW_GAME.name, NEW_GAME_ON.name):
            return
        self._maker.stop()  # It was making a game that is no longer wanted.
        if name == "opponent":
            self._page.document.find(".new-game").set("data-opponent", self._chosen(name))
        if name == FIELD:
            self._computer.draw()
        if name == "board":
            self._rules.board_changed()
        else:
            self._rules.draw()

    def _chance(self) -> float:
        return self._page.platform.randomness.fraction()

    def _ready_setup(self, length: str) -> Game:
        return ready_setup(self._chance(), length)

    def _chosen_variant(self) -> Variant | None:
        """If the rules chosen cannot be played, it says why."""
        try:
            variant = self._rules.variant()
        except Refusal as refusal:
            self._maker.stop(explain(refusal))
            return None
        if self._wants_match and not allows_match(variant):
            self._maker.stop(tr("A match swaps sides, so it cannot have a handicap."))
            return None
        return variant

    @property
    def _wants_match(self) -> bool:
        return self._chosen("games") == "match"

    def _full_game_as_chosen(self) -> None:
        if variant := self._chosen_variant():
            self._start_as_chosen(Game.of(variant))

    def _quick_start_as_chosen(self) -> None:
        variant = self._chosen_variant()
        if variant == CLASSIC:
            self._start_as_chosen(self._ready_setup(self._chosen("length")))
        elif variant == JUNIOR:
            self._start_as_chosen(junior_setup(self._chance()))
        elif variant:
            self._maker.start(variant, self._start_as_chosen)

    def _start_as_chosen(self, game: Game) -> None:
        opponent, side = Opponent(self._chosen("opponent")), int(self._chosen("side"))
        if opponent is Opponent.COMPUTER:
            self._start(game, Seats.against(self._computer.take_seat(), side), self._wants_match)
        else:
            seats = Seats.against(AWAY, side) if opponent is Opponent.MESSAGE else BOTH_HERE
            self._start(
                game.named(self._chosen("player1"), self._chosen("player2")),
                seats,
                self._wants_match,
            )

    def _start(self, game: Game, seats: Seats, is_match: bool = False) -> None:
        self._page.sheet.close()
        extras = (READY_SETUP if game.actions else {}) | (FIRST_OF_MATCH if is_match else {})
        self._session.open(game, seats=seats, extras=extras)
