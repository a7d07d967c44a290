"""Judging a game's bands and moves one by one, and going to its turning points."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from force_core import Game, Position
from force_core.drawing.arrows import graded_arrow
from force_core.rules.actions import Action, Route
from force_page.board.scene import ghost_band
from force_page.language import tr
from force_page.screen import Scope
from force_page.screens.study.editor import StudyEditor
from force_page.screens.study.review import graph, view
from force_page.screens.study.review.annotating import annotated, is_annotated
from force_page.screens.study.review.findings import PoorBand, Review, TurningPoint
from force_page.screens.study.review.practice import PracticeScreen
from force_page.screens.study.review.reasons import band_reason
from force_page.screens.study.review.saving import save_review, saved_review
from force_page.screens.study.review.verdict import PLAY_FROM
from force_page.screens.study.saving import StudyStart
from force_page.state.address import Address
from force_page.state.destinations import NewGame
from force_page.state.history import shared_length
from force_page.state.messages import Message
from force_page.state.seats import BOTH_HERE, SeatKind
from force_page.ui.names import colour_names, player_name, with_seat_names

_MOST_JUDGEMENTS_KEPT = 500


class ReviewTab:
    """The engine keeps its judgements, so a review that was stopped or left goes on from there."""

    def __init__(
        self,
        scope: Scope,
        editor: StudyEditor,
        start: StudyStart,
        address: Callable[[], Address],
    ) -> None:
        """`address` leads back."""
        self._page, self._session, self._editor = scope.page, scope.session, editor
        self._seats, self._names, self._game_key = start.seats, start.names, start.details.study_of
        self._first_index = start.first_own_action
        self._address, self._judged = address, scope.page.engine.judged
        self._review, self._view = Review(Game(), 0), view.ReviewView(scope.page.document)
        self._task = scope.new_task_slot()
        handle, handle_with = scope.commands.handle, scope.commands.handle_with
        handle(view.STOP, self._task.cancel)
        handle(view.PRACTISE, self._practise)
        handle(view.ANNOTATE, self._annotate)
        handle_with(view.SHOW_TURN, self._go_to)
        handle_with(graph.GO_TO_MOVE, self._follow_graph)
        handle_with(view.BETTER_LINE, self._play_better_line)
        handle_with(PLAY_FROM, self._play_from)
        scope.page.shell.follow_drags(graph.PLOT)

    def open(self) -> None:
        game = self._session.history.game
        if len(game.actions) <= game.setup_length:
            return
        if self._is_current and not self._review.is_complete:
            game = self._review.game
        if len(self._judged) > _MOST_JUDGEMENTS_KEPT:
            self._judged.clear()
        self._task.cancel()
        self._review = Review(game, self._first_index)
        if saved := saved_review(self._page.store, self._game_key, self._review):
            self._review = saved
        else:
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
            self._review = replace(self._review, game=self._review.game.named(*names))
        return view.frame_html(self._review)

    @property
    def _is_current(self) -> bool:
        """Whether there is a review, and the study still has its line."""
        return bool(self._review.moves) and self._review.moves in self._editor.study.nodes

    def _question(self, index: int) -> tuple[Position, Action, float]:
        game = self._review.game
        effort = 1 if index < game.setup_length else self._review.effort
        return game.positions[index], game.actions[index], effort

    def _take_up_judgements(self) -> None:
        review, judgements = self._review, []
        for question in map(self._question, range(review.start, len(review.game.actions))):
            if question not in self._judged:
                break
            judgements.append(self._judged[question])
        self._review = replace(review, judgements=tuple(judgements))
        if self._review.is_complete and not self._page.is_embedded:
            save_review(self._page.store, self._game_key, self._review)

    async def _judge(self) -> None:
        engine = self._page.engine
        while not self._review.is_complete:
            index = self._review.judged.stop
            _, action, effort = question = self._question(index)
            before = self._review.game.up_to(index)
            if isinstance(action, Route):
                self._judged[question] = await engine.judge_band(before, action)
            else:
                self._judged[question] = await engine.judge(before, action, effort)
            self._take_up_judgements()
            self._page.render()

    # Moving through the game

    def _go_to(self, cursor: int) -> None:
        if self._session.history != (self._review.game, cursor):
            self._editor.show_line(self._review.game, cursor)

    def _follow_graph(self, cursor: int) -> None:
        self._go_to(cursor)
        self.draw()
        self._view.scroll_to_current()

    def edited(self, field: str) -> None:
        if field == graph.SLIDER:
            self._page.run(graph.GO_TO_MOVE(int(self._page.document.field(field).value)))

    def dragged(self, points: Sequence[tuple[float, float]]) -> None:
        review = self._review
        cursor = review.start + round(min(max(points[-1][0], 0), 1) * review.total)
        if self._is_current and self._place() != (cursor, True):
            self._page.run(graph.GO_TO_MOVE(cursor))

    def _place(self) -> tuple[int, bool]:
        """How many of the review's actions the board shows, and whether it shows no others."""
        shown = self._session.history.shown
        shared = shared_length(shown, self._review.game)
        return max(shared, self._review.start), self._review.start <= shared == len(shown.actions)

    def _point_on_board(self) -> TurningPoint | PoorBand | None:
        if not self._is_current or self._task.is_running:
            return None
        place, is_on_line = self._place()
        return self._review.turning_points.get(place) if is_on_line else None

    def arrows(self) -> str:
        """The action played and the better one. A band's is drawn dashed."""
        point = self._point_on_board()
        if isinstance(point, PoorBand):
            return ghost_band(point.before.position, point.judgement.best)
        if point:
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
        assert isinstance(point, TurningPoint)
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
        you, points = self._seats.lone_player, self._review.turning_moves
        return [point for point in points if you in (None, point.position.turn)]

    def _play_from(self, index: int) -> None:
        """The new line is another game. Everybody keeps their colour."""
        # Somebody who plays by message has not agreed to another game.
        seats = BOTH_HERE if self._seats.has(SeatKind.AWAY) else self._seats
        game, message = self._review.game.up_to(index).named(*self._names), None
        point, mover = self._review.turning_points.get(index), game.position.turn
        if point and (you := seats.lone_player) and you != mover:
            name, colour = player_name(with_seat_names(game, seats), mover), colour_names()[you - 1]
            message = Message(_replacement(point, name, colour))
            game = game.play(point.judgement.best)
        elif isinstance(point, PoorBand):
            message = Message(band_reason(point), ghost=point.judgement.best)
        elif point:
            message = Message(_comparison(point), arrow=point.judgement.best)
        self._page.go(NewGame(game, seats, message=message))


def _comparison(point: TurningPoint | PoorBand) -> str:
    if isinstance(point, PoorBand):
        return band_reason(point)
    best = point.judgement.best
    return tr("The game went {played}. {move} was better.", played=point.played, move=best)


def _replacement(point: TurningPoint | PoorBand, name: str, colour: str) -> str:
    """For a player whose opponent is given the better action."""
    if isinstance(point, PoorBand):
        return tr(
            "This time {name} lays a better band. You are still {colour}.", name=name, colour=colour
        )
    return tr(
        "This time {name} plays {move}, which is better than {played}. You are still {colour}.",
        name=name,
        move=point.judgement.best,
        played=point.played,
        colour=colour,
    )
