"""People paste the whole message, not the record."""

import random
import re
import textwrap

import pytest

from core.samples import RECORD, SETUP
from force_core import Game, Reason, Refusal, read_link, read_record, write_link, write_record
from force_core.formats.link_tag import LinkTag, write_tag
from force_core.formats.message import find_games
from force_core.formats.record import MAX_BYTES, read_written_record
from force_core.puzzles import Puzzle, links_by_length

NAMED = RECORD.replace("pegs", "player1 Ada\nplayer2 Bo\npegs")
GAME = read_record(NAMED)
EARLIER = GAME.up_to(19)
MOVES = "h6-g8 d8-c4 c3-d1 e4-b4"
TAG = LinkTag("0123456789ab", 2)
URL = f"https://example.org/force/{write_link(GAME)}{write_tag(TAG)}"


def quoted(text):
    return textwrap.indent(text, "> ")


def refusal_of(text, read=read_record):
    with pytest.raises(Refusal) as caught:
        read(text)
    return caught.value


@pytest.mark.parametrize(
    "message",
    [
        f"Game #2, peg #g1: ({URL}). Your turn",
        f"\u00ab\u00a0{URL}\u00a0\u00bb",
        f"[{URL[:60]}\u2026]({URL})",
        f"I played e4-b4: {URL}\n\n> {URL}",
        f"Paste this: {URL.partition('#')[2]} and go",
        URL.replace("#", "%23") + "&data=1",
        URL.replace("#", "%2523").replace("-", "%2D"),
        f"{NAMED}\n{URL[:-20]}\n{URL[-20:]}\nBye",
        f"{URL}\n{RECORD}",
    ],
)
def test_a_link_and_its_tag_are_found_in_a_message(message):
    assert read_link(message) == read_record(message) == GAME
    assert [found.tag for found in find_games(message)] == [TAG]


@pytest.mark.parametrize("wrap", ["\n", "\r\n> > ", "=\r\n", " "])
def test_a_link_may_be_wrapped_anywhere(wrap):
    for at in range(len(URL)):
        [found] = find_games(f"Here: {URL[:at]}{wrap}{URL[at:]}\nAda")
        assert (found.game, found.tag) == (GAME, TAG), at


def test_a_puzzle_link_is_found():
    link = links_by_length()[2][0]
    [found] = find_games(f"Try (x.org/%23{link[1:40]}\n> {link[40:]})!")
    assert (found.link, found.game) == (link, Puzzle.read(link).game)


@pytest.mark.parametrize("other", [EARLIER, Game().named("Cy", "Di"), GAME.named("Cy", "Di")])
def test_two_games_are_both_found_and_neither_is_guessed(other):
    links = f"{URL}\n> {write_link(other)}"
    records = NAMED + "Bo wrote:\n" + quoted(write_record(other))
    mixed = NAMED + write_link(other)
    for message in links, records, mixed:
        assert [found.game for found in find_games(message)] == [GAME, other]
    assert refusal_of(links, read_link).reason is Reason.SEVERAL_GAMES
    assert refusal_of(mixed).reason is Reason.SEVERAL_GAMES
    assert refusal_of(records).reason is Reason.SECOND_RECORD


def test_a_damaged_link_is_not_passed_over_for_the_one_quoted_below():
    message = f"{URL[:-19]}\n\n> {write_link(EARLIER)}"
    assert refusal_of(message).reason is refusal_of(message, read_link).reason
    assert refusal_of(message).reason is Reason.LINK_DAMAGED


@pytest.mark.parametrize(
    "message",
    [
        NAMED + quoted(NAMED),
        NAMED.replace("moves ", "#1 "),
        NAMED + "\nYour turn!\n-- \nAda\n10 High Street\n06 12 34 56 78\nSent from my phone",
        NAMED + "Envoyé de mon iPhone",
        NAMED + "Coup de chance, non ?",
        f"My move: e4-b4\n{NAMED}I liked h6-g8 a lot",
        NAMED + f"# better was {GAME.position.legal_moves[0]}\n#1 h6-g8 was bold",
        NAMED + f"# from https://example.org/{write_link(EARLIER)}",
        NAMED.replace("player1 ", "player1 : ").replace("player2 ", "Joueur 2\u00a0: "),
        NAMED.replace("player", "joueur")
        .replace("pegs", "chevilles")
        .replace("band", "Fil :")
        .replace("moves", "COUPS"),
    ],
)
def test_a_record_is_found_in_a_message(message):
    assert read_record(message) == GAME


