"""Changing one's mind half way through a move."""

import pytest

from fake_browser import SUPPLY
from force_page.screens.puzzles.progress import LINKS
from harness.games import PLAYING


def chosen(tab):
    tool = tab.page.board.state.tool
    return tool.source or tool.target


@pytest.mark.parametrize("first", [[], ["d5"], ["f6"], ["c8"]])
@pytest.mark.parametrize("end", ["d5", SUPPLY, (0, 5)])
def test_a_peg_dragged_back_to_its_hole_or_off_the_map_is_put_down(open_tab, first, end):
    tab = open_tab(PLAYING)
    tab.tap(*first)
    tab.drag("d5", "b4", end)
    assert (chosen(tab), tab.game, tab.refusal) == (None, PLAYING, "")


WAYS_BACK = {
    "the button": lambda tab, _: tab.press("put-back"),
    "a tap on it": lambda tab, hole: tab.tap(hole),
    "a tap on it after a refusal": lambda tab, hole: tab.tap("a4", hole),
    "a tap on the card": lambda tab, _: tab.tap(SUPPLY),
    "a drag to the card": lambda tab, hole: tab.drag(hole, SUPPLY),
    "a drag to the frame": lambda tab, hole: tab.drag(hole, (0, 5)),
    "Escape": lambda tab, _: tab.key("Escape"),
    "Undo": lambda tab, _: tab.press("undo"),
    "Ctrl+Z": lambda tab, _: tab.key("z", control=True),
}


@pytest.mark.parametrize("way", WAYS_BACK)
def test_the_spare_can_be_taken_back(open_tab, way):
    tab = open_tab(PLAYING)
    tab.tap("c8")
    assert "tap the spare to take it back" in tab.detail
    WAYS_BACK[way](tab, "c8")
    assert (chosen(tab), tab.game) == (None, PLAYING)
    assert not tab.buttons("put-back")


@pytest.mark.parametrize("link", ["#l1", LINKS[0]])
def test_lessons_and_puzzles_offer_the_spare_back_too(tab, link):
    tab.follow(link)
    tab.tap(tab.game.position.legal_moves[0].target)
    assert "tap the spare to take it back" in tab.detail
    tab.press("put-back")
    assert chosen(tab) is None
