"""The review beside the board, and learning from one's mistakes."""

import pytest

from force_core import parse_action
from force_core.engine.findings import BandJudgement
from force_core.rules.race import winning_moves
from force_core.rules.study import path_of
from force_page.screens.study.review.graph import PLOT
from force_page.state.seats import ladder_seat
from force_page.thinking import jobs
from page.saving import seats, set_players
from page.test_against_computer import EVENTFUL
from page.test_computer_help import THROWN_AWAY
from page.test_study import study

RIVAL = str(ladder_seat("libra"))
_JUDGED = {}


@pytest.fixture(autouse=True)
def judge_each_move_once(monkeypatch):
    def judge(position, played, budget, judge=jobs.judge):
        if (position, played) not in _JUDGED:
            _JUDGED[position, played] = yield from judge(position, played, budget)
        return _JUDGED[position, played]

    def judge_band(position, played, budget):
        """These tests are about moves, so no band competes with them."""
        yield
        return BandJudgement(played, 0.5, 0.5)

    monkeypatch.setattr(jobs, "judge", judge)
    monkeypatch.setattr(jobs, "judge_band", judge_band)


@pytest.fixture
def review(open_tab):
    def review(game=EVENTFUL, embed=None, **players):
        tab = open_tab(game, embed=embed)
        if players:
            set_players(tab, **players)
        tab.press("review")
        tab.wait()
        return tab

    return review


def turns(tab):
    return [int(button.get("data-with")) for button in tab.buttons("show-turn")]


def better_line(tab, number=0):
    return tuple(map(parse_action, tab.all(".turn .better")[number].text_content().split()[1:]))


def test_the_graph_moves_through_the_game_and_follows_the_board(review):
    tab = review()
    assert tab.sheet is None
    tab.press("review-move", 19)
    assert tab.game == EVENTFUL.up_to(19)
    tab.fill(**{"review-slider": 21})
    assert tab.game == EVENTFUL.up_to(21)
    for x, count in (0.5, 20), (1.2, 28), (-0.1, 12), (0.25, 16):
        tab.document.drag_handlers[PLOT]([(0, 0), (x, 0.5)], False)
        assert tab.game == EVENTFUL.up_to(count)
    tab.press("redo")
    [slider] = tab.all(".graph input")
    assert slider.value == "17"
    assert slider.get("aria-valuetext").startswith(f"1. {EVENTFUL.actions[16]}, Red ")
    assert tab.all("#review-cursor")[0].get("style") == "left:31.2%"


def test_a_turning_point_shows_both_moves_and_its_better_line_joins_the_study(review):
    tab = review()
    index, line = turns(tab)[0], better_line(tab)
    before = EVENTFUL.up_to(index)
    tab.press("show-turn", index)
    assert tab.values("data-arrow") == sorted(map(str, (line[0], EVENTFUL.actions[index])))
    tab.press("better-line", index)
    assert (tab.game, tab.page.session.history.game) == (
        before.play(line[0]),
        before.play_all(line),
    )
    assert study(tab).main_line == EVENTFUL
    assert not tab.values("data-arrow")
    tab.press("review-move", 28)
    assert tab.game == EVENTFUL


def test_a_review_that_was_stopped_or_left_goes_on_from_there(open_tab):
    tab = open_tab(EVENTFUL)
    for number, way in enumerate(("stop-review", "return-to-game", "stop-review"), 1):
        tab.press("review")
        assert tab.text("#review-progress") == f"Band {number}"
        tab.workers.answer_one()
        tab.clock.advance(10)
        tab.press(way)
        assert not tab.workers.requests


def test_the_review_is_drawn_again_after_another_tab(review):
    tab = review()
    found = turns(tab)
    tab.press("show-tab", "notes")
    tab.press("show-tab", "review")
    assert turns(tab) == found != []


def test_another_game_does_not_show_the_last_review(review):
    tab = review()
    tab.follow(THROWN_AWAY)
    tab.from_menu("study")
    tab.press("show-tab", "review")
    assert not tab.all(".turn, .graph .mark")
    assert tab.text("#review-progress") == "Band 1"


