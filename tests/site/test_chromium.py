"""How the test command comes by a browser."""

import os
import sys
from pathlib import Path

import pytest

import chromium

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in programs are shell scripts")


@pytest.fixture
def program(tmp_path, monkeypatch):
    """Makes a program, on a PATH that holds nothing else."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(chromium.SETTING, raising=False)

    def make(name, script=""):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
        return str(tmp_path / name)

    return make


def test_the_setting_comes_before_the_path(program, monkeypatch):
    on_path = program("chromium")
    assert chromium.ensure_chromium(Path(sys.executable)) == on_path
    monkeypatch.setenv(chromium.SETTING, program("mine"))
    assert chromium.ensure_chromium(Path(sys.executable)).endswith("mine")


def test_a_wrong_setting_is_reported_rather_than_passed_over(program, monkeypatch):
    program("chromium")
    monkeypatch.setenv(chromium.SETTING, "missing")
    with pytest.raises(SystemExit, match="FORCE_CHROMIUM is missing"):
        chromium.find_chromium()


def test_after_a_failed_download_only_root_turns_to_apt(program, tmp_path, monkeypatch):
    python = program("python", f'[ "$1" = -c ] && echo {tmp_path}/never-downloaded')
    program("apt-get", f'/bin/cp "$0" {tmp_path}/chromium')
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(SystemExit, match="Could not obtain Chromium"):
        chromium.ensure_chromium(python)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert chromium.ensure_chromium(python) == str(tmp_path / "chromium")
