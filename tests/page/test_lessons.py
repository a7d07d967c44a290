"""Every lesson can be passed, and no try goes unanswered."""

import re
from contextlib import suppress
from itertools import product

import pytest

from fake_browser import MemoryStorage, store_of
from force_core import IllegalAction, Move, parse_action
from force_core.engine.coach.band_reasons import Merit, merits
from force_core.rules.board import CLASSIC_BOARD, hole_name
from force_core.rules.race import in_the_way, pegs_to_clear, threats
from force_page.screens.learn.course import STEPS, words
from force_page.screens.learn.progress import unfinished_lessons
from harness.games import WON
from page.saving import fill_storage

BY_NUMBER = {step.number: step for step in STEPS}
FREE, SYMBOL, COVERED, BLOCK, LAY, WIN, CLEAR, BOTH, HIDE, SWEEP, CORNERS = (
    BY_NUMBER[number] for number in range(1, 12)
)
LESSONS = [step for step in STEPS if not step.is_game]

every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.fragment)


def passing(tab, lesson, actions):
    """Stop at each action that passes. Every other must get a reason and change nothing."""
    tab.follow(lesson.fragment)
    page, start = tab.page, lesson.game.position
    for action in actions:
        page.messages.clear()
        if tab.shell.screen.submit(action):
            assert tab.values("data-lesson") == ["passed"]
            yield action
            tab.follow(lesson.fragment)
        else:
            assert page.messages.notice.is_refusal
            assert page.messages.notice.text.endswith(".")
            assert page.session.position == start


def every_move(lesson):
    return [Move(*pair) for pair in product(lesson.game.position.pegs, CLASSIC_BOARD.holes)]


def marked(tab):
    holes = (tab.page.messages.notice or tab.shell.screen.marks()).highlighted_holes
    assert len(tab.all("#board .highlight")) == len(holes)
    return holes


@every_lesson
def test_the_answer_shown_passes_and_ends_the_lesson(open_tab, lesson):
    tab = open_tab(lesson.fragment)
    assert tab.title.startswith(f"{lesson.place}/30")
    tab.press("show-answer")
    if tab.draft:
        tab.press("lay-band")
    else:
        assert tab.all(".suggestion")
        tab.play(tab.shell.screen.marks().arrow)
    tab.wait()
    assert tab.title == words(lesson).cheer
    assert not tab.all(".suggestion")
    assert not tab.shell.screen.takes_input
    passed = tab.game
    tab.key("z", control=True)
    tab.key("ArrowLeft")
    assert tab.game == passed


def source_is_marked(lesson, move):
    return hole_name(move.source) in lesson.marked


def lands_in_way(player, lesson, move):
    return move.target in in_the_way(lesson.game.position.after(move), player)


def own_bands(lesson, move):
    return lesson.game.position.after(move).bands[1::2]


MEANINGS = {
    "frees your band": lambda *move: any(band.is_free for band in own_bands(*move)),
    "out of the red area": lambda *move: not lands_in_way(1, *move),
    "into the blue area": lambda *move: lands_in_way(2, *move),
    "away to win!": lambda *move: all(band.is_free for band in own_bands(*move)),
    "Leave the marked peg": lambda *move: not source_is_marked(*move),
    "the marked peg. Drag that peg": source_is_marked,
}


@pytest.mark.parametrize(
    "lesson", [each for each in LESSONS if each.game.position.legal_moves], ids=lambda s: s.fragment
)
def test_exactly_the_moves_that_the_words_ask_for_pass(tab, lesson):
    task, legal = words(lesson).task, lesson.game.position.legal_moves
    demands = [meaning for phrase, meaning in MEANINGS.items() if phrase in task]
    asked = {move for move in legal if all(demand(lesson, move) for demand in demands)}
    assert set() < asked < set(legal)
    assert set(passing(tab, lesson, every_move(lesson))) == asked


@pytest.mark.parametrize("number", [1, 12, 2, 3, 14])
def test_the_first_lessons_free_a_band_and_show_it(tab, number):
    start = BY_NUMBER[number].game.position
    moves = passing(tab, BY_NUMBER[number], start.legal_moves)
    shown = [start.after(move).bands[tab.page.board.state.band_shown_alone] for move in moves]
    assert len(shown) > 1
    assert all(band.is_free for band in shown)


