"""A slow or busy machine takes longer, and plays no worse than a floor."""

import asyncio
import json
from functools import partial
from itertools import count

import pytest

from core.samples import RECORD, vectors
from force_core import read_link, read_record, write_link
from force_core.engine import LEVELS, think
from force_core.engine.fast import shapes
from force_core.engine.search_task import Budget, finish
from force_core.rules.variant import CLASSIC
from force_page.thinking import server
from force_page.thinking.jobs import BUDGETS, Budgets, begin_job
from force_page.thinking.protocol import Job

GAME = read_record(RECORD)
LONG_GAME = read_record(vectors("games")[0]["record"])


def jumping_clock():
    """A minute passes between any two looks at it."""
    return count(0, 60).__next__


def on_a_busy_machine(job, position, *arguments, budgets=BUDGETS, **options):
    budgets = Budgets(*(budget._replace(clock=jumping_clock()) for budget in budgets))
    return finish(begin_job(job, position, arguments, budgets, **options))


@pytest.mark.parametrize("level", LEVELS[:-1])
@pytest.mark.parametrize("played", [5, 12, 15, 16])
def test_the_lower_levels_act_as_they_would_with_all_the_time_they_want(level, played):
    position = GAME.positions[played]
    unhurried = finish(think(position, level, Budget(nodes=10**9), seed=1))
    assert on_a_busy_machine(Job.ACT, position, level, 1) == str(unhurried)


@pytest.mark.parametrize(("played", "nodes"), [(12, 60_000), (15, 60_000), (16, 6000)])
def test_the_top_level_searches_to_its_floor(played, nodes):
    position = LONG_GAME.positions[played]
    expected = finish(think(position, 5, Budget(nodes=nodes), seed=1))
    assert on_a_busy_machine(Job.ACT, position, 5, 1) == str(expected)


def test_a_hint_is_that_of_a_budget_in_nodes():
    position, budgets = LONG_GAME.positions[17], BUDGETS._replace(hint=Budget(nodes=6000))
    assert on_a_busy_machine(Job.HINT, position) == finish(
        begin_job(Job.HINT, position, (), budgets)
    )


@pytest.mark.parametrize(
    ("job", "played", "arguments"),
    [(Job.ACT, 12, (5, 1)), (Job.ACT, 16, (5, 1)), (Job.HINT, 16, ())],
)
def test_overtime_reports_progress_in_rising_steps(job, played, arguments):
    # A band's search is over before the usual floor, so that would never be reached.
    budgets = BUDGETS._replace(action=BUDGETS.action._replace(least_nodes=1500))
    reports, position = [], LONG_GAME.positions[played]
    on_a_busy_machine(job, position, *arguments, budgets=budgets, on_progress=reports.append)
    assert reports == list(range(0, 100, 10))


def test_a_budget_in_seconds_alone_has_no_floor():
    budget = Budget(seconds=1, clock=jumping_clock())
    assert sum(1 for _ in think(LONG_GAME.positions[12], 5, budget)) < sum(
        1 for _ in think(LONG_GAME.positions[12], 5, Budget(nodes=5000))
    )


def test_a_review_depends_neither_on_the_clock_nor_on_what_ran_before(monkeypatch):
    game, played = LONG_GAME.up_to(17), str(LONG_GAME.actions[17])
    shapes.tables_of(CLASSIC.board).clear_caches()
    first = finish(begin_job(Job.JUDGE, game.position, [played]))
    finish(think(LONG_GAME.positions[16], 5, Budget(nodes=3000)))
    # The Worker gets the game as a link.
    assert on_a_busy_machine(Job.JUDGE, read_link(write_link(game)).position, played) == first
    monkeypatch.setattr(shapes, "CAPACITY", 500)
    assert finish(begin_job(Job.JUDGE, game.position, [played])) == first


def test_the_worker_posts_its_progress_and_then_its_answer(monkeypatch):
    budgets = BUDGETS._replace(action=BUDGETS.action._replace(clock=jumping_clock()))
    monkeypatch.setattr(server, "begin_job", partial(begin_job, budgets=budgets))
    link, posts = write_link(LONG_GAME.up_to(16)), []

    async def ask():
        request = {"number": 7, "job": "act", "link": link, "arguments": [5, 1]}
        server.JobServer(posts.append).receive(json.dumps(request))
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    asyncio.run(ask())
    _, *reports, last = map(json.loads, posts)
    assert reports == [{"number": 7, "progress": percent} for percent in range(0, 100, 10)]
    assert last.keys() == {"number", "answer"}
