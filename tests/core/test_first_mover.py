"""Whoever lays first moves second, where the record says so."""

import pytest

from force_core import (
    Game,
    Reason,
    Refusal,
    Study,
    Variant,
    read_link,
    read_record,
    write_link,
    write_record,
)
from force_core.formats.record.strict import read_written_record
from force_core.setups import ready_setup

READY = ready_setup(0)
FULL = Game.of(Variant().for_full_game).play_all(READY.actions)


def test_blue_lays_the_last_band_and_then_moves():
    assert [position.turn for position in FULL.positions[-5:]] == [1, 2, 1, 2, 2]
    assert READY.position.turn == 1
    assert FULL.play(FULL.position.legal_moves[0]).position.turn == 1


@pytest.mark.parametrize(
    ("variant", "line"),
    [
        (Variant(first_mover=2), "rules first 2"),
        (Variant(pegs=8, stretch=(20, 22), first_mover=2), "rules pegs 8 stretch 20 22 first 2"),
    ],
)
def test_records_saves_and_links_say_who_moves_first(variant, line):
    game = Game.of(variant)
    assert write_record(game) == f"force 3\n{line}\n"
    assert read_record(write_record(game)) == read_written_record(write_record(game)) == game
    assert read_link(write_link(game)) == game != Game()


@pytest.mark.parametrize(
    "line",
    [
        "rules first 2 pegs 8 stretch 20",
        "Rules: stretch 20, first 2, pegs 8",
        "règles premier 2 chevilles 8 étirement 20",
    ],
)
def test_the_rules_come_in_any_order(line):
    assert read_record(f"force 3\n{line}\npegs d4").variant == Variant(
        pegs=8, stretch=(20, 20), first_mover=2
    )


def test_the_lowest_format_that_holds_a_game_is_written():
    assert write_record(read_record("force 3\nrules first 1\npegs d4")) == "force 1\npegs d4\n"
    assert Study.of(FULL).main_line == read_record(write_record(FULL))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("force 1\nrules first 2", Reason.NEEDS_FORMAT_3),
        ("force 2\nrules pegs 8 first 2", Reason.NEEDS_FORMAT_3),
        ("force 3\nrules first 3", Reason.NO_SUCH_PLAYER),
        ("force 3\nrules first", Reason.NO_SUCH_PLAYER),
    ],
)
def test_a_bad_line_is_refused_by_its_number(text, reason):
    with pytest.raises(Refusal) as caught:
        read_record(text)
    assert (caught.value.reason, caught.value.line) == (reason, 2)
