"""Mine puzzles from quick games, and fill up force_core/data/puzzles.txt with them.

Each set-up's finds are added to a file as it ends, so a run can be stopped and taken up again.
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from time import process_time

from force_core.puzzles import ROTA_DAYS, Entry, Puzzle, Theme, read_entries
from puzzle_finding import entry_of, finds_in

ROOT = Path(__file__).resolve().parent.parent
COLLECTION = ROOT / "src/force_core/data/puzzles.txt"
QUOTAS = {1: 32, 2: 175, 3: 175, 4: 30}
"""How many puzzles of each length to keep."""

_GAMES = 100  # On each set-up.
_LONG_EVERY = 10  # Wins in four are costly, and few are needed: one set-up in this many seeks them.
_REPORT_EVERY = 100
_WEEK = 7
_FIRST_WEEKDAY = 3  # Day 0 was a Thursday.


def mine(path: Path, seconds: float) -> list[list[Entry]]:
    """The finds of each set-up: those in the file, and as many more as the time allows."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    # What follows the last line break was cut short when a run was stopped.
    lines = path.read_text().split("\n")[:-1]
    path.write_text("".join(f"{line}\n" for line in lines))
    setups = [list(read_entries(json.loads(line))) for line in lines]
    deadline = process_time() + seconds
    while (left := deadline - process_time()) > 0:
        seed = len(setups)
        setups.append(finds := finds_in(seed, _GAMES, longest=3 if seed % _LONG_EVERY else 4))
        with path.open("a") as file:
            print(json.dumps(file_text(finds)), file=file)
        if len(setups) % _REPORT_EVERY == 0:
            found = _tally(find for finds in setups for find in finds)
            print(f"{len(setups)} set-ups, {left:.0f} s left: {found}", flush=True)
    return setups


def choose(kept: Sequence[Entry], setups: Sequence[Sequence[Entry]]) -> list[Entry]:
    """Finds to fill the quotas beside `kept`, one for a set-up at most, the rarest theme first."""
    links = {entry.link for entry in kept}
    unused = {n for n, finds in enumerate(setups) if links.isdisjoint(f.link for f in finds)}
    pools: dict[tuple[int, Theme], list[tuple[int, Entry]]] = defaultdict(list)
    for number, finds in enumerate(setups):
        for find in finds:
            pools[find.length, find.theme].append((number, find))
    counts = Counter((entry.length, entry.theme) for entry in kept)
    places = Counter(QUOTAS) - Counter(entry.length for entry in kept)
    chosen = []
    while kinds := [kind for kind, pool in pools.items() if pool and places[kind[0]]]:
        kind = min(kinds, key=lambda kind: (counts[kind], len(pools[kind])))
        # Most finds are easy, so every other pick is the hardest that is left.
        pool = pools[kind]
        number, find = max(pool, key=lambda item: item[1].rating) if counts[kind] % 2 else pool[0]
        pool.remove((number, find))
        if number in unused:
            unused.remove(number)
            chosen.append(find)
            counts[kind] += 1
            places[find.length] -= 1
    return chosen


def arrange(entries: Sequence[Entry]) -> list[Entry]:
    """The rota first: harder from Monday to Sunday, and never one theme two days running."""
    longer = sorted((entry for entry in entries if entry.length > 1), key=lambda e: e.rating)
    daily, weeks = longer[-ROTA_DAYS:], ROTA_DAYS // _WEEK
    by_weekday = [daily[start : start + weeks] for start in range(0, ROTA_DAYS, weeks)]
    rota: list[Entry] = []
    for day in range(ROTA_DAYS):
        pool = by_weekday[(day + _FIRST_WEEKDAY) % _WEEK]
        # A link ends in its checksum, so sorting from the end shuffles.
        rota.append(min(pool, key=lambda entry: entry.link[::-1]))
        pool.remove(rota[-1])
    _part_equal_themes(rota)
    return rota + [entry for entry in entries if entry not in rota]


def _part_equal_themes(rota: list[Entry]) -> None:
    """Swap puzzles of the same weekday. The rota's last day is followed by its first."""

    def clashes(day: int) -> bool:
        return rota[day].theme in (rota[day - 1].theme, rota[(day + 1) % len(rota)].theme)

    for day in filter(clashes, range(len(rota))):
        for other in range(day % _WEEK, len(rota), _WEEK):
            rota[day], rota[other] = rota[other], rota[day]
            if not (clashes(day) or clashes(other)):
                break
            rota[day], rota[other] = rota[other], rota[day]


def file_text(entries: Iterable[Entry]) -> str:
    return "".join(f"{entry.link} {entry.theme} {entry.rating}\n" for entry in entries)


def _tally(entries: Iterable[Entry]) -> str:
    counts = Counter(entry.theme for entry in entries)
    return ", ".join(f"{theme} {counts[theme]}" for theme in Theme)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=300, help="processor time to mine for")
    parser.add_argument("--finds", type=Path, default=ROOT / ".cache/puzzle-setups.jsonl")
    options = parser.parse_args()
    setups = mine(options.finds, options.seconds)
    listed = read_entries(COLLECTION.read_text())
    kept = list(filter(None, (entry_of(Puzzle.read(entry.link)) for entry in listed)))
    entries = kept + choose(kept, setups)
    counts = dict(sorted(Counter(entry.length for entry in entries).items()))
    print(f"Kept {len(kept)} of {len(listed)}. By length: {counts}. By theme: {_tally(entries)}")
    if Counter(QUOTAS) - Counter(counts):
        raise SystemExit(f"The collection needs {QUOTAS}, so it is unchanged: run this again.")
    has_rota = len(kept) == len(listed) and sum(entry.length > 1 for entry in kept) >= ROTA_DAYS
    COLLECTION.write_text(file_text(entries if has_rota else arrange(entries)))


if __name__ == "__main__":
    main()
