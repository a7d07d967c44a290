"""What is kept with a game besides its moves, names and seats."""

from collections.abc import Mapping
from typing import NamedTuple

from force_page.state.correspondence import Correspondence
from force_page.state.pairing import Pairing

_TEXTS = {
    "result_id": "result",
    "unrated": "unrated",
    "drafts": "drafts",
    "study_at": "study",
    "study_of": "study-of",
    "game_seen": "game-seen",
    "review": "judgements",
    "clock": "clock",
}
"""The fields that are plain text, with their names in a save."""


class Details(NamedTuple):
    correspondence: Correspondence = Correspondence()
    has_ready_setup: bool = False
    """Whether the players were given the set-up. Undo then stays out of it."""
    near_player: int = 1
    """In table mode, who sits at the bottom of the screen. People keep their chairs."""
    pairing: Pairing | None = None
    """In a game between two profiles, who plays each side."""
    result_id: str = ""
    """In a ladder game, the key of its result."""
    unrated: str = ""
    """The first reason why a ladder game is not rated."""
    drafts: str = ""
    """The half-laid bands, as JSON."""
    study_at: str = ""
    """Only a study has it: "start" and the moves shown, or how much of the set-up is."""
    study_of: str = ""
    """The key of the game from which a study was begun."""
    game_seen: str = ""
    """That game's moves and names, as the study last took them up."""
    review: str = ""
    """The engine's judgements of the game, as JSON. They go when its actions change."""
    clock: str = ""
    """In a timed game, the `Clock` as it is written."""

    @classmethod
    def read(cls, stored: Mapping[str, object]) -> "Details":
        """Undoes `write`. A field that is damaged gets its default."""
        texts = {name: value for name, value in stored.items() if isinstance(value, str)}
        return cls(
            Correspondence.read(texts),
            bool(texts.get("setup")),
            2 if texts.get("near") == "2" else 1,
            Pairing.read(texts.get("pairing", "")),
            *(texts.get(name, "") for name in _TEXTS.values()),
        )

    def write(self) -> dict[str, str]:
        stored = self.correspondence.write() | {
            "setup": "ready" if self.has_ready_setup else "",
            "near": "2" if self.near_player == 2 else "",
            "pairing": str(self.pairing or ""),
            **{name: getattr(self, field) for field, name in _TEXTS.items()},
        }
        return {name: value for name, value in stored.items() if value}
