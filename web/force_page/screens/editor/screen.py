"""The position editor: it puts a composition on the page's board, and takes the board's actions."""

import json
from contextlib import suppress
from dataclasses import replace

from force_core import Game, Move, Placement, Refusal, read_link, write_link
from force_core.engine import lay_band
from force_core.engine.search_task import Budget
from force_core.rules.actions import Action
from force_page.board.gestures.draft import Draft
from force_page.board_screen.screen import BoardScreen
from force_page.language import tr
from force_page.page import Page
from force_page.screens.editor import view
from force_page.screens.editor.composition import Composition
from force_page.screens.editor.edits import Edits
from force_page.state import commands
from force_page.state.address import EDITOR, Address
from force_page.state.destinations import NewGame, NewProof, NewTangle
from force_page.state.details import Details
from force_page.state.events import DetailsChanged, Opened, StoreChanged
from force_page.state.messages import NotAccepted
from force_page.state.seats import BOTH_HERE, Seats, ladder_seat
from force_page.store.collection import UNREADABLE
from force_page.store.drafts import Held, PositionDraft
from force_page.thinking.slices import in_slices
from force_page.ui.controls import Button
from force_page.ui.news import copy_sentence
from force_page.ui.panel import Panel

_TANGLE_LEVEL = 3
_TANGLE_BUDGET = Budget(seconds=1)


