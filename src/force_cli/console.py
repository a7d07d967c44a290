"""Taking a record from the user, and showing text safely on their terminal."""

import io
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from force_core import Game, Study, read_record, read_study
from force_core.formats.record import MAX_BYTES

# Characters that would move the cursor, start an escape sequence or reorder the line.
_CONTROL = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class CommandError(Exception):
    """A command cannot do what was asked. The message is for the user."""


def load_game(file: str) -> Game:
    """The game recorded in `file`, or on standard input if that is `-`."""
    return read_record(read_input(file))


def load_study(file: str) -> Study:
    """Like `load_game`, with every variation and note."""
    return read_study(read_input(file))


def read_input(file: str) -> bytes:
    enough = MAX_BYTES + 1  # To be refused as too large, without waiting for an endless input.
    if file == "-":
        if sys.stdin is None:
            raise CommandError("cannot read standard input: it is closed")
        return sys.stdin.buffer.read(enough)
    try:
        with Path(file).open("rb") as stream:
            return stream.read(enough)
    except OSError as error:
        raise CommandError(f"cannot read {file}: {error.strerror}") from error


def printable(text: str) -> str:
    r"""`text` with its control characters spelt out.

    >>> print(printable("Zoë\x1b[2J"))
    Zoë\x1b[2J
    """
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


@contextmanager
def progress(doing: str, total: int, then: str) -> Iterator[Callable[[int], None]]:
    """A count on one line of a terminal, wiped at the end. `then` is what follows the counting."""
    width = len(f"{doing}: {total} of {total}{then}")

    def show(text: str) -> None:
        if sys.stderr and sys.stderr.isatty():
            print(f"\r{text:{width}}\r", end="", file=sys.stderr, flush=True)

    try:
        yield lambda done: show(f"{doing}: {done} of {total}" if done < total else f"{then} ...")
    finally:
        show("")


def print_record(record: str) -> None:
    """A record is a file, so it is UTF-8 and loses no letter that the terminal lacks."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    if sys.stdout.isatty():  # A comment's control characters are escaped, but a name's are not.
        record = "\n".join(map(printable, record.split("\n")))
    print(record, end="")


def print_error(message: str) -> None:
    if sys.stderr:  # With it closed, `print` would write into the command's output.
        print(f"force: {printable(message)}", file=sys.stderr)