@every_lesson
def test_praise_asks_for_nothing_since_the_board_takes_no_more(lesson):
    assert not re.search(r"\b(move it|drag|tap|press|next)\b", words(lesson).praise, re.IGNORECASE)


@pytest.mark.parametrize(
    "lesson", [LAY, BY_NUMBER[28], HIDE, SWEEP, CORNERS], ids=lambda s: s.number
)
def test_a_lesson_on_laying_names_only_buttons_that_it_has(open_tab, lesson):
    tab, route = open_tab(lesson.fragment), parse_action(lesson.answer)
    pegs = [hole_name(peg) for peg in sorted(lesson.game.position.pegs)]
    too_far = [spot for pair in zip(pegs, reversed(pegs), strict=True) for spot in pair]
    said = []

    def check():
        said.append(f"{tab.detail} {tab.refusal}".lower())
        for word, command in ("unhook", "unhook"), ("done", "lay-band"), ("press −", "unwind"):
            assert word not in said[-1] or tab.buttons(command)

    tab.down(route.start)
    for peg in too_far:
        x, y = CLASSIC_BOARD.holes_by_name[peg]
        tab.move((x + 0.4, y + 0.4), (x + 0.4, y - 0.4), (x - 0.4, y - 0.4))
        check()
    tab.up()
    for spot in route.end, *pegs, *pegs[:1] * 3:
        tab.tap(spot)
        check()
    assert any("cannot stretch" in text for text in said)


def test_every_block_catches_the_reply(tab):
    blocks = 0
    for block in passing(tab, BLOCK, every_move(BLOCK)):
        blocks += 1
        tab.wait()
        assert tab.game.position.holding(2) == {block.target}
        tab.wait()
        assert len(tab.game.actions) == len(BLOCK.game.actions) + 2
    assert blocks == 6


def race(position):
    return pegs_to_clear(position, 1), pegs_to_clear(position, 2)


def numbers_in(text):
    return tuple(map(int, re.findall(r"\d+", text)))


def test_a_peg_that_did_not_touch_catches_the_band_after_every_right_answer(tab):
    start = CLEAR.game.position
    [touching], [waiting] = start.holding(1), in_the_way(start, 1) - start.holding(1)
    assert numbers_in(words(CLEAR).task) == race(start)[:1]
    passed = set()
    for move in passing(tab, CLEAR, every_move(CLEAR)):
        passed.add(str(move))
        tab.page.render()
        tab.wait()
        assert (move.source, tab.game.position.holding(1)) == (touching, {waiting})
        assert numbers_in(tab.title) == race(tab.game.position)[:1]
    assert passed == {"g5-b4", "g5-f7"}


def test_exactly_the_moves_that_clear_and_block_pass(tab):
    start = BOTH.game.position
    assert race(start) == numbers_in(words(BOTH).task) * 2
    outcomes = {move: race(start.after(move)) for move in start.legal_moves}
    assert set(outcomes.values()) >= {(6, 6), (5, 6), (5, 7)}
    best = {move for move in outcomes if outcomes[move] == numbers_in(words(BOTH).praise)}
    assert set(passing(tab, BOTH, every_move(BOTH))) == best != set()
    for move in outcomes.keys() - best:
        tab.play(move)
        assert ("still in your way" if outcomes[move][0] == 6 else "not block") in tab.refusal


def test_the_last_peg_to_clear_is_the_last():
    assert numbers_in(words(BLOCK).task) == race(BLOCK.game.position)[1:]
    assert threats(BLOCK.game.position)
    assert numbers_in(words(WIN).task) == race(WIN.game.position)[:1]


@pytest.mark.parametrize("lesson", [FREE, SYMBOL, COVERED, WIN], ids=lambda each: each.fragment)
def test_a_hole_is_called_in_the_way_only_if_it_is(open_tab, lesson):
    start = lesson.game.position
    refused = set(start.legal_moves) - set(passing(open_tab(), lesson, start.legal_moves))
    assert refused
    assert all(move.target in in_the_way(start.after(move), 1) for move in refused)


