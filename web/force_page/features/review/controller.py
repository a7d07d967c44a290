"""Judging a game's moves one by one, and going to its turning points."""

from collections.abc import Sequence

from force_core import Game, Move, Position, Refusal
from force_core.drawing.arrows import graded_arrow
from force_core.engine.findings import Judgement
from force_page.features.review import graph, view
from force_page.features.review.annotating import annotated, is_annotated
from force_page.features.review.findings import Review, TurningPoint
from force_page.features.review.players import Players, players_on_board
from force_page.features.review.practice import PracticeController
from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import STUDY
from force_page.state.events import Followed, Opened, Renamed
from force_page.state.history import shared_length
from force_page.state.seats import BOTH_HERE, SeatKind
from force_page.state.studying import (
    StudyChanged,
    Studying,
    line_through,
    path_on_board,
    study_on_board,
)
from force_page.ui.names import colour_names, seat_name
from force_page.ui.panel import Panel

TAB = "review"


class ReviewController:
    """Judgements are kept, so that a review that was stopped or left goes on from there."""

    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        self._review, self._players = Review(Game()), Players()
        self._judged: dict[tuple[Position, Move], Judgement] = {}
        """For every line that has been reviewed from the latest set-up."""
        self._task = page.new_task_slot()
        self._view, self._practice = view.ReviewView(page.document), PracticeController(page, TAB)
        self._is_framed = False
        handle, handle_with = page.commands.handle, page.commands.handle_with
        handle(view.STOP, self._task.cancel)
        handle(view.PRACTISE, lambda: self._practice.begin(self._own_points()))
        handle(view.ANNOTATE, self._annotate)
        handle_with(view.SHOW_TURN, self._go_to)
        handle_with(graph.GO_TO_MOVE, self._follow_graph)
        handle_with(view.BETTER_LINE, self._play_better_line)
        handle_with(view.PLAY_FROM, self._play_from)
        page.document.on_edit(self._slide)
        page.document.on_drag(graph.PLOT, self._drag)
        page.events.subscribe(Opened, lambda _: self._task.cancel())
        page.events.subscribe(Renamed, self._renamed)
        page.events.subscribe(Followed, self._renamed)
        page.board.view.add_painter("review", self._arrows)
        page.panel.add(self._panel)
        page.add_view(self._draw)

    def open(self) -> None:
        page, session = self._page, self._session
        if len(session.history.game.actions) <= session.history.game.setup_length:
            page.messages.tell(tr("No move has been played, so there is nothing to review."))
            return
        goes_on = self._is_of_this_study and not self._review.is_complete
        game = self._review.game if goes_on else session.history.game
        if not self._is_of_this_study:
            self._players = players_on_board(page)
        page.commands.run(STUDY)
        if shared_length(game, self._review.game) < game.setup_length:
            self._judged.clear()
        self._review = Review(game.named(*session.history.game.names))
        page.dock.reveal(TAB)
        self._take_up_judgements()
        if not self._review.is_complete:
            self._task.start(self._judge())

    def start(self) -> None:
        """A review that is there already stays as it is, even if it was stopped."""
        game = self._session.history.game
        if len(game.actions) > game.setup_length and not self._is_of_this_study:
            self.open()

    def html(self) -> str:
        self._is_framed = self._is_of_this_study
        if self._is_framed:
            return view.frame_html(self._review)
        game = self._session.history.game
        return view.invitation_html(len(game.actions) > game.setup_length)

    @property
    def _is_of_this_study(self) -> bool:
        mode, review = self._session.mode, self._review
        if not (isinstance(mode, Studying) and review.moves and review.moves in mode.study.nodes):
            return False
        return shared_length(review.game, mode.study.setup) == review.game.setup_length

    @property
    def _is_in_view(self) -> bool:
        return self._page.dock.shown == TAB and self._is_of_this_study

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
            self._draw()

    def _renamed(self, _: object) -> None:
        if self._is_of_this_study:
            game = self._review.game.named(*self._session.history.game.names)
            self._review = Review(game, self._review.judgements)

    # Moving through the game

    def _go_to(self, count: int) -> None:
        game = self._review.game
        if self._session.history != (game, game.setup_length + count):
            self._session.switch_line(game, game.setup_length + count)

    def _follow_graph(self, count: int) -> None:
        self._go_to(count)
        self._draw()
        self._view.scroll_to_current()

    def _slide(self, field: str) -> None:
        if field == graph.SLIDER:
            self._page.run(graph.GO_TO_MOVE(int(self._page.document.field(field).value)))

    def _drag(self, points: Sequence[tuple[float, float]], _: bool) -> None:
        count = round(min(max(points[-1][0], 0), 1) * len(self._review.moves))
        if self._is_in_view and path_on_board(self._session) != self._review.moves[:count]:
            self._page.run(graph.GO_TO_MOVE(count))

    def _place(self) -> tuple[int, bool]:
        """How many of the review's moves the board shows, and whether it shows no others."""
        shown = self._session.history.shown
        shared = shared_length(shown, self._review.game)
        return max(shared - shown.setup_length, 0), shared == len(shown.actions)

    def _point_on_board(self) -> TurningPoint | None:
        if not self._is_in_view or self._task.is_running:
            return None
        place, is_on_line = self._place()
        return self._review.turning_points.get(place) if is_on_line else None

    def _arrows(self) -> str:
        if point := self._point_on_board():
            return graded_arrow(point.played, 0.3, "warning") + graded_arrow(point.judgement.best)
        return self._practice.arrows()

    def _panel(self, panel: Panel) -> Panel:
        point = self._point_on_board()
        if not point or self._page.board.state.tool.under_way:
            return panel
        return panel._replace(detail=_comparison(point))

    def _draw(self) -> None:
        if not (self._is_framed and self._is_in_view):
            return
        review, is_working = self._review, self._task.is_running
        offers = (False, False) if is_working else (bool(self._own_points()), self._can_annotate())
        self._view.draw(view.Shown(review, is_working, *self._place(), *offers))

    # What can be done with a turning point

    def _play_better_line(self, index: int) -> None:
        point = self._review.turning_points[index]
        self._go_to(index)
        try:
            line = point.before.play_all(point.better_line)
            self._session.switch_line(line, len(point.before.actions) + 1)
        except Refusal as refusal:
            self._page.messages.explain(refusal)

    def _annotate(self) -> None:
        mode, path = self._session.mode, path_on_board(self._session)
        assert isinstance(mode, Studying)
        try:
            if (study := annotated(mode.study, self._review)) != mode.study:
                mode.change(study, path)
        except Refusal as refusal:
            self._page.messages.explain(refusal)
            return
        self._session.switch_line(*line_through(study, path))
        self._page.events.publish(StudyChanged())
        self._page.messages.tell(tr("The turning points and better lines are now in the study."))

    def _can_annotate(self) -> bool:
        return not is_annotated(study_on_board(self._session), self._review)

    def _own_points(self) -> list[TurningPoint]:
        """The lone player's, or else both sides'."""
        you, points = self._players.seats.lone_player, self._review.turning_points.values()
        return [point for point in points if you in (None, point.position.turn)]

    def _play_from(self, index: int) -> None:
        """The new line is another game. Everybody keeps their colour."""
        session, point = self._session, self._review.turning_points[index]
        seats, names, mode = self._players
        # Somebody who plays by message has not agreed to another game.
        seats = BOTH_HERE if seats.has(SeatKind.AWAY) else seats
        session.open(point.before.named(*names), seats=seats, mode=mode)
        mover, you, better = point.position.turn, seats.lone_player, point.judgement.best
        if not you or you == mover:
            self._page.messages.advise(_comparison(point), arrow=better)
            return
        session.play(better)
        words = tr(
            "This time {name} plays {move}, which is better than {played}. You are still {colour}.",
            name=seat_name(session, mover),
            move=better,
            played=point.played,
            colour=colour_names()[you - 1],
        )
        self._page.messages.advise(words)


def _comparison(point: TurningPoint) -> str:
    best = point.judgement.best
    return tr("The game went {played}. {move} was better.", played=point.played, move=best)
