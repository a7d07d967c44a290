"""What a player has made, and so may expect to find. It knows nothing of how the page stores it.

No comment, title, name or move is ever made twice, so a fact that is removed is removed for good.
"""

from collections import Counter, defaultdict
from functools import cache
from typing import NamedTuple

from force_core import Study, read_study
from force_core.rules.study import path_of

TAKE_BACK = 2
"""Going back further and playing on makes another game."""
TRIED = 8
"""A reply by link may replace this many actions that were only tried."""


class Work(NamedTuple):
    """A game or its study. Each game has a set-up of its own."""

    setup: tuple
    is_study: bool

    def __repr__(self):
        return f"the {'study' if self.is_study else 'game'} that begins at {self.setup[0]}"


class Fact(NamedTuple):
    work: Work
    kind: str
    """`move`, `comment`, `cleared`, `promoted`, `title` or `name`."""
    path: tuple = ()
    text: str = ""

    def __repr__(self):
        return f"{self.kind} {self.text!r} at [{' '.join(map(str, self.path))}] in {self.work}"


class Version(NamedTuple):
    """A save or a link. The player never leaves a study bare, so a bare record is a game."""

    study: Study
    title: str = ""

    @property
    def work(self):
        return Work(self.study.setup.actions, not self.study.is_plain)

    def has(self, fact):
        if fact.work != self.work:
            return False
        nodes = self.study.nodes
        match fact.kind:
            case "move":
                return fact.path in nodes
            case "comment":
                return fact.path in nodes and fact.text in nodes[fact.path].note.comment
            case "cleared":
                return not self.has(fact._replace(kind="comment"))
            case "promoted":
                return fact.path in nodes and nodes[fact.path[:-1]].moves[0] == fact.path[-1]
            case "title":
                return self.title == fact.text
        return fact.text in self.study.setup.names


@cache
def read_version(record, title):
    return Version(read_study(record), title)


def moves_to(work, path):
    return {Fact(work, "move", path[:count]) for count in range(1, len(path) + 1)}


def missing(facts, versions):
    return {fact for fact in facts if not any(version.has(fact) for version in versions)}


class Edit(NamedTuple):
    number: int
    work: Work
    unseen: frozenset = frozenset()
    """The numbers of the earlier edits of this work that its tab may not have had."""
    forks: bool = False
    """It was made far back in a game, or on a version that was only being looked at."""
    removes: bool = False
    is_link: bool = False


class Parcel(NamedTuple):
    """What a link, a backup or the undo of a delete brings to a device."""

    facts: frozenset
    removed: frozenset
    surely: frozenset
    """Edits that it holds."""
    perhaps: frozenset
    """Edits that it may hold."""


class Device:
    def __init__(self):
        self.owed, self.removed = set(), set()
        self.stored = set()
        """The edits that storage holds for sure."""
        self.met = set()
        """Every edit that may ever have reached it."""
        self.is_full = False
        self.windows = []

    def owe(self, facts):
        self.owed |= facts - self.removed

    def release(self, facts):
        self.removed |= facts
        self.owed -= facts

    def most_saves(self, work):
        """One, and one more for each time that two versions may really have parted."""
        edits = [edit for edit in self.met if edit.work == work]
        numbers = {edit.number for edit in edits}
        partings = len({edit.unseen & numbers for edit in edits} - {frozenset()})
        partings += sum(edit.forks for edit in edits)
        if any(edit.removes for edit in edits):
            # A link has no history, so what was removed on one side looks added on the other.
            partings += sum(edit.is_link for edit in edits)
        # Each version of a game may have a study of its own.
        return partings + (self.most_saves(work._replace(is_study=False)) if work.is_study else 1)

    def surplus(self, versions):
        counts = Counter(version.work for version in versions)
        return {work: count for work, count in counts.items() if count > self.most_saves(work)}

    def spread(self):
        """Awake tabs follow storage. One whose work was deleted elsewhere keeps what it had."""
        works = {edit.work for edit in self.stored}
        for window in self.windows:
            if not window.is_asleep:
                kept = {edit for edit in window.seen if edit.work not in works}
                window.seen = kept | self.stored | window.refused


class Window:
    """What one tab has had. Where that is in doubt, it is taken to have had less."""

    def __init__(self, device, copy_of=None):
        self.device, self.is_asleep = device, False
        self.refused = set(copy_of.refused if copy_of else ())
        self.seen = device.stored | self.refused
        self.looked_at = Counter(copy_of.looked_at if copy_of else ())
        """How many unsaved versions of each work its history may hold."""
        self.forked = Counter()
        device.windows.append(self)

    def write(self, edits):
        if self.device.is_full:
            self.refused |= edits
        else:
            self.device.stored |= edits
        self.device.met |= edits

    def navigate(self):
        self.seen &= self.device.stored | self.refused

    def load(self):
        """A page that loads tries its refused writes again."""
        refused, self.refused = self.refused, set()
        self.write(refused)
        self.navigate()


