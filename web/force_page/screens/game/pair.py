"""A game between two profiles: keeping it for both, and adding its result to their score.

Each has a save of their own, so either can be backed up or deleted alone. The two are versions
of one game, and are joined as those of two tabs are.
"""

from force_page.page import Page
from force_page.state.events import Opened, Renamed, SeatsChanged, SessionChanged
from force_page.state.pairing import Pairing
from force_page.state.seats import BOTH_HERE
from force_page.store.head_to_head import PairResult
from force_page.store.profiles import Profile
from force_page.store.rivals import scores, seated_profiles
from force_page.store.saved_game import SavedGame
from force_page.store.store import Store
from force_page.ui.faces import profile_name
from force_page.ui.head_to_head import score_line_html


class PairKeeper:
    def __init__(self, page: Page) -> None:
        self._page, self._session, self._store = page, page.session, page.store
        self.seated: tuple[Profile, Profile] | None = None
        """Red's profile and Blue's."""
        self._shared: SavedGame | None = None
        """The version that the partner was last given."""
        self._score_html: str | None = None

    def look_again(self) -> None:
        """The game or the store has changed. Draws are too frequent to read the store in."""
        self.seated = seated_profiles(self._page.profiles, self._session.details.pairing)
        self._score_html = None

    @property
    def _partner(self) -> Profile | None:
        active_id = self._page.profiles.active_id
        return next((each for each in self.seated or () if each.id != active_id), None)

    @property
    def _partner_store(self) -> Store | None:
        partner = self._partner
        return self._page.profiles.store_of(partner.id) if partner else None

    def before_saving(self, event: SessionChanged) -> None:
        session, pairing = self._session, self._session.details.pairing
        self.look_again()
        if pairing and isinstance(event, Opened | Renamed | SeatsChanged):
            checked = self._checked(pairing) if session.seats == BOTH_HERE else None
            session.change_details(session.details._replace(pairing=checked))
            self.look_again()
        self._keep_result()

    def _checked(self, pairing: Pairing) -> Pairing:
        """Exchanging the two names is how players change sides, so their profiles follow."""
        if self.seated:
            game, (red, blue) = self._session.history.game, map(profile_name, self.seated)
            if game.names == game.named(blue, red).names != game.named(red, blue).names:
                pairing = pairing.swapped()
        new_id = self._page.platform.randomness.new_id
        return pairing._replace(result_id=pairing.result_id or new_id())

    def _result_on_board(self) -> PairResult | None:
        session = self._session
        pairing, outcome = session.details.pairing, session.history.game.outcome
        if not (pairing and outcome):
            return None
        winner = pairing.players[outcome.winner - 1] if outcome.winner else None
        return PairResult(*pairing.players, winner)

    def _keep_result(self) -> None:
        """The first ending is the one that counts, whichever of the two has it."""
        pairing, result = self._session.details.pairing, self._result_on_board()
        if pairing and pairing.result_id and result and (partner := self._partner_store):
            ours, theirs, key = self._store.pair_results, partner.pair_results, pairing.result_id
            first = ours.get(key) or theirs.get(key) or result
            ours.add(key, first)
            theirs.add(key, first)

    def catch_up(self, key: str) -> None:
        """Take up what the partner played while this save could not be written."""
        self._shared = self._store.games.get(key)
        if self._shared and (partner := self._partner_store):
            for their_key, saved in partner.games.versions_of(key, self._shared).items():
                self._store.games.add(their_key, saved)

    def share(self, key: str) -> None:
        """Only a real change brings back a game that the partner has deleted from their list."""
        saved, partner = self._store.games.get(key), self._partner_store
        if saved and partner and saved != self._shared:
            is_changed = not self._shared or saved.record != self._shared.record
            if is_changed or partner.games.versions_of(key, saved):
                partner.games.add(key, saved)
            self._shared = saved

    def score_html(self) -> str:
        if self._score_html is None:
            self._score_html = self._worked_out_score()
        return self._score_html

    def _worked_out_score(self) -> str:
        profiles, partner, pairing = (
            self._page.profiles,
            self._partner,
            self._session.details.pairing,
        )
        if not (partner and pairing and (score := scores(profiles).get(partner))):
            return ""
        counted, shown = self._store.pair_results.get(pairing.result_id), self._result_on_board()
        is_other_ending = bool(counted and shown and counted.winner != shown.winner)
        return score_line_html(profiles.active, partner, score, is_other_ending)
