"""Choosing puzzles to train on, and rating the attempts."""

from typing import NamedTuple

from force_core.puzzles import collection, daily
from force_core.rating import Rating
from force_page.language import tr
from force_page.page import Page
from force_page.screens.puzzles.attempt import Attempt, Stage
from force_page.screens.puzzles.panel import Framing
from force_page.screens.puzzles.progress import entry_of, solved_links
from force_page.screens.puzzles.training.choosing import next_puzzle
from force_page.screens.puzzles.training.rating import FIRST_RATING, rating_changes
from force_page.screens.puzzles.visit import ANY_THEME, Step, StepTaken
from force_page.screens.puzzles.words import rating_name, theme_title
from force_page.state.commands import TRAIN
from force_page.store.daily_record import DailyRecord
from force_page.store.training import TrainingResult
from force_page.ui.controls import Button
from force_page.ui.news import sentences


class _Standing(NamedTuple):
    """What a visit means for the rating."""

    rating: Rating
    change: int | None
    is_first: bool
    is_missed: bool = False


class Training:
    def __init__(self, page: Page) -> None:
        self._clock = page.platform.clock
        self._results, self._solved = page.store.training_results, page.store.solved_puzzles
        self._record = DailyRecord(page.store, self._clock)
        self._standing: _Standing | None = None
        """Kept, since the panel is built far more often than a result comes in."""

    def next_link(self, theme: str) -> str:
        today = self._clock.today()
        themed = [entry for entry in collection() if entry.theme == theme] or collection()
        dailies = daily(today), daily(self._record.due_day())
        pool = [entry for entry in themed if entry not in dailies] or themed
        return next_puzzle(pool, self._results.all(), solved_links(self._solved), today).link

    def is_new(self, link: str) -> bool:
        return link not in self._solved and all(
            result.link != link for result in self._results.all()
        )

    def framing(self, attempt: Attempt, stage: Stage) -> Framing:
        standing = self._standing = self._standing or self._work_out_standing(attempt)
        theme, score = attempt.visit.training, rating_name(standing.rating)
        # A loss was shown at the miss. Beside "Solved!" it would look like a second one.
        if standing.change is not None and (stage is not Stage.SOLVED or standing.change >= 0):
            score += f" ({standing.change:+})".replace("-", "−")
        yours = tr("Your rating is {rating}.", rating=round(standing.rating.value))
        entry = entry_of(attempt.link)
        heading = sentences(
            f"{theme_title(entry.theme)}." if entry and theme != ANY_THEME else "",
            tr("This one counts as a miss.") if standing.is_missed else "",
            yours if standing.is_first else tr("Seen before, so not rated."),
        )
        onward = Button(TRAIN(theme), tr("Next puzzle"), "puzzle")
        return Framing(heading, score if standing.change is not None else "", onward)

    def _work_out_standing(self, attempt: Attempt) -> _Standing:
        own, rating = self._results.of_visit(attempt.visit.began, attempt.link), FIRST_RATING
        for result, before, rating in rating_changes(self._results.all()):
            if result == own:
                change = round(rating.value) - round(before.value)
                return _Standing(rating, change, True, is_missed=not result.is_clean)
        return _Standing(rating, None, self.is_new(attempt.link))

    def forget_standing(self) -> None:
        self._standing = None

    def step_taken(self, event: StepTaken) -> None:
        """A visit's result is settled by its first slip, or else by solving."""
        link, visit, entry = event.link, event.visit, entry_of(event.link)
        is_clean = event.step is Step.GOOD_MOVE
        is_settling = event.solves or not is_clean
        if not (entry and is_settling) or self._results.of_visit(visit.began, link):
            return
        is_new = self.is_new(link)
        # Elsewhere only a first miss is noted: it is not rated, but the puzzle comes back.
        if visit.training or (is_new and not is_clean):
            # A clock that has been put back must not reorder the results.
            time = max([self._clock.now(), *(result.time + 1 for result in self._results.all())])
            rating = entry.rating if visit.training and is_new else None
            result = TrainingResult(time, self._clock.today(), link, is_clean, rating)
            self._results.record(visit.began, result)
            self._standing = None
