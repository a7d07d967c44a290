"""Every lesson can be passed, and no try goes unanswered."""

import re
from itertools import product

import pytest
from force_page.features.lessons.tutor import Tutor
from force_page.friends import Friends, watch_for_newcomer
from force_page.saves.store import Settings
from force_page.table import Table
from force_page.view.narrator import Narrator
from force_page.view.prompts import prompt
from page.driving import SETUP, Finger

from force_core import Game, IllegalAction, Move, parse_action, read_record
from force_core.rules.board import HOLES, HOLES_BY_NAME, SYMBOLS
from force_page.features.lessons.course import LESSONS
from force_page.features.lessons.progress import Progress

FREE, SYMBOL, COVERED, BLOCK, LAY, WIN = LESSONS


class Memory(dict):
    read, write = dict.get, dict.__setitem__


def begin(lesson, table=None):
    table = table or Table()
    Tutor(lesson).begin(table)
    return table


def passing(lesson, actions):
    """The table after each action that passes. Every other must get a reason and change nothing."""
    table, tables = begin(lesson), []
    start = table.position
    for action in actions:
        table.tell("")
        table.play(action)
        if table.guide.passed(table):
            tables.append(table)
            table = begin(lesson)
        else:
            assert table.refused
            assert table.notice.endswith(".")
            assert table.position == start
    return tables


def every_move(lesson):
    return [Move(*pair) for pair in product(lesson.game.position.pegs, HOLES)]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.fragment)
def test_the_answer_shown_passes_and_ends_the_lesson(lesson):
    table = begin(lesson)
    assert prompt(table).title.startswith(f"{lesson.number}/6")
    table.guide.show_answer(table)
    table.play(table.suggestion or table.tool.route)
    assert table.guide.passed(table)
    assert not table.guide.lets_play(table)
    assert not table.can_undo


@pytest.mark.parametrize("lesson", [FREE, SYMBOL, COVERED], ids=lambda lesson: lesson.fragment)
def test_exactly_the_moves_that_free_a_band_pass(lesson):
    start = lesson.game.position
    freeing = {m for m in start.legal_moves if any(b.is_free for b in start.after(m).bands[1::2])}
    assert {table.last_action for table in passing(lesson, every_move(lesson))} == freeing
    assert len(freeing) > 1
    for table in passing(lesson, freeing):
        table.guide.spotlight(table)
        assert table.position.bands[table.singled].is_free


def test_every_block_catches_the_reply():
    tables = passing(BLOCK, every_move(BLOCK))
    assert len(tables) == 6
    for table in tables:
        blocker = table.last_action.target
        table.play(table.guide.reply(table))
        assert table.position.holding(2) == {blocker}
        assert table.guide.reply(table) is None


def test_only_a_win_passes_the_last_lesson():
    assert [table.position.outcome.winner for table in passing(WIN, every_move(WIN))] == [1] * 4


def test_any_band_on_two_pegs_passes():
    contacts = ["", *(f"{peg}{side}" for peg in ("c6", "f6", "c3", "f3") for side in "+-")]
    routes = [
        parse_action(f"4 {a} {b} 20") for a, b in product(contacts, repeat=2) if a[:2] != b[:2]
    ]
    held = {}
    for route in routes:
        try:
            held[route] = len(LAY.game.play(route).position.bands[0].touched)
        except IllegalAction:
            continue
    assert min(held.values()) == 1
    assert len(passing(LAY, routes)) == sum(count > 1 for count in held.values()) > 1


def test_the_words_name_the_symbols_on_the_board():
    assert {SYMBOLS[peg].name for peg in SYMBOL.game.position.holding(1)} == {"SUN"}
    position = COVERED.game.position
    assert {SYMBOLS[peg].name for peg in position.holding(1)} == {"STAR"}
    stars = {hole for hole in position.covered if SYMBOLS[hole].name == "STAR"}
    assert set(begin(COVERED).culprits) == stars


def test_a_wrong_try_points_at_its_hole_and_the_next_try_starts_clean():
    finger = Finger(table=begin(WIN))
    finger.tap("f6", "d6")
    assert "catch your own band" in finger.table.notice
    assert finger.table.culprits == [HOLES_BY_NAME["d6"]]
    finger.tap("f6", "b7")
    assert prompt(finger.table).title == "You win!"


def test_the_block_is_praised_only_once_it_has_worked():
    table = begin(BLOCK)
    table.play(parse_action(BLOCK.answer))
    assert prompt(table).title == "Blue is thinking…"
    table.play(table.guide.reply(table))
    assert prompt(table).title == "Blocked!"


def test_laying_asks_for_two_pegs_until_it_has_them():
    finger = Finger(table=begin(LAY))
    for taps in (4, 20), ("f6",):
        finger.tap(*taps)
        assert "two pegs" in prompt(finger.table).detail
    finger.tap("c3")
    assert prompt(finger.table).detail.startswith("Hook more pegs")


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.fragment)
def test_the_answer_shown_is_also_said_and_nothing_is_said_twice(lesson):
    table = begin(lesson)
    narrator = Narrator(table)
    news = narrator.news()
    table.guide.show_answer(table)
    news += narrator.news()
    assert all(hole in news for hole in re.findall("[a-h][1-8]", lesson.answer))
    table.play(parse_action(lesson.answer))
    table.guide.spotlight(table)
    said = narrator.news().split(". ")
    assert len(said) == len(set(said))


def test_progress_is_remembered_and_survives_nonsense():
    store = Memory({"setting:lessons": "9 banana 1"})
    Progress(Settings(store)).record(COVERED)
    assert Progress(Settings(store)).unfinished == [SYMBOL, BLOCK, LAY, WIN]


def main_offer(table):
    table.open(Game(), guide=Friends())
    return [each.command for each in table.guide.buttons(table, []) if each.style == "primary"]


def test_the_first_screen_offers_the_lessons_until_a_game_is_played():
    store, table, next_visit = Memory(), Table(), Table()
    watch_for_newcomer(table, Settings(store))
    begin(FREE, table)
    assert main_offer(table) == ["learn"]
    table.open(read_record(SETUP))
    assert main_offer(table) == ["play-computer"]
    watch_for_newcomer(next_visit, Settings(store))
    assert main_offer(next_visit) == ["play-computer"]
