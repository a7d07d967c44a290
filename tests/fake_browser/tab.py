"""One browser tab, driven as a player would: by its buttons, its board and its address."""

from types import SimpleNamespace

from fake_browser.dom import FakeDialog, FakeDocument, page_html, select
from fake_browser.relay import FakeRelay
from fake_browser.services import (
    FakeAudio,
    FakeClock,
    FakeFiles,
    FakeHistory,
    FakePersistence,
    FakePictures,
    FakeRandomness,
    FakeSharing,
    FakeSpeech,
    FakeTabStorage,
    FakeWorkers,
    MemoryStorage,
    StorageInTab,
)
from force_core import Game, Move, Placement, write_link
from force_core.drawing.backdrop import view_square
from force_core.rules.board import CLASSIC_BOARD, hole_name
from force_page.app import start
from force_page.board.gestures.spots import spot_named
from force_page.platform import Platform
from force_page.platform.dom import KeyPress, Sample
from force_page.store.store import Store

SITE = "https://example.org/force/"
SUPPLY = (2, 11)
"""Where a peg is dragged from: off the board."""

_MOMENT_MS = 150  # Long enough for the panel and the narration, too short for any answer.


class Tab:
    """After each step the page has drawn. The computer answers only during `wait`."""

    def __init__(
        self, start_at="", storage=None, language="en", embed=None, copy_of=None, broker=None, at=""
    ):
        """`start_at` is a game or a fragment. `embed` is the kind of embed, if it is one.

        `copy_of` is a tab to duplicate, with its history. `broker` is the site's `FakeBroker`.
        `at` is the position that an embed's address names.
        """
        storage = copy_of.storage if copy_of else storage
        self.storage = MemoryStorage() if storage is None else storage
        self.broker = copy_of.broker if copy_of else broker
        self._language, self._embed, self._at = language, embed, at
        self.history = FakeHistory(SITE + ("embed.html" if embed else ""), _fragment(start_at))
        self.tab_storage = FakeTabStorage(copy_of.tab_storage.read() if copy_of else "")
        if copy_of:
            self.tab_storage.write_profile(copy_of.tab_storage.read_profile())
            self.history.entries = list(copy_of.history.entries)
            self.history.index = copy_of.history.index
        self.has_left_the_site = False
        self.is_asleep = False
        """While it is, the tab does not hear what other tabs store."""
        self._load()

    def _load(self):
        profile = self.tab_storage.read_profile()  # As web/boot/profile.js does.
        if profile is None:
            profile = self.storage.get("device:last-profile", "")
        if not self._embed:
            self.tab_storage.write_profile(profile)
        prefix = f"profile:{profile}:" if profile else ""
        language = self.storage.get(f"{prefix}setting:language") or self._language
        self.document = FakeDocument(page_html(bool(self._embed)), language)
        if self._embed:
            self.document.root.set("data-embed", self._embed)
            self.document.root.set("data-at", self._at)
        self.clock, self.workers, self.audio = FakeClock(), FakeWorkers(), FakeAudio()
        self.dialog, self.files = FakeDialog(self.document), FakeFiles()
        self.sharing = FakeSharing(self.clock)
        self.persistence, self.pictures = FakePersistence(), FakePictures(self.clock)
        self.speech, self.relay = FakeSpeech(), FakeRelay(self.broker)
        if self.broker:
            self.document.root.set("data-relay", self.broker.url)
            self.broker.tabs.append(self)
        self.history.handlers.clear()
        self.platform = Platform(
            *(self.document, self.dialog, self.history),
            *(StorageInTab(self.storage), self.tab_storage, self.clock),
            *(FakeRandomness(), self.workers, self.audio, self.sharing, self.files),
            *(self.persistence, self.pictures, self.speech, self.relay),
        )
        self.shell = start(self.platform)
        self.page = self.shell.page
        self.storage.tabs.append(self)
        self._settle()

    def close(self):
        if self in self.storage.tabs:
            self.storage.tabs.remove(self)
        self.clock.close()
        self.relay.close()
        if self.broker and self in self.broker.tabs:
            self.broker.tabs.remove(self)
            self.broker.deliver()

    def _settle(self):
        if self.history.is_reload_due:
            self.history.is_reload_due = False
            self.reload()
        self.clock.advance(_MOMENT_MS)
        while self.history.steps_due:
            self._traverse(self.history.steps_due.pop())
        for tab in self.storage.tabs:
            tab._hear_other_tabs()
        if self.broker:
            self.broker.deliver()
        elif self.relay.catch_up():
            self._settle()

    def wake(self):
        self.is_asleep = False
        self._settle()

    def _hear_other_tabs(self):
        storage = self.platform.storage
        while storage.unheard and not self.is_asleep:
            name = storage.unheard.pop(0)
            for handler in storage.handlers:
                handler(name)
            if not storage.unheard:
                self._settle()

    def wait(self):
        """Let the computer finish all its thinking, and act on it."""
        while True:
            self.clock.advance(2000)
            if not self.workers.requests:
                return self._settle()
            self.workers.answer_one()

    # The address

    def reload(self):
        self.close()
        self._load()

    def follow(self, link):
        """Go to a game, a fragment or a whole URL without loading the page again."""
        self.history.push(_fragment(link), "")
        self._tell_of_address()

    def back(self):
        self._traverse(-1)

    def forward(self):
        self._traverse(1)

    def _traverse(self, steps):
        index = self.history.index + steps
        self.has_left_the_site = index < 0
        if 0 <= index < len(self.history.entries):
            self.history.index = index
            self._tell_of_address()

    def _tell_of_address(self):
        for handler in self.history.handlers:
            handler()
        self._settle()

    # Buttons, fields and keys

    def buttons(self, name, argument=None):
        """The enabled buttons for a command, among those that an open sheet leaves in reach."""
        within = "#sheet" if self.dialog.is_open else "#game"
        which = "" if argument is None else f"[data-with='{argument}']"
        return self.all(f"{within} [data-do='{name}']{which}:not([aria-disabled])")

    def press(self, name, argument=None):
        buttons = self.buttons(name, argument)
        assert buttons, f"there is no {name} to press"
        for handler in self.document.button_handlers:
            handler(name, buttons[0].get("data-with", ""))
        self._settle()

    def from_menu(self, name):
        """Press a control of the menu, or of More, one level down."""
        self.press("menu")
        if not self.buttons(name):
            self.press("more")
        self.press(name)

    def visit(self, place):
        """Go to play, learn, puzzles, games or settings, by way of Home."""
        if self.dialog.is_open:
            self.dismiss_sheet()
        if not self.buttons(place):
            self.from_menu("home")
        self.press(place)

    def change_setting(self, name, argument=None):
        """Press a control of Settings, and go back to the board."""
        self.visit("settings")
        self.press(name, argument)
        self.press("last-board")

    def start_from_play(self, name="two-players"):
        self.visit("play")
        self.press(name)

    def fill(self, **values):
        """Set fields by name: type in a box, or choose an option by its value."""
        for name, value in values.items():
            if radios := self.all(f"[type='radio'][name='{name}']"):
                assert str(value) in (radio.get("value") for radio in radios)
                for radio in radios:
                    radio.checked = radio.get("value") == str(value)
            else:
                self.document.field(name).value = str(value)
            for handler in self.document.edit_handlers:
                handler(name)
        self._settle()

    def key(self, key, **modifiers):
        """Press a key where the focus is. Returns whether the page used it."""
        self._go_down()
        focused = self.document.focused
        on_board = focused is not None and self.all("#board")[0] in focused.iterancestors()
        field = "" if focused is None else focused.get("name", "")
        press = KeyPress(key, on_board=on_board, field=field, **modifiers)
        handlers = ([self._board.key] if on_board else []) + self.document.key_handlers
        is_used = any(handler(press) for handler in handlers)
        self._settle()
        return is_used

    def _go_down(self):
        for handler in self.document.press_handlers:
            handler()

    def dismiss_sheet(self):
        """As Escape does."""
        self.dialog.close()
        for handler in self.dialog.dismiss_handlers:
            handler()
        self._settle()

    def paste(self, data):
        self.files.receive(data)
        self._settle()

    def new_game(self, kind="quick-start", **fields):
        """`kind` is quick-start or full-game."""
        self.press("new-game")
        self.fill(**fields)
        self.press(kind)

    def share(self):
        """Share the game, and give the link."""
        self.from_menu("share")
        self.press("send-link")
        self.dismiss_sheet()
        return self.sharing.clipboard

    # The board. A spot is a hole's name, a notch's number, or a point.

    @property
    def _board(self):
        assert not self.dialog.is_open, "a sheet covers the board"
        return self.document.boards["#board"]

    def down(self, spot):
        self._go_down()
        self._last = sample_at(spot, self.page.session.position.board)
        self._board.pointer_down(self._last, spot == SUPPLY)
        self._settle()

    def move(self, *spots):
        """Without `down`, this hovers."""
        for spot in spots:
            self._last = sample_at(spot, self.page.session.position.board)
            self._board.pointer_move(self._last, True)
        self._settle()

    def up(self):
        self._board.pointer_up(self._last)
        self._settle()

    def tap(self, *spots):
        for spot in spots:
            self.down(spot)
            self.up()

    def drag(self, start, *spots):
        self.down(start)
        self.move(*spots)
        self.up()

    def play(self, *actions):
        """Make each action. A band is typed, since gestures have tests of their own."""
        for action in actions:
            if isinstance(action, Placement | Move):
                self.tap(*map(hole_name, action))
            else:
                self.shell.screen.submit(action)
                self.shell.render()
                self._settle()

    # What it shows

    def all(self, selector):
        return select(self.document.root, selector)

    def text(self, selector):
        return " ".join(node.text_content() for node in self.all(selector))

    def values(self, attribute):
        return sorted(node.get(attribute) for node in self.all(f"[{attribute}]"))

    @property
    def title(self):
        return self.text("#prompt h2")

    @property
    def detail(self):
        return self.text("#prompt p")

    @property
    def refusal(self):
        return self.text("#prompt .refusal")

    @property
    def heard(self):
        """The last thing said to a screen reader."""
        return self.text("#news p:last-child")

    @property
    def sheet(self):
        """The open sheet's title, or `None`."""
        return self.text("#sheet-title") if self.dialog.is_open else None

    @property
    def game(self):
        """The game as far as the board shows it, checked against what is drawn."""
        game = self.page.session.history.shown
        assert self.values("data-peg") == sorted(map(hole_name, game.position.pegs))
        assert self.values("data-route") == sorted(str(b.route) for b in game.position.bands)
        assert self.values("data-phase") == [self.page.session.history.phase]
        return game

    @property
    def draft(self):
        return self.page.board.state.draft

    @property
    def saves(self):
        """Every readable save, by key."""
        games = store_of(self.storage).games
        return {key: saved for key in games.keys() if (saved := games.get(key))}  # noqa: SIM118


def store_of(storage, profile=""):
    """A store on `storage`, with no page."""
    platform = SimpleNamespace(
        storage=StorageInTab(storage), tab_storage=FakeTabStorage(), randomness=FakeRandomness()
    )
    return Store(platform, profile)


def sample_at(spot, board=CLASSIC_BOARD, **details):
    x, y = spot_named(board, str(spot)) if isinstance(spot, str | int) else spot
    (left, top), side = view_square(board)
    return Sample(1, [((x - left) / side, (top - y) / side)], **details)


def _fragment(link):
    return write_link(link) if isinstance(link, Game) else "".join(link.partition("#")[1:])
