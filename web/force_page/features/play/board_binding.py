"""Joining the board to the session: positions go one way, and actions the other."""

from force_page.board.events import ActionMade, GestureBegan, GestureRefused
from force_page.board.state import BoardData, Marks
from force_page.page import Page
from force_page.state.events import Opened, Origin, PositionChanged, SessionChanged, TurnChanged


class BoardBinding:
    """It subscribes before any other feature, so that they all find the board up to date."""

    def __init__(self, page: Page) -> None:
        self._page = page
        events = page.events
        events.subscribe(TurnChanged, lambda _: page.messages.clear())
        events.subscribe(SessionChanged, self._update_board)
        events.subscribe(GestureBegan, lambda _: page.messages.clear_notice())
        events.subscribe(GestureRefused, self._explain)
        events.subscribe(ActionMade, lambda event: page.submit(event.action))
        page.marks.add(self._marks)
        page.add_view(self._draw)

    def _data(self) -> BoardData:
        session = self._page.session
        shown = session.position, session.history.last_action
        return BoardData(*shown, session.takes_input, session.mode.is_editable)

    def _update_board(self, event: SessionChanged) -> None:
        # Whoever opens a link was not there to see its last move.
        from_link = isinstance(event, Opened) and event.origin in (Origin.LINK, Origin.OLD_LINK)
        is_animated = from_link or (isinstance(event, PositionChanged) and event.is_step_forward)
        came_from = self._page.session.history.previous_position if is_animated else None
        self._page.board.show(self._data(), came_from, afresh=isinstance(event, Opened))

    def _explain(self, event: GestureRefused) -> None:
        self._page.messages.explain(event.refusal)
        self._page.render()  # A drag can be refused in mid-air, when nothing else redraws.

    def _marks(self, marks: Marks) -> Marks:
        for message in filter(None, (self._page.messages.advice, self._page.messages.notice)):
            holes = marks.highlighted_holes | message.highlighted_holes
            marks = Marks(holes, message.arrow or marks.arrow)
        return marks

    def _draw(self) -> None:
        self._page.board.show(self._data())
        self._page.board.view.draw(self._page.marks.build())
