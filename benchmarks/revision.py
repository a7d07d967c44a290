"""Another commit, to measure in the same run: a machine's speed drifts too much between runs."""

import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from benchmarks import ROOT

T = TypeVar("T")


def add_against_option(parser: ArgumentParser) -> None:
    parser.add_argument("--against", metavar="REV", help="also measure this commit, turn about")


@contextmanager
def exported(revision: str) -> Iterator[Path]:
    """A temporary folder with the files of `revision`."""
    with TemporaryDirectory() as scratch:
        archive, folder = Path(scratch, "commit.tar"), Path(scratch, "commit")
        export = ["git", "archive", f"--output={archive}", "--end-of-options", revision]
        if subprocess.run(export, cwd=ROOT, check=False).returncode:
            sys.exit(f"Cannot export {revision}: --against takes a commit of this repository.")
        subprocess.run([sys.executable, "-m", "tarfile", "-e", archive, folder], check=True)
        yield folder


@contextmanager
def built(revision: str) -> Iterator[Path]:
    """A temporary folder with the site of `revision`, built by that commit's own code."""
    with exported(revision) as folder:
        # The cache's entries are named after their inputs, so any commit can share it.
        (ROOT / ".cache").mkdir(exist_ok=True)
        (folder / ".cache").symlink_to(ROOT / ".cache", target_is_directory=True)
        # -I -S keep out the working tree, which is installed in this environment.
        build = [sys.executable, "-I", "-S", "build.py"]
        subprocess.run(build, cwd=folder, stdout=subprocess.DEVNULL, check=True)
        yield folder / "dist"


def in_turn(contenders: Sequence[T], turn: int) -> list[T]:
    """Each goes first equally often, in case the order matters."""
    first = turn % len(contenders)
    return [*contenders[first:], *contenders[:first]]
