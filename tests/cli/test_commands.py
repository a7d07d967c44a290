"""Each command, run in this process."""

import json
from xml.etree import ElementTree

import pytest

from core.samples import RECORD, SETUP, VARIANT_RECORD, vectors
from core.studies import SMALL, random_study
from force_cli import site
from force_cli.main import main
from force_core import __version__, parse_action, read_link, read_record, write_record, write_study
from force_core.drawing.theme import Theme
from force_core.engine.ladder import OPPONENTS, think_as
from force_core.engine.search_task import finish
from force_core.puzzles import Puzzle, links_by_length

GAMES = vectors("games")
VARIANTS = vectors("variants")


@pytest.fixture
def force(tmp_path, capsys):
    """Runs `force`, with FILE standing for `record`, and returns its status and both outputs."""

    def run(*arguments, record=RECORD):
        file = tmp_path / "game.force"
        file.write_text(record, encoding="utf-8")
        status = main([str(file) if argument == "FILE" else argument for argument in arguments])
        return status, *capsys.readouterr()

    return run


def assert_refused(result, message):
    status, output, errors = result
    assert status != 0
    assert output == ""
    assert message in errors
    assert len(errors.splitlines()) == 1


@pytest.mark.parametrize(
    ("record", "standing"),
    [
        ("force 1\nplayer2 Bo\npegs d4", "Player 2 (Bo) to place peg 2 of 12."),
        (SETUP.partition("band")[0], "Player 1 to lay band 1 of 4, for player 2."),
        (SETUP, "Player 1 to move after 0 moves: 44 legal moves."),
        (GAMES[0]["record"], f"Player {GAMES[0]['positions'][-1]['result']} wins after 16 moves"),
    ],
)
def test_replay_says_how_the_game_stands(force, record, standing):
    status, output, errors = force("replay", "FILE", record=record)
    assert (status, errors) == (0, "")
    assert output.startswith(standing)


def test_replay_ends_with_the_pegs_to_clear_once_the_bands_are_laid(force):
    record = """force 1
    pegs a2 a7 b1 b8 g1 g8 h2 h7 c1 f1 c8 f6
    band 1 a7+ a2+ 24
    band 4 f6- 21
    band 25 b1+ g1+ 16
    """
    assert "to clear" not in force("replay", "FILE", record=record)[1]
    record += "band 27 f6- 14\n"
    assert force("replay", "FILE", record=record)[1].splitlines()[-2:] == [
        "Player 1 has 1 peg to clear: f6",
        "Player 2 has 6 pegs to clear: a2 a7 b1 c1 f1 g1",
    ]
    won = force("replay", "FILE", record=record + "moves f6-h5")[1]
    assert "Player 1 has 0 pegs to clear.\n" in won


@pytest.mark.parametrize("vector", GAMES + VARIANTS)
def test_replay_json_matches_the_vectors(force, vector):
    positions = json.loads(force("replay", "FILE", "--json", record=vector["record"])[1])
    last_band = len(vector["positions"][0]["pegs"]) + 3
    for position, expected in zip(positions[last_band:], vector["positions"], strict=True):
        bands = [b | {"length": pytest.approx(b["length"], abs=1e-6)} for b in expected["bands"]]
        assert {key: position[key] for key in expected} == expected | {"bands": bands}


def test_replay_json_of_an_empty_game_is_an_empty_array(force):
    assert force("replay", "--json", "FILE", record="force 1") == (0, "[]\n", "")


@pytest.mark.parametrize("vector", vectors("perft"))
def test_perft_matches_the_vectors(force, vector):
    for depth, count in enumerate([1, *vector["counts"]]):
        assert force("perft", "FILE", str(depth), record=vector["record"]) == (0, f"{count}\n", "")


def test_perft_finds_no_move_after_the_end(force):
    assert force("perft", "FILE", "2", record=GAMES[0]["record"]) == (0, "0\n", "")


def test_perft_refuses_an_unfinished_set_up(force):
    assert_refused(force("perft", "FILE", "0", record="force 1\npegs d4"), "set-up is not finished")


def test_svg_prints_a_document(force):
    status, output, _ = force("svg", "FILE", record=RECORD + "player1 <Zoë & \x1b>")
    assert status == 0
    assert ElementTree.fromstring(output).tag == "{http://www.w3.org/2000/svg}svg"


def test_svg_takes_a_theme_and_can_leave_out_the_race(force):
    _, dark, _ = force("svg", "FILE")
    _, light, _ = force("svg", "FILE", "--theme", "light", "--no-race")
    assert (Theme.DARK.colour("sky") in dark, "to clear" in dark) == (True, True)
    assert (Theme.DARK.colour("sky") in light, "clear" in light) == (False, False)


STUDY = f"{SMALL}moves {{Zoë \\{{1\\}}}} a5-f5! {{[%ring d4]}} f3-a4 (d4-b5?!) d4-b5\n"


def claiming(length, game, notes=""):
    return f"{write_record(game).replace('force 1', 'force 2')}{notes}\npuzzle {length}\n"