class EditorScreen(BoardScreen):
    """Once the composition is playable, the session holds it as a game, to share or to study."""

    can_step = has_move_list = False
    is_editable = True

    def __init__(self, page: Page, where: Address) -> None:
        super().__init__(page)
        self._where, self._drafts, self._edits = where, page.store.position_drafts, Edits()
        self._held: Held[PositionDraft] | None = None
        """`None` until the first change, so that merely looking stores nothing."""
        self._laying: int | None = None
        """The index of the band that is being laid."""
        self._tangling = self.new_task_slot()
        handle, handle_with = self.commands.handle, self.commands.handle_with
        handle_with(view.CHOOSE_BAND, self._choose_band)
        handle_with(view.CHOOSE_TURN, self._choose_turn)
        handle(view.FINISH_BAND, lambda: self._choose_band(None))
        handle(view.CLEAR_BOARD, self._clear)
        handle(view.PLAY_FROM_HERE, self._ask_who_plays)
        handle(view.PLAY_A_FRIEND, lambda: self._play(BOTH_HERE))
        handle_with(view.PLAY_COMPUTER_AS, self._play_computer)
        handle(commands.MAKE_PUZZLE, self._make_puzzle)
        handle(commands.SHARE, self._share)

    @property
    def _composition(self) -> Composition:
        return self._edits.present

    def enter(self) -> None:
        """The address names a draft, says what was on show, or is a game to start from."""
        self.flag("data-composing")
        where, start, steps_back = self._where, None, 0
        if version := self._drafts.get(where.detail):
            self._resume(Held(where.detail, version))
            return
        with suppress(*UNREADABLE):
            text, steps = json.loads(where.detail)
            start, steps_back = Composition.read(text), int(steps)
        with suppress(Refusal):
            start = start or Composition.of(read_link(where.fragment).position)
        start = start or Composition()
        # An empty board would match any draft that was cleared.
        for key, version in self._drafts.all().items() if start.pegs and not where.detail else ():
            if version.content.present == start.write():
                self._resume(Held(key, version))
                return
        self._begin(start, steps_back)
        if self._edits.past and not where.detail:
            self.page.messages.tell(tr("Undo brings back the last position that you composed."))

    def hear(self, event: object) -> None:
        super().hear(event)
        if isinstance(event, Opened):
            self._tangling.cancel()
        elif isinstance(event, DetailsChanged):
            self._save(self.session.details.drafts)
            self._update_address()
        elif isinstance(event, StoreChanged) and (before := self._held):
            held = self._drafts.follow(before)
            if held != before:
                self._resume(held)
            if held.key != before.key:
                self.page.toast.show(copy_sentence())

    def _begin(self, start: Composition, steps_back: int = 0) -> None:
        earlier = [text for text in self._drafts.last_composed() if text != start.write()]
        self._held, self._edits = None, Edits(start, tuple(reversed(earlier)))
        for _ in earlier[:steps_back]:
            self._edits = self._edits.undone()
        self._show()

    def _resume(self, held: Held[PositionDraft]) -> None:
        present, past, future, laying, band = held.version.content
        if composition := Composition.read(present):
            self._held, self._edits = held, Edits(composition, past, future)
            self._show(laying, band)
        else:
            self._begin(Composition())

    def _change_to(self, composition: Composition) -> None:
        is_changed = composition != self._composition
        self._edits = self._edits.then(composition)
        self._show(is_work=is_changed)

    def _show(self, laying: int | None = None, band: str = "", is_work: bool = False) -> None:
        """`band` is the draft of the one that is being laid."""
        self._laying, composition = laying, self._composition
        game = composition.playable_game if laying is None else None
        game = game or Game(positions=(composition.unfinished(laying),))
        self._save(band, is_work)
        self.session.open(game, details=Details(drafts=band))
        self._update_address()

    def _save(self, band: str, is_work: bool = False) -> None:
        """Only work, or a band in hand, begins a draft."""
        held, platform = self._held, self.page.platform
        if not (held or is_work or self._laying is not None):
            return
        present, past, future = self._edits
        draft = PositionDraft(present.write(), past, future, self._laying, band)
        if held and draft == held.version.content:
            return
        key, base = (
            (held.key, held.version.revision) if held else (platform.randomness.new_id(), {})
        )
        self._held = self._drafts.save(key, draft, base, platform.clock.now())
        if held is None:
            self._drafts.trim(key)
        if self._held.key != key:
            self.page.toast.show(copy_sentence())

    def _update_address(self) -> None:
        present, _, future = self._edits
        link = write_link(present.playable_game) if present.playable_game else ""
        if self._held:
            detail = self._held.key
        else:
            detail = json.dumps([future[0] if future else present.write(), len(future)])
        self.address = Address(link, EDITOR, detail)

    # Changes

    def play(self, action: Action) -> None:
        composition = self._composition
        if isinstance(action, Placement | Move) and self._laying is not None:
            raise NotAccepted(view.finish_band_first())
        if isinstance(action, Placement):
            is_there = action.hole in composition.pegs
            change = composition.without_peg if is_there else composition.with_peg
            self._change_to(change(action.hole))
        elif isinstance(action, Move):
            self._change_to(composition.with_peg_moved(*action))
        elif self._laying is None:
            raise NotAccepted(tr("First choose which band to lay."))
        else:
            self._change_to(composition.with_band(self._laying, action))

    def _choose_turn(self, player: int) -> None:
        if self._finish_band():
            self._change_to(replace(self._composition, turn=player))

    def _clear(self) -> None:
        self._change_to(Composition(self._composition.board))

    def _choose_band(self, index: int | None) -> None:
        """Choosing none, or the band that is being laid, only finishes that one."""
        was_laying = self._laying
        if self._finish_band() and index not in (None, was_laying):
            self._show(index)
            if laying := self.board.laying:
                laying.keep(self._draft_as_laid())

    def _draft_as_laid(self) -> Draft | None:
        band = None if self._laying is None else self._composition.bands[self._laying]
        return Draft.from_route(self.session.position, band.route) if band else None

    def _finish_band(self) -> bool:
        """Keep the band as it lies, or leave it off if it was cleared. Returns whether it could."""
        draft = self.board.draft
        if self._laying is None:
            return True
        if draft is None:
            self._change_to(self._composition.with_band(self._laying, None))
            return True
        if draft.route is None:
            self.page.messages.refuse(view.finish_band_first())
            return False
        return self.submit(draft.route)

    def lay_for_me(self) -> None:
        self._tangling.start(self._draft_tangle())

    async def _draft_tangle(self) -> None:
        """This is a short search, on a position that no link could carry to the Worker."""
        position = self.session.position
        seed = int(self.page.platform.randomness.fraction() * 2**31)
        try:
            route = await in_slices(lay_band(position, _TANGLE_LEVEL, _TANGLE_BUDGET, seed))
        except Refusal:
            self.page.messages.refuse(tr("Put in more pegs for the band to go round."))
            return
        if laying := self.board.laying:
            laying.keep(Draft.from_route(position, route))

    def go_back(self) -> None:
        """A band's own drafts are undone first. After those, it is left as it was."""
        laying = self.board.laying
        if laying and laying.can_undo and laying.draft != self._draft_as_laid():
            laying.undo()
            return
        if not laying:
            self._edits = self._edits.undone()
        self._show()

    def redo(self) -> None:
        if self.board.laying:
            super().redo()
        else:
            self._edits = self._edits.redone()
            self._show()

    # Using the position

    def _is_ready(self) -> bool:
        """If the position cannot be used yet, a notice says why."""
        self.page.sheet.close()
        if not self._finish_band():
            return False
        if missing := view.what_is_missing(self._composition):
            self.page.messages.refuse(missing)
        return not missing

    def open_study(self, starts_review: bool = False) -> None:
        if self._is_ready():
            super().open_study()

    def _share(self) -> None:
        if self._is_ready():
            self.page.shell.open_dialog(commands.SHARE)

    def _make_puzzle(self) -> None:
        if self._is_ready():
            self.page.go(NewProof(self.study(), self.address))

    def make_tangle(self) -> None:
        self.page.sheet.close()
        if not self._finish_band():
            return
        if game := self._composition.game_before_band():
            self.page.go(NewTangle(game, self.address))
        else:
            self.page.messages.refuse(view.why_no_tangle(self._composition))

    @property
    def offers_tangle(self) -> bool:
        return True

    def _ask_who_plays(self) -> None:
        if self._is_ready():
            opponent = self.page.store.suggested_opponent().key
            markup = view.who_plays_html(self._composition.turn, opponent)
            self.page.sheet.show(view.PLAY_FROM_HERE, tr("Play from here"), markup)

    def _play_computer(self, player: int) -> None:
        self._play(Seats.against(ladder_seat(self.page.document.field("computer").value), player))

    def _play(self, seats: Seats) -> None:
        self.page.go(NewGame(self.session.history.game, seats))

    def copied_notice(self) -> str:
        return tr("Link copied. It opens this position, ready to play.")

    # What it shows

    def more(self) -> list[Button]:
        return [button for button in super().more() if button.command != commands.COMPOSE]

    @property
    def shows_race(self) -> bool:
        return False

    def own_panel(self) -> Panel:
        if self._laying is None:
            return view.pegs_panel(self._edits)
        return view.band_panel(super().own_panel(), self._laying, self.board.draft)

    def draw(self) -> None:
        self.slot("#editor-sides").show_controls(view.sides_html(self._composition, self._laying))
        self.slot("#editor-uses").show_controls(view.uses_html())
