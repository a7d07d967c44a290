from page.driving import SETUP

from force_core import read_record
from force_page.features.sound.tones import PEG, snap, sound_of


def test_a_peg_knocks_a_band_twangs_and_a_move_does_one_then_the_other():
    game = read_record(SETUP + "moves d5-b4")
    assert sound_of(game.up_to(1)) == PEG
    assert sound_of(game.up_to(13)) == snap(game.position.bands[0].length)
    move = sound_of(game)
    knock, twang = move[: len(PEG)], move[len(PEG) :]
    assert knock == PEG
    assert min(tone.delay for tone in twang) > max(tone.length for tone in knock)


def test_a_shorter_band_sounds_higher():
    assert snap(9)[0].pitch > snap(24)[0].pitch
