"""What an embed does differently from the full page."""

from force_core import parse_action, read_link
from harness.games import PLAYING

MOVE = parse_action("d5-b4")


def tones_of_a_move(tab):
    tab.audio.tones.clear()
    tab.play(MOVE)
    tab.wait()
    count = len(tab.audio.tones)
    tab.press("undo")
    return count


def test_the_computer_plays_in_an_embed(open_tab):
    tab = open_tab(PLAYING, embed="play")
    tab.press("oppose")
    tab.play(MOVE)
    tab.wait()
    assert "Your move" in tab.title
    assert len(tab.game.actions) == len(PLAYING.actions) + 2
    assert read_link(tab.all("#full-game")[0].get("href")) == tab.game


def test_an_embed_starts_silent_and_has_its_own_switch(open_tab):
    tab = open_tab(PLAYING, embed="play")
    assert tones_of_a_move(tab) == 0
    tab.press("sound")
    assert tab.buttons("sound")[0].get("aria-pressed") == "true"
    assert tones_of_a_move(tab) > 0


def test_the_full_page_starts_with_sound_and_remembers_a_mute(open_tab):
    tab = open_tab(PLAYING)
    assert tones_of_a_move(tab) > 0
    tab.from_menu("settings")
    tab.press("sound")
    tab.press("last-board")
    tab.reload()
    assert tones_of_a_move(tab) == 0
