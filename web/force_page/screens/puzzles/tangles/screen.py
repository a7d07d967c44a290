"""Trying one tangle. In an embed it neither reads nor keeps any stars."""

from force_core import Route, Study
from force_core.rules.actions import Action
from force_core.rules.position import opponent
from force_core.tangles import Tangle, daily
from force_page.board.gestures.draft import Draft
from force_page.board_screen.screen import BoardScreen
from force_page.language import tr, trn
from force_page.page import Page
from force_page.screens.puzzles.sharing import share_result
from force_page.screens.puzzles.tangles.progress import next_tangle
from force_page.screens.puzzles.tangles.words import (
    result_text,
    tangle_name,
)
from force_page.state import commands
from force_page.state.address import TANGLE, Address
from force_page.state.commands import Command
from force_page.store.tangles import MOST_STARS, TangleResult
from force_page.ui.controls import Button, paragraph, row
from force_page.ui.names import player_name
from force_page.ui.news import sentences
from force_page.ui.panel import Panel
from force_page.ui.stars import stars_name

ASK_FOR_ANSWER = Command("ask-tangle-answer")
SHOW_ANSWER = Command("show-tangle-answer")
NEXT_TANGLE = Command("next-tangle")
SHARE_STARS = Command("share-tangle-result")


def open_tangle(page: Page, where: Address) -> "TangleScreen":
    """Raises a `Refusal` for a link that is no tangle."""
    if where.name == commands.DAILY_TANGLE.name:
        return TangleScreen(page, Tangle.read(daily(page.platform.clock.today()).link))
    return TangleScreen(page, Tangle.read(where.fragment or where.detail))


class TangleScreen(BoardScreen):
    """The band is never played. It stays a draft, to be improved, and out of what is shared."""

    names_variant = False

    can_step = has_move_list = False
    repeats_instructions = True

    def __init__(self, page: Page, tangle: Tangle) -> None:
        super().__init__(page)
        self._tangle, self._results = tangle, page.store.tangle_results
        self.puzzle_link = link = tangle.link
        self.address = Address(link, f"{TANGLE}:{link}")
        self._today = page.platform.clock.today()
        self._this_visit = TangleResult()
        self._judged: Route | None = None
        """The band that the panel gives a verdict on, for as long as it lies on the board."""
        self._count, self._is_answer = 0, False
        self._sharing = self.new_task_slot()
        self.commands.handle(ASK_FOR_ANSWER, self._ask_for_answer)
        self.commands.handle(SHOW_ANSWER, self._show_answer)
        self.commands.handle(NEXT_TANGLE, self._open_next)
        self.commands.handle(SHARE_STARS, self._share_stars)

    def enter(self) -> None:
        self.session.open(self._tangle.game)

    @property
    def _result(self) -> TangleResult:
        return self._this_visit if self.page.is_embedded else self._results.of(self.puzzle_link)

    def _note(self, result: TangleResult) -> None:
        if self.page.is_embedded:
            self._this_visit = self._this_visit.merged(result)
        else:
            self._results.add(self.puzzle_link, result)

    def play(self, action: Action) -> None:
        self.session.position.after(action)  # The rules refuse it if it is illegal.
        assert isinstance(action, Route)
        self._judge(action)
        if not self._result.has_seen_answer:
            stars = self._tangle.stars(self._count)
            self._note(TangleResult(stars))
            if stars:
                self.page.celebration.start(self.session.position.turn, stars)

    def _judge(self, route: Route, is_answer: bool = False) -> None:
        laying = self.board.laying
        assert laying
        if laying.route != route:
            laying.keep(Draft.from_route(laying.position, route))
        self._judged, self._is_answer = laying.route, is_answer
        self._count = self._tangle.count(route)

    @property
    def _can_earn_stars(self) -> bool:
        return self._result.stars < MOST_STARS and not self._result.has_seen_answer

    def _ask_for_answer(self) -> None:
        if not self._can_earn_stars:
            self._show_answer()
            return
        warning = tr("Once you have seen the answer, this tangle earns you no more stars.")
        show = Button(SHOW_ANSWER, tr("Show the answer"), "bulb", "primary")
        self.page.sheet.show(ASK_FOR_ANSWER, tr("Answer"), paragraph(warning) + row(show))

    def _show_answer(self) -> None:
        self.page.sheet.close()
        self._note(TangleResult(has_seen_answer=True))
        self._judge(self._tangle.solution, is_answer=True)

    def _open_next(self) -> None:
        link = next_tangle(self._results, self.puzzle_link)
        self.page.go(Address(link) if link else Address(screen=commands.PUZZLES.name))

    def _share_stars(self) -> None:
        text = result_text(self.puzzle_link, self._today, self._result.stars)
        share_result(self.page, self._sharing, SHARE_STARS, text, self.puzzle_link)

    def link(self) -> str:
        return self.puzzle_link

    def study(self) -> Study:
        return self._tangle.study

    # What it shows

    def menu(self) -> list[Button]:
        return [
            Button(commands.PUZZLES, tr("Puzzles"), "puzzle"),
            Button(commands.SHARE, tr("Share"), "share"),
        ]

    @property
    def shows_race(self) -> bool:
        return True

    def own_panel(self) -> Panel:
        laying = self.board.laying
        if laying and laying.route and laying.route == self._judged:
            return self._verdict().with_buttons(*self._verdict_buttons())
        usual = super().own_panel()
        if laying and laying.draft:
            own = (button for button in usual.buttons if button.command != commands.HINT)
            return Panel(self._task(), usual.detail, tuple(own))
        name = tangle_name(self.puzzle_link, self._today)
        detail = sentences(f"{name}.", self._standing(), tr("Start at a lit notch."))
        steps = usual.only(commands.UNDO, commands.REDO)
        answer = Button(ASK_FOR_ANSWER, tr("Answer"), "bulb")
        return Panel(self._task(), detail, (*steps, answer, *usual.only(commands.LAY_BAND)))

    def _task(self) -> str:
        game = self._tangle.game
        return trn(
            "Put {count} peg in {name}’s way",
            "Put {count} pegs in {name}’s way",
            self._tangle.best,
            name=player_name(game, opponent(game.position.turn)),
        )

    def _standing(self) -> str:
        stars = self._result.stars
        return tr("Your best: {stars}.", stars=stars_name(stars)) if stars else ""

    def _verdict(self) -> Panel:
        count, best = self._count, self._tangle.best
        tally = trn("{count} peg in the way.", "{count} pegs in the way.", count)
        if count >= best:
            tally = sentences(tally, tr("No band does better."))
        else:
            tally = sentences(tally, tr("The best band gets {count}.", count=best))
        if self._is_answer:
            return Panel(tr("Answer"), tally)
        if self._result.has_seen_answer:
            return Panel(tr("No more stars: you have seen the answer"), tally)
        stars = self._tangle.stars(count)
        return Panel(stars_name(stars), tally, stars=stars)

    def _verdict_buttons(self) -> list[Button]:
        """Trying again leads for as long as there are stars to earn. After that, going on does."""
        again = Button(commands.CLEAR_BAND, tr("Try again"), "again")
        answer = Button(ASK_FOR_ANSWER, tr("Answer"), "bulb", "round", not self._is_answer)
        if self.page.is_embedded:
            return [answer, again]
        share = Button(SHARE_STARS, tr("Share result"), "share", "round", self._result.stars > 0)
        onward = Button(NEXT_TANGLE, tr("Next tangle"), "following")
        aside, main = (onward, again) if self._can_earn_stars else (again, onward)
        return [answer, share, aside._replace(style="round"), main._replace(style="primary")]
