"""A browser that translates the page must leave moves, holes and players' names alone."""

import re

import pytest

from harness.games import PLAYING, WON

KEPT = re.compile(r"\b[a-h][1-8]\b|Rose|Pierre")


def exposed(tab, selector):
    texts = (
        text
        for node in tab.all(selector)
        for text in node.xpath(".//text()[not(ancestor::*[@translate='no'])]")
    )
    return [text for text in texts if KEPT.search(text)]


@pytest.mark.parametrize("game", [PLAYING.up_to(3), PLAYING.up_to(13), PLAYING, WON])
def test_round_the_board(open_tab, game):
    tab = open_tab(game.named("Rose", "Pierre"))
    tab.tap("d5")
    assert KEPT.search(tab.text("#game"))
    assert exposed(tab, "#game") == []
    assert tab.all("#board[translate='no']")