def test_progress_from_the_course_of_six_leads_to_the_new_lessons(open_tab):
    storage = MemoryStorage({"setting:lessons": "1 2 3 4 5 6"})
    left = unfinished_lessons(store_of(storage).passed_lessons)
    assert left == [step for step in STEPS if step.number > 6]
    assert [open_tab(f"#l{number}").title for number in (4, 6)] == [
        "14/30 · Get in the way",
        "5/30 · Win the game",
    ]


def test_only_a_win_passes_the_lesson_on_winning(tab):
    wins = passing(tab, WIN, every_move(WIN))
    assert [WIN.game.play(move).position.outcome.winner for move in wins] == [1] * 4


def test_any_band_on_two_pegs_passes(tab):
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
    assert len(list(passing(tab, LAY, routes))) == sum(count > 1 for count in held.values()) > 1


def bands_on_few_pegs(position):
    """Legal bands from a few notches, written with one or two pegs."""
    contacts = ["", *(f"{hole_name(peg)}{side}" for peg in sorted(position.pegs) for side in "+-")]
    for (start, end), a, b in product([(1, 24), (4, 21), (8, 17)], contacts, contacts):
        with suppress(IllegalAction):
            yield position.next_band_along(parse_action(f"{start} {a} {b} {end}")).route


@pytest.mark.parametrize(
    ("lesson", "merit"),
    [(HIDE, Merit.HIDDEN_PEGS), (SWEEP, Merit.SWEEP), (CORNERS, Merit.PEGS)],
    ids=["hide", "sweep", "corners"],
)
def test_exactly_the_bands_that_reach_the_number_in_the_task_pass(lesson, merit):
    start, [wanted] = lesson.game.position, numbers_in(words(lesson).task)
    verdicts = []
    for route in set(bands_on_few_pegs(start)):
        count, fault = merits(start, route)[merit], lesson.goal(start, start.after(route))
        assert numbers_in(fault) == (() if count >= wanted else (count, wanted))
        verdicts.append(not fault)
    assert 1 < sum(verdicts) < len(verdicts) / 2


def test_a_later_lesson_on_laying_keeps_its_task_in_view(open_tab):
    tab = open_tab(SWEEP.fragment)
    tab.tap(4, "f5", 21)
    assert tab.detail == words(SWEEP).task


def test_the_words_name_the_symbols_on_the_board(open_tab):
    assert {CLASSIC_BOARD.symbols[peg].name for peg in SYMBOL.game.position.holding(1)} == {"SUN"}
    position = COVERED.game.position
    assert {CLASSIC_BOARD.symbols[peg].name for peg in position.holding(1)} == {"STAR"}
    stars = {hole for hole in position.covered if CLASSIC_BOARD.symbols[hole].name == "STAR"}
    assert marked(open_tab(COVERED.fragment)) == stars


def test_a_wrong_try_points_at_its_hole_and_the_next_try_starts_clean(open_tab):
    tab = open_tab(WIN.fragment)
    tab.tap("f6", "d6")
    assert "catch your own band" in tab.refusal
    assert marked(tab) == {CLASSIC_BOARD.holes_by_name["d6"]}
    tab.tap("f6", "b7")
    assert tab.title == "You win!"


def test_the_block_is_praised_only_once_it_has_worked(open_tab):
    tab = open_tab(BLOCK.fragment)
    tab.play(parse_action(BLOCK.answer))
    assert tab.title == "Blue is thinking…"
    tab.wait()
    assert tab.title == "Blocked!"


def test_laying_asks_for_two_pegs_until_it_has_them(open_tab):
    tab = open_tab(LAY.fragment)
    for taps in (4, 20), ("f6",):
        tab.tap(*taps)
        assert "two pegs" in tab.detail
    tab.tap("c3")
    assert tab.detail.startswith("Hook more pegs")


@every_lesson
def test_the_answer_shown_is_also_said_and_nothing_is_said_twice(open_tab, lesson):
    tab = open_tab(lesson.fragment)
    opening = tab.heard
    tab.press("show-answer")
    assert all(hole in opening + tab.heard for hole in re.findall("[a-h][1-8]", lesson.answer))
    tab.play(parse_action(lesson.answer))
    said = tab.heard.split(". ")
    assert len(said) == len(set(said)) > 1


