"""The card that gives a game's result."""

import pytest

from force_core import read_link
from force_core.rules.race import pegs_to_clear, winning_moves
from force_core.rules.variant import CLASSIC
from force_page.screens.puzzles.progress import LINKS
from harness.games import DRAWN, LESSON_TRIES, WON, reference_game

NEARLY_WON = WON.up_to(len(WON.actions) - 1)


def offered(tab, within):
    return [button.get("data-do") for button in tab.all(f"{within} [data-do]")]


def test_it_says_who_won_how_and_by_how_much(open_tab):
    tab = open_tab(NEARLY_WON.named("<i>Ada", "Bo"))
    assert not tab.text("#ending")
    tab.play(WON.actions[-1])
    assert (tab.text("#ending h2"), tab.text("#headline")) == ("Bo wins!", "")
    assert "Both bands are straight" in tab.text("#ending")
    moves, left = (item.text_content() for item in tab.all("#ending li"))
    assert moves == f"{len(WON.actions) - CLASSIC.setup_length} moves"
    assert left.startswith(f"<i>Ada: {pegs_to_clear(WON.position, 1)} peg")


@pytest.mark.parametrize(
    ("game", "counts"), [(DRAWN, 2), (reference_game("both freed at once"), 0)]
)
def test_it_counts_pegs_for_whoever_has_any_left(open_tab, game, counts):
    assert open_tab(game).text("#ending ul").count("to clear") == counts


def test_it_waits_for_the_snap(open_tab):
    tab = open_tab(NEARLY_WON)
    tab.document.reduces_motion = False
    tab.play(WON.actions[-1])
    assert tab.all("#board.snapping")
    while tab.all("#board.snapping"):
        assert not tab.text("#ending")
        tab.clock.advance(16)
    tab.clock.advance(50)
    assert tab.text("#ending h2") == "Blue wins!"


def test_undo_during_the_snap_brings_no_card(open_tab):
    tab = open_tab(NEARLY_WON)
    tab.document.reduces_motion = False
    tab.play(WON.actions[-1])
    tab.press("undo")
    tab.wait()
    assert not tab.text("#ending")


def test_it_has_three_buttons_and_shows_only_at_the_end(open_tab):
    tab = open_tab(WON)
    assert offered(tab, "#ending") == ["rematch", "review", "share"]
    tab.key("ArrowLeft")
    assert not tab.text("#ending")
    tab.play(WON.actions[-1])
    assert offered(tab, "#ending") == ["rematch", "review", "share"]


def test_undo_is_in_the_menu_once_the_game_is_over(open_tab):
    tab = open_tab(WON)
    tab.from_menu("undo")
    assert (tab.game, tab.sheet, tab.text("#ending")) == (NEARLY_WON, None, "")


def test_share_gives_the_link_and_says_so(open_tab):
    tab = open_tab(WON)
    tab.press("share")
    tab.press("send-link")
    assert read_link(tab.sharing.clipboard) == WON
    assert "Link copied" in tab.text("#ending")


def test_a_winning_move_that_is_still_to_be_sent_leads_the_card(open_tab):
    tab = open_tab(NEARLY_WON)
    tab.play(WON.actions[-1])
    assert tab.text("#ending .primary") == "Send your move"
    assert offered(tab, "#ending") == ["send-link", "review", "rematch"]


def test_typing_keeps_the_focus(open_tab):
    tab = open_tab(NEARLY_WON)
    tab.from_menu("type-action")
    tab.fill(typed=WON.actions[-1])
    tab.key("Enter")
    assert tab.text("#ending")
    assert tab.document.focused.get("name") == "typed"
    assert "Blue wins!" in tab.heard


@pytest.mark.parametrize(
    ("kind", "buttons"),
    [("play", ["rematch", "review", "reset"]), ("replay", []), ("diagram", [])],
)
def test_only_a_playable_embed_has_it(open_tab, kind, buttons):
    assert offered(open_tab(WON, embed=kind), "#ending") == buttons


def test_a_lesson_has_none(open_tab):
    number, tries = next((n, t) for n, t in LESSON_TRIES.items() if t[3] == "You win!")
    tab = open_tab(f"#l{number}")
    tab.tap(*tries[2].split("-"))
    assert tab.game.position.outcome
    assert not tab.text("#ending")


def test_a_puzzle_has_none(tab):
    tab.follow(LINKS[0])
    tab.play(winning_moves(tab.game.position)[0])
    assert tab.game.position.outcome
    assert not tab.text("#ending")


def test_it_leads_to_the_review(open_tab):
    tab = open_tab(WON)
    tab.press("review")
    tab.wait()
    assert tab.all("#dock .graph .line")
    assert tab.shell.screen.study().main_line == WON
