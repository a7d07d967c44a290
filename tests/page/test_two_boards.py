"""A second board on the page shares nothing with the first."""

import pytest
from lxml import html

from fake_browser.tab import sample_at
from force_core import parse_action, read_record
from force_core.drawing import live_board
from force_page.board.board import Board
from force_page.board.events import ActionMade, GestureRefused
from force_page.board.state import BoardData, Marks
from page.positions import PEGS, SETUP

GAME = read_record(SETUP)
MOVE = parse_action("d5-b4")


class SecondBoard:
    def __init__(self, tab):
        tab.all("body")[0].append(html.fragment_fromstring(live_board("second")))
        self.events = []
        self.board = Board(tab.platform, "#second", self.events.append)
        self.listener = tab.document.boards["#second"]

    def show(self, game, **options):
        self.board.show(BoardData(game.position, game.actions[-1], takes_input=True), **options)
        self.board.view.draw(Marks())

    def tap(self, *spots):
        for spot in spots:
            self.listener.pointer_down(sample_at(spot), False)
            self.listener.pointer_up(sample_at(spot))
            self.board.view.redraw()

    def emitted(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def picture(tab, selector):
    return html.tostring(tab.all(selector)[0])


@pytest.fixture
def tab(open_tab):
    return open_tab(GAME)


@pytest.fixture
def second(tab):
    second = SecondBoard(tab)
    second.show(GAME)
    return second


def test_each_draws_its_own_position(tab, second):
    first = picture(tab, "#board")
    second.show(read_record("force 1\npegs a2 h7"))
    assert {peg.get("data-peg") for peg in tab.all("#second [data-peg]")} == {"a2", "h7"}
    assert not tab.all("#second [data-route]")
    assert picture(tab, "#board") == first


def test_a_board_tells_only_its_owner_and_waits_to_be_given_the_next_position(tab, second):
    first = picture(tab, "#board")
    second.tap("a4", "d5", "b4")
    assert len(second.emitted(GestureRefused)) == 1
    assert second.emitted(ActionMade) == [ActionMade(MOVE)]
    assert second.board.state.data.position == GAME.position
    assert (tab.page.session.history.shown, tab.refusal) == (GAME, "")
    assert picture(tab, "#board") == first


def test_a_move_on_the_first_leaves_a_half_laid_band_on_the_second(tab, second):
    second.show(read_record(PEGS))
    second.tap(2, "d5")
    before, heard = picture(tab, "#second"), len(second.events)
    tab.play(MOVE)
    assert tab.page.session.history.last_action == MOVE
    assert (picture(tab, "#second"), len(second.events)) == (before, heard)
    second.tap(23)
    assert str(second.board.state.draft.route) == "2 d5- 23"


def test_a_drag_on_one_outlasts_a_tap_on_the_other(tab, second):
    tab.down("d5")
    tab.move("b4")
    second.tap("f6")
    tab.up()
    assert tab.page.session.history.last_action == MOVE
    assert second.board.state.tool.source == (6, 6)


def test_each_has_its_own_tab_stop(tab, second):
    second.board.view.targets[2, 2].focus()
    assert [each.get("data-hole") for each in tab.all("[data-hole][tabindex='0']")] == ["d5", "b2"]


def test_only_the_board_that_moved_is_animated(tab, second):
    tab.document.reduces_motion = False
    second.show(GAME.play(MOVE), came_from=GAME.position)
    assert [board.get("id") for board in tab.all(".snapping")] == ["second"]
    tab.wait()
    assert not tab.all(".snapping")