class Model:
    """Each method is told of one thing that the player did in a window."""

    def __init__(self):
        self._edits = []
        self._made = defaultdict(set)
        """By work and kind."""

    def made(self, work, kind):
        return set(self._made[work, kind])

    def change(self, window, work, made=(), removed=(), forks=False, takes_up=True):
        """`takes_up` is whether it changes what is on the board, and not a row of My games."""
        if takes_up and window.forked[work] < window.looked_at[work]:
            window.forked[work] += 1
            forks = forks or any(edit.work == work for edit in window.device.met)
        earlier = {edit for edit in self._edits if edit.work == work and not edit.is_link}
        unseen = frozenset(edit.number for edit in earlier - window.seen)
        edit = Edit(len(self._edits), work, unseen, forks, bool(removed))
        self._edits.append(edit)
        window.seen.add(edit)
        window.write({edit} | (earlier & window.seen) - window.refused)
        window.device.release(set(removed))
        window.device.owe(set(made))
        for fact in made:
            self._made[work, fact.kind].add(fact)

    def play(self, window, work, line, path):
        """The tab's game had the moves `line`, and now has `path`."""
        given_up = moves_to(work, line) - moves_to(work, path)
        forks = len(given_up) > TAKE_BACK
        self.change(window, work, moves_to(work, path), () if forks else given_up, forks)
        self._game_goes_on(window.device, work)

    def _game_goes_on(self, device, game):
        """What is played in a game may become the main line of its study."""
        device.release(self.made(game._replace(is_study=True), "promoted"))

    def comment(self, window, work, path, old, new):
        gone = {Fact(work, "comment", path, word) for word in old.split()}
        cleared = {fact._replace(kind="cleared") for fact in gone}
        made = {Fact(work, "comment", path, new)} if new else cleared
        self.change(window, work, made | moves_to(work, path), gone)

    def promote(self, window, work, study, start):
        rivals = (move for move in study.nodes[start[:-1]].moves if move != start[-1])
        gone = {Fact(work, "promoted", (*start[:-1], move)) for move in rivals}
        self.change(window, work, {Fact(work, "promoted", start)}, gone)

    def rename(self, window, work, kind, text):
        """The latest title or name is the one that must last. A study takes its game's names."""
        study = work._replace(is_study=True)
        gone = self.made(work, kind) | (self.made(study, kind) if kind == "name" else set())
        window.navigate()
        self.change(window, work, {Fact(work, kind, (), text)}, gone, takes_up=False)

    def open_study(self, window, game):
        """An earlier study takes the game's names and moves."""
        work, device = game._replace(is_study=True), window.device
        window.navigate()
        if any(edit.work == work for edit in window.seen):
            self.change(window, work, (), self.made(work, "name"), takes_up=False)
            # A study that came by link need not know its game.
            window.looked_at[work] += any(e.is_link and e.work == work for e in device.met)
        else:
            window.looked_at[work] += 1

    def delete(self, window, versions):
        """`versions` are what the row stood for, in storage and in this tab. Returns the undo."""
        device, work = window.device, versions[-1].work
        facts = device.owed - missing(device.owed, versions[-1:])
        edits = {edit for edit in device.stored | window.refused if edit.work == work}
        device.owed = missing(device.owed, versions)
        device.stored -= edits
        window.refused -= edits
        window.navigate()
        return Parcel(frozenset(facts), frozenset(), frozenset(edits), frozenset())

    def back_up(self, window, versions):
        device = window.device
        facts = device.owed - missing(device.owed, versions)
        parts = facts, device.removed, device.stored | window.refused, device.met
        return Parcel(*map(frozenset, parts))

    def share(self, window, version):
        device, work = window.device, version.work
        facts = {f for f in device.owed if f.kind in ("move", "comment") and version.has(f)}
        edits = {edit for edit in window.seen if edit.work == work}
        lacks_moves = missing({f for f in device.owed if f[:2] == (work, "move")}, [version])
        is_whole = not (lacks_moves or window.looked_at[work] > window.forked[work])
        perhaps = {edit for edit in device.met if edit.work == work}
        return Parcel(*map(frozenset, (facts, device.removed, edits if is_whole else (), perhaps)))

    def take_in(self, window, parcel, is_only_copy=False):
        """With storage full, a link or a file need not be kept: the player still has it."""
        device = window.device
        device.release(parcel.removed)
        device.met |= parcel.perhaps
        for fact in parcel.facts - device.owed - device.removed:
            if fact.kind == "move" and not fact.work.is_study:
                self._game_goes_on(device, fact.work)
        if is_only_copy or not device.is_full:
            device.owe(parcel.facts)
            window.write(parcel.surely)

    def open_link(self, window, version, parcel):
        device, work = window.device, version.work
        edits = {edit for edit in device.met if edit.work == work and not edit.is_link}
        window.looked_at[work] += bool(edits - parcel.surely)
        self._edits.append(Edit(len(self._edits), work, is_link=True))
        device.met.add(self._edits[-1])
        if any(version.study.setup.names):  # A name that is new in a link replaces the saved one.
            device.owed -= {fact for fact in self.made(work, "name") if not version.has(fact)}
        if not work.is_study:
            line = moves_to(work, path_of(version.study.main_line))
            ours = {fact for fact in device.owed if fact[:2] == (work, "move")}
            if line - ours:
                shared = len(line & ours)
                device.release({fact for fact in ours - line if len(fact.path) <= shared + TRIED})
        self.take_in(window, parcel)
        window.navigate()
