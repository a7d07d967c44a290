"""An address for each screen, so that Back, Forward and reload agree."""

import json
from collections.abc import Callable
from typing import NamedTuple

from force_page.platform.services import BrowserHistory
from force_page.state.commands import Command

GAME, STUDY, LESSON, PUZZLE, EDITOR, PROOF = "game", "study", "lesson", "puzzle", "editor", "proof"
TANGLE, NEW_TANGLE = "tangle", "new-tangle"
JOIN = "join"
TRYING = "try:"
"""Before the screen in which moves are only tried, which Back or a reload brings back."""


class Address(NamedTuple):
    fragment: str = ""
    """What the address bar shows: a link that anybody can open."""
    screen: str = ""
    """A name, then perhaps a colon and a key. A link that has only just been followed has none."""
    detail: str = ""
    """The place on that screen. It never holds work, which is the store's to keep."""

    @property
    def name(self) -> str:
        return self.screen.removeprefix(TRYING).partition(":")[0]

    @property
    def key(self) -> str:
        return self.screen.removeprefix(TRYING).partition(":")[2]


class Entry(NamedTuple):
    """One entry of the tab's history."""

    address: Address
    sheet: Command | None = None
    """The command that opens the sheet above the screen."""
    number: int = 0
    """Entries are counted, to tell Back from Forward."""
    is_reusable: bool = False
    """Its sheet was closed, so it repeats the entry before it."""

    @classmethod
    def read(cls, fragment: str, state: str) -> "Entry":
        """Undoes `state`. Raises `ValueError`, `TypeError` or `KeyError` for any other text."""
        fields = json.loads(state)
        address = Address(fragment, str(fields["screen"]), str(fields["detail"]))
        sheet = Command(*fields["sheet"]) if fields["sheet"] else None
        return cls(address, sheet, int(fields["number"]), bool(fields["is_reusable"]))

    @property
    def state(self) -> str:
        fields = self._asdict()
        _, screen, detail = fields.pop("address")
        return json.dumps({"screen": screen, "detail": detail, **fields})


class Navigator:
    """The active screen says what its address is, and `sync` writes that into the history.

    Closing a sheet does not call `history.back()`, which would race with whatever comes next.
    Its entry is marked as reusable instead: the next new entry reuses it, and Back passes over it.
    """

    def __init__(self, history: BrowserHistory, upgrade: Callable[[str, str, int], Entry]) -> None:
        """`upgrade` reads an earlier release's entry: its fragment, state and default number."""
        self._history, self._upgrade = history, upgrade
        self._entry = Entry(Address())
        self._address = Address()
        self._latest: dict[str, Address] = {}
        """By screen. An older entry of a screen may hold an older address."""
        self.last_game: Address | None = None
        self.last_board: Address | None = None
        """The last screen that had a board, of whatever kind."""
        self._has_arrived = False
        """Whether the browser has just chosen the entry, so that no new one is needed."""

    def show(self, address: Address, has_board: bool) -> None:
        """Another screen gets a new entry. The same screen only has its entry updated."""
        self._address = self._latest[address.screen] = address
        if has_board:
            self.last_board = address
        if address.name == GAME:
            self.last_game = address._replace(screen=address.screen.removeprefix(TRYING))

    def replace_next(self) -> None:
        """Let the next screen take this one's entry."""
        self._has_arrived = True

    def follow(self, open_screen: Callable[[Address], None]) -> Command | None:
        """Open the screen that the browser has gone to. Returns the sheet to show above it."""
        left = self._entry
        entry = self._entry = self._read_entry(left.number + 1)
        self._has_arrived = True
        screen = entry.address.screen
        if not screen or screen != self._address.screen:
            open_screen(self._latest.get(screen, entry.address) if screen else entry.address)
        elif left.is_reusable and entry.number == left.number - 1 and not entry.sheet:
            self._history.go(-1)
        elif entry.is_reusable and entry.number == left.number + 1 and not left.sheet:
            self._history.go(1)
        return entry.sheet

    def _read_entry(self, number_if_new: int) -> Entry:
        fragment, state = self._history.fragment(), self._history.state()
        if not state:
            return Entry(Address(fragment), number=number_if_new)
        try:
            return Entry.read(fragment, state)
        except (ValueError, TypeError, KeyError):
            entry = self._upgrade(fragment, state, number_if_new)
            self._history.replace(fragment, entry.state)
            return entry

    def is_on_same_screen(self, sheet: Command | None) -> bool:
        """Whether `sync` would only bring the present entry up to date."""
        is_same = (self._address.screen, sheet) == (self._entry.address.screen, self._entry.sheet)
        return is_same and not self._has_arrived

    def sync(self, sheet: Command | None) -> None:
        entry, address = self._entry, self._address
        if self._has_arrived:
            self._has_arrived = False
            self._replace(entry._replace(address=address))
        elif address.screen != entry.address.screen:
            self._add(address, None, reuse=entry.is_reusable or entry.sheet is not None)
        entry = self._entry
        if sheet and not entry.sheet:
            self._add(address, sheet, reuse=entry.is_reusable)
        else:
            is_reusable = not sheet and (entry.is_reusable or entry.sheet is not None)
            self._replace(Entry(address, sheet, entry.number, is_reusable))

    def _add(self, address: Address, sheet: Command | None, reuse: bool) -> None:
        if reuse:
            self._replace(Entry(address, sheet, self._entry.number))
        else:
            self._entry = Entry(address, sheet, self._entry.number + 1)
            self._history.push(address.fragment, self._entry.state)

    def _replace(self, entry: Entry) -> None:
        if entry != self._entry:
            self._entry = entry
            self._history.replace(entry.address.fragment, entry.state)
