"""Saves and links of games that ended off the board."""

import pytest

from force_core import Ending, Outcome, TimeControl, write_link, write_record
from force_core.formats.link_tag import LinkTag, write_tag
from force_page.store.game_merge import merge_games
from force_page.store.saved_game import SavedGame
from force_page.store.studies import caught_up
from page.saving import GAME, only_key

RESIGNED = Outcome(1, Ending.RESIGNATION)
ENDED = GAME.ended(RESIGNED)


def saved(game):
    return SavedGame(write_record(game), len(game.actions), 0)


def tagged(game):
    return write_link(game) + write_tag(LinkTag("abcdefabcdef", 2))


@pytest.mark.parametrize("earlier", [GAME, GAME.up_to(18)])
def test_an_ended_game_is_the_later(earlier):
    assert merge_games(saved(earlier), saved(ENDED)).game == ENDED
    assert merge_games(saved(ENDED), saved(earlier)).game == ENDED


@pytest.mark.parametrize(
    "other",
    [
        GAME.ended(Outcome(2, Ending.TIME)),
        GAME.play(GAME.position.legal_moves[0]),
        GAME.timed(TimeControl(60)),
    ],
)
def test_versions_that_disagree_are_both_kept(other):
    assert merge_games(saved(other), saved(ENDED)) is None
    assert merge_games(saved(ENDED), saved(other)) is None


def test_a_study_takes_its_games_result():
    assert caught_up(saved(GAME), ENDED).game == ENDED


@pytest.mark.parametrize("link", [write_link, tagged])
def test_a_link_with_only_a_resignation_updates_its_save(open_tab, link):
    tab = open_tab()
    for game in (GAME, ENDED, ENDED, GAME):
        tab.follow(link(game))
    assert tab.saves[only_key(tab)].game == ENDED


def test_a_resignation_that_crossed_a_move_is_taken(open_tab):
    tab = open_tab()
    tab.follow(tagged(GAME))
    tab.play(GAME.position.legal_moves[0])
    tab.follow(tagged(ENDED))
    assert tab.saves[only_key(tab)].game == ENDED
