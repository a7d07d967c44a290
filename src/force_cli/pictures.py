"""The commands that make pictures."""

import io
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from force_cli.catalogues import language_named
from force_cli.console import CommandError, load_study, printable, progress
from force_core.drawing.description import moves_played
from force_core.drawing.exports import (
    GIF_WIDTH,
    MAX_GIF_MOVES,
    PNG_WIDTH,
    Animation,
    Still,
    Style,
    notes_along,
)
from force_core.drawing.theme import Theme
from force_core.rules.game import Game


def svg(arguments: Namespace) -> None:
    still = _still(arguments)
    if arguments.output not in (None, "-"):
        _write(arguments.output, f"{still.svg()}\n".encode())
    elif not arguments.alt:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # An SVG is UTF-8, whatever the terminal is.
        print(still.svg())
    _print_alt_text(arguments, still)


def png(arguments: Namespace) -> None:
    still = _still(arguments)
    if _wants_image(arguments):
        with _libraries():
            from force_cli import raster
        _write(arguments.output, raster.png(still, arguments.size or PNG_WIDTH))
    _print_alt_text(arguments, still)


def gif(arguments: Namespace) -> None:
    animation = _animation(arguments)
    if _wants_image(arguments):
        with _libraries():
            from force_cli import raster
        with progress("Drawing frames", animation.frame_count, "Encoding") as report:
            image = raster.gif(animation, arguments.size or GIF_WIDTH, report)
        _write(arguments.output, image)
    _print_alt_text(arguments, animation)


def _style(arguments: Namespace) -> Style:
    return Style(Theme(arguments.theme), language_named(arguments.lang), not arguments.no_race)


def _still(arguments: Namespace) -> Still:
    study = load_study(arguments.file)
    game = study.main_line
    if arguments.move is not None:
        _require_move(game, arguments.move)
        game = game.up_to(game.setup_length + arguments.move)
    return Still(game, notes_along(game, study)[-1], _style(arguments))


def _animation(arguments: Namespace) -> Animation:
    study = load_study(arguments.file)
    line = study.main_line
    if not moves_played(line):
        raise CommandError("there is no move to animate: try force png")
    first, last = arguments.first, arguments.last or moves_played(line)
    _require_move(line, max(first, last))
    if first > last:
        raise CommandError(f"--from {first} comes after --to {last}")
    if last - first >= MAX_GIF_MOVES:
        raise CommandError(f"a GIF holds at most {MAX_GIF_MOVES} moves: use --from and --to")
    return Animation(line, notes_along(line, study), first, last, _style(arguments))


def _require_move(game: Game, number: int) -> None:
    if len(game.actions) < game.setup_length:
        raise CommandError("the set-up is not finished, so there is no move to choose")
    if number > moves_played(game):
        raise CommandError(f"there is no move {number}: the last is {moves_played(game)}")


def _wants_image(arguments: Namespace) -> bool:
    if arguments.output not in (None, "-"):
        return True
    if not arguments.alt and sys.stdout.isatty():
        raise CommandError("a terminal cannot show this picture: name a file with -o")
    return not arguments.alt


@contextmanager
def _libraries() -> Iterator[None]:
    """An install brings them, but build.py runs with nothing installed."""
    try:
        yield
    except ImportError as error:
        advice = "pip install pillow resvg-py fontpkg-jost"
        raise CommandError(f"this needs the library {error.name}: {advice}") from error


def _write(file: str | None, content: bytes) -> None:
    if file is None or file == "-":
        sys.stdout.buffer.write(content)
        return
    try:
        Path(file).write_bytes(content)
    except OSError as error:
        raise CommandError(f"cannot write {file}: {error.strerror}") from error


def _print_alt_text(arguments: Namespace, picture: Still | Animation) -> None:
    if arguments.alt:
        print(printable(picture.alt_text()))
