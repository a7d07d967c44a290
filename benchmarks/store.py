"""Whether many saves, or a large study, slow the page down. See docs/performance.md."""

import argparse
import json
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Locator

from benchmarks.browser import phone_boards, site_of
from benchmarks.revision import in_turn
from benchmarks.start import WATCH
from force_cli.site.builder import site_files
from force_core import Game, Study, read_link, write_link, write_record, write_study
from force_core.formats.link_tag import LinkTag, write_tag
from force_core.rules.study import Path, StudyBuilder, path_of
from force_core.setups import setup_links
from harness import Board, Panel

FEW_SAVES, MANY_SAVES = 20, 2000
FEW_MOVES, MANY_MOVES = 30, 2000
TARGET_RATIO = 2
ROWS = 10  # My games shows this many at first, and this many more at each press.
NAMES = "", "Ada", "Bo", "Chloé", "Dmitri", "Eve"
SENTENCE = "Red frees the long band first."
KEY_GAP_MS = 150
QUIET_MS = 700  # Longer than the page puts off any work.

START = "Start-up"
MORE, MORE_LATER = "Ten more rows", "Ten more rows, after 90"
DELETE, DELETE_LATER = "Delete", "Delete, at 60 rows"
REPLY, NEW_GAME, PLAIN_LINK = "Link: a reply", "Link: a new game", "Link: no tag"
KEYSTROKE = "A keystroke in a comment"
# Each row of the large case, and the row of the small case that it is set against.
ROWS_COMPARED = {
    MORE: MORE,
    MORE_LATER: MORE,
    DELETE: DELETE,
    DELETE_LATER: DELETE,
    REPLY: REPLY,
    NEW_GAME: NEW_GAME,
    PLAIN_LINK: PLAIN_LINK,
    KEYSTROKE: KEYSTROKE,
    START: START,
}
BLANK = "<link rel='icon' href='data:,'>"
FILL_STORAGE = """entries => {
    localStorage.clear();
    for (const [name, text] of Object.entries(entries)) localStorage.setItem(name, text);
}"""
COUNT_SAVES = "Object.keys(localStorage).filter(name => name.startsWith('force:game:')).length"


class Save(NamedTuple):
    game_id: str
    game: Game

    def link(self, game: Game) -> str:
        return write_link(game) + write_tag(LinkTag(self.game_id))


def played_on(game: Game, count: int, chance: random.Random) -> Game:
    """Up to `count` more moves, none of which ends the game."""
    for _ in range(count):
        longer = game.play(chance.choice(game.position.legal_moves))
        game = game if longer.position.outcome else longer
    return game


def distinct_saves(count: int, chance: random.Random) -> list[Save]:
    setups = [read_link(link) for link in setup_links()]
    games: dict[object, Game] = {}
    while len(games) < count:
        game = played_on(chance.choice(setups), chance.randint(4, 20), chance)
        games[game.actions] = game.named(*chance.sample(NAMES, 2))
    return [Save(f"{chance.getrandbits(48):012x}", game) for game in games.values()]


def study_of(moves: int, chance: random.Random) -> Study:
    """A main line of about 20 moves, and short side lines from anywhere."""
    setup = read_link(setup_links()[0])
    builder, main_line = StudyBuilder(setup), played_on(setup, 20, chance)
    builder.add_line(main_line)
    line = path_of(main_line)
    paths: list[Path] = [line[:count] for count in range(len(line) + 1)]
    path: Path = ()
    while len(paths) <= moves:
        legal = builder.node(path).position.legal_moves
        if legal and (path := builder.add_move(path, chance.choice(legal))) not in paths:
            paths.append(path)
        if not legal or chance.random() < 0.25:
            path = chance.choice(paths)
    return builder.build()


def entry(record: str, cursor: int, age: int, extras: dict[str, str]) -> str:
    """As version 1 of the stored format has it. `age` is in hours."""
    updated = 1_750_000_000_000 - age * 3_600_000
    fields = {"version": 1, "record": record, "cursor": cursor, "updated": updated, "title": ""}
    return json.dumps(fields | {"seats": ["here", "here"], "extras": extras})