def test_record_tidies_a_record_and_unfolds_a_link(force):
    assert force("record", "FILE", record=f"Look:\n{RECORD.upper()}") == (0, RECORD, "")
    link = force("link", "FILE", record=STUDY)[1]
    assert force("record", "FILE", record=link) == (0, STUDY, "")


def test_record_keeps_any_comment(force):
    text = write_study(random_study(1))
    assert "\\" in text
    assert force("record", "FILE", record=text) == (0, text, "")


def test_record_spells_out_a_names_control_characters_on_a_terminal(force, monkeypatch):
    record = "force 1\nplayer1 A\x1b[2J\n"
    assert force("record", "FILE", record=record)[1] == record
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    assert force("record", "FILE", record=record)[1] == "force 1\nplayer1 A\\x1b[2J\n"


def test_the_commands_that_judge_a_game_take_the_main_line(force):
    main_line = write_record(read_record(STUDY))
    for arguments in ("replay", "FILE", "--json"), ("perft", "FILE", "1"):
        assert force(*arguments, record=STUDY) == force(*arguments, record=main_line)


@pytest.mark.parametrize("length", [1, 2, 3, 4])
def test_a_puzzle_goes_from_link_to_record_and_back(force, length):
    link = links_by_length()[length][0]
    record = force("record", "FILE", record=link)[1]
    assert f"\npuzzle {length}\n" in record
    assert force("link", "FILE", record=record) == (0, f"{link}\n", "")


def test_a_puzzles_link_keeps_its_notes(force):
    puzzle = Puzzle.read(links_by_length()[2][0])
    record = claiming(2, puzzle.game, "{Find it. [%ring d4]}")
    link = force("link", "FILE", record=record)[1]
    assert (link[:3], Puzzle.read(link).solution) == ("#p2", puzzle.solution)
    assert force("record", "FILE", record=link) == force("record", "FILE", record=record)


def test_link_refuses_a_false_claim_with_the_defence(force):
    game = Puzzle.read(links_by_length()[3][0]).game
    result = force("link", "FILE", record=claiming(2, game))
    assert_refused(result, f"puzzle 2: player {game.position.turn} has no win in 2: the try ")
    tried, *_, reply = result[2].split("the try ")[1].split()
    held = game.play(parse_action(tried)).play(parse_action(reply))
    assert_refused(force("link", "FILE", record=claiming(1, held)), "has no win in 1")


def test_link_refuses_a_puzzle_in_a_finished_game(force):
    record = claiming(1, read_record(GAMES[0]["record"]))
    assert_refused(force("link", "FILE", record=record), "puzzle 1: the game is already over")


def test_link_prints_the_fragment(force):
    _, output, _ = force("link", "FILE")
    assert output.startswith("#g1")
    assert read_link(output) == read_record(RECORD)


def test_build_and_serve_pass_their_arguments_on(force, monkeypatch, tmp_path):
    calls = []
    monkeypatch.setattr(site, "build_site", lambda *arguments: calls.append(arguments))
    monkeypatch.setattr(site, "serve_site", calls.append)
    assert force("build", str(tmp_path))[0] == force("serve", "--port", "1977")[0] == 0
    assert force("build", str(tmp_path), "--base", "https://example.org/")[0] == 0
    assert force("build", str(tmp_path), "--relay", "wss://example.org")[0] == 0
    assert calls == [
        (tmp_path, None, None),
        1977,
        (tmp_path, "https://example.org/", None),
        (tmp_path, None, "wss://example.org"),
    ]


@pytest.mark.parametrize("arguments", [("build", "out"), ("serve",)])
def test_a_fault_of_the_site_is_one_message(force, monkeypatch, arguments):
    def fail(*_):
        raise site.SiteError("no runtime")

    monkeypatch.setattr(site, "build_site", fail)
    monkeypatch.setattr(site, "serve_site", fail)
    assert_refused(force(*arguments), "no runtime")


def test_help_and_version(force):
    assert force("--version") == (0, f"force {__version__}\n", "")
    status, output, _ = force("--help")
    assert status == 0
    assert {"replay", "perft", "svg", "link", "build", "serve"} <= set(output.split())


@pytest.mark.parametrize("command", ["replay", "svg", "link"])
def test_an_illegal_record_is_refused(force, command):
    assert_refused(force(command, "FILE", record="force 1\npegs d4 d4"), "line 2: d4: that hole")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "COMMAND"),
        (("fly",), "fly"),
        (("replay", "no such\nfile"), "cannot read no such\\nfile"),
        (("replay", "."), "cannot read ."),
        (("perft", "FILE", "-1"), "0 or more"),
        (("perft", "FILE", "two"), "0 or more"),
        (("serve", "--port", "70000"), "not a port"),
    ],
)
def test_bad_arguments_are_refused(force, arguments, message):
    assert_refused(force(*arguments), message)


def test_control_characters_never_reach_the_terminal(force):
    assert (
        "(\\x1b[2J\\u202e)" in force("replay", "FILE", record="force 1\nplayer1 \x1b[2J\u202e")[1]
    )
    assert_refused(force("replay", "FILE", record="force 1\npegs \x1b[2J"), "line 2: \\x1b[2J:")