def test_its_tab_starts_a_review_but_leaves_a_stopped_one_alone(open_tab):
    tab = open_tab(EVENTFUL)
    tab.from_menu("study")
    tab.press("show-tab", "review")
    tab.press("stop-review")
    tab.press("show-tab", "notes")
    assert tab.values("data-dock") == ["notes"]
    tab.press("show-tab", "review")
    assert tab.buttons("review")
    assert not tab.workers.requests


def test_findings_join_the_study_in_one_step_and_spare_its_own_notes(review):
    tab = review()
    first, second, *_ = (path_of(EVENTFUL)[: index - 15] for index in turns(tab))
    tab.press("review-move", 16 + len(first))
    tab.press("show-tab", "notes")
    tab.fill(**{"study-comment": "Mine"})
    tab.press("show-tab", "review")
    before = study(tab)
    tab.press("annotate")
    nodes = study(tab).nodes
    assert nodes[first].note.comment == "Mine"
    assert nodes[second].note.comment == tab.all(".turn > p:first-of-type")[1].text_content()
    assert "?" in nodes[second].note.judgement
    assert (*second[:-1], *better_line(tab, 1)) in nodes
    assert [saved.study for saved in tab.saves.values() if saved.is_study] == [study(tab)]
    assert not tab.buttons("annotate")
    tab.press("undo-change")
    assert study(tab) == before


def test_a_study_remembers_the_opponent_of_its_game(open_tab):
    tab = open_tab(EVENTFUL)
    set_players(tab, seat2=RIVAL)
    tab.from_menu("study")
    tab.reload()
    tab.press("show-tab", "review")
    tab.wait()
    tab.press("play-from")
    assert (seats(tab), tab.game.names) == (("here", RIVAL), EVENTFUL.names)


@pytest.mark.parametrize("embed", [None, "play"])
def test_learning_from_mistakes_from_start_to_end(review, embed):
    tab = review(embed=embed)
    found, best, before = turns(tab), better_line(tab)[0], study(tab)
    tab.press("practise")
    assert (tab.title, tab.game) == (f"1 of {len(found)}: Do better", EVENTFUL.up_to(found[0]))
    assert str(best) not in tab.text("#game")
    assert "Find a better move" in tab.heard
    tab.play(EVENTFUL.actions[found[0]])
    assert "the move of the game" in tab.detail
    tab.press("practice-retry")
    tab.press("hint")
    assert tab.detail == f"Try lifting the peg in {str(best)[:2]}."
    tab.play(best)
    assert tab.title.endswith("Good move!")
    tab.press("practice-next")
    tab.press("practice-solution")
    assert tab.title == f"2 of {len(found)}: {tab.game.actions[-1]} was better"
    for _ in found[1:]:
        tab.press("practice-next")
    assert tab.detail == f"Better moves found: 1 of {len(found)}."
    assert tab.detail in tab.heard
    tab.press("practice-leave")
    assert (study(tab), turns(tab)) == (before, found)


@pytest.mark.parametrize("wins", [True, False])
def test_the_engine_judges_any_other_try(review, wins):
    game = next(
        THROWN_AWAY.up_to(n + 1)
        for n, position in enumerate(THROWN_AWAY.positions)
        if (moves := winning_moves(position)) and THROWN_AWAY.actions[n] not in moves
    )
    position, tab = game.positions[-2], review(THROWN_AWAY, seat1=RIVAL)
    best = better_line(tab, turns(tab).index(len(game.actions) - 1))[0]
    tab.press("practise")
    while tab.game.position != position:
        assert tab.game.position.turn == 2
        tab.press("practice-next")
    others = set(position.legal_moves) - {best, game.actions[-1]}
    tab.play(min(move for move in others if (move in winning_moves(position)) == wins))
    assert tab.title.endswith("Thinking…")
    tab.wait()
    assert tab.title.endswith("Good move!" if wins else "Not that one")
    assert tab.title in tab.heard


@pytest.mark.parametrize("way", ["back", "reload", "leave"])
def test_leaving_the_mistakes_returns_to_the_same_saved_study(review, way):
    tab = review()
    tab.press("better-line")
    before, keys = study(tab), set(tab.saves)
    tab.press("practise")
    tab.press("practice-solution")
    tab.press("practice-leave") if way == "leave" else getattr(tab, way)()
    assert (study(tab), set(tab.saves)) == (before, keys)
