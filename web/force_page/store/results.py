"""Results against the ladder's opponents, and the marks that say whether a game is rated.

Each result is an entry of its own, named after its game and never rewritten. So two tabs, or a
backup, can only add results, and no game counts twice. All else is worked out from them.
"""

import json
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from force_core.engine import LEVELS
from force_core.engine.ladder import OPPONENTS, Opponent, opponent_by_key
from force_page.state.details import Details
from force_page.store.collection import Collection

WIN, DRAW, LOSS = 1.0, 0.5, 0.0
_LOSSES_TO_STEP_DOWN = 3
_MAX_RATING = 10_000


class Unrated(StrEnum):
    HINT = "hint"
    UNDO = "undo"
    SET_UP = "set-up"
    ANALYSIS = "analysis"
    SEATS = "seats"
    RULES = "rules"
    PARTLY_PLAYED = "partly-played"
    COUNTED = "counted"
    """It is another ending of a game that has its result."""


_HELP = Unrated.HINT, Unrated.UNDO, Unrated.SET_UP, Unrated.ANALYSIS


def why_unrated(details: Details) -> str:
    """Empty for a rated game. A later release may have given a reason that `Unrated` lacks."""
    return details.unrated or ("" if details.result_id else Unrated.PARTLY_PLAYED)


class LadderResult(NamedTuple):
    time: int
    """Milliseconds since 1970."""
    opponent: str
    rating: int
    """The opponent's on that day, so that a later release does not rewrite the player's past."""
    score: float
    unrated: str = ""
    is_full_game: bool = False
    """It is stored only if true, so an earlier result keeps its text."""

    @classmethod
    def parse(cls, text: str) -> "LadderResult":
        """Undoes `str`. Raises `ValueError` for any other text."""
        try:
            stored = {"is_full_game": False} | json.loads(text)
            result = cls(*(stored[name] for name in cls._fields))
        except (KeyError, TypeError, RecursionError) as error:
            raise ValueError("it is no result") from error
        opponent_by_key(result.opponent)
        is_typed = type(result.time) is type(result.rating) is int and type(result.unrated) is str
        is_typed = is_typed and type(result.is_full_game) is bool
        if not (
            is_typed and abs(result.rating) < _MAX_RATING and result.score in (WIN, DRAW, LOSS)
        ):
            raise ValueError("it is no result")
        return result

    def __str__(self) -> str:
        stored = self._asdict()
        if not self.is_full_game:
            del stored["is_full_game"]
        return json.dumps(stored)


class Results(Collection[LadderResult]):
    prefix = "setting:result:"

    def parse(self, text: str) -> LadderResult:
        return LadderResult.parse(text)

    def spell(self, value: LadderResult) -> str:
        return str(value)

    def all(self) -> dict[str, LadderResult]:
        """By their games' ids, oldest first. One that cannot be read is passed over, and kept."""
        results = ((key, result) for key in sorted(self.keys()) if (result := self.get(key)))
        return dict(sorted(results, key=lambda item: item[1].time))


def next_opponent(results: Mapping[str, LadderResult], level: str = "") -> Opponent:
    """One above the best that was beaten, with help or without, and one down after three losses.

    Somebody who has chosen a plain `level` starts at about that strength, or else at
    their first opponent if that one is weaker.
    """
    steps = len(LEVELS) - 1, len(OPPONENTS) - 1
    levels = [str(LEVELS[rung * steps[0] // steps[1]]) for rung in range(len(OPPONENTS))]
    rungs = [OPPONENTS.index(opponent_by_key(result.opponent)) for result in results.values()]
    rung, losses = min([levels.index(level) if level in levels else 0, *rungs[:1]]), 0
    for result, played in zip(results.values(), rungs, strict=True):
        if result.unrated and result.unrated not in _HELP:
            continue
        if result.score == WIN and played >= rung:
            rung, losses = min(played + 1, len(OPPONENTS) - 1), 0
        elif played == rung:
            losses = losses + 1 if result.score == LOSS else 0
            if losses == _LOSSES_TO_STEP_DOWN:
                rung, losses = max(rung - 1, 0), 0
    return OPPONENTS[rung]
