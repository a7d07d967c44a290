import pytest

from core.samples import vector_games
from force_core import read_record
from force_page.listeners.sound.tones import PEG, snap, sound_of
from page.positions import SETUP


@pytest.fixture
def tab(open_tab):
    """An empty board, for two people."""
    tab = open_tab()
    tab.new_game("full-game")
    return tab


def test_a_peg_knocks_a_band_twangs_and_a_move_does_one_then_the_other():
    game = read_record(SETUP + "moves d5-b4")
    assert sound_of(game.up_to(1)) == PEG
    assert sound_of(game.up_to(13)) == snap(game.position.bands[0].length)
    move = sound_of(game)
    knock, twang = move[: len(PEG)], move[len(PEG) :]
    assert knock == PEG
    assert min(tone.delay for tone in twang) > max(tone.length for tone in knock)


def test_a_freed_band_chimes_and_a_win_chimes_longer():
    game = vector_games()[0]
    freed = [sum(band.is_free for band in position.bands) for position in game.positions]
    plain, first_freed = game.up_to(17), game.up_to(freed.index(1))
    assert len(sound_of(plain)) < len(sound_of(first_freed)) < len(sound_of(game))


def test_a_shorter_band_sounds_higher():
    assert snap(9)[0].pitch > snap(24)[0].pitch


def test_only_a_step_forward_is_heard(tab):
    tab.tap("d4", "e4")
    assert tab.audio.tones == [*PEG, *PEG]
    tab.press("undo")
    assert tab.audio.tones == [*PEG, *PEG]
    tab.press("redo")
    assert tab.audio.tones == [*PEG, *PEG, *PEG]


def test_silence_outlasts_a_reload(tab):
    tab.change_setting("sound")
    tab.reload()
    tab.tap("d4")
    assert len(tab.game.actions) == 1
    assert tab.audio.tones == []


@pytest.mark.parametrize("setting", ["on", "off"])
def test_an_embed_starts_silent_and_leaves_the_setting_alone(open_tab, setting):
    tab = open_tab(embed="play")
    tab.storage["setting:sound"] = setting
    tab.tap("d4")
    assert tab.audio.tones == []
    tab.press("sound")
    tab.tap("e4")
    assert tab.audio.tones == [*PEG, *PEG]
    assert tab.storage == {"setting:sound": setting}
