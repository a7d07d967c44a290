"""Judging a game's moves one by one, and going to its turning points."""

from force_core import Game
from force_core.engine.coach.review import Judgement
from force_page.features.review import view
from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import REVIEW
from force_page.state.seats import BOTH_HERE, SeatKind
from force_page.ui.names import colour_names, seat_name, with_seat_names
from force_page.ui.sheet import SheetClosed


class ReviewController:
    """Judgements are kept, so that a review that was stopped or closed goes on from there."""

    def __init__(self, page: Page) -> None:
        self._page, self._session, self._sheet = page, page.session, page.sheet
        self._game = Game()
        self._judgements: list[Judgement] = []
        self._task = page.new_task_slot()
        page.commands.handle(view.STOP, self._stop)
        page.commands.handle_with(view.SHOW_TURN, self._show_turn)
        page.commands.handle_with(view.PLAY_FROM, self._play_from)
        page.events.subscribe(SheetClosed, self._sheet_closed)

    def open(self) -> None:
        game = with_seat_names(self._session.history.game, self._session.seats)
        if len(game.actions) <= game.setup_length:
            self._page.messages.tell(tr("No move has been played, so there is nothing to review."))
            return
        if (game.variant, game.actions) != (self._game.variant, self._game.actions):
            self._judgements = []
        self._game = game
        self._sheet.show(REVIEW, tr("Review"), view.working_html(game, self._judgements))
        self._task.start(self._judge())

    async def _judge(self) -> None:
        game, judgements, find = self._game, self._judgements, self._page.document.find
        for count in range(game.setup_length + len(judgements), len(game.actions)):
            answer = await self._page.engine.judge(game.up_to(count), game.actions[count])
            judgements.append(Judgement(*answer))
            find("#review-graph").show(view.graph_html(game, judgements))
            find("#review-progress").show(view.progress_html(game, len(judgements)))
        self._show_findings()

    def _show_findings(self) -> None:
        self._sheet.show(REVIEW, tr("Review"), view.review_html(self._game, self._judgements))

    def _stop(self) -> None:
        self._task.cancel()
        self._show_findings()

    def _sheet_closed(self, event: SheetClosed) -> None:
        if event.opener == REVIEW:
            self._task.cancel()

    def _show_turn(self, index: int) -> None:
        self._sheet.close()
        count, session = self._game.setup_length + index, self._session
        if session.history.game.actions != self._game.actions:  # The computer has played on.
            self._open_copy(self._game)
        session.seek(count)
        self._point_out_better_move(index)

    def _play_from(self, index: int) -> None:
        """The new line is another game. Everybody keeps their colour."""
        self._sheet.close()
        count, session = self._game.setup_length + index, self._session
        self._open_copy(self._game.up_to(count))
        mover, you = session.position.turn, session.seats.lone_player
        if not you or you == mover:
            self._point_out_better_move(index)
            return
        better = self._judgements[index].best
        session.play(better)
        words = tr(
            "This time {name} plays {move}, which is better than {played}. You are still {colour}.",
            name=seat_name(session, mover),
            move=better,
            played=self._game.actions[count],
            colour=colour_names()[you - 1],
        )
        self._page.messages.advise(words)

    def _open_copy(self, game: Game) -> None:
        session = self._session
        # Somebody who plays by message has not agreed to another game.
        seats = BOTH_HERE if session.seats.has(SeatKind.AWAY) else session.seats
        session.open(game.named(*session.history.game.names), seats=seats, mode=session.mode)

    def _point_out_better_move(self, index: int) -> None:
        better, played = (
            self._judgements[index].best,
            self._game.actions[self._game.setup_length + index],
        )
        words = tr("The game went {played}. {move} was better.", played=played, move=better)
        self._page.messages.advise(words, arrow=better)
