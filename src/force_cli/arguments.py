"""What may be typed after `force`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from math import inf, nan
from pathlib import Path
from typing import NoReturn

from force_cli import commands
from force_cli.console import print_error
from force_core import __version__
from force_core.engine import LEVELS
from force_core.engine.ladder import OPPONENTS, Opponent, opponent_by_key
from force_core.formats.record.typography import excerpt

_DEFAULT_PORT = 8000
_DEFAULT_RELAY_PORT = 9001
_OPPONENT_KEYS = ", ".join(opponent.key for opponent in OPPONENTS)
_MAX_PORT = 65535
_MIN_WIDTH, _MAX_WIDTH = 100, 3000
_MAX_NODES = 10**12
_MAX_DIGITS = 640  # The most that `int` is sure to take.
_BAD_ARGUMENTS = 2


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        print_error(f"{message} (see {self.prog} --help)")
        self.exit(_BAD_ARGUMENTS)


def make_parser() -> ArgumentParser:
    """A parser whose result has `run`, the function that carries the command out."""
    parser = _Parser(prog="force", description="FORCE, the 1977 game of pegs and elastic bands.")
    parser.add_argument("--version", action="version", version=f"force {__version__}")
    choices = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(run: Callable[[Namespace], None], summary: str) -> ArgumentParser:
        choice = choices.add_parser(run.__name__, help=summary, description=summary)
        choice.set_defaults(run=run)
        return choice

    def record_command(run: Callable[[Namespace], None], summary: str) -> ArgumentParser:
        choice = command(run, summary)
        choice.add_argument(
            "file", metavar="FILE", help="a record or a link, or - for standard input"
        )
        return choice

    replay = record_command(commands.replay, "check a record and say how it stands")
    replay.add_argument("--json", action="store_true", help="print the position after each action")

    perft = record_command(commands.perft, "count the legal move sequences of a given length")
    perft.add_argument("depth", metavar="DEPTH", type=_count, help="the number of moves")

    best = record_command(commands.best, "print the computer's next action, in any phase")
    best.add_argument(
        "--seconds", metavar="S", type=_seconds, help="time to think; default: 1, unless --nodes"
    )
    player = best.add_mutually_exclusive_group()
    player.add_argument("--level", metavar="N", type=_level, help="1 to 5; default: 5")
    player.add_argument(
        "--opponent", metavar="KEY", type=_opponent, help=f"play as one of {_OPPONENT_KEYS}"
    )
    best.add_argument(
        "--nodes", metavar="N", type=_nodes, help="positions to search, for a repeatable answer"
    )
    best.add_argument(
        "--seed", metavar="N", type=_count, default=0, help="varies the play; default: %(default)s"
    )

    tangle = record_command(commands.tangle, "find the band that puts the most pegs in the way")
    tangle.add_argument("--json", action="store_true", help="print route and in_the_way")

    review = record_command(commands.review, "judge each band and move")
    review.add_argument("--json", action="store_true", help="print every action with its cost")

    svg = record_command(commands.svg, "print the position as a standalone SVG")
    png = record_command(commands.png, "make a PNG of the position")
    gif = record_command(commands.gif, "make an animated GIF of the moves")
    _add_picture_options(svg, png, gif)

    record_command(commands.link, "print the URL fragment that opens the game, study or puzzle")
    record_command(commands.record, "print the record tidily, with every note and variation")

    embed = record_command(commands.embed, "print the snippet for a blog or a forum")
    embed.add_argument("--base", metavar="URL", required=True, help="where the site is hosted")
    embed.add_argument(
        "--kind",
        choices=("play", "replay", "diagram"),
        help="default: replay for a study with notes or variations, and otherwise play",
    )
    embed.add_argument(
        "--for",
        dest="destination",
        choices=("html", "wordpress", "markdown", "bbcode", "frame"),
        default="html",
        help="where it will be pasted, or frame for one short line of HTML; default: %(default)s",
    )
    embed.add_argument(
        "--move", metavar="N", type=_count, help="show the position after N moves of the main line"
    )
    embed.add_argument(
        "--picture",
        metavar="URL",
        default="",
        help="an uploaded picture, for where no frame can be",
    )
    embed.add_argument("--title", default="", help="a heading above the board")
    embed.add_argument("--lang", default="en", help="the poster's language, such as fr")

    build = command(commands.build, "write the whole static site")
    build.add_argument("directory", metavar="DIR", type=Path, help="where to write it")
    build.add_argument("--base", metavar="URL", help="its address, for shared links and previews")
    build.add_argument(
        "--relay",
        metavar="URL",
        help="the MQTT broker for live games: wss://, or ws:// on loopback",
    )

    serve = command(commands.serve, "build the site if needed and serve it on loopback")
    serve.add_argument("--port", type=_port, default=_DEFAULT_PORT, help="default: %(default)s")

    relay = command(commands.relay, "run an MQTT broker for live games, on loopback")
    relay.add_argument(
        "--port", type=_port, default=_DEFAULT_RELAY_PORT, help="default: %(default)s"
    )
    return parser


def _add_picture_options(svg: ArgumentParser, png: ArgumentParser, gif: ArgumentParser) -> None:
    for still in svg, png:
        still.add_argument(
            "--move", metavar="N", type=_count, help="after this move, or 0; default: the last"
        )
    gif.add_argument(
        "--from", dest="first", metavar="N", type=_move, default=1, help="default: the first move"
    )
    gif.add_argument("--to", dest="last", metavar="N", type=_move, help="default: the last move")
    for raster in png, gif:
        raster.add_argument("--size", metavar="PIXELS", type=_width, help="the width")
    for picture in svg, png, gif:
        picture.add_argument(
            "--theme", choices=("dark", "light"), default="dark", help="default: %(default)s"
        )
        picture.add_argument("--no-race", action="store_true", help="leave out the pegs to clear")
        picture.add_argument("--lang", default="en", help="the language of the words, such as fr")
        picture.add_argument("-o", "--output", metavar="OUT", help="default: standard output")
        picture.add_argument(
            "--alt", action="store_true", help="print the alt text; the picture then needs -o"
        )


def _whole(text: str, wanted: str, least: int = 0, most: float = inf) -> int:
    if not (text.isdecimal() and len(text) <= _MAX_DIGITS and least <= int(text) <= most):
        raise ArgumentTypeError(f"{excerpt(text)} is not {wanted}")
    return int(text)


def _count(text: str) -> int:
    return _whole(text, "a whole number, 0 or more")


def _nodes(text: str) -> int:
    return _whole(text, f"a whole number, from 1 to {_MAX_NODES}", 1, _MAX_NODES)


def _move(text: str) -> int:
    return _whole(text, "a move's number, 1 or more", 1)


def _width(text: str) -> int:
    return _whole(text, f"a width, from {_MIN_WIDTH} to {_MAX_WIDTH}", _MIN_WIDTH, _MAX_WIDTH)


def _opponent(text: str) -> Opponent:
    try:
        return opponent_by_key(text.lower())
    except ValueError:
        raise ArgumentTypeError(f"{excerpt(text)} is not one of {_OPPONENT_KEYS}") from None


def _level(text: str) -> int:
    return _whole(text, f"a level, from {LEVELS[0]} to {LEVELS[-1]}", LEVELS[0], LEVELS[-1])


def _port(text: str) -> int:
    return _whole(text, f"a port, from 0 to {_MAX_PORT}", most=_MAX_PORT)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = nan
    if not 0 < seconds < inf:
        raise ArgumentTypeError(f"{text} is not a number of seconds above 0")
    return seconds
