"""The position editor: it puts a composition on the page's board, and takes the board's actions."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

from force_core import Game, Move, Placement, Refusal, read_link, write_link
from force_core.engine import lay_band
from force_core.engine.search_task import Budget
from force_core.rules.actions import Action
from force_page.board.gestures.draft import Draft
from force_page.features.composer import editor_view as view
from force_page.features.composer.composition import Composition
from force_page.features.composer.edits import Edits
from force_page.language import tr
from force_page.page import Page
from force_page.state import commands
from force_page.state.address import EDITOR_SCREEN, Address
from force_page.state.commands import Command
from force_page.state.events import ExtrasChanged, Opened, StoreChanged
from force_page.state.mode import Mode, NotAccepted
from force_page.state.seats import BOTH_HERE, Seat, Seats
from force_page.store.collection import UNREADABLE
from force_page.store.drafts import Held, PositionDraft
from force_page.store.preferences import Preference
from force_page.thinking.slices import in_slices
from force_page.ui.panel import Panel

_TANGLE_LEVEL = 3
_TANGLE_BUDGET = Budget(seconds=1)
_NEED_A_POSITION = (
    view.PLAY_FROM_HERE,
    commands.STUDY,
    commands.ANALYSE,
    commands.MAKE_PUZZLE,
    commands.SHARE,
    commands.EMBED,
    commands.EXPORT,
)


class Composing(Mode):
    can_step = False
    shows_race = False
    is_editable = True

    def __init__(self, edit: Callable[[Action], None]) -> None:
        self._edit = edit

    def takes_over(self, action: Action) -> bool:
        self._edit(action)
        return True


class PositionEditor:
    """Once the composition is playable, the session holds it as a game, for any feature to use."""

    def __init__(self, page: Page) -> None:
        self._page, self._session, self._board = page, page.session, page.board.state
        self._mode = Composing(self._edit)
        self._drafts, self._edits = page.store.position_drafts, Edits()
        self._held: Held[PositionDraft] | None = None
        """`None` until the first change, so that merely looking stores nothing."""
        self._laying: int | None = None
        """The index of the band that is being laid."""
        self._is_copy_untold = False
        self._tangling = page.new_task_slot()
        find = page.document.find
        self._root, self._sides, self._uses = map(find, ("#game", "#editor-sides", "#editor-uses"))
        page.commands.handle_with(view.CHOOSE_BAND, self._choose_band)
        page.commands.handle_with(view.CHOOSE_TURN, self._choose_turn)
        page.commands.handle(view.FINISH_BAND, lambda: self._choose_band(None))
        page.commands.handle(view.CLEAR_BOARD, self._clear)
        page.commands.handle(view.PLAY_FROM_HERE, self._ask_who_plays)
        page.commands.handle(view.PLAY_A_FRIEND, lambda: self._play(BOTH_HERE))
        page.commands.handle_with(view.PLAY_COMPUTER_AS, self._play_computer)
        page.commands.intercept(self._intercept)
        page.events.subscribe(Opened, self._opened)
        page.events.subscribe(ExtrasChanged, self._extras_changed)
        page.events.subscribe(StoreChanged, self._follow)
        page.panel.add(self._panel)
        page.add_view(self._draw)

    @property
    def _is_shown(self) -> bool:
        return self._session.mode is self._mode

    @property
    def _composition(self) -> Composition:
        return self._edits.present

    def open(self) -> None:
        """Start from the position on the board. Undo leads back through the last compositions."""
        self._page.sheet.close()
        if self._is_shown:
            return
        start = Composition.of(self._session.position)
        held = self._held and self._drafts.follow(self._held)
        if held and held.version.content.present == start.write():
            self._resume(held)
            return
        self._begin(start)
        if self._edits.past:
            self._page.messages.tell(tr("Undo brings back the last position that you composed."))

    def open_address(self, address: Address) -> None:
        """The detail is a draft's key. Before there is a draft, it says what was on show."""
        if version := self._drafts.get(address.detail):
            self._resume(Held(address.detail, version))
            return
        start, steps_back = None, 0
        with suppress(*UNREADABLE):
            text, steps = json.loads(address.detail)
            start, steps_back = Composition.read(text), int(steps)
        with suppress(Refusal):
            start = start or Composition.of(read_link(address.fragment).position)
        self._begin(start or Composition(), steps_back)

    def _begin(self, start: Composition, steps_back: int = 0) -> None:
        earlier = [text for text in self._drafts.last_composed() if text != start.write()]
        self._held, self._edits = None, Edits(start, tuple(reversed(earlier)))
        for _ in earlier[:steps_back]:
            self._edits = self._edits.undone()
        self._show()

    def _resume(self, held: Held[PositionDraft]) -> None:
        present, past, future, laying, extras = held.version.content
        if composition := Composition.read(present):
            self._held, self._edits = held, Edits(composition, past, future)
            self._show(laying, dict(extras))
        else:
            self._begin(Composition())

    def _follow(self, _: StoreChanged) -> None:
        before = self._held
        if self._is_shown and before and (held := self._drafts.follow(before)) != before:
            self._is_copy_untold = held.key != before.key
            self._resume(held)

    def _change_to(self, composition: Composition) -> None:
        is_changed = composition != self._composition
        self._edits = self._edits.then(composition)
        self._show(is_work=is_changed)

    def _show(
        self, laying: int | None = None, extras: dict[str, str] | None = None, is_work: bool = False
    ) -> None:
        """`extras` may hold the draft of the band that is being laid."""
        self._laying, composition = laying, self._composition
        game = composition.playable_game if laying is None else None
        game = game or Game(positions=(composition.unfinished(laying),))
        self._save(extras or {}, is_work)
        self._session.open(game, mode=self._mode, extras=extras or {})
        self._update_address()

    def _opened(self, _: Opened) -> None:
        self._tangling.cancel()
        self._tell_of_copy()

    def _extras_changed(self, _: ExtrasChanged) -> None:
        if self._is_shown:
            self._save(self._session.extras)
            self._update_address()
            self._tell_of_copy()

    def _save(self, extras: Mapping[str, str], is_work: bool = False) -> None:
        """Only work, or a band in hand, begins a draft."""
        held, platform = self._held, self._page.platform
        if not (held or is_work or self._laying is not None):
            return
        (present, past, future), pairs = self._edits, tuple(sorted(extras.items()))
        draft = PositionDraft(present.write(), past, future, self._laying, pairs)
        if held and draft == held.version.content:
            return
        key, base = (
            (held.key, held.version.revision) if held else (platform.randomness.new_id(), {})
        )
        self._held = self._drafts.save(key, draft, base, platform.clock.now())
        if held is None:
            self._drafts.trim(key)
        self._is_copy_untold |= self._held.key != key

    def _tell_of_copy(self) -> None:
        """It has to wait for `Opened`, which clears the messages."""
        if self._is_copy_untold:
            self._is_copy_untold = False
            words = tr("This position was also changed elsewhere. Both versions are kept.")
            self._page.messages.tell(words)

    def _update_address(self) -> None:
        present, _, future = self._edits
        link = write_link(present.playable_game) if present.playable_game else ""
        if self._held:
            detail = self._held.key
        else:
            detail = json.dumps([future[0] if future else present.write(), len(future)])
        self._page.navigator.show(Address(link, EDITOR_SCREEN, detail))

    # Changes

    def _edit(self, action: Action) -> None:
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
            if laying := self._board.laying:
                laying.keep(self._draft_as_laid())

    def _draft_as_laid(self) -> Draft | None:
        band = None if self._laying is None else self._composition.bands[self._laying]
        return Draft.from_route(self._session.position, band.route) if band else None

    def _finish_band(self) -> bool:
        """Keep the band as it lies, or leave it off if it was cleared. Returns whether it could."""
        draft = self._board.draft
        if self._laying is None:
            return True
        if draft is None:
            self._change_to(self._composition.with_band(self._laying, None))
            return True
        if draft.route is None:
            self._page.messages.refuse(view.finish_band_first())
            return False
        return self._page.submit(draft.route)

    async def _draft_tangle(self) -> None:
        """This is a short search, on a position that no link could carry to the Worker."""
        position = self._session.position
        seed = int(self._page.platform.randomness.fraction() * 2**31)
        try:
            route = await in_slices(lay_band(position, _TANGLE_LEVEL, _TANGLE_BUDGET, seed))
        except Refusal:
            self._page.messages.refuse(tr("Put in more pegs for the band to go round."))
            return
        if laying := self._board.laying:
            laying.keep(Draft.from_route(position, route))

    def _undo(self) -> bool:
        """A band's own drafts are undone first. After those, it is left as it was."""
        laying = self._board.laying
        if laying and laying.can_undo and laying.draft != self._draft_as_laid():
            return False
        if not laying:
            self._edits = self._edits.undone()
        self._show()
        return True

    def _redo(self) -> bool:
        if self._board.laying:
            return False
        self._edits = self._edits.redone()
        self._show()
        return True

    # Commands that other features carry out

    def _intercept(self, command: Command) -> bool:
        if not self._is_shown:
            return False
        if command in (commands.UNDO, commands.STEP_BACK):
            return self._undo()
        if command == commands.REDO:
            return self._redo()
        if command == commands.LAY_FOR_ME:
            self._tangling.start(self._draft_tangle())
            return True
        if command in _NEED_A_POSITION and not self._is_ready():
            self._page.sheet.close()
            return True
        return False

    def _is_ready(self) -> bool:
        """If the position cannot be used yet, a notice says why."""
        if not self._finish_band():
            return False
        if missing := view.what_is_missing(self._composition):
            self._page.messages.refuse(missing)
        return not missing

    def _ask_who_plays(self) -> None:
        markup = view.who_plays_html(
            self._composition.turn, self._page.preferences[Preference.LEVEL]
        )
        self._page.sheet.show(view.PLAY_FROM_HERE, tr("Play from here"), markup)

    def _play_computer(self, player: int) -> None:
        seat = Seat.parse(self._page.document.field("computer").value)
        self._page.preferences[Preference.LEVEL] = str(seat.level)
        self._play(Seats.against(seat, player))

    def _play(self, seats: Seats) -> None:
        self._page.sheet.close()
        if game := self._composition.playable_game:
            self._session.open(game, seats=seats)

    # What it shows

    def _panel(self, usual: Panel) -> Panel:
        if not self._is_shown:
            return usual
        if self._laying is None:
            return view.pegs_panel(self._edits)
        return view.band_panel(usual, self._laying, self._board.draft)

    def _draw(self) -> None:
        is_shown, composition = self._is_shown, self._composition
        self._root.set("data-composing", "" if is_shown else None)
        self._sides.show_controls(view.sides_html(composition, self._laying) if is_shown else "")
        self._uses.show_controls(view.uses_html() if is_shown else "")
