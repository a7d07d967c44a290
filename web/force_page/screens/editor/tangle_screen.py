"""Make a tangle: choosing the elastic's length, and proving how many pegs the best band gets."""

import json
from dataclasses import replace
from math import ceil

from force_core import Game, Route, Study, read_link, write_link
from force_core.geometry import TOLERANCE
from force_core.rules.position import opponent
from force_core.rules.refusal import IllegalAction
from force_core.rules.variant import MOST_STRETCH, stretch_range
from force_core.tangles import Tangle
from force_page.board_screen.screen import BoardScreen
from force_page.language import tr, trn
from force_page.page import Page
from force_page.state import commands
from force_page.state.address import NEW_TANGLE, Address
from force_page.state.commands import Command
from force_page.state.destinations import NewTangle
from force_page.store.collection import UNREADABLE
from force_page.ui.controls import Button
from force_page.ui.news import sentences
from force_page.ui.panel import Panel

SHORTEN = Command("shorten-elastic")
LENGTHEN = Command("lengthen-elastic")
PROVE = Command("prove-tangle")
CANCEL = Command("cancel-tangle-proof")
TRY_TANGLE = Command("try-tangle")
GO_BACK = Command("leave-tangle-proof")

_USUAL_SLACK = 3  # Over the shortest elastic. The search takes far longer as the elastic grows.


def open_new_tangle(page: Page, where: Address | NewTangle) -> "NewTangleScreen | Address":
    """If an address's details are damaged, it opens the link alone."""
    if isinstance(where, NewTangle):
        return NewTangleScreen(page, where)
    try:
        length, came_from = json.loads(where.detail)
        new = NewTangle(read_link(where.key), Address(*map(str, came_from)))
        return NewTangleScreen(page, new, int(length))
    except UNREADABLE:
        return Address(where.fragment)


def _shortest_elastic(game: Game, owner: int) -> int:
    """A band that is on the board already has to stay within its owner's limit."""
    laid = (ceil(band.length - TOLERANCE) for band in game.position.bands if band.owner == owner)
    return max([stretch_range(game.variant.board)[0], *laid])


def _with_elastic(game: Game, length: int) -> Game:
    first, second = (max(length, _shortest_elastic(game, owner)) for owner in (1, 2))
    variant = replace(game.variant, stretch=(first, second))
    return Game.of(variant).named(*game.names).play_all(game.actions)


class NewTangleScreen(BoardScreen):
    can_step = has_move_list = False
    repeats_instructions = True

    def __init__(self, page: Page, new: NewTangle, length: int = 0) -> None:
        super().__init__(page)
        self._new, position = new, new.game.position
        self._shortest = _shortest_elastic(new.game, opponent(position.turn))
        usual = max(self._shortest, stretch_range(position.board)[0] + _USUAL_SLACK)
        self._game = new.game if new.claim else _with_elastic(new.game, length or usual)
        self._tangle: Tangle | None = None
        self._finding = ""
        self._task, self._sought = self.new_task_slot(), 0
        handle = self.commands.handle
        handle(SHORTEN, lambda: self._show(_with_elastic(new.game, self._length - 1)))
        handle(LENGTHEN, lambda: self._show(_with_elastic(new.game, self._length + 1)))
        handle(PROVE, self._prove)
        handle(CANCEL, self._task.cancel)
        handle(TRY_TANGLE, lambda: page.go(Address(self.puzzle_link)))
        handle(GO_BACK, lambda: page.go(new.came_from))

    @property
    def _length(self) -> int:
        return self._game.position.next_band_limit

    def enter(self) -> None:
        self._show(self._game)
        if self._new.claim:
            self._prove()

    def _show(self, game: Game) -> None:
        self._game, self._tangle, self._finding, self.puzzle_link = game, None, "", ""
        self.session.open(game)
        screen = f"{NEW_TANGLE}:{write_link(self._new.game)}"
        detail = json.dumps([self._length, self._new.came_from])
        self.address = Address(write_link(game), screen, detail)

    def _prove(self) -> None:
        self._sought = len(self._game.position.pegs)
        self._task.start(self._search())

    async def _search(self) -> None:
        try:
            route, count = await self.page.engine.best_band(self._game, self._note_progress)
        except IllegalAction:  # No band can be laid at all.
            count = 0
        if count:
            self._record(route, count)
        else:
            self._finding = tr("No band this short puts a peg in the way.")

    def _record(self, route: Route, count: int) -> None:
        self._tangle = Tangle(self._game, count, route)
        self.puzzle_link = self._tangle.link
        self._finding = trn(
            "Proved: the best band puts {count} peg in the way.",
            "Proved: the best band puts {count} pegs in the way.",
            count,
        )
        claim = self._new.claim if self._game == self._new.game else 0
        if claim == count:
            self.page.go(Address(self.puzzle_link))
        elif claim:
            wrong = tr("The record’s number, {count}, is wrong.", count=claim)
            self._finding = sentences(wrong, self._finding)

    def _note_progress(self, count: int) -> None:
        self._sought = count
        self.page.render()

    def lets_play(self) -> bool:
        return False

    def link(self) -> str:
        return self.puzzle_link or super().link()

    def study(self) -> Study:
        """It claims a number only once that is proved."""
        return self._tangle.study if self._tangle else super().study()

    def menu(self) -> list[Button]:
        return [Button(commands.SHARE, tr("Share"), "share")]

    def own_panel(self) -> Panel:
        title = tr("A tangle with an elastic of {length}", length=self._length)
        if self._task.is_running:
            progress = trn(
                "Looking for a band that gets {count} peg…",
                "Looking for a band that gets {count} pegs…",
                self._sought,
            )
            return Panel(title, progress, (Button(CANCEL, tr("Cancel")),))
        can_shorten, can_lengthen = self._length > self._shortest, self._length < MOST_STRETCH
        buttons = [
            Button(GO_BACK, tr("Back"), "undo", "round"),
            Button(SHORTEN, tr("Shorter elastic"), "minus", "round", can_shorten, repeats=True),
            Button(LENGTHEN, tr("Longer elastic"), "plus", "round", can_lengthen, repeats=True),
        ]
        if self._tangle:
            buttons.append(Button(commands.SHARE, tr("Share"), "share", "round"))
            buttons.append(Button(TRY_TANGLE, tr("Try it"), style="primary"))
        else:
            buttons.append(Button(PROVE, tr("Find the best band"), style="primary"))
        advice = tr("Choose the elastic’s length. A long one takes much longer to prove.")
        return Panel(title, self._finding or advice, tuple(buttons))
