"""The ladder's sheet, and its part of the result card."""

from force_core.engine.ladder import Opponent
from force_core.rules.match import Match
from force_page.features.ladder import view
from force_page.features.ladder.ratings import rating_steps
from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import LADDER
from force_page.state.correspondence import Correspondence
from force_page.state.events import SessionChanged, StoreChanged
from force_page.store.preferences import Preference
from force_page.store.results import RESULT_ID, Result, next_opponent, why_unrated


class LadderController:
    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        self._known: dict[str, Result] | None = None
        """The card is drawn often, and reading every result is slow."""
        page.events.subscribe(SessionChanged, self._forget)
        page.events.subscribe(StoreChanged, self._forget)

    def open(self) -> None:
        self._forget()
        results, date = self._results(), self._page.platform.clock.format_time
        markup = view.ladder_html(results, rating_steps(results), self._next(), date)
        self._page.sheet.show(LADDER, tr("Ladder"), markup)

    def result_html(self) -> str:
        """For a finished game against one of the opponents."""
        extras, opponent = self._session.extras, self._session.seats.ladder_opponent
        assert opponent
        step = rating_steps(self._results()).get(extras.get(RESULT_ID, ""))
        match = Correspondence.read(extras).match
        is_half_time = match and match.game_number == 1
        offer = "" if is_half_time else view.offer_html(self._offered(opponent, match), opponent)
        return view.result_html(step, why_unrated(extras), offer)

    def _offered(self, played: Opponent, match: Match | None) -> Opponent:
        """A loss never leads to a stronger opponent, whoever was beaten before."""
        position, suggested = self._session.position, self._next()
        assert position.outcome
        winner = match.score(position).leader if match else position.outcome.winner
        has_won = winner == self._session.seats.lone_player
        return suggested if has_won or suggested.rating < played.rating else played

    def _forget(self, _: object = None) -> None:
        self._known = None

    def _results(self) -> dict[str, Result]:
        if self._known is None:
            self._known = self._page.store.results.all()
        return self._known

    def _next(self) -> Opponent:
        return next_opponent(self._results(), self._page.preferences[Preference.LEVEL])
