"""The features that the full page and an embed both have."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from force_page.features.computer.opponent import ComputerSeat
from force_page.features.computer.progress import with_progress
from force_page.features.confirmation.controller import MoveConfirmation
from force_page.features.drafts.controller import DraftStore
from force_page.features.ending.controller import ResultCard
from force_page.features.house_rules.badge import VariantBadge
from force_page.features.house_rules.dead_end import DeadEnd
from force_page.features.house_rules.rematch import HandicapRematch
from force_page.features.junior.prompts import with_simple_words
from force_page.features.language.controller import LanguageController
from force_page.features.narration.controller import Narration
from force_page.features.play.board_binding import BoardBinding
from force_page.features.play.controller import PlayController
from force_page.features.play.view import PlayView
from force_page.features.race.controller import RaceAids
from force_page.features.sound.controller import SoundEffects
from force_page.language import tr
from force_page.page import Page
from force_page.state import commands
from force_page.state.events import Opened
from force_page.ui.dock import DockTab

if TYPE_CHECKING:
    from force_page.features.analysis.controller import AnalysisController
    from force_page.features.computer.helper import ComputerHelper
    from force_page.features.puzzles.controller import PuzzleController
    from force_page.features.review.controller import ReviewController
    from force_page.features.study.controller import StudyController
    from force_page.features.typing.controller import TypingController


class CommonFeatures:
    """What a first look does not need is a cached property, imported when it is first used."""

    def __init__(self, page: Page, is_embedded: bool) -> None:
        self._page, self._is_embedded = page, is_embedded
        self.language = LanguageController(page)
        BoardBinding(page)
        DraftStore(page)
        PlayController(page)
        HandicapRematch(page)
        VariantBadge(page)
        self.race = RaceAids(page)
        page.panel.add(partial(with_simple_words, page))
        PlayView(page)
        self.confirmation = MoveConfirmation(page)
        self.result_card = ResultCard(page)
        ComputerSeat(page)
        page.panel.add_last(partial(with_progress, page))
        DeadEnd(page)
        Narration(page)
        self.sound = SoundEffects(page, is_embedded)

        handle = page.commands.handle
        handle(commands.HINT, lambda: self.helper.hint())
        handle(commands.PLACE_FOR_ME, lambda: self.helper.place_pegs())
        handle(commands.LAY_FOR_ME, lambda: self.helper.draft_band())
        handle(commands.REVIEW, lambda: self.review.open())
        handle(commands.TYPE_ACTION, lambda: self.typing.open())
        handle(commands.STUDY, self._study_this_game)
        page.events.subscribe(Opened, self._opened)
        handle(commands.ANALYSE, lambda: self.analysis.open())
        handle(commands.RULES, self._show_rules)
        page.dock.add(
            DockTab(
                "engine",
                lambda: tr("Engine"),
                lambda: self.analysis.html(),
                lambda: self.analysis.start(),
            )
        )
        page.dock.add(
            DockTab(
                "review",
                lambda: tr("Review"),
                lambda: self.review.html(),
                lambda: self.review.start(),
            )
        )

    @cached_property
    def helper(self) -> "ComputerHelper":
        from force_page.features.computer.helper import ComputerHelper

        return ComputerHelper(self._page)

    @cached_property
    def review(self) -> "ReviewController":
        from force_page.features.review.controller import ReviewController

        _ = self.study  # The review draws inside the dock, so the dock must be drawn first.
        return ReviewController(self._page)

    @cached_property
    def analysis(self) -> "AnalysisController":
        from force_page.features.analysis.controller import AnalysisController

        return AnalysisController(self._page)

    @cached_property
    def puzzles(self) -> "PuzzleController":
        from force_page.features.puzzles.controller import PuzzleController

        return PuzzleController(self._page, self._is_embedded)

    @cached_property
    def typing(self) -> "TypingController":
        from force_page.features.typing.controller import TypingController

        return TypingController(self._page)

    @cached_property
    def study(self) -> "StudyController":
        from force_page.features.study.controller import StudyController

        return StudyController(self._page, self._is_embedded)

    def _opened(self, event: Opened) -> None:
        if self._page.session.mode.has_dock:
            _ = self.study

    def _study_this_game(self) -> None:
        from force_page.features.study.opening import study_this_game

        self._page.sheet.close()
        study_this_game(self._page)
        if self._page.session.mode.has_dock:
            self._page.dock.reveal("notes")

    def _show_rules(self) -> None:
        from force_page.features.rules.controller import show_rules

        show_rules(self._page)
