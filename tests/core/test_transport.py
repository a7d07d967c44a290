"""Records as chat apps and mail programs copy them."""

import textwrap

import pytest

from core.samples import SETUP, VARIANT_RECORD
from force_core import Game, Reason, Refusal, read_record, read_study, write_link, write_record

RECORD = SETUP.replace("pegs", "player1 Ada\npegs") + "moves h6-g8 d8-c4"
STUDY = VARIANT_RECORD.replace("X", "*").strip() + "! {*Bold* (edited)\n[10:15] Bo: … Read more}"
GAME = read_record(RECORD)


def refusal_of(text):
    with pytest.raises(Refusal) as caught:
        read_record(text)
    return caught.value.reason, caught.value.line, caught.value.text


@pytest.mark.parametrize(
    "prefix",
    [
        "[12/03/2026, 10:15:02] Ada: ",
        "\u200e[3/12/26, 10:15:02\u202fAM] Ada Lovelace: ",
        "[10:15, 12/03/2026] +33 6 12 34 56 78: ",
        "[12.03.26 10:15] Zoë\u00a0: ",
        "[2026-03-12 10:15] <ada> ",
        "[10:15 AM]Ada: ",
        "[10h15] ",
        "12/03/2026, 10:15 - Ada: ",
        "3/12/26, 10:15 p.m. - Ada: ",
        "12/03/2026 à 10:15 - Ada : ",
        "2026-03-12 10:15:02 Ada: ",
        "10:15 <ada> ",
        "> [12 Mar 2026 at 10:15] Ada: ",
    ],
)
def test_a_time_and_a_sender_are_taken_off(prefix):
    assert read_record(f"{prefix}Hello\n{prefix}{RECORD}\n{prefix}Your turn") == GAME
    assert read_record(textwrap.indent(RECORD, prefix)) == GAME
    assert read_study(prefix + STUDY) == read_study(STUDY)


def test_part_of_the_game_is_not_taken_for_a_sender():
    game = read_record("force 1\n[10:15] player1: Ada\n[10:15] pegs: d4\n[10:16] e5 3: f6")
    assert write_record(game) == "force 1\nplayer1 Ada\npegs d4 e5 f6\n"


@pytest.mark.parametrize(
    "form",
    [
        *(f"{mark}%s{mark}" for mark in ("`", "``", "```", "*", "**", "***", "_", "__", "||")),
        "%s (edited)",
        "%s(edited)",
        "%s\n(edited)",
        "%s (modifié)",
        "%s <This message was edited>",
        "%s \u200e<Ce message a été modifié>",
        "[10:15] Ada: **`%s`** (edited)",
        ">>> %s",
        '"%s"',
        "«\u00a0%s\u00a0»",
    ],
)
def test_marks_round_the_record_are_taken_off(form):
    assert read_record(form % RECORD) == GAME
    assert read_study(form % STUDY) == read_study(STUDY)


@pytest.mark.parametrize("mark", ["`", "*", "**", "_"])
def test_marks_round_each_line_are_taken_off(mark):
    assert read_record("\n".join(f"{mark}{line}{mark}" for line in RECORD.split("\n"))) == GAME


@pytest.mark.parametrize(
    "ending",
    [
        "… Read more",
        " ... See more",
        " c3-… Read more",
        "…",
        " […]",
        "\nRead more",
        "\n\n[Message clipped]  View entire message",
        "…\u00a0Lire la suite",
        "… Voir plus",
        "\n> [Message tronqué] Afficher l'intégralité du message",
        "\nplayer2 B… Read more",
        " # so… Read more",
    ],
)
def test_a_text_cut_short_is_refused(ending):
    text = RECORD + ending
    assert refusal_of(text)[:2] == (Reason.CUT_SHORT, text.count("\n") + 1)


def test_a_cut_is_named_before_the_faults_that_it_makes():
    for text in STUDY[:-1], f"{RECORD[:70]}… Read more":
        assert refusal_of(text)[0] is Reason.CUT_SHORT


def test_a_cut_that_spares_the_game_is_no_fault():
    assert read_record(f"{write_link(GAME)}\n[Message clipped]") == GAME
    assert read_record(f"Club news… Read more\n{RECORD}\nWell…\nI should read more") == GAME


@pytest.mark.parametrize("name", ["Ada… Read more", "Ada (edited)", "*Ada 2*", "[10:15] Ada: b"])
def test_a_name_keeps_what_looks_like_an_apps_marks(name):
    game = Game().named(name, name)
    assert read_record(write_record(game)) == game


@pytest.mark.parametrize(
    ("start", "words"),
    [
        (f"{RECORD}\n\n", "c3-d1 is a mistake, do not play it"),
        (f"{RECORD}\n[10:15] Bo: ", "c3-d1 à éviter"),
        (f"{RECORD} ", "c3-d1 Sent from my phone"),
        (f"{VARIANT_RECORD[:-6]}\n", "d4-b5! Or maybe not"),
        ("force 1\npegs d4\n", "e5 would be bad"),
    ],
)
def test_a_line_of_both_game_and_prose_is_quoted(start, words):
    assert refusal_of(start + words) == (Reason.WORDS_AMONG_ACTIONS, start.count("\n") + 1, words)
