"""`force embed`: checking its arguments, and choosing what they leave open."""

import io
import sys
from argparse import Namespace

from force_cli.catalogues import languages
from force_cli.console import CommandError, load_study
from force_cli.proving import proved_puzzle, proved_tangle
from force_core import Study
from force_core.drawing.snippet import (
    MAX_TITLE_LENGTH,
    Destination,
    Kind,
    picture_address,
    puzzle_snippet,
    site_address,
    snippet,
    tangle_snippet,
)
from force_core.rules.study import Path


def print_snippet(arguments: Namespace) -> None:
    text = _snippet_for(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # BBCode has no entities.
    print(text)


def _snippet_for(arguments: Namespace) -> str:
    try:
        base, picture = site_address(arguments.base), picture_address(arguments.picture)
    except ValueError as error:
        raise CommandError(str(error)) from error
    if len(arguments.title) > MAX_TITLE_LENGTH:
        raise CommandError(f"the title is too long: at most {MAX_TITLE_LENGTH} characters fit")
    known = languages()
    if arguments.lang not in known:
        raise CommandError(f"there is no such language as {arguments.lang}: try {', '.join(known)}")
    study, language = load_study(arguments.file), known[arguments.lang]
    title, destination = arguments.title, Destination(arguments.destination)
    is_to_solve = arguments.kind in (None, Kind.PLAY) and arguments.move is None
    if study.tangle and is_to_solve:
        tangle = proved_tangle(study)
        return tangle_snippet(
            tangle.game,
            tangle.best,
            tangle.link,
            base,
            title,
            destination=destination,
            picture=picture,
            language=language,
        )
    if study.puzzle and is_to_solve:
        puzzle = proved_puzzle(study)
        return puzzle_snippet(
            puzzle, base, title, destination=destination, picture=picture, language=language
        )
    return snippet(
        study,
        base,
        Kind(arguments.kind or (Kind.PLAY if study.is_plain or study.tangle else Kind.REPLAY)),
        title,
        path=_path(study, arguments.move),
        destination=destination,
        picture=picture,
        language=language,
    )


def _path(study: Study, moves: int | None) -> Path | None:
    line = study.end_of_line(())
    if moves is not None and moves > len(line):
        raise CommandError(f"there is no move {moves}: the main line has {len(line)}")
    return None if moves is None else line[:moves]
