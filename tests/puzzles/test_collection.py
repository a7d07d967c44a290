"""The puzzles that ship: the cheap properties of all, and a seeded sample proved again."""

import gzip
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import mean

import pytest

from force_core import puzzles
from force_core.data import read_text
from force_core.engine.search.solver import winning_moves
from force_core.engine.search_task import finish
from force_core.formats.link_search import find_links
from force_core.puzzles import ROTA_DAYS, Entry, Puzzle, Theme, collection, daily, links_by_length
from force_core.rules.variant import CLASSIC
from mine_puzzles import QUOTAS, arrange, choose, file_text, mine
from puzzle_finding import RATINGS, entry_of, finds_in, is_readable, rating_of

ENTRIES = {entry.link: entry for entry in collection()}
MONDAY = 4


def sample(counts):
    """So many links of each length, in the list's order."""
    random = Random(1977)
    return [
        pytest.param(links[index], id=f"{length}-{index}")
        for length, links in links_by_length().items()
        for index in sorted(random.sample(range(len(links)), counts.get(length, 0)))
    ]


def wins_by_the_rules(position, move, within):
    """The definition of a forced win, with no engine and no pruning."""
    player, position = position.turn, position.after(move)
    if position.outcome:
        return position.outcome.winner == player
    return within > 1 and all(
        reply.outcome.winner == player
        if reply.outcome
        else any(wins_by_the_rules(reply, move, within - 1) for move in reply.legal_moves)
        for reply in map(position.after, position.legal_moves)
    )


def check_is_a_puzzle(puzzle, winning_within):
    winning = winning_within(puzzle.length)
    if puzzle.length == 1:
        assert puzzle.solution in winning
        assert len(winning) < len(puzzle.game.position.legal_moves)
    else:
        assert winning == [puzzle.solution]
        assert winning_within(puzzle.length - 1) == []


def test_there_are_enough_and_no_two_share_a_set_up():
    assert Counter(entry.length for entry in collection()) == QUOTAS
    # After the length and two empty names, each digit of a link is a peg.
    by_pegs = defaultdict(list)
    for link in ENTRIES:
        by_pegs[frozenset(link[len("#p1100") :][: CLASSIC.pegs])].append(link)
    for links in (links for links in by_pegs.values() if len(links) > 1):
        starts = {Puzzle.read(link).game.positions[CLASSIC.setup_length] for link in links}
        assert len(starts) == len(links)
    assert len(ENTRIES) == len(collection()) >= 400


def test_every_link_is_whole():
    for link in ENTRIES:
        assert [found.fragment for found in find_links(link) if found.is_whole] == [link]


def test_the_list_is_small():
    assert len(gzip.compress(read_text("puzzles.txt").encode())) < 25_000


def test_themes_are_spread_and_ratings_rise_with_length():
    counts = Counter(entry.theme for entry in collection())
    assert all(20 <= counts[theme] <= len(collection()) / 6 for theme in Theme), counts
    assert all(entry.rating in RATINGS for entry in collection())
    ratings = [[ENTRIES[link].rating for link in links] for links in links_by_length().values()]
    assert all(each == sorted(each) for each in ratings)
    assert all(mean(shorter) + 200 < mean(longer) for shorter, longer in pairwise(ratings))


@pytest.mark.parametrize("start", [-5, 20_000, 20_200])
def test_no_daily_puzzle_returns_within_a_year_nor_a_theme_the_next_day(start):
    year = [daily(day) for day in range(start, start + 366)]
    assert len(set(year)) == 366
    assert all(entry.length > 1 for entry in year)
    assert all(one.theme != following.theme for one, following in pairwise(year))


def test_the_week_gets_harder_from_monday():
    weekdays = [[daily(day).rating for day in range(MONDAY + n, 400, 7)] for n in range(7)]
    assert all(max(one) <= min(following) for one, following in pairwise(weekdays))


def test_more_lines_change_no_day(monkeypatch):
    days = range(20_000, 20_000 + ROTA_DAYS, 9)
    before = list(map(daily, days))
    longer = (*puzzles._in_file_order(), Entry("#new", 2, Theme.REACH, 600))
    monkeypatch.setattr(puzzles, "_in_file_order", lambda: longer)
    assert list(map(daily, days)) == before


def test_an_earlier_puzzle_has_left_only_if_it_is_unclear_and_its_link_still_opens():
    links = Path(__file__).with_name("first_links.txt").read_text().split()
    left = [link for link in links if link not in ENTRIES]
    assert 0 < len(left) < len(links) / 3
    for link in left:
        assert (puzzle := Puzzle.read(link)).link == link
        assert puzzle.length > 3 or not entry_of(puzzle)


@pytest.mark.parametrize("link", sample({1: 8, 2: 20, 3: 18, 4: 6}))
def test_the_solver_proves_it_again_with_its_theme(link):
    puzzle = Puzzle.read(link)
    check_is_a_puzzle(puzzle, lambda within: finish(winning_moves(puzzle.game.position, within)))
    assert is_readable(puzzle.game.position)
    assert entry_of(puzzle)[:3] == ENTRIES[link][:3]


@pytest.mark.parametrize("link", sample({1: 12, 2: 10}))
def test_the_plain_rules_prove_it_too(link):
    puzzle = Puzzle.read(link)
    position = puzzle.game.position
    check_is_a_puzzle(
        puzzle, lambda n: [m for m in position.legal_moves if wins_by_the_rules(position, m, n)]
    )


def test_the_model_of_difficulty():
    assert rating_of(1, odds=2, rivals=0, is_quiet=False) == 700
    assert rating_of(3, odds=64, rivals=3, is_quiet=True) == 2010
    assert rating_of(4, odds=1e6, rivals=30, is_quiet=True) == 2200


def test_the_generator_finds_a_puzzle():
    find = next(find for seed in range(60) for find in finds_in(seed, games=30, longest=2))
    puzzle = Puzzle.read(find.link)
    position = puzzle.game.position
    check_is_a_puzzle(
        puzzle, lambda n: [m for m in position.legal_moves if wins_by_the_rules(position, m, n)]
    )


def test_a_run_that_was_stopped_in_mid_line_goes_on_with_the_next_set_up(tmp_path, monkeypatch):
    def one_set_up():
        monkeypatch.setattr("mine_puzzles.process_time", iter([0, 0, 1]).__next__)
        return mine(path, seconds=1)

    path = tmp_path / "finds"
    monkeypatch.setattr("mine_puzzles.finds_in", lambda seed, *_, **__: [collection()[seed]])
    one_set_up()
    path.write_text(path.read_text() + '"#p1')
    one_set_up()
    assert one_set_up() == [[entry] for entry in collection()[:3]]


def test_choosing_takes_one_find_from_a_set_up_and_prefers_the_rare_theme():
    kept = Entry("kept", 2, Theme.ONLY_DEFENCE, 900)
    common, rare = kept._replace(link="common"), Entry("rare", 2, Theme.REACH, 900)
    assert choose([kept], [[kept, rare._replace(link="twin")], [common, rare]]) == [rare]


def test_arranging_and_writing_lose_nothing():
    assert Counter(arrange(collection())) == Counter(collection())
    assert file_text(puzzles._in_file_order()) == read_text("puzzles.txt")
