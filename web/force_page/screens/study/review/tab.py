"""Judging a game's moves one by one, and going to its turning points."""

from collections.abc import Callable, Sequence

from force_core import Game
from force_core.drawing.arrows import graded_arrow
from force_page.language import tr
from force_page.screen import Scope
from force_page.screens.study.editor import StudyEditor
from force_page.screens.study.review import graph, view
from force_page.screens.study.review.annotating import annotated, is_annotated
from force_page.screens.study.review.findings import Review, TurningPoint
from force_page.screens.study.review.practice import PracticeScreen
from force_page.state.address import Address
from force_page.state.destinations import NewGame
from force_page.state.history import shared_length
from force_page.state.messages import Message
from force_page.state.seats import BOTH_HERE, SeatKind, Seats
from force_page.ui.names import colour_names, player_name, with_seat_names

_MOST_JUDGEMENTS_KEPT = 500


class ReviewTab:
    """The engine keeps its judgements, so a review that was stopped or left goes on from there."""

    def __init__(
        self,
        scope: Scope,
        editor: StudyEditor,
        players: tuple[Seats, tuple[str, str]],
        address: Callable[[], Address],
    ) -> None:
        """`players` are the seats and names of the game that was played. `address` leads back."""
        self._page, self._session, self._editor = scope.page, scope.session, editor
        self._seats, self._names = players
        self._address, self._judged = address, scope.page.engine.judged
        self._review, self._view = Review(Game()), view.ReviewView(scope.page.document)
        self._task = scope.new_task_slot()
        handle, handle_with = scope.commands.handle, scope.commands.handle_with
        handle(view.STOP, self._task.cancel)
        handle(view.PRACTISE, self._practise)
        handle(view.ANNOTATE, self._annotate)
        handle_with(view.SHOW_TURN, self._go_to)
        handle_with(graph.GO_TO_MOVE, self._follow_graph)
        handle_with(view.BETTER_LINE, self._play_better_line)
        handle_with(view.PLAY_FROM, self._play_from)
        scope.page.shell.follow_drags(graph.PLOT)

    def open(self) -> None:
        game = self._session.history.game
        if len(game.actions) <= game.setup_length:
            return
        if self._is_current and not self._review.is_complete:
            game = self._review.game
        if len(self._judged) > _MOST_JUDGEMENTS_KEPT:
            self._judged.clear()
        self._review = Review(game)
        self._take_up_judgements()
        if not self._review.is_complete:
            self._task.start(self._judge())

    def start(self) -> bool:
        """Returns whether it was new. One that is there already stays, even if it was stopped."""
        if is_new := not self._is_current:
            self.open()
        return is_new

    def html(self) -> str:
        if not self._is_current:
            game = self._session.history.game
            return view.invitation_html(len(game.actions) > game.setup_length)
        if (names := self._editor.study.setup.names) != self._review.game.names:
            self._review = Review(self._review.game.named(*names), self._review.judgements)
        return view.frame_html(self._review)

    @property
    def _is_current(self) -> bool:
        """Whether there is a review, and the study still has its line."""
        return bool(self._review.moves) and self._review.moves in self._editor.study.nodes

    def _take_up_judgements(self) -> None:
        game, judgements = self._review.game, []
        for turn in zip(game.positions[game.setup_length :], self._review.moves, strict=False):
            if turn not in self._judged:
                break
            judgements.append(self._judged[turn])
        self._review = Review(game, tuple(judgements))

    async def _judge(self) -> None:
        while not self._review.is_complete:
            game, index = self._review.game, len(self._review.judgements)
            before, move = game.up_to(game.setup_length + index), self._review.moves[index]
            self._judged[before.position, move] = await self._page.engine.judge(before, move)
            self._take_up_judgements()
            self._page.render()

    # Moving through the game

    def _go_to(self, count: int) -> None:
        game = self._review.game
        if self._session.history != (game, game.setup_length + count):
            self._editor.show_line(game, game.setup_length + count)

    def _follow_graph(self, count: int) -> None:
        self._go_to(count)
        self.draw()
        self._view.scroll_to_current()

    def edited(self, field: str) -> None:
        if field == graph.SLIDER:
            self._page.run(graph.GO_TO_MOVE(int(self._page.document.field(field).value)))

    def dragged(self, points: Sequence[tuple[float, float]]) -> None:
        count = round(min(max(points[-1][0], 0), 1) * len(self._review.moves))
        if self._is_current and self._editor.path != self._review.moves[:count]:
            self._page.run(graph.GO_TO_MOVE(count))

    def _place(self) -> tuple[int, bool]:
        """How many of the review's moves the board shows, and whether it shows no others."""
        shown = self._session.history.shown
        shared = shared_length(shown, self._review.game)
        return max(shared - shown.setup_length, 0), shared == len(shown.actions)

    def _point_on_board(self) -> TurningPoint | None:
        if not self._is_current or self._task.is_running:
            return None
        place, is_on_line = self._place()
        return self._review.turning_points.get(place) if is_on_line else None

    def arrows(self) -> str:
        if point := self._point_on_board():
            return graded_arrow(point.played, 0.3, "warning") + graded_arrow(point.judgement.best)
        return ""

    def comparison(self) -> str:
        return _comparison(point) if (point := self._point_on_board()) else ""

    def draw(self) -> None:
        if not self._is_current:
            return
        review, is_working = self._review, self._task.is_running
        offers = (False, False) if is_working else (bool(self._own_points()), self._can_annotate())
        self._view.draw(view.Shown(review, is_working, *self._place(), *offers))

    # What can be done with a turning point

    def _play_better_line(self, index: int) -> None:
        point = self._review.turning_points[index]
        self._go_to(index)
        self._editor.show_line(
            point.before.play_all(point.better_line), len(point.before.actions) + 1
        )

    def _annotate(self) -> None:
        self._editor.change(annotated(self._editor.study, self._review))
        self._page.messages.tell(tr("The turning points and better lines are now in the study."))

    def _can_annotate(self) -> bool:
        return not is_annotated(self._editor.study, self._review)

    def _practise(self) -> None:
        self._page.go(PracticeScreen(self._page, self._own_points(), self._address()))

    def _own_points(self) -> list[TurningPoint]:
        """The lone player's, or else both sides'."""
        you, points = self._seats.lone_player, self._review.turning_points.values()
        return [point for point in points if you in (None, point.position.turn)]

    def _play_from(self, index: int) -> None:
        """The new line is another game. Everybody keeps their colour."""
        point = self._review.turning_points[index]
        # Somebody who plays by message has not agreed to another game.
        seats = BOTH_HERE if self._seats.has(SeatKind.AWAY) else self._seats
        game, mover, better = (
            point.before.named(*self._names),
            point.position.turn,
            point.judgement.best,
        )
        message, you = Message(_comparison(point), arrow=better), seats.lone_player
        if you and you != mover:
            words = tr(
                "This time {name} plays {move}, which is better than {played}. "
                "You are still {colour}.",
                name=player_name(with_seat_names(game, seats), mover),
                move=better,
                played=point.played,
                colour=colour_names()[you - 1],
            )
            game, message = game.play(better), Message(words)
        self._page.go(NewGame(game, seats, message=message))


def _comparison(point: TurningPoint) -> str:
    best = point.judgement.best
    return tr("The game went {played}. {move} was better.", played=point.played, move=best)
