"""How the test command comes by its `.venv`."""

import os
import sys
from types import SimpleNamespace

import pytest

import environment

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in programs are shell scripts")
OLD_PYTHON = f"""#!{sys.executable}
import sys
sys.version_info = (3, 10, 0)
exec(sys.argv[2])
"""


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """The modules that would have been run, on a `.venv` that is said to be up to date."""
    run = []
    monkeypatch.setattr(environment, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(environment, "STAMP", tmp_path / "stamp")
    monkeypatch.setattr(environment, "_run", lambda command, _: run.append(command[2]))
    environment.STAMP.write_text(environment._fingerprint())
    return run


@pytest.mark.parametrize("version", [(3, 9, 0), (3, 10, 0)])
def test_an_old_python_is_refused_before_anything_is_made(commands, monkeypatch, version):
    monkeypatch.setattr(environment, "sys", SimpleNamespace(version_info=version, exit=sys.exit))
    with pytest.raises(SystemExit, match=r"3\.11 or newer"):
        environment.ensure_environment()
    assert commands == []


@pytest.mark.parametrize(
    ("python", "expected"),
    [
        ("#!/bin/sh\nexit 0", []),
        ("#!/bin/sh\nexit 1", ["venv", "pip"]),
        ("not a program", ["venv", "pip"]),
        (OLD_PYTHON, ["venv", "pip"]),
    ],
    ids=["sound", "failing", "damaged", "old"],
)
def test_only_a_broken_environment_is_made_anew(commands, python, expected):
    environment.PYTHON.write_text(python)
    environment.PYTHON.chmod(0o755)
    environment.ensure_environment()
    assert commands == expected
