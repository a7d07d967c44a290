"""A clock and an end off the board, in every form that a game travels in."""

import json
from dataclasses import replace

import pytest

from core.samples import RECORD, SETUP, VARIANT_RECORD, vectors
from force_cli.replay import positions_json, summary
from force_core import (
    Ending,
    Note,
    Outcome,
    Reason,
    Refusal,
    Study,
    TimeControl,
    read_link,
    read_record,
    read_study,
    write_link,
    write_record,
    write_study,
    write_study_link,
)
from force_core.drawing.blog.replay import replay_elements
from force_core.drawing.description import alt_text
from force_core.drawing.pictures import position_svg
from force_core.formats.link import is_same_game
from force_core.formats.record import read_written_study
from force_core.rules.match import Match, Result
from force_core.rules.position import DECLARED_OUTCOMES

GAME = read_record(RECORD)
FINISHED = read_record(vectors("games")[0]["record"])
IN_FORMAT_3 = RECORD.replace("force 1", "force 3")
NEXT_LINE = RECORD.count("\n") + 1
RESIGNED, CLOCK = Outcome(1, Ending.RESIGNATION), TimeControl(300, 5)


def refusal(text):
    with pytest.raises(Refusal) as caught:
        read_record(text)
    return caught.value.reason, caught.value.line


@pytest.mark.parametrize("outcome", [None, *DECLARED_OUTCOMES])
@pytest.mark.parametrize("clock", [None, CLOCK, TimeControl(9_999_999, 0)])
def test_every_form_gives_the_game_back(outcome, clock):
    for start in (*map(GAME.up_to, (0, 3, 13, 16, 20)), read_record(VARIANT_RECORD).up_to(9)):
        timed = start.timed(clock).named("Ada", "result 2 time")
        game = timed.ended(outcome) if outcome else timed
        text = write_record(game)
        assert text.startswith("force 3") == bool(outcome or clock)
        assert read_record(text) == read_link(write_link(game)) == game
        assert read_written_study(text) == Study.of(game)
        if game.actions:
            assert read_record(f"Hello\n{text}Well played!\n{write_link(game)}") == game


def test_the_spelling_of_a_record():
    game = GAME.up_to(1).timed(CLOCK).ended(RESIGNED)
    assert write_record(game) == "force 3\nclock 300+5\npegs g6\nresult 1 resignation\n"


def test_an_ended_game_takes_nothing_more():
    ended = GAME.ended(RESIGNED)
    with pytest.raises(Refusal, match="already over"):
        ended.play(GAME.position.legal_moves[0])
    with pytest.raises(Refusal, match="already over"):
        ended.ended(RESIGNED)
    assert (ended.up_to(20), ended.up_to(19)) == (ended, GAME.up_to(19))
    assert not is_same_game(ended, GAME)
    assert not is_same_game(GAME.timed(CLOCK), GAME)


@pytest.mark.parametrize(
    "text",
    [
        IN_FORMAT_3 + "Pendule : 300 + 5\nRÉSULTAT : 1 par abandon.\nMerci !",
        IN_FORMAT_3 + "\nClock,300+5\n\nResult: 1 by resignation\nResult was fair, I think",
        IN_FORMAT_3.replace("\n", "\nresult 1 resignation\nclock 300+5\n", 1),
        IN_FORMAT_3.replace("\n", " clock 300+5\n", 1).replace("\n", " ") + "result 1 resignation",
    ],
)
def test_as_people_type_them(text):
    assert read_record(text) == GAME.timed(CLOCK).ended(RESIGNED)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("clock 300", Reason.NOT_A_CLOCK),
        ("clock 0+5", Reason.NOT_A_CLOCK),
        ("clock 10000000+0", Reason.NOT_A_CLOCK),
        ("result 3 time", Reason.NOT_A_RESULT),
        ("result 1", Reason.NOT_A_RESULT),
        ("result 1 agreement", Reason.NOT_A_RESULT),
        ("result draw time", Reason.NOT_A_RESULT),
        ("result red resignation", Reason.NOT_A_RESULT),
        ("result 1 time result 2 time", Reason.SET_TWICE),
        ("``` result 1 time", Reason.OUTSIDE_RECORD),
    ],
)
def test_a_fault_is_refused_at_its_line(line, reason):
    assert refusal(IN_FORMAT_3 + line) == (reason, NEXT_LINE)


def test_nothing_ends_twice_or_goes_on_after_its_end():
    text = write_record(FINISHED).replace("force 1", "force 3")
    assert refusal(text + "result 1 time") == (Reason.GAME_OVER, text.count("\n") + 1)
    text = SETUP.replace("force 1", "force 3") + "result 1 time\nmoves h6-g8"
    assert refusal(text) == (Reason.GAME_OVER, text.count("\n") + 1)
    assert refusal(IN_FORMAT_3 + "result 1 time\npuzzle 2") == (Reason.GAME_OVER, NEXT_LINE)


@pytest.mark.parametrize("version", ["force 1", "force 2"])
def test_earlier_formats_keep_their_chatter_and_lose_no_line(version):
    text = RECORD.replace("force 1", version)
    for chatter in ("Result: 1-0 to me", "result was a draw", "Clock is ticking", "clock 5 pm ok"):
        assert read_record(text + chatter) == GAME
    for line in ("result 1 time", "clock 300+5"):
        assert refusal(text + line) == (Reason.NEEDS_FORMAT_3, NEXT_LINE)


def test_a_result_follows_the_main_line_of_a_study():
    ended, before = GAME.timed(CLOCK).ended(RESIGNED), GAME.up_to(19)
    other = next(move for move in before.position.legal_moves if move != GAME.actions[-1])
    study = Study.of(ended).with_line(before.play(other)).with_note((), Note("result 2 time"))
    assert study.main_line == ended
    assert read_study(write_study(study)) == read_study(write_study_link(study)) == study
    assert read_written_study(write_study(study)) == study
    assert not study.promoted((*GAME.actions[16:19], other)).declared
    assert not study.without(GAME.actions[16:]).declared
    assert not study.with_line(GAME.play(GAME.position.legal_moves[0])).declared


def test_replay_tells_the_result():
    ended = GAME.timed(CLOCK).ended(RESIGNED)
    *_, before, last = json.loads(positions_json(ended))
    assert (last["result"], last["to_move"], last["ending"]) == ("1", None, "resignation")
    assert (before["result"], before["ending"]) == (None, None)
    assert json.loads(positions_json(FINISHED))[-1]["ending"] == "board"
    assert summary(ended).startswith("Player 1 wins after 4 moves: the opponent resigned.")
    assert summary(GAME.up_to(2).ended(RESIGNED)).startswith("Player 1 wins during the set-up")


@pytest.mark.parametrize("count", [2, 13, 20])
def test_matches_and_pictures_have_the_winner(count):
    game = GAME.up_to(count).ended(Outcome(2, Ending.TIME))
    assert Match(Result(None)).score(game).wins(2) == 1
    assert "Blue wins!" in alt_text(game)
    star = "href='#star' transform='scale(.8)'"
    assert position_svg(game).count(star) == position_svg(game.undeclared).count(star) + 1
    study = Study.of(game)
    assert replay_elements(study, (), "", "").count("|over|2|") == 1
    assert "|over|" not in replay_elements(replace(study, declared=None), (), "", "")
