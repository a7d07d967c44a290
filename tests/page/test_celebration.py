"""A win is celebrated, and an opponent's face reacts."""

import pytest

from core.samples import vector_games
from force_core import parse_action, write_link
from force_core.drawing.faces import Mood, face_svg
from force_core.engine.ladder import OPPONENTS
from force_core.puzzles import Puzzle, links_by_length
from force_core.rules.race import move_effect, threats
from force_page.board_screen.moods import mood_of
from force_page.listeners.sound.tones import fanfare, star
from force_page.screens.learn.course import STEPS
from force_page.state.destinations import NewGame
from force_page.state.history import History
from force_page.state.seats import Seats, ladder_seat
from force_page.ui.switches import SOUND

GAME = vector_games()[0]
ALMOST, WINNER = GAME.up_to(len(GAME.actions) - 1), GAME.position.outcome.winner


@pytest.fixture
def open_tab(open_tab):
    def with_motion(*arguments):
        tab = open_tab(*arguments)
        tab.document.reduces_motion = False
        return tab

    return with_motion


def is_celebrating(tab):
    return bool(tab.all("[data-celebrating], #celebration i"))


def against_luna(tab, player):
    tab.page.go(NewGame(ALMOST, Seats.against(ladder_seat("luna"), player)))
    tab.page.render()


def test_a_win_is_celebrated_for_about_two_seconds(tab):
    against_luna(tab, WINNER)
    tab.play(GAME.actions[-1])
    tab.clock.advance(1500)
    assert is_celebrating(tab)
    assert tab.values("data-mood") == ["beaten"]
    tab.clock.advance(1000)
    assert not is_celebrating(tab)


@pytest.mark.parametrize("skip", [lambda tab: tab.tap("a2"), lambda tab: tab.key("x")])
def test_a_tap_or_a_key_skips_to_the_result(open_tab, skip):
    tab = open_tab(write_link(ALMOST))
    tab.play(GAME.actions[-1])
    assert is_celebrating(tab)
    skip(tab)
    assert not is_celebrating(tab)
    assert tab.all("#ending .primary")


def test_a_loss_or_an_old_win_is_not_celebrated(open_tab):
    tab = open_tab(write_link(GAME))
    assert not is_celebrating(tab)
    against_luna(tab, 3 - WINNER)
    tab.page.session.play(GAME.actions[-1])
    assert tab.page.session.position.outcome
    assert not is_celebrating(tab)


def test_a_solved_puzzle_is_celebrated_until_the_next_opens(open_tab):
    puzzle = Puzzle.read(links_by_length()[1][0])
    tab = open_tab(puzzle.link)
    tab.play(puzzle.solution)
    assert is_celebrating(tab)
    tab.press("next-puzzle")
    assert not is_celebrating(tab)


def test_a_passed_lesson_is_celebrated_with_its_stars(open_tab):
    tab = open_tab(STEPS[0].fragment)
    assert not is_celebrating(tab)
    tab.play(parse_action(STEPS[0].answer))
    tab.clock.advance(100)
    assert len(tab.all("[data-celebrating] .arriving .earned")) == 3


def test_nothing_moves_under_reduced_motion(open_tab):
    tab = open_tab(write_link(ALMOST))
    tab.document.reduces_motion = True
    tab.play(GAME.actions[-1])
    assert tab.all("#ending .primary")
    assert not is_celebrating(tab)


@pytest.mark.parametrize("is_on", [True, False])
def test_its_sounds_follow_the_switch(tab, monkeypatch, is_on):
    played = []
    monkeypatch.setattr(tab.audio, "play", played.append)
    monkeypatch.setattr(type(SOUND), "is_on", lambda *_: is_on)
    tab.page.celebration.start(1, stars=2)
    tab.wait()
    assert played == ([fanfare(), star(0), star(1)] if is_on else [])


def test_a_face_reacts_to_a_block_and_a_threat():
    seen = set()
    for count in range(17, len(GAME.actions)):
        before, after = GAME.positions[count - 1 : count + 1]
        moods = [mood_of(player, History(GAME, count)) for player in (after.turn, before.turn)]
        if threats(after):
            assert moods == [Mood.WORRIED, Mood.PLEASED]
        elif move_effect(before, GAME.actions[count - 1]) in ("blocks", "both"):
            assert moods == [Mood.STARTLED, Mood.PLEASED]
        else:
            assert moods == [Mood.CALM, Mood.CALM]
        seen.add(moods[0])
    assert len(seen) == 3


def test_every_opponent_has_a_face_for_each_mood():
    faces = {face_svg(opponent.key, mood) for opponent in OPPONENTS for mood in Mood}
    assert len(faces) == len(OPPONENTS) * len(Mood)