def test_progress_is_remembered_and_survives_nonsense():
    storage = MemoryStorage({"setting:lessons": "99 banana 1"})
    store_of(storage).passed_lessons.mark(COVERED.number)
    assert storage["setting:lessons"] == "1 3 99 banana"
    left = unfinished_lessons(store_of(storage).passed_lessons)
    assert left == [step for step in STEPS if step not in (FREE, COVERED)]


def main_offer(tab):
    tab.follow("")
    return [button.get("data-do") for button in tab.all("#choices .primary")]


def test_the_first_screen_offers_the_lessons_until_a_game_is_played(tab, open_tab):
    tab.follow(FREE.fragment)
    assert main_offer(tab) == ["next-lesson"]
    tab.follow(WON)
    assert main_offer(tab) == ["play-computer"]
    assert main_offer(open_tab(storage=tab.storage)) == ["play-computer"]


@every_lesson
@pytest.mark.parametrize("is_storage_full", [False, True])
def test_a_passed_lesson_is_still_passed_after_a_reload(open_tab, lesson, is_storage_full):
    tab = open_tab(lesson.fragment)
    if is_storage_full:
        fill_storage(tab)
    tab.play(parse_action(lesson.answer))
    tab.wait()
    before = tab.game, tab.title, tab.detail, tab.page.board.state.band_shown_alone
    tab.reload()
    assert (tab.game, tab.title, tab.detail, tab.page.board.state.band_shown_alone) == before


def test_a_reload_before_the_reply_still_brings_it(open_tab):
    tab = open_tab(BLOCK.fragment)
    tab.play(parse_action(BLOCK.answer))
    tab.reload()
    tab.wait()
    assert tab.title == "Blocked!"


def test_back_returns_to_the_lesson_as_it_was_passed(open_tab):
    tab = open_tab(FREE.fragment)
    tab.play(parse_action(FREE.answer))
    tab.press("open-lesson")
    assert tab.title == "2/30 · Two red bands"
    tab.back()
    assert tab.title == "Snap!"


def test_a_passed_lesson_says_so_when_it_is_taken_again(open_tab):
    tab = open_tab(FREE.fragment)
    assert "passed" not in tab.title
    tab.play(parse_action(FREE.answer))
    again = open_tab(FREE.fragment, storage=tab.storage)
    assert (again.title, again.game) == ("1/30 · Free a band (passed)", FREE.game)


@pytest.mark.parametrize(
    "interrupt",
    [lambda tab: tab.reload(), lambda tab: (tab.follow(FREE.fragment), tab.back())],
    ids=["reload", "back"],
)
def test_a_half_laid_band_stays_with_its_lesson(open_tab, interrupt):
    tab = open_tab(LAY.fragment)
    tab.tap(4, "f6")
    draft = tab.draft
    interrupt(tab)
    assert tab.draft == draft is not None


@pytest.mark.parametrize(
    "interrupt",
    [
        pytest.param(lambda tab, peg: tab.tap((0, 0)), id="a touch"),
        pytest.param(lambda tab, peg: tab.tap(peg), id="a chosen peg"),
        pytest.param(lambda tab, peg: tab.tap(peg, "d6", (0, 0)), id="a wrong try"),
        pytest.param(lambda tab, peg: (tab.press("menu"), tab.dismiss_sheet()), id="the menu"),
        pytest.param(lambda tab, peg: tab.reload(), id="a reload"),
    ],
)
@pytest.mark.parametrize(
    ("lesson", "word", "mark", "count"),
    [(COVERED, "marked", ".highlight", 3), (FREE, "arrow", ".suggestion", 1)],
    ids=["rings", "arrow"],
)
def test_a_mark_stays_while_the_words_speak_of_it(open_tab, interrupt, lesson, word, mark, count):
    tab = open_tab(lesson.fragment)
    interrupt(tab, lesson.answer[:2])
    assert word in tab.detail
    assert len(tab.all(f"#board {mark}")) == count
    tab.tap((0, 0))
    tab.play(parse_action(lesson.answer))
    assert word not in tab.detail
    assert not tab.all(f"#board {mark}")
