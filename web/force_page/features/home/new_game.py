"""The commands that start a game."""

from force_core import Game
from force_core.engine import LEVELS
from force_core.setups import ready_setup
from force_page.features.home.new_game_view import FULL_GAME, QUICK_START, Opponent, new_game_html
from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import NEW_GAME
from force_page.state.seats import AWAY, BOTH_HERE, SeatKind, Seats, computer
from force_page.state.session import READY_SETUP

_FIRST_LEVEL = 2


class NewGame:
    def __init__(self, page: Page) -> None:
        self._page, self._session, self._settings = page, page.session, page.settings
        page.commands.handle(FULL_GAME, lambda: self._start_as_chosen(Game()))
        page.commands.handle(QUICK_START, self._quick_start_as_chosen)
        page.document.on_edit(self._edited)

    @property
    def _level(self) -> int:
        level = self._settings["level"]
        return int(level) if level in map(str, LEVELS) else _FIRST_LEVEL

    def open(self) -> None:
        seats, opponent = self._session.seats, Opponent.FRIEND
        if seats != BOTH_HERE:
            opponent = Opponent.MESSAGE if seats.has(SeatKind.AWAY) else Opponent.COMPUTER
        markup = new_game_html(self._session.history.game.names, opponent, self._level)
        self._page.sheet.show(NEW_GAME, tr("New game"), markup)

    def play_computer(self) -> None:
        self._start(self._ready_setup("short"), Seats.against(computer(self._level), 1))

    def play_a_friend(self) -> None:
        self._start(self._ready_setup("short"), BOTH_HERE)

    def _chosen(self, name: str) -> str:
        return self._page.document.field(name).value

    def _edited(self, name: str) -> None:
        if name == "opponent":
            self._page.document.find(".new-game").set("data-opponent", self._chosen(name))

    def _ready_setup(self, length: str) -> Game:
        return ready_setup(self._page.platform.randomness.fraction(), length)

    def _quick_start_as_chosen(self) -> None:
        self._start_as_chosen(self._ready_setup(self._chosen("length")))

    def _start_as_chosen(self, game: Game) -> None:
        opponent, side = Opponent(self._chosen("opponent")), int(self._chosen("side"))
        if opponent is Opponent.COMPUTER:
            self._settings["level"] = self._chosen("level")
            self._start(game, Seats.against(computer(self._level), side))
        else:
            seats = Seats.against(AWAY, side) if opponent is Opponent.MESSAGE else BOTH_HERE
            self._start(game.named(self._chosen("player1"), self._chosen("player2")), seats)

    def _start(self, game: Game, seats: Seats) -> None:
        self._page.sheet.close()
        self._session.open(game, seats=seats, extras=READY_SETUP if game.actions else {})
