"""Random use of two devices with several tabs each.

Whatever the player made and did not remove can still be opened, and one game is one save.
"""

import json
import random
from itertools import count, product

import pytest

from core.samples import vectors
from fake_browser import MemoryStorage
from force_core import read_record
from force_core.formats.link import read_study_link
from force_core.rules.study import path_of
from force_page.state.commands import BACKUP
from page.keeping_model import (
    Device,
    Fact,
    Model,
    Version,
    Window,
    Work,
    missing,
    moves_to,
    read_version,
)
from page.saving import leave_place

STEPS = 50
SEEDS = range(4)
ONCE_FAILED = [("deletes", 5), ("devices", 11), ("full", 12)]
MOST_TABS = 4
COMMENT = "study-comment"
GAMES = [read_record(vector["record"]) for vector in vectors("games")[:2]]

# Faults need a few kinds of step in a row, so each theme draws on some kinds only, by weight,
# and has some runs of steps that chance alone would seldom make.
_PLAYING = {"move": 5, "take_back": 2, "step_back": 1, "resume": 1}
_STUDYING = {"study": 3, "comment": 5, "clear": 3, "side_line": 2, "promote": 3, "go_to": 1}
_BROWSING = {"back": 3, "forward": 1, "reload": 3, "duplicate": 2, "menu": 1, "close_study": 1}
_DELETING = {"delete": 3, "undelete": 6}
_BACKING_UP = {"back_up": 3, "restore": 4, "rename": 2}
_LINKING = {"share": 3, "open_link": 4}
_RETURNING = {"study menu comment close_study reload back": 2, "duplicate comment other_tab": 2}
_REGRETTING = {
    "mark comment back_up clear restore_last": 1,
    "mark side_line comment back_up clear promote rename restore_last": 2,
}
_CROSSING = {"resume other_tab delete other_tab move move other_tab undelete": 1}
THEMES = {
    "history": _STUDYING | _BROWSING | _RETURNING,
    "backups": _STUDYING | _BACKING_UP | _REGRETTING,
    "deletes": _PLAYING | _DELETING | {"reload": 1, "back": 1} | _CROSSING,
    "sleep": _PLAYING | _STUDYING | {"sleep": 5, "rename": 2, "reload": 1, "close_study": 2},
    "devices": _PLAYING | _BACKING_UP | _LINKING | {"study": 1, "comment": 3, "close_study": 1},
    "full": _PLAYING | _STUDYING | _BROWSING | {"fill": 4, "rename": 2},
}
THEMES["everything"] = {step: n for theme in THEMES.values() for step, n in theme.items()}
THEMES["everything"] |= {"new_game": 1}


# Every way through the page's menus and sheets.


def close_sheet(tab):
    if tab.sheet:
        tab.dismiss_sheet()


def choose(tab, name):
    close_sheet(tab)
    tab.from_menu(name)


def glance_at_menu(tab):
    tab.press("menu")
    close_sheet(tab)


def is_in_list(tab):
    return bool(tab.all("[data-place='games']"))


def list_games(tab):
    """Opens My games, and gives the keys of its rows."""
    close_sheet(tab)
    if not is_in_list(tab):
        tab.from_menu("games")
    while tab.buttons("more-games"):
        tab.press("more-games")
    return [button.get("data-with") for button in tab.buttons("resume")]


def rename_row(tab, key, kind, text):
    tab.press("rename", key)
    tab.fill(**{"title" if kind == "title" else "player1": text})
    tab.press("save-name")
    close_sheet(tab)


def download_backup(tab):
    """It leaves the tab on its screen, as the button of the "Not saved" warning does."""
    tab.shell.run(BACKUP)
    tab.press("download-backup")
    close_sheet(tab)
    return list(tab.files.downloads.values())[-1]


def restore_backup(tab, text):
    tab.paste(text.encode())
    close_sheet(tab)


def share_link(tab):
    close_sheet(tab)
    return tab.share()


