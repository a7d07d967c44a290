"""Keeping a finished review with the saved game that it is of."""

import json
from contextlib import suppress

from force_core import Game, Refusal, write_link
from force_core.engine.findings import AnyJudgement, Judgement
from force_page.screens.study.review.findings import Review
from force_page.store.collection import UNREADABLE
from force_page.store.games import is_sound
from force_page.store.revision import digest
from force_page.store.store import Store
from force_page.thinking.protocol import read_band_judgement, read_judgement, write_judgement


def save_review(store: Store, key: str, review: Review) -> None:
    """The review of another line than the game's own is not kept."""
    saved = store.games.get(key)
    if saved and is_sound(saved) and saved.game.actions == review.game.actions:
        judgements = list(map(write_judgement, review.judgements))
        text = json.dumps([_subject(review), judgements], separators=(",", ":"))
        store.open(key, saved).write(saved._replace(details=saved.details._replace(review=text)))


def saved_review(store: Store, key: str, wanted: Review) -> Review | None:
    """`None` if there is none, if it is of other actions, or if it is damaged."""
    if saved := store.games.get(key):
        with suppress(Refusal, AssertionError, *UNREADABLE):
            subject, rows = json.loads(saved.details.review)
            if subject == _subject(wanted) and len(rows) == wanted.total:
                game, start = wanted.game, wanted.start
                judgements = (_read(game, i, row) for i, row in enumerate(rows, start))
                return Review(game, start, tuple(judgements))
    return None


def _subject(review: Review) -> str:
    return digest(write_link(review.game.named("", "")))


def _read(game: Game, index: int, fields: list[object]) -> AnyJudgement:
    """Raises if it could not be shown: a chance is out of range, or an action illegal."""
    is_band = index < game.setup_length
    judgement = read_band_judgement(fields) if is_band else read_judgement(fields)
    if not 0 <= judgement.played_chance <= judgement.best_chance <= 1:
        raise ValueError("these are not chances")
    if judgement.loss:
        better = game.up_to(index).play(judgement.best)
        if isinstance(judgement, Judgement):
            better.play_all(judgement.after_best)
            game.up_to(index + 1).play_all(judgement.after_played)
    return judgement
