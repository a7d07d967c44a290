"""Keeping a study in step with the game that it was begun from."""

import json
from contextlib import suppress
from dataclasses import replace

from force_core import Game, write_study
from force_core.rules.study import Study, path_of
from force_page.store.collection import UNREADABLE
from force_page.store.saved_game import SavedGame


def seen(game: Game) -> str:
    """For `Details.game_seen`."""
    return json.dumps([" ".join(map(str, path_of(game))), *game.names])


def caught_up(saved: SavedGame, game: Game) -> SavedGame:
    """What was played since comes first, and a result and corrected names are taken.

    Where the game is as it was, so are the lines and the names that the study's author chose.
    """
    with suppress(*UNREADABLE):  # The set-up may have been undone since, or the study may be full.
        study, moves = saved.study, list(map(str, path_of(game)))
        seen_moves, seen_names = _last_seen(saved, study, game)
        pairs = enumerate(zip(moves, seen_moves, strict=False))
        known = next((count for count, (a, b) in pairs if a != b), len(seen_moves))
        if known < len(moves):
            study = study.with_main_line(game, after=known)
        if study.main_line.actions == game.actions and not (study.puzzle or study.tangle):
            study = replace(study, declared=game.declared)
        trios = zip(study.setup.names, seen_names, game.names, strict=True)
        study = study.named(*(own if name == old else name for own, old, name in trios))
        if study != saved.study:
            details = saved.details._replace(game_seen=seen(game))
            return saved._replace(record=write_study(study), details=details)
    return saved


def _last_seen(saved: SavedGame, study: Study, game: Game) -> tuple[list[str], list[str]]:
    if saved.details.game_seen:
        moves, *names = json.loads(saved.details.game_seen)
        return moves.split(), names
    # An earlier release kept no note of it, so only what the study lacks is new.
    path = path_of(game)
    pairs = zip(study.setup.names, game.names, strict=True)
    has_all = path in study.nodes
    return list(map(str, path)) if has_all else [], [name if own else "" for own, name in pairs]
