"""What a snippet says, in the author's language."""

from enum import StrEnum
from typing import NamedTuple

from force_core.drawing.description import alt_text, players, standing
from force_core.language import ENGLISH, Language
from force_core.rules.game import Game
from force_core.rules.study import NO_NOTE, Note


class Kind(StrEnum):
    PLAY = "play"
    REPLAY = "replay"
    DIAGRAM = "diagram"


class Words(NamedTuple):
    """All that a poster says, as plain text."""

    players: tuple[str, str]
    standing: str
    activate: str
    full_game: str
    language: str = "en"
    description: str = ""
    """The position, for a reader who cannot see it."""


def words_for(game: Game, kind: Kind, language: Language = ENGLISH, note: Note = NO_NOTE) -> Words:
    """For the last position of `game`, which has `note`."""
    tr = language.tr
    return Words(
        players(game, language),
        standing(game, language),
        tr("Step through the game") if kind is Kind.REPLAY else tr("Play from here"),
        tr("Full game"),
        language.code,
        alt_text(game, note, language),
    )


def tangle_words(game: Game, best: int, language: Language = ENGLISH) -> Words:
    task = language.trn(
        "Put {count} peg in the way with one band",
        "Put {count} pegs in the way with one band",
        best,
    )
    words = words_for(game, Kind.PLAY, language)
    return words._replace(standing=task, activate=language.tr("Solve the tangle"))


def puzzle_words(game: Game, length: int, language: Language = ENGLISH) -> Words:
    name = players(game, language)[game.position.turn - 1]
    task = language.trn(
        "{name} to win in {count} move", "{name} to win in {count} moves", length, name=name
    )
    words = words_for(game, Kind.PLAY, language)
    return words._replace(standing=task, activate=language.tr("Solve the puzzle"))
