"""Whole messages, mangled addresses and odd names, as the page meets them."""

import pytest

from core.samples import RECORD
from force_core import Game, read_record, write_link, write_record
from force_core.drawing import position_svg
from force_core.drawing.snippet import snippet
from force_core.formats.link_tag import LinkTag, write_tag
from force_core.names import shown_name
from force_core.puzzles import Puzzle, links_by_length
from force_page.platform.urls import split_fragment

GAME = read_record(RECORD).named("Ada", "Bo")
EARLIER = GAME.up_to(19)
TAG = write_tag(LinkTag("0123456789ab", 2))
LINK = write_link(GAME) + TAG
PUZZLE = links_by_length()[1][0]
HOSTILE = ["a" * 60_000, "e" + "\u0301" * 5000, "\u202eAda\u2069\u2067"]


@pytest.mark.parametrize("encode", [str, str.encode], ids=["paste", "file"])
def test_a_wrapped_link_opens_with_its_tag(tab, encode):
    tab.paste(encode(f"Your turn: <x.org/%23{LINK[1:50]}\n> {LINK[50:-5]}\n> {LINK[-5:]}>. Bo"))
    assert tab.game == GAME
    assert "0123456789ab" in tab.history.fragment()


def test_a_puzzle_opens_from_a_sentence(tab):
    tab.paste(f"Try this (https://x.org/{PUZZLE}), it is fun")
    assert tab.history.fragment() == PUZZLE


@pytest.mark.parametrize(("index", "game"), [(0, GAME), (1, EARLIER)])
def test_the_page_asks_which_of_two_games(tab, index, game):
    tab.visit("games")
    tab.press("import")
    tab.fill(record=f"{LINK}\n\nAda wrote:\n{write_record(EARLIER)}")
    tab.press("open-record")
    assert len(tab.all("#sheet .game img")) == 2
    assert "4 moves" in tab.text("#sheet [data-with='0']")
    assert "Furthest on" in tab.text("#sheet [data-with='0']")
    assert "3 moves" in tab.text("#sheet [data-with='1']")
    assert not tab.saves
    tab.press("open-found", str(index))
    assert (tab.game, bool(tab.sheet)) == (game, False)


def test_a_move_above_a_quoted_record_is_named(tab):
    tab.paste(f"My move: e4-b4\n{write_record(EARLIER)}")
    assert "Line 1: e4-b4" in tab.text("#sheet [role='alert']")


@pytest.mark.parametrize("mangled", ["#%23", "##", "#/%2523"])
def test_a_mangled_fragment_opens(open_tab, mangled):
    assert open_tab(mangled + LINK[1:]).game == GAME
    assert open_tab(mangled + PUZZLE[1:]).game == Puzzle.read(PUZZLE).game


def test_an_encoded_number_sign_starts_the_fragment():
    assert split_fragment(f"x.org/?lang=fr%23{LINK[1:]}") == ("x.org/?lang=fr", LINK)
    assert split_fragment(f"x.org/?title=%23p1{LINK}") == ("x.org/?title=%23p1", LINK)
    assert split_fragment("x.org/?title=%23p1#") == ("x.org/?title=%23p1", "")


def test_a_save_with_an_odd_name_opens_whole(open_tab):
    game = Game().named(": Ada", "Bo pegs d4").play(GAME.actions[0])
    tab = open_tab(game)
    tab.play(GAME.actions[1])
    for key, value in list(tab.storage.items()):
        tab.storage[key] = value.replace("# names as typed\\n", "")
    assert [saved.game.names for saved in tab.saves.values()] == [game.names]


def is_tame(text):
    return not any(part in text for part in ("a" * 61, "\u0301" * 5, "\u202e", "\u2067"))


@pytest.mark.parametrize("name", HOSTILE, ids=["long", "marks", "override"])
def test_a_hostile_name_is_kept_but_shown_tame(tab, name):
    game = GAME.named(name, "Bo")
    tab.paste(write_record(game))
    tab.play(game.position.legal_moves[0])
    assert tab.game.names == game.names
    assert is_tame(tab.text("#seat-1") + tab.title + tab.heard)
    tab.visit("games")
    assert "Bo" in tab.text(".games")
    assert is_tame(tab.text(".games"))
    assert is_tame(position_svg(game))
    poster = snippet(game, "https://example.org/", fragment="#g")
    assert "&#8238;" not in poster
    assert "&#769;" * 5 not in poster


def test_a_right_to_left_name_is_isolated_and_others_are_untouched():
    assert shown_name("\u05d3\u05df 2") == "\u2068\u05d3\u05df 2\u2069"
    for name in "Zoë", "Nguye\u0302\u0303n", "\U0001f469\u200d\U0001f680":
        assert shown_name(name) == name