@pytest.mark.parametrize(
    "number",
    ["#{} ", "#{}. ", "# {} ", "{}: ", "({}) ", "[{}] ", "{} ", "{} - ", "{}/ ", "n°{} ", "- "],
)
@pytest.mark.parametrize("gap", ["\n", " "])
def test_moves_may_be_numbered_in_the_usual_ways(number, gap):
    moves = "".join(f"{gap}{number.format(n)}{move}" for n, move in enumerate(MOVES.split(), 1))
    assert read_record(NAMED.replace(f" {MOVES}", moves)) == GAME


@pytest.mark.parametrize(
    ("message", "named"),
    [
        (f"My move: e4-b4\n\n{quoted(write_record(EARLIER))}", "e4-b4"),
        (f"My move: e4-b4\n\n> {write_link(EARLIER)}", "e4-b4"),
        (f"My move: e4-b5, I think\n{write_record(EARLIER)}", "e4-b5"),
        (f"Force 1\nI play e4 to b4 now\n{write_record(EARLIER)}", "e4 to b4"),
        (f"{write_record(EARLIER)}Then I play e4-b4. Bye", "e4-b4"),
        (f"{write_record(EARLIER)}#4 e4-b4 at last", "e4-b4"),
        (f"{SETUP.strip()} # done moves {MOVES}", "h6-g8"),
        (NAMED.replace(" g6+ e4+ f3+", "\n#3 g6+ e4+\nf3+"), "g6+"),
        ("My peg: E5\n> force 1\n> pegs d4", "e5"),
        (f"Mine is 27 c3+ 10\n{write_record(GAME.up_to(15))}", "27 c3+"),
        ("force 1\nplayer2 Bo " + " ".join(RECORD.splitlines()[1:]), "pegs g6"),
        (f"{SETUP}player2 Bo moves {MOVES}", "h6-g8"),
        (NAMED.replace("Ada\n", "Ada "), "player2"),
    ],
)
def test_what_is_not_played_is_named(message, named):
    assert named in refusal_of(message).text


@pytest.mark.parametrize("name", [": Ada", "Bo pegs d4 e5", "a player2 b", write_link(GAME)])
def test_an_odd_name_survives_a_file_and_an_old_save(name):
    game = Game().named(name, "")
    assert read_record(write_record(game)) == game
    assert read_written_record(f"force 1\nplayer1 {name}\n") == game


def outcome_of(text):
    try:
        return read_record(text)
    except Refusal as refusal:
        return refusal


def test_a_title_may_hold_what_only_resembles_a_hole():
    assert read_record("Club night, room B2\nOpening h6-g8\nforce 1") == Game()


def changed(chance):
    """The record, cut into other lines and put among other words. No action is taken out."""
    text = write_record(GAME.up_to(chance.choice([3, 12, 14, 16, 17, 20, 20, 20])))
    last = re.findall(r"[a-h]\d-[a-h]\d|(?<=band ).*|[a-h]\d", text)[-1]
    whole = read_written_record(text)
    if chance.random() < 0.3:
        shorter = write_record(whole.up_to(len(whole.actions) - 1))
        surrounding_text = chance.choice(
            ["My move: {}", "{}", "Je joue {} !", "Well, {} then. Ada"]
        )
        text = "\n".join(chance.sample([surrounding_text.format(last), quoted(shorter)], 2))
    for _ in range(chance.randint(1, 3)):
        at = chance.choice([gap.start() for gap in re.finditer(r"\s", text)])
        gap = chance.choice([" ", " ", "\n", "\n> ", "\n#3 ", "\nBye\n", " thanks ", "\n```\n"])
        text = text[:at] + gap + text[at + 1 :]
    return text, whole


def test_no_action_is_skipped_in_silence():
    chance, read = random.Random(1977), 0
    for _ in range(500):
        text, whole = changed(chance)
        outcome = outcome_of(text)
        if isinstance(outcome, Refusal):
            assert outcome.line, text
            assert outcome.text, text
        else:
            assert outcome.actions == whole.actions, text
            read += 1
    assert read > 100


@pytest.mark.parametrize("lead", ["", "#g1", RECORD, f"{RECORD}Bye ", "force 1\nplayer1 "])
@pytest.mark.parametrize(
    "filler", ["#g1", "g1 ", "#1 ", "\n> ", "1", "a", " ", "%25", "moves ", "#g100yxAuf1 ", "- "]
)
def test_a_long_message_is_read_through(lead, filler):
    """Reading that is not linear would keep this test going for minutes."""
    try:
        answer = str(len(find_games((lead + filler * MAX_BYTES)[:MAX_BYTES])))
    except Refusal as refusal:
        answer = str(refusal)
    assert len(answer) < 300
