"""What only a real process shows: its pipes, and its terminal's encoding."""

import os
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE
from xml.etree import ElementTree

import force_cli
from core.samples import RECORD
from force_cli.main import main
from force_core.formats.record import MAX_BYTES

NAMED = (RECORD + "player1 Zoë \U0001f680\n").encode()
TIMEOUT = 60


def start(*arguments, stdout=PIPE, **variables):
    environment = os.environ | {"PYTHONPATH": str(Path(force_cli.__file__).parents[1])} | variables
    command = [sys.executable, "-m", "force_cli", *arguments]
    return subprocess.Popen(command, stdin=PIPE, stdout=stdout, stderr=PIPE, env=environment)


def test_standard_input_is_read_as_bytes():
    output, errors = start("replay", "-").communicate(RECORD.encode("utf-16"), TIMEOUT)
    assert output.startswith(b"Player 1 to move after 4 moves")
    assert errors == b""


def test_an_input_that_never_ends_is_refused_at_once():
    with start("replay", "-") as process:
        process.stdin.write(b"#" * (MAX_BYTES + 1))
        process.stdin.flush()
        assert process.wait(TIMEOUT) == 1
        assert b"64 KiB" in process.stderr.read()


def test_a_reader_that_has_gone_causes_no_message():
    reading, writing = os.pipe()
    os.close(reading)
    process = start("link", "-", stdout=writing)
    os.close(writing)
    _, errors = process.communicate(NAMED, TIMEOUT)
    assert (process.returncode, errors) == (141, b"")


def test_a_closed_output_is_refused(monkeypatch, capsys, tmp_path):
    (record := tmp_path / "game.force").write_text(RECORD)
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["link", str(record)]) == 1
    assert "standard output: it is closed" in capsys.readouterr().err


def test_a_refusal_never_goes_into_the_output(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["link", str(tmp_path / "missing.force")]) == 1
    assert capsys.readouterr().out == ""


def test_an_ascii_terminal_gets_names_spelt_out():
    output, errors = start("replay", "-", PYTHONIOENCODING="ascii").communicate(NAMED, TIMEOUT)
    assert rb"Zo\xeb \U0001f680" in output
    assert errors == b""


def test_an_svg_is_the_same_on_any_terminal():
    latin, utf8 = (
        start("svg", "-", PYTHONIOENCODING=encoding).communicate(NAMED, TIMEOUT)[0]
        for encoding in ("latin-1", "utf-8")
    )
    assert latin == utf8
    assert ElementTree.fromstring(latin).tag.endswith("svg")