def entries_of(saves: list[Save]) -> dict[str, str]:
    """The first save is the latest."""
    return {
        f"force:game:{game_id}": entry(write_record(game), len(game.actions), age, {"id": game_id})
        for age, (game_id, game) in enumerate(saves)
    }


class StoreBenchmark:
    def __init__(self, board: Board, saves: list[Save], study: Study) -> None:
        self._board, self._page, self._panel = board, board.page, Panel(board)
        self._saves, self._study = saves, study
        self.milliseconds: dict[str, list[float]] = {}
        self._page.set_default_timeout(120_000)
        self._page.add_init_script(WATCH)

    def load(self) -> None:
        """The first start may convert the saves, so it is not one of those timed."""
        self._load_with(entries_of(self._saves))

    def start(self) -> None:
        self._board.open()
        self.milliseconds.setdefault(START, []).append(self._page.evaluate("started")[0])

    def show_more_and_delete(self) -> None:
        self._panel.open_sheet("games")
        self._show_more(MORE)
        self._delete(DELETE)
        if len(self._saves) > 10 * ROWS:
            self._show_rows(6 * ROWS)
            self._delete(DELETE_LATER)
            self._show_rows(9 * ROWS)
            self._show_more(MORE_LATER)
        if self._panel.sheet.count():
            self._panel.close_sheet()
        else:
            self._panel.open_sheet("home")

    def open_links(self, replied_to: Save, reply: Game, tagged: Save, plain: Game) -> None:
        self._open_link(REPLY, replied_to.link(reply), reply, new_saves=0)
        self._open_link(NEW_GAME, tagged.link(tagged.game), tagged.game, new_saves=1)
        self._open_link(PLAIN_LINK, write_link(plain), plain, new_saves=1)

    def load_study(self) -> None:
        """It is the only save, so that the two cases differ only in its size."""
        line = self._study.main_line
        place = " ".join(("start", *map(str, path_of(line))))
        text = entry(write_study(self._study), len(line.actions), 0, {"study": place})
        self._load_with({"force:game:0123456789ab": text})
        if not self._comment_box.is_visible():
            self._panel.open_sheet("games")
            self._button("resume").click()

    def type(self, text: str) -> None:
        """What the page puts off until the typing stops is shared among the keystrokes."""
        self._comment_box.focus()
        with self._timing(KEYSTROKE, shared_by=len(text)):
            self._page.keyboard.type(text, delay=KEY_GAP_MS)
        stored = "text => Object.values(localStorage).some(entry => entry.includes(text))"
        assert self._page.evaluate(stored, text), "the comment was not saved"

    @property
    def _comment_box(self) -> Locator:
        return self._page.locator("[name='study-comment']")

    def _buttons(self, name: str) -> Locator:
        """My games is a screen, but a sheet in the release that it is measured against."""
        return self._page.locator(f":is(#place-body, dialog[open]) [data-do='{name}']")

    def _button(self, name: str) -> Locator:
        return self._buttons(name).last

    def _load_with(self, entries: dict[str, str]) -> None:
        """Storage is filled from a page of the site that runs no Python."""
        self._page.goto("about:blank")
        blank = self._board.site_url + "blank"
        self._page.route(blank, lambda route: route.fulfill(content_type="text/html", body=BLANK))
        self._page.goto(blank)
        self._page.unroute(blank)
        self._page.evaluate(FILL_STORAGE, entries)
        self._board.open()
        self._board.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def _show_rows(self, count: int) -> None:
        while self._buttons("delete").count() < count:
            self._button("more-games").click()

    def _show_more(self, name: str) -> None:
        before = self._buttons("delete").count()
        self._press(name, self._button("more-games"))
        assert self._buttons("delete").count() == before + ROWS, "ten more rows were not shown"

    def _delete(self, name: str) -> None:
        """It is undone afterwards, to keep the number of saves."""
        before = self._page.evaluate(COUNT_SAVES)
        self._press(name, self._button("delete"))
        assert self._page.evaluate(COUNT_SAVES) == before - 1, "nothing was deleted"
        self._button("undelete").click()

    def _press(self, name: str, button: Locator) -> None:
        """The button is found first, since a locator searches on the thread that is timed."""
        button.scroll_into_view_if_needed()
        place = self._board.pixel(button)
        with self._timing(name):
            self._page.touchscreen.tap(*place)

    def _open_link(self, name: str, link: str, game: Game, new_saves: int) -> None:
        before = self._page.evaluate(COUNT_SAVES)
        with self._timing(name):
            self._board.follow(link)
        self._board.settle()
        self._board.expect(game)
        assert self._page.evaluate(COUNT_SAVES) == before + new_saves, f"{name}: the wrong save"

    @contextmanager
    def _timing(self, name: str, shared_by: int = 1) -> Iterator[None]:
        """All the main thread's processor time: handlers, layout, painting, frames and timers."""
        before = self._busy_once_quiet()
        yield
        self.milliseconds.setdefault(name, []).append(
            (self._busy_once_quiet() - before) / shared_by
        )

    def _busy_once_quiet(self) -> float:
        # The page's own timer, so that the wait begins only when the page has answered.
        self._page.evaluate("wait => new Promise(done => setTimeout(done, wait))", QUIET_MS)
        metrics = self._board.devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(m["value"] for m in metrics if m["name"] == "TaskDuration"))


