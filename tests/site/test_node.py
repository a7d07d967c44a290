"""What the user is told when Node or npm lets the build down."""

import os

import pytest

from force_cli.site import SiteError
from force_cli.site.node import install_packages

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in programs are shell scripts")


@pytest.mark.parametrize(
    ("programs", "message"),
    [
        ({}, "needs Node 20 or newer.*node is not on PATH"),
        ({"node": "echo v18.19.0"}, r"needs Node 20 or newer.*is v18\.19\.0"),
        ({"node": "exit 3"}, "does not run: exit status 3"),
        ({"node": "echo v20.0.0"}, "npm is not on PATH"),
        (
            {"node": "echo v22.1.0", "npm": "echo no >&2; echo network >&2; exit 1"},
            "could not fetch the Python runtime: no network",
        ),
    ],
)
def test_the_fault_is_named_in_one_line(tmp_path, monkeypatch, programs, message):
    for name, script in programs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SiteError, match=message):
        install_packages(tmp_path)
