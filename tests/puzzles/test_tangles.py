"""Tangles: their records and links, the commands, and the collection."""

import json
from dataclasses import replace

import pytest

from force_cli.main import main
from force_core import (
    Reason,
    Refusal,
    parse_action,
    read_record,
    read_study,
    write_study,
    write_study_link,
)
from force_core.engine.search_task import finish
from force_core.formats.record import read_written_study
from force_core.tangles import Tangle, best_band, collection, daily, is_tangle_link
from mine_tangles import LEAST_GAP, lazy_count, measured

RECORD = "force 3\nrules pegs 6 stretch 12\ntangle 5\npegs b4 c2 c6 d5 e3 h7\n"
GAME = read_record(RECORD)
TANGLE = Tangle(GAME, 5, finish(best_band(GAME.position)).route)


@pytest.fixture
def force(tmp_path, capsys):
    def run(command, text, *options):
        (file := tmp_path / "record.txt").write_text(text)
        status = main([command, str(file), *options])
        output = capsys.readouterr()
        return status, output.out + output.err

    return run


def test_the_claim_survives_every_way_of_writing_it():
    study = read_study(RECORD)
    assert study == TANGLE.study == read_written_study(RECORD)
    assert write_study(study) == RECORD
    assert read_study(write_study_link(study)) == study
    assert read_study(f"Try https://example.org/{TANGLE.link}!\n\n{RECORD}") == study
    assert TANGLE.link.startswith("#t1")
    assert Tangle.read(TANGLE.link) == TANGLE
    assert is_tangle_link(TANGLE.link)
    assert not is_tangle_link(write_study_link(study))


@pytest.mark.parametrize("line", ["tangle 5", "Tangle: 5", "méli-mélo 5", "tangle 5\nGood luck!"])
def test_the_claim_may_come_last_and_be_typed_loosely(line):
    assert read_study(RECORD.replace("tangle 5\n", "") + line) == TANGLE.study


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("force 3", "force 2", Reason.NEEDS_FORMAT_3),
        ("tangle 5", "tangle 0", Reason.TANGLE_COUNT),
        ("tangle 5", "tangle 7", Reason.TANGLE_COUNT),
        ("tangle 5", "tangle", Reason.TANGLE_COUNT),
        ("tangle 5", "tangle 5\ntangle 4", Reason.SET_TWICE),
        (" h7", "", Reason.TANGLE_WITHOUT_BAND),
        ("force 3", "tangle 5\nforce 3", Reason.OUTSIDE_RECORD),
    ],
)
def test_a_claim_that_makes_no_sense_is_refused_with_its_line(old, new, reason):
    with pytest.raises(Refusal) as refusal:
        read_study(RECORD.replace(old, new))
    assert refusal.value.reason is reason
    assert refusal.value.line


@pytest.mark.parametrize("link", [TANGLE.link[:-1], replace(TANGLE, best=6).link])
def test_a_link_that_is_cut_or_whose_answer_falls_short_is_refused(link):
    with pytest.raises(Refusal) as refusal:
        Tangle.read(link)
    assert refusal.value.reason is Reason.LINK_DAMAGED


def test_stars():
    assert [TANGLE.stars(count) for count in range(6)] == [0, 0, 0, 1, 2, 3]


def test_force_tangle(force):
    status, output = force("tangle", RECORD, "--json")
    answer = json.loads(output)
    assert (status, answer["in_the_way"], TANGLE.count(parse_action(answer["route"]))) == (0, 5, 5)
    assert force("tangle", RECORD) == (0, f"band {answer['route']}\nPegs in the way: 5 of 6\n")
    assert force("tangle", "force 1\npegs d4")[0] == 1


def test_force_link_proves_the_claim_and_force_record_gives_it_back(force):
    assert force("link", RECORD) == (0, TANGLE.link + "\n")
    assert force("record", TANGLE.link) == (0, RECORD)
    for untrue in "tangle 4", "tangle 6":
        status, output = force("link", RECORD.replace("tangle 5", untrue))
        assert status == 1
        assert "puts 5 in the way" in output


def test_pictures_and_embeds_do_not_show_the_answer(force):
    assert force("svg", TANGLE.link) == force("svg", RECORD.replace("tangle 5\n", ""))
    status, output = force("embed", TANGLE.link, "--base", "https://example.org/")
    assert status == 0
    assert TANGLE.link in output
    assert "Put 5 pegs in the way" in output
    assert str(TANGLE.solution) not in output


def test_every_stored_solution_reaches_its_number():
    tangles = [Tangle.read(entry.link) for entry in collection()]
    assert len({tangle.game.position.pegs for tangle in tangles}) == len(tangles) >= 120
    assert all(tangle.count(tangle.solution) == tangle.best for tangle in tangles)


@pytest.mark.parametrize("index", [0, 40, 80, -1])
def test_a_sample_is_proved_and_measured_again(index):
    entry = collection()[index]
    tangle = Tangle.read(entry.link)
    position = tangle.game.position
    assert finish(best_band(position)).in_the_way == tangle.best
    assert tangle.best - lazy_count(position) >= LEAST_GAP
    assert measured(tangle.game)[0] == entry


def test_each_tangle_has_its_day():
    assert {daily(20_000 + day) for day in range(len(collection()))} == set(collection())
