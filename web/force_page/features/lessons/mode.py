"""The rules of one lesson."""

from force_core import Move
from force_core.rules.actions import Action
from force_core.rules.board import POINTS_BY_NAME
from force_page.features.lessons.course import Lesson
from force_page.state.history import History
from force_page.state.mode import Exercise, NotAccepted


class LessonMode(Exercise):
    """A wrong try is refused, not played, so any action beyond the lesson's record is a pass."""

    shows_race = True

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.link, self.start = lesson, lesson.fragment, lesson.game
        self.marked_holes = frozenset(POINTS_BY_NAME[name] for name in lesson.marked)
        self.also_tinted = frozenset({1, 2} if lesson.shows_blue_area else {1})

    def is_passed(self, history: History) -> bool:
        return history.cursor > len(self.start.actions)

    def lets_play(self, history: History) -> bool:
        return not self.is_passed(history)

    def check(self, history: History, action: Action) -> None:
        if fault := self.lesson.goal(history.position, history.position.after(action)):
            raise NotAccepted(fault, frozenset([action.target] if isinstance(action, Move) else []))

    def reply(self, history: History) -> Move | None:
        """The opponent's move, if one is due to show what the learner's has done."""
        if not self.lesson.opponent_replies or history.cursor != len(self.start.actions) + 1:
            return None
        # The highest hole is clear of the bands that the lesson is about.
        return max(history.position.legal_moves, key=lambda move: move.target[1])

    def band_to_show_alone(self, history: History) -> int | None:
        """After a pass it is the band that the praise speaks of, which the turn would dim."""
        if self.lesson.shows_blue_area or not self.is_passed(history):
            return self.lesson.band_shown_alone
        if history.position.outcome:
            return None
        before = self.start.position.bands
        return next(
            (i for i, band in enumerate(history.position.bands) if band not in before), None
        )
