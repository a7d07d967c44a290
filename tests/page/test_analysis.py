"""The analysis board."""

import re

import pytest

from core.samples import SETUP
from force_core import parse_action, read_record
from page.saving import FINISHED
from page.test_any_board import GAMES
from page.test_computer_help import THROWN_AWAY

OPENING = FINISHED.up_to(18)


@pytest.fixture
def analyse(open_tab):
    def analyse(game, **options):
        tab = open_tab(game, **options)
        tab.from_menu("study")
        tab.press("show-tab", "engine")
        return tab

    return analyse


def bar(tab):
    return " ".join(node.get("aria-label") for node in tab.all("#dock-strip [role='img']"))


def listed(tab):
    return [button.get("data-with") for button in tab.buttons("engine-move")]


def arrows(tab):
    """The boldest first."""
    return [node.get("data-arrow") for node in tab.all("[data-layer='engine'] > g")][::-1]


def efforts(tab):
    """Lets the engine run until it rests."""
    asked = []
    while tab.clock.advance(200) or tab.workers.requests:
        [request] = tab.workers.requests.values()
        asked += request["arguments"]
        tab.workers.answer_one()
    return asked


@pytest.mark.parametrize(
    "game",
    [
        OPENING,
        GAMES[1].up_to(GAMES[1].setup_length),
        read_record(SETUP.replace("1", "2\nturn 2", 1)),
    ],
    ids=["classic", "variant", "composed"],
)
def test_the_best_moves_are_listed_drawn_and_playable(analyse, game):
    tab = analyse(game)
    tab.wait()
    moves = listed(tab)
    assert len(moves) == 3
    assert arrows(tab) == moves
    best = tab.all(".engine .value")[0].text_content()
    assert best in bar(tab)
    shares = re.findall(r"(\d+)%", bar(tab))
    assert sum(map(int, shares)) == (100 if game.variant.is_classic else 0)
    tab.press("engine-move", moves[1])
    assert tab.game == game.play(parse_action(moves[1]))
    assert (arrows(tab), bar(tab)) == ([], "Thinking…")


def test_it_deepens_rests_and_remembers(analyse):
    tab = analyse(OPENING)
    assert efforts(tab) == [1, 4, 16, 64, 160]
    moves = listed(tab)
    tab.press("undo")
    tab.press("redo")
    assert (listed(tab), efforts(tab)) == (moves, [])
    tab.press("think-longer")
    assert efforts(tab) == [640]
    assert not tab.buttons("think-longer")


def test_thinking_about_a_position_ends_when_the_board_leaves_it(analyse):
    tab = analyse(OPENING)
    [old] = tab.workers.requests
    tab.press("undo")
    [new] = tab.workers.requests
    assert new != old


@pytest.mark.parametrize("way", ["engine-switch", "return-to-game"])
def test_nothing_is_left_of_it_once_it_is_off(analyse, way):
    tab = analyse(OPENING)
    tab.workers.answer_one()
    tab.press("show-tab", "notes")
    assert arrows(tab)
    tab.press("show-tab", "engine")
    tab.press(way)
    assert (tab.workers.requests, arrows(tab), bar(tab), listed(tab)) == ({}, [], "", [])


def test_the_end_of_a_game_is_told_and_a_proof_is_marked(analyse):
    tab = analyse(THROWN_AWAY)
    assert (bar(tab), tab.workers.requests) == ("Red wins!", {})
    assert "The game is over" in tab.text(".engine")
    for winner, width in ("Red", "100.0%"), ("Blue", "0.0%"):
        tab.press("undo")
        tab.wait()
        assert bar(tab) == f"{winner} wins in 1, proved"
        assert tab.all(".chances i")[0].get("style") == f"width:{width}"


def test_a_set_up_is_not_analysed(open_tab):
    tab = open_tab(FINISHED.up_to(5))
    tab.from_menu("study")
    assert "finished set-up" in tab.detail
    assert (bar(tab), tab.workers.requests) == ("", {})


def test_a_name_stays_text(analyse):
    tab = analyse(OPENING.named("<u>'A", "<u>B"), language="fr")
    tab.wait()
    assert bar(tab).startswith("Chances de gagner\xa0: <u>'A ")
    assert not tab.all("u")


def test_turning_to_its_tab_switches_it_on(open_tab):
    tab = open_tab(OPENING)
    tab.from_menu("study")
    assert not bar(tab)
    tab.press("show-tab", "engine")
    assert bar(tab) == "Thinking…"
