"""The screens of an embed: a game to play, or a replay or diagram to look at."""

from force_core import Game, Note, Study
from force_core.drawing.arrows import note_marks
from force_core.engine.ladder import OPPONENTS
from force_core.rules.study import NO_NOTE, path_of
from force_page.board_screen.playing import PlayingScreen
from force_page.board_screen.screen import BoardScreen
from force_page.language import tr
from force_page.page import Page
from force_page.screens.embed import panels
from force_page.state.address import Address
from force_page.state.commands import REMATCH, REVIEW
from force_page.state.destinations import NewGame
from force_page.state.history import History
from force_page.state.seats import BOTH_HERE, Seats, ladder_seat
from force_page.ui.controls import Button
from force_page.ui.panel import Panel

EMBED = "posted"
_OPPONENT = OPPONENTS[len(OPPONENTS) // 2]


class PlayableScreen(PlayingScreen):
    """It has no save, so it remembers its game while a review is open."""

    address = Address(screen=EMBED)

    def __init__(self, page: Page, posted: Game) -> None:
        super().__init__(page)
        if not posted.actions:  # The readers make the set-up.
            posted = Game.of(posted.variant.for_full_game).named(*posted.names)
        self._posted = posted
        self._next: NewGame | None = NewGame(posted)
        self._left = History(posted, 0), BOTH_HERE, page.session.details
        self.commands.handle(panels.RESET, lambda: page.go(NewGame(posted)))
        self.commands.handle(panels.SWITCH_COMPUTER, self._switch_computer)

    def take_up(self, game: NewGame) -> None:
        self._next = game

    def enter(self) -> None:
        if new := self._next:
            self._next = None
            self.session.open(new.game, seats=new.seats, details=new.details)
            self.page.messages.show(new.message)
        else:
            (game, cursor), seats, details = self._left
            self.session.open(game, cursor, seats, details)

    def leave(self) -> None:
        super().leave()
        self._left = self.session.history, self.session.seats, self.session.details

    def _switch_computer(self) -> None:
        """The reader keeps the side that is to move."""
        session = self.session
        against = Seats.against(ladder_seat(_OPPONENT.key), session.position.turn)
        session.change_seats(against if session.seats == BOTH_HERE else BOTH_HERE)

    def own_panel(self) -> Panel:
        can_reset = self.session.history.shown != self._posted
        return panels.playable_panel(super().own_panel(), self.session, can_reset)

    def result_buttons(self) -> tuple[Button, Button, Button]:
        again = Button(REMATCH, tr("Rematch"), style="primary")
        can_reset = self.session.history.shown != self._posted
        return (
            again,
            Button(REVIEW, tr("Review")),
            Button(panels.RESET, tr("Reset"), enabled=can_reset),
        )


class ReplayScreen(BoardScreen):
    """One that cannot step is a diagram."""

    def __init__(self, page: Page, study: Study, posted: Game, can_step: bool) -> None:
        super().__init__(page)
        self._study, self._posted = study, posted
        self.can_step = self.has_move_list = can_step

    def enter(self) -> None:
        posted = self._posted
        line = self._study.line_through(path_of(posted)) if self.can_step else posted
        self.session.open(line, len(posted.actions))

    def lets_play(self) -> bool:
        return False

    def study(self) -> Study:
        return self._study

    def note(self) -> Note:
        shown = self.session.history.shown
        is_set_up = len(shown.actions) >= shown.setup_length
        node = self._study.nodes.get(path_of(shown)) if is_set_up else None
        return node.note if node else NO_NOTE

    def layers(self) -> dict[str, str]:
        return {"study": note_marks(self.note())}

    def own_panel(self) -> Panel:
        if self.can_step:
            return panels.replay_panel(self.prompt(), self.session.history, self.note())
        return panels.diagram_panel(self.session.history)