def report(small: dict[str, list[float]], large: dict[str, list[float]]) -> bool:
    """Prints the medians, and says whether every target is met. Start-up has none."""
    print(f"{'milliseconds':<28}{'small':>9}{'large':>9}{'ratio':>8}{'target':>8}")
    is_all_met = True
    for name, rival in ROWS_COMPARED.items():
        few, many = median(small[rival]), median(large[name])
        is_met = name == START or many / few <= TARGET_RATIO
        verdict = "" if name == START else f"{TARGET_RATIO:8}  {'met' if is_met else 'MISSED'}"
        print(f"{name:<28}{few:9.1f}{many:9.1f}{many / few:8.2f}{verdict}")
        is_all_met &= is_met
    print(f"Small is {FEW_SAVES} saves or {FEW_MOVES} moves.", end=" ")
    print(f"Large is {MANY_SAVES:,} saves or {MANY_MOVES:,} moves.")
    return is_all_met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3, choices=range(1, 11), metavar="N")
    parser.add_argument("--of", metavar="REV", help="measure this commit, not the working tree")
    options = parser.parse_args()
    chance, turns = random.Random(0), range(options.repeats)
    saves = distinct_saves(MANY_SAVES + 2 * options.repeats, chance)
    site = site_of(options.of) if options.of else site_files()
    with phone_boards([site, site]) as (first, second):
        small = StoreBenchmark(first, saves[:FEW_SAVES], study_of(FEW_MOVES, chance))
        large = StoreBenchmark(second, saves[:MANY_SAVES], study_of(MANY_MOVES, chance))
        both = small, large
        for benchmark in both:
            benchmark.load()
        # Each turn has a new page, so that no row is left over from an earlier one.
        for turn in turns:
            for benchmark in in_turn(both, turn):
                benchmark.start()
                benchmark.show_more_and_delete()
        for turn in turns:
            replied_to, tagged, plain = saves[turn], saves[-1 - 2 * turn], saves[-2 - 2 * turn]
            reply = played_on(replied_to.game, 1, chance)
            for benchmark in in_turn(both, turn):
                benchmark.open_links(replied_to, reply, tagged, plain.game)
        for benchmark in both:
            benchmark.load_study()
        for turn in turns:
            for benchmark in in_turn(both, turn):
                benchmark.type(f"{turn} {SENTENCE}")
    return 0 if report(small.milliseconds, large.milliseconds) else 1


if __name__ == "__main__":
    sys.exit(main())