def praise_first_move(tab):
    """In a study. Returns whether that was still to do."""
    [current] = tab.all("#tree [aria-current]")
    place = current.get("data-with")
    tab.press("go-to", 1)
    is_new = tab.buttons("judge", "!")[0].get("aria-pressed") == "false"
    if is_new:
        tab.press("judge", "!")
    tab.press("go-to", place)
    return is_new


def look_ahead(tab):
    """The game with its undone moves. The board is left as it was."""
    length = len(tab.game.actions)
    while tab.buttons("redo"):
        tab.press("redo")
    game = tab.game
    while len(tab.game.actions) > length:
        tab.press("undo")
    return game


def work_shown(tab):
    """`None` on Home."""
    game = tab.game
    is_study = bool(tab.all("#tree [data-do='go-to']"))
    return Work(game.actions[: game.setup_length], is_study) if path_of(game) else None


def versions_in(entries):
    saves = {name[5:]: json.loads(text) for name, text in entries.items() if name[:5] == "game:"}
    return {key: read_version(save["record"], save["title"]) for key, save in saves.items()}


def versions_in_backup(text):
    return versions_in(json.loads(text)["entries"])


class Player:
    """A step acts in `self.tab`, and returns what it did, if anything."""

    def __init__(self, open_tab, seed):
        self._open_tab, self._chance, self._model = open_tab, random.Random(seed), Model()
        self._numbers, self._unplayed = count(1), list(GAMES)
        self._tabs, self._names, self._storages = {}, {}, {}
        self._undos, self._backups, self._links = {}, [], []
        self._played = set()
        self._has_been_full = set()
        self.window = self._last_window = None
        self.trace, self.faults = [], {}
        for name in "laptop", "phone":
            device = Device()
            self._storages[device], self._names[device] = MemoryStorage(), name
            self._add_tab(device)
            if name == "laptop":
                self._step("new_game")
                self._step("share")
            else:
                self._step("open_link")
            self._add_tab(device)

    def run(self, weights):
        """After a loss the model no longer fits, so the run ends there."""
        while len(self.trace) < STEPS and "lost" not in self.faults:
            luck = self._chance.random()
            if luck < 0.4:
                windows = self._tabs if luck < 0.1 else self.window.device.windows
                self._turn_to(self._chance.choice(list(windows)))
            [steps] = self._chance.choices(list(weights), list(weights.values()))
            for name in steps.split():
                if "lost" not in self.faults:
                    self._step(name)

    @property
    def tab(self):
        return self._tabs[self.window]

    def _turn_to(self, window):
        if window is not self.window:
            self._last_window, self.window = self.window, window

    def _step(self, name):
        self.trace.append(f"{self._names[self.window]}: {name}")
        if name not in ("undelete", "other_tab", "back", "reload", "sleep", "fill"):
            close_sheet(self.tab)
            if is_in_list(self.tab):
                leave_place(self.tab)
                self.window.navigate()
        if done := getattr(self, name)():
            self.trace[-1] += "" if done is True else f" {done}"
            self.window.device.spread()
            self._check(self.window.device)
        else:
            self.trace.pop()

    def _check(self, device):
        stored = list(versions_in(self._storages[device]).values())
        lost = missing(device.owed, stored)
        if device in self._has_been_full:
            for window in sorted(device.windows, key=lambda window: not window.refused):
                if lost:
                    backup = download_backup(self._tabs[window])
                    lost = missing(lost, versions_in_backup(backup).values())
        self._report("lost", sorted(map(repr, lost)))
        self._report("too many saves", device.surplus(stored))

    def _report(self, kind, what):
        if what and kind not in self.faults:
            self.faults[kind] = what
            self.trace[-1] += f"\n    ^ {kind}: {what}"

    def _token(self, kind):
        return f"{kind}{next(self._numbers):03}"

    def _add_tab(self, device, copy_of=None):
        self._turn_to(Window(device, copy_of))
        original = self._tabs.get(copy_of)
        self._tabs[self.window] = self._open_tab(storage=self._storages[device], copy_of=original)
        self._names[self.window] = f"{self._names[device]} tab {len(device.windows)}"
        self.window.load()

    def _shown(self, is_study):
        work = work_shown(self.tab)
        return work if work and work.is_study == is_study else None

    def _play_new_move(self, work):
        """One that nobody has played, and that does not end the game. Returns the path after it."""
        game = self.tab.game
        moves = sorted(game.position.legal_moves)
        self._chance.shuffle(moves)
        for move in moves:
            path = (*path_of(game), move)
            if (work.setup, path) not in self._played and not game.play(move).position.outcome:
                self._played.add((work.setup, path))
                self.tab.play(move)
                return path
        return None

    # Games

    def new_game(self):
        if not self._unplayed:
            return None
        whole = self._unplayed.pop(0)
        game = whole.up_to(whole.setup_length + 2)
        work = Work(game.actions[: game.setup_length], False)
        self.tab.follow(game)
        self.window.navigate()
        self._played |= {(work.setup, fact.path) for fact in moves_to(work, path_of(game))}
        self._model.play(self.window, work, (), path_of(game))
        return work

    def move(self, back=0):
        if not (work := self._shown(is_study=False)):
            return None
        for _ in range(back):
            if len(path_of(self.tab.game)) > 1:
                self.tab.press("undo")
        line = path_of(look_ahead(self.tab))
        if not (path := self._play_new_move(work)):
            return "nothing"
        self._model.play(self.window, work, line, path)
        return f"{path[-1]} as move {len(path)}, of {len(line)} before"

    def take_back(self):
        return self.move(back=self._chance.choice((1, 1, 2, 3)))

    def step_back(self):
        if self._shown(is_study=False) and len(path_of(self.tab.game)) > 1:
            self.tab.press("undo")
            return True
        return None

    # Studies

    def study(self):
        if not (game := self._shown(is_study=False)):
            return None
        choose(self.tab, "study")
        self._model.open_study(self.window, game)
        return True

    def close_study(self):
        if not self._shown(is_study=True):
            return None
        self.tab.press("return-to-game")
        self.window.navigate()
        return True

    def go_to(self):
        if not self._shown(is_study=True):
            return None
        places = {button.get("data-with") for button in self.tab.buttons("go-to")} - {"0"}
        self.tab.press("go-to", self._chance.choice(sorted(places)))
        return " ".join(map(str, path_of(self.tab.game)))

    def comment(self, clears=False):
        if not (work := self._shown(is_study=True)):
            return None
        old, new = self.tab.document.field(COMMENT).value, "" if clears else self._token("note")
        path = path_of(self.tab.game)
        self.tab.fill(**{COMMENT: new})
        self._model.comment(self.window, work, path, old, new)
        return f"{old!r} to {new!r}"

    def clear(self):
        if not (self._shown(is_study=True) and self.tab.document.field(COMMENT).value):
            return None
        self.mark()
        return self.comment(clears=True) if self.tab.document.field(COMMENT).value else "nothing"

    def mark(self):
        """A judgement is never removed, so a study that loses its comments is still no game."""
        if not ((work := self._shown(is_study=True)) and praise_first_move(self.tab)):
            return None
        self._model.change(self.window, work)
        return True

    def side_line(self):
        if not ((work := self._shown(is_study=True)) and len(path_of(self.tab.game)) > 1):
            return None
        self.tab.press("undo")
        if not (path := self._play_new_move(work)):
            return "nothing"
        self._model.change(self.window, work, moves_to(work, path))
        return " ".join(map(str, path))

    def promote(self):
        if not ((work := self._shown(is_study=True)) and self.tab.buttons("promote")):
            return None
        study = read_study_link(share_link(self.tab))
        start = study.start_of_variation(path_of(self.tab.game))
        if not start or Fact(work, "promoted", start) in self._model.made(work, "promoted"):
            return None
        self.tab.press("promote")
        self._model.promote(self.window, work, study, start)
        return " ".join(map(str, start))

    # My games

    def _pick_row(self):
        """Leaves My games open. Returns a key, and its versions: in storage, then in this tab."""
        device = self.window.device
        places = [versions_in(self._storages[device])]
        if device in self._has_been_full:
            places.append(versions_in_backup(download_backup(self.tab)))
        keys = [key for key in list_games(self.tab) if key in places[-1]]
        key = self._chance.choice(keys) if keys else None
        return key, [place[key] for place in places if key in place]

    def resume(self):
        key, versions = self._pick_row()
        if key:
            self.tab.press("resume", key)
            self.window.navigate()
        return key and versions[-1].work

    def rename(self):
        key, versions = self._pick_row()
        if not key:
            return None
        kind = self._chance.choice(("title", "title", "name"))
        rename_row(self.tab, key, kind, text := self._token(kind))
        self._model.rename(self.window, versions[-1].work, kind, text)
        return f"{versions[-1].work} to {text}"

    def delete(self):
        key, versions = self._pick_row()
        if key:
            self.tab.press("delete", key)
            self._undos[self.window] = key, self._model.delete(self.window, versions)
        return key and versions[-1].work

    def undelete(self):
        if not (self.window in self._undos and self.tab.buttons("undelete")):
            return None
        key, parcel = self._undos.pop(self.window)
        self.tab.press("undelete", key)
        self._model.take_in(self.window, parcel, is_only_copy=True)
        return True

    # Between devices

    def back_up(self):
        text, device = download_backup(self.tab), self.window.device
        parcel = self._model.back_up(self.window, versions_in_backup(text).values())
        if device not in self._has_been_full:
            self._report("lost", sorted(map(repr, device.owed - parcel.facts)))
        self._backups.append((text, parcel))
        return f"as file {len(self._backups)}"

    def restore(self, among=3):
        if not self._backups:
            return None
        number = self._chance.choice(range(len(self._backups))[-among:])
        text, parcel = self._backups[number]
        restore_backup(self.tab, text)
        self._model.take_in(self.window, parcel)
        return f"file {number + 1}"

    def restore_last(self):
        return self.restore(among=1)

    def share(self):
        if not (work := work_shown(self.tab)):
            return None
        link = share_link(self.tab)
        version = Version(read_study_link(link))
        if version.work != work:  # A study that nobody has touched.
            return None
        self._links.append((link, version, self._model.share(self.window, version)))
        return f"{work} as link {len(self._links)}"

    def open_link(self):
        number = self._chance.choice(range(len(self._links))[-3:])
        link, version, parcel = self._links[number]
        self.tab.follow(link)
        self._model.open_link(self.window, version, parcel)
        return number + 1

    # The browser

    def other_tab(self):
        """Back to the tab last used, if it is on this device."""
        others = [window for window in self.window.device.windows if window is not self.window]
        self._turn_to(self._last_window if self._last_window in others else others[0])

    def menu(self):
        glance_at_menu(self.tab)
        return True

    def back(self):
        if not self.tab.history.index:
            return None
        self.tab.back()
        self.window.navigate()
        return True

    def forward(self):
        if self.tab.history.index + 1 == len(self.tab.history.entries):
            return None
        self.tab.forward()
        self.window.navigate()
        return True

    def reload(self):
        self.tab.is_asleep = self.window.is_asleep = False
        self.tab.reload()
        self.window.load()
        return True

    def duplicate(self):
        if len(self.window.device.windows) >= MOST_TABS:
            return None
        self._add_tab(self.window.device, copy_of=self.window)
        return f"as {self._names[self.window]}"

    def sleep(self):
        """A sleeping tab is still played in: that is a press that comes before the news."""
        self.tab.is_asleep = self.window.is_asleep = not self.window.is_asleep
        if self.window.is_asleep:
            return True
        self.tab.wake()
        return "ends"

    def fill(self):
        device = self.window.device
        device.is_full = self._storages[device].is_full = not device.is_full
        self._has_been_full.add(device)
        return "storage" if device.is_full else "no longer: there is room"


@pytest.mark.parametrize(("theme", "seed"), [*product(THEMES, SEEDS), *ONCE_FAILED])
def test_nothing_is_lost_and_one_game_is_one_save(open_tab, theme, seed):
    player = Player(open_tab, f"{theme} {seed}")
    try:
        player.run(THEMES[theme])
    finally:
        print(*player.trace, sep="\n")
    assert not player.faults
