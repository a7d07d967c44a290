"""The sheet with everyone's progress. It is here because it draws on several screens."""

from force_page.language import tr
from force_page.platform.services import Clock
from force_page.screen import Dialog, Screen
from force_page.screens.learn.course import STEPS
from force_page.screens.learn.progress import stars_of
from force_page.screens.puzzles.progress import LINKS, solved_links
from force_page.screens.puzzles.tangles.progress import listed_links
from force_page.state.commands import PROGRESS, Command
from force_page.store.daily_record import DailyRecord
from force_page.store.games import is_blank
from force_page.store.profiles import Profile
from force_page.store.ratings import rating_steps
from force_page.store.store import Store
from force_page.store.tangles import MOST_STARS
from force_page.ui.progress_table import Counts, ProgressRow, progress_html


class EveryonesProgress(Dialog):
    def open(self, opener: Command, screen: Screen) -> None:
        profiles, clock = self.page.profiles, self.page.platform.clock
        rows = (_row(each, profiles.store_of(each.id), clock) for each in profiles.all())
        totals = Counts(MOST_STARS * len(STEPS), len(STEPS), len(LINKS), len(listed_links()))
        self.page.sheet.show(PROGRESS, tr("Everyone’s progress"), progress_html(rows, totals))


def _row(profile: Profile, store: Store, clock: Clock) -> ProgressRow:
    stars = [stars_of(store, step) for step in STEPS]
    tried = set(store.tangle_results.keys()).intersection(listed_links())
    counts = Counts(
        sum(stars),
        sum(map(bool, stars)),
        len(solved_links(store.solved_puzzles)),
        sum(bool(store.tangle_results.of(link).stars) for link in tried),
    )
    ratings = [step.after for step in rating_steps(store.results.all()).values()]
    saves = filter(None, map(store.games.get, store.games.keys()))
    games = sum(not (saved.is_study or is_blank(saved)) for saved in saves)
    streak = DailyRecord(store, clock).streak()
    return ProgressRow(profile, counts, streak, ratings[-1] if ratings else None, games)
