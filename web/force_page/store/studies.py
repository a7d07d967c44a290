"""Keeping a study in step with the game that it was begun from."""

import json
from contextlib import suppress

from force_core import Game, write_record, write_study
from force_core.formats.record import written_play
from force_core.rules.study import path_of
from force_page.store.collection import UNREADABLE
from force_page.store.revision import digest
from force_page.store.saved_game import STUDY_OF, SavedGame

_GAME_SEEN = "game-seen"
"""The extra that says how the game stood when the study last took it up."""


def source_extras(key: str, game: Game) -> dict[str, str]:
    """The extras of a study of the game that is saved under `key`."""
    seen = digest(written_play(write_record(game))), *game.names
    return {STUDY_OF: key, _GAME_SEEN: json.dumps(seen)}


def caught_up(saved: SavedGame, game: Game) -> SavedGame:
    """What was played since becomes the main line, and corrected names are taken.

    While the game stays as it was, so do the lines and the names that the study's author chose.
    """
    extras = source_extras(saved.extras[STUDY_OF], game)
    with suppress(*UNREADABLE):  # The set-up may have been undone since, or the study may be full.
        study, (play, *names) = saved.study, json.loads(extras[_GAME_SEEN])
        if _GAME_SEEN in saved.extras:
            seen_play, *seen_names = json.loads(saved.extras[_GAME_SEEN])
            is_played_on = play != seen_play
        else:  # An earlier release kept no note of it, so only what the study lacks is taken.
            pairs = zip(study.setup.names, names, strict=True)
            seen_names = [name if own else "" for own, name in pairs]
            is_played_on = path_of(game) not in study.nodes
        if is_played_on:
            study = study.with_main_line(game)
        trios = zip(study.setup.names, seen_names, names, strict=True)
        study = study.named(*(own if name == seen else name for own, seen, name in trios))
        if study != saved.study:
            return saved._replace(record=write_study(study), extras={**saved.extras, **extras})
    return saved
