"""The entry point: runs one command, and turns whatever stops it into one message."""

import io
import os
import sys
from collections.abc import Sequence

from force_cli.arguments import make_parser
from force_cli.console import CommandError, print_error
from force_core import Refusal

_REFUSED = 1
# As a shell reports a process ended by these signals.
_INTERRUPTED = 130
_BROKEN_PIPE = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run `force` with these arguments, or the process's own, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A terminal may lack a name's letters.
    try:
        status = _run(argv)
        print(end="", flush=True)  # A failure to write must come here, not as Python exits.
    except (Refusal, CommandError) as refusal:
        print_error(str(refusal))
        return _REFUSED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        _drop_unwritten_output()
        return _BROKEN_PIPE
    except OSError as error:
        print_error(
            ": ".join(str(part) for part in (error.filename, error.strerror or error) if part)
        )
        _drop_unwritten_output()
        return _REFUSED
    return status


def _run(argv: Sequence[str] | None) -> int:
    try:
        arguments = make_parser().parse_args(argv)
    except SystemExit as stop:  # --help, --version, or a mistake in the arguments.
        return int(stop.code or 0)
    if sys.stdout is None and hasattr(arguments, "file"):  # Its whole result is what it prints.
        raise CommandError("cannot write to standard output: it is closed")
    arguments.run(arguments)
    return 0


def _drop_unwritten_output() -> None:
    """Otherwise Python tries again as it exits, and prints that failure too."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
