"""A screen on which a whole game is played: its two players, its end, and the rematch."""

from force_core import Game
from force_core.rules.handicap import stronger_player
from force_core.rules.junior import JUNIOR_BOARD
from force_core.rules.match import Result
from force_core.rules.position import opponent
from force_page.board_screen.result_card import card_html
from force_page.board_screen.screen import BoardScreen
from force_page.language import tr
from force_page.page import Page
from force_page.seats import Chooser, Player, player_in
from force_page.state import commands
from force_page.state.commands import Command
from force_page.state.destinations import NewGame
from force_page.state.details import Details
from force_page.state.events import Ended, Played, PositionChanged, SessionChanged, TurnChanged
from force_page.state.messages import Message
from force_page.state.pairing import Pairing
from force_page.state.seats import HERE, Seat
from force_page.thinking.dead_end import is_dead_end, may_be_dead_end
from force_page.ui.controls import Button
from force_page.ui.names import seat_name
from force_page.ui.panel import Panel

START_AGAIN = Command("start-again")


class PlayingScreen(BoardScreen):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._acting, self._checking = self.new_task_slot(), self.new_task_slot()
        self._waiting_for_snap = self.new_task_slot()
        self._is_stuck = False
        """Whether the next band cannot be laid at all."""
        self.commands.handle(commands.PLAY_ON, self._play_on)
        self.commands.handle(commands.REMATCH, self.rematch)
        self.commands.handle(START_AGAIN, self._start_again)

    def player_in(self, seat: Seat) -> Player:
        return player_in(self.page, seat)

    @property
    def players(self) -> list[Player]:
        return [self.player_in(seat) for seat in dict.fromkeys(self.session.seats)]

    @property
    def must_send(self) -> bool:
        return any(player.awaits_move for player in self.players)

    @property
    def is_junior(self) -> bool:
        return self.session.position.board == JUNIOR_BOARD

    @property
    def keeps_sides(self) -> bool:
        """Whether everyone has the same colour in a rematch."""
        return False

    @property
    def stars_won(self) -> int:
        """What the win on the board earns."""
        return 0

    def hear(self, event: object) -> None:
        super().hear(event)
        if isinstance(event, SessionChanged):
            self.session.lock(max(player.final_count for player in self.players))
        if isinstance(event, PositionChanged):
            self._checking.cancel()
            self._is_stuck = False
            game = self.session.history.shown
            if not game.outcome and may_be_dead_end(game):
                self._checking.start(self._check(game))
        if isinstance(event, TurnChanged):
            self._begin_turn()
        outcome = event.after.outcome if isinstance(event, Played | Ended) else None
        if outcome and outcome.winner and self.session.seats.of(outcome.winner) == HERE:
            self.page.celebration.start(outcome.winner, self.stars_won)

    def _begin_turn(self) -> None:
        """Only a change of turn stops a player's thinking, so a stale answer is never played."""
        self._acting.cancel()
        for player in self.players:
            player.get_ready()
        seat = self.session.seat_to_act
        if seat and (choose := self.player_in(seat).chooser()):
            self._acting.start(self._act(seat, choose))

    async def _act(self, seat: Seat, choose: Chooser) -> None:
        if action := await choose():
            self.submit(action, seat)

    async def _check(self, game: Game) -> None:
        self._is_stuck = await is_dead_end(self.page.engine, game)

    def _play_on(self) -> None:
        self.session.seek(self.session.history.cursor, play_on=True)

    def _start_again(self) -> None:
        """Undo is not enough: what has been sent is final, and the computer may repeat itself."""
        game = self.session.history.game
        empty = Game.of(game.variant.for_full_game).named(*game.names).timed(game.time_control)
        self.page.go(NewGame(empty, self.session.seats, Details(pairing=self._next_pairing)))

    @property
    def _next_pairing(self) -> Pairing | None:
        pairing = self.session.details.pairing
        return pairing.for_next_game() if pairing else None

    def rematch(self) -> None:
        self.page.go(self.next_game())

    def next_game(self) -> NewGame:
        """Laying is half of a full game, so only another kind of game keeps its set-up."""
        session, game = self.session, self.session.history.game
        is_full = game.variant.is_full_game
        is_set_up = len(game.actions) >= game.setup_length
        setup = game.undeclared.up_to(game.setup_length if is_set_up and not is_full else 0)
        seats, near, pairing = session.seats, session.details.near_player, self._next_pairing
        details = Details(
            has_ready_setup=session.has_ready_setup and not is_full,
            near_player=near,
            pairing=pairing,
        )
        if stronger := stronger_player(game.variant):  # A handicap lies in the set-up.
            name = seat_name(session, stronger)
            notice = (
                tr("New set-up, same sides: {name} keeps the longer bands.", name=name)
                if is_full
                else tr("Same set-up, same sides: {name} keeps the longer bands.", name=name)
            )
        elif self.keeps_sides:
            return NewGame(setup, seats, details)
        else:
            setup, seats, near = setup.named(*reversed(game.names)), seats.swapped(), opponent(near)
            pairing = pairing.swapped() if pairing else None
            notice = (
                tr("New set-up, sides swapped: whoever played Blue is now Red.")
                if is_full
                else tr("Same set-up, sides swapped: whoever played Blue is now Red.")
            )
        details = details._replace(near_player=near, pairing=pairing)
        return NewGame(setup, seats, details, Message(notice), Result.of(session.history.shown))

    def own_panel(self) -> Panel:
        panel = super().own_panel()
        if self._is_stuck:
            detail = tr(
                "Go back and place the pegs elsewhere, or allow more stretch in a new game."
            )
            again = Button(START_AGAIN, tr("Start again"), style="primary")
            buttons = *panel.only(commands.UNDO), again
            return Panel(tr("No band can be laid here"), detail, buttons, is_warning=True)
        for player in self.players:
            panel = player.panel(panel)
        if self.session.history.outcome:  # The card is about to offer it.
            kept = (button for button in panel.buttons if button.command != commands.SEND_LINK)
            return panel.with_buttons(*kept)
        return panel

    def result_buttons(self) -> tuple[Button, ...]:
        """The main one comes first."""
        raise NotImplementedError

    def result_note(self) -> str:
        """Markup for between the result and its buttons."""
        return ""

    def draw(self) -> None:
        page, markup, note = self.page, "", ""
        if self.session.history.outcome and not page.board.view.is_animating:
            note, buttons = self.result_note(), self.result_buttons()
            markup = card_html(self.session, self.panel(), buttons, page.messages.notice, note)
        elif self.session.history.outcome and not self._waiting_for_snap.is_running:
            self._waiting_for_snap.start(self._wait_for_snap())
        self.flag("data-result", ("long" if note else "") if markup else None, on="#console")
        self.flag("data-shows-result", "" if markup else None)
        self.slot("#ending").show_controls(markup)

    async def _wait_for_snap(self) -> None:
        while self.page.board.view.is_animating:
            await self.page.platform.clock.sleep(16)