@pytest.mark.parametrize("record", ["force 1", SETUP.partition("band")[0], SETUP, RECORD])
@pytest.mark.parametrize("options", [("--seconds", "1e-6"), ("--level", "1", "--nodes", "50")])
def test_best_prints_one_legal_action_in_any_phase(force, record, options):
    status, output, errors = force("best", "FILE", *options, record=record)
    assert (status, errors) == (0, "")
    (line,) = output.splitlines()
    assert str(read_record(record).play(parse_action(line)).actions[-1]) == line


def test_best_plays_as_an_opponent_of_the_ladder(force):
    position, answers = read_record(SETUP).position, set()
    for opponent in OPPONENTS[:4]:
        answer = force("best", "FILE", "--opponent", opponent.name, "--seed", "3", record=SETUP)
        assert answer == (0, f"{finish(think_as(opponent, position, seed=3))}\n", "")
        answers.add(answer)
    assert len(answers) > 1


def test_best_takes_a_level_or_an_opponent_but_not_both(force):
    assert_refused(force("best", "FILE", "--level=5", "--opponent=luna"), "not allowed with")


def test_best_takes_a_win_with_no_options(force):
    game = read_record(GAMES[0]["record"])
    game = game.up_to(len(game.actions) - 1)
    move = parse_action(force("best", "FILE", record=write_record(game))[1])
    assert game.position.after(move).outcome.winner == game.position.turn


def test_best_repeats_itself_for_a_seed_and_varies_with_it(force):
    def answers():
        options = (("--nodes", "200", "--seed", str(seed)) for seed in range(4))
        return [force("best", "FILE", *each, record="force 1")[1] for each in options]

    assert answers() == answers()
    assert len(set(answers())) > 1


def test_best_refuses_a_finished_game_and_an_illegal_one(force):
    assert_refused(force("best", "FILE", record=GAMES[0]["record"]), "the game is over")
    assert_refused(force("best", "FILE", record="force 1\npegs d4 d4"), "line 2")


@pytest.mark.parametrize(
    ("option", "values", "message"),
    [
        ("--seconds", ["nan", "inf", "-inf", "1e999", "0", "-1", "soon", ""], "seconds above 0"),
        ("--level", ["0", "6", "-1", "2.5", "top", "", "9" * 5000], "not a level, from 1 to 5"),
        ("--opponent", ["", "5", "pluto", "x" * 5000], "not one of luna, presto"),
        ("--nodes", ["0", "-5", "1e3", "9" * 400], "not a whole number, from 1"),
        ("--seed", ["-1", "0.5", "x"], "not a whole number, 0 or more"),
    ],
)
def test_best_refuses_bad_options(force, option, values, message):
    for value in values:
        assert_refused(force("best", "FILE", f"{option}={value}"), message)


def test_a_file_may_be_a_message_with_one_game(force):
    message = "Your turn (x.org/%23g100Pd\n> utAz0).\nSent from my phone"
    assert force("link", "FILE", record=message)[1] == "#g100PdutAz0\n"
    assert "more than one game" in force("link", "FILE", record=f"{message} #g100yxAuf1")[2]


def test_replay_says_how_a_variant_differs(force):
    record = VARIANT_RECORD.replace("stretch 24", "stretch 20 24\nturn 1")
    lines = force("replay", "FILE", record=record)[1].splitlines()
    assert lines[0].startswith("Player 2 to move after 3 moves")
    assert lines[1:4] == [
        "Board: 6 by 5, with 30 holes",
        "Rules: 6 pegs, stretch 20 for player 1's bands and 24 for player 2's",
        "Start: a composed position, with player 1 to move",
    ]
    assert force("replay", "FILE", record="force 2\nrules pegs 8")[1].startswith(
        "Player 1 to place peg 1 of 8."
    )


def test_replay_of_a_composed_position_that_is_won(force):
    bands = "band 3 22 band 4 21 band 25 16 band 31 10"
    record = f"force 2 rules pegs 4 turn 1 pegs a2 a3 a4 a5 {bands}"
    assert "wins: the composed position is already" in force("replay", "FILE", record=record)[1]


@pytest.mark.parametrize("vector", VARIANTS[::4])
def test_the_other_commands_take_a_variant(force, vector):
    game = read_record(vector["record"])
    game = game.up_to(game.setup_length)
    record, moves = write_record(game), vector["positions"][0]["legal_moves"]
    link = force("link", "FILE", record=record)[1].strip()
    assert link.startswith("#g2")
    assert force("perft", "FILE", "1", record=link)[1] == f"{len(moves)}\n"
    assert link in force("embed", "FILE", "--base", "https://example.org/", record=record)[1]
    assert ElementTree.fromstring(force("svg", "FILE", record=record)[1]).get("viewBox")
    for count in 0, game.variant.pegs, game.setup_length:
        part = game.up_to(count)
        line = force("best", "FILE", "--nodes", "50", record=write_record(part))[1].strip()
        assert str(part.play(parse_action(line)).actions[-1]) == line


def test_a_long_name_is_cut(force):
    assert len(force("replay", "FILE", record=f"force 1\nplayer1 {'a' * 60_000}")[1]) < 120
