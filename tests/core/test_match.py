"""Scoring a match, and its part of a link's tag."""

import pytest

from core.samples import RECORD, vectors
from force_core import read_link, read_record, write_link
from force_core.formats.link_tag import LinkTag, read_match, read_tag, write_match, write_tag
from force_core.formats.message import find_games
from force_core.rules.handicap import Handicap, with_handicap
from force_core.rules.match import Match, Result, Score, allows_match
from force_core.rules.race import pegs_to_clear
from force_core.rules.variant import CLASSIC

GAME = read_record(RECORD)
FINISHED = read_record(vectors("games")[0]["record"])
LINK, ID = write_link(GAME), "0123456789ab"
DRAW = Result(None)
TAG = LinkTag(ID, 2, Match(Result(1, 3)))


@pytest.mark.parametrize(
    ("results", "leader"),
    [
        ((Result(1, 1), Result(1, 0)), 1),
        ((Result(1, 3), Result(2, 4)), 2),
        ((Result(1, 3), Result(2, 2)), 1),
        ((Result(1, 3), Result(2, 3)), None),
        ((Result(1, 0), Result(2, 0)), None),
        ((Result(2, 0), DRAW), 2),
        ((DRAW, DRAW), None),
    ],
)
def test_wins_decide_and_then_margins(results, leader):
    assert Score(results).leader == Score(results[::-1]).leader == leader


def test_the_margin_is_the_losers_count():
    end = FINISHED.position
    winner = end.outcome.winner
    assert Result.of(FINISHED) == Result(winner, pegs_to_clear(end, 3 - winner))
    assert Result.of(FINISHED).margin > 0
    assert Result.of(FINISHED.up_to(len(FINISHED.actions) - 1)) is None


def test_the_first_result_follows_the_person_to_the_other_side():
    score = Match(Result(1, 3)).score(GAME)
    assert (score.wins(1), score.wins(2), score.margin(2), score.is_final) == (0, 1, 3, False)
    assert Match(DRAW).score(FINISHED).results == (DRAW, Result.of(FINISHED))


def test_a_handicap_rules_out_a_match():
    assert allows_match(CLASSIC)
    assert not allows_match(with_handicap(CLASSIC, Handicap.SMALL, 2))


def test_the_format_is_frozen():
    assert write_tag(TAG) == "-20123456789abbb-2103c5"
    assert write_tag(LinkTag(ID, match=Match())) == "-00123456789abf0-1000a6"


def test_only_what_can_be_written_is_read():
    wins = (Result(winner, margin) for winner in (1, 2) for margin in range(17))
    matches = {write_match(match): match for match in map(Match, (None, DRAW, *wins))}
    for digits in *(f"{number:04}" for number in range(4000)), "", "21", "2103\n", "21٣٣":
        assert read_match(digits) == matches.get(digits)


@pytest.mark.parametrize("around", ["{}", "Yours: https://example.org/{}.", "({})"])
def test_the_tag_is_found_in_a_message_even_if_wrapped(around):
    link = LINK + write_tag(TAG)
    assert (read_link(around.format(link)), read_tag(around.format(link))) == (GAME, TAG)
    for at in range(len(LINK), len(link)):
        [found] = find_games(around.format(f"{link[:at]}\n> {link[at:]}"))
        assert (found.game, found.tag) == (GAME, TAG)


def test_a_damaged_score_counts_as_none_and_spares_the_identity():
    tag, start = write_tag(TAG), len(write_tag(LinkTag(ID)))
    damaged = [tag[:length] for length in range(start, len(tag))] + [tag + "0"]
    for at in range(start + 1, len(tag)):
        damaged += [tag[:at] + other + tag[at + 1 :] for other in set("01239af") - {tag[at]}]
    for text in damaged:
        assert read_tag(LINK + text) == find_games(LINK + text)[0].tag == LinkTag(ID, 2)
