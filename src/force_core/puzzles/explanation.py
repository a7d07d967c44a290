"""Why a puzzle's solution works: the facts, and the words for them. Nothing here searches."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from force_core.formats.record import parse_action
from force_core.language import Language
from force_core.puzzles.themes import Theme
from force_core.rules.actions import Move
from force_core.rules.board import POINTS_BY_NAME, Hole, hole_name

_Slots = dict[str, object]


class Failure(StrEnum):
    """What becomes of the natural try."""

    FREES_OPPONENT = "frees"
    STILL_HELD = "held"
    """It was the last move, or it left no hole open."""
    LOSES_AT_ONCE = "loses"
    LOSES_RACE = "race"
    """The opponent forces a win before the solver's moves are used up."""
    BLOCKED = "blocked"
    TOO_SLOW = "slow"


class Explanation(NamedTuple):
    """The idea of `solution`, set against the most natural move that fails."""

    solution: Move
    theme: Theme | None = None
    """None if no one idea accounts for all the natural moves."""
    natural: Move | None = None
    """None if every move wins."""
    failure: Failure | None = None
    reply: Move | None = None
    """What refutes `natural`, if the game goes on."""
    hole: Hole | None = None
    """The hole, or the hole of the peg, that the theme is about."""
    threat: Move | None = None
    """How the opponent would win at once, if it were their turn."""
    blocks: bool = False
    """Whether `solution` gives the opponent one more peg to clear."""

    def write(self) -> list[str]:
        fields = self._asdict() | {"hole": self.hole and hole_name(self.hole)}
        return [str(value or "") for value in fields.values()]

    @classmethod
    def read(cls, texts: Sequence[str]) -> "Explanation":
        """Undoes `write`."""
        solution, theme, natural, failure, reply, hole, threat, blocks = texts
        return cls(
            _move(solution),
            Theme(theme) if theme else None,
            _move(natural) if natural else None,
            Failure(failure) if failure else None,
            _move(reply) if reply else None,
            POINTS_BY_NAME[hole] if hole else None,
            _move(threat) if threat else None,
            bool(blocks),
        )


def _move(text: str) -> Move:
    if not isinstance(move := parse_action(text), Move):
        raise ValueError(f"{text!r} is no move")
    return move


def in_words(facts: Explanation, defender: str, language: Language) -> str:
    """Two or three sentences for the solver. `defender` is the other player's name."""
    slots: _Slots = {
        "move": facts.solution,
        "natural": facts.natural,
        "reply": facts.reply,
        "threat": facts.threat,
        "hole": facts.hole and hole_name(facts.hole),
        "name": defender,
    }
    parts = (part(facts, language, slots) for part in (_idea, _natural_try, _block))
    return " ".join(filter(None, parts))


def _idea(facts: Explanation, language: Language, slots: _Slots) -> str:
    tr = language.tr
    match facts.theme:
        case Theme.SAFE_LANDING:
            return tr("{move} lands the peg out of your bands’ way.", **slots)
        case Theme.REACH:
            return tr(
                "You may not lift the peg in {hole} until your band touches it, and {move} brings"
                " the band onto it.",
                **slots,
            )
        case Theme.OPEN_HOLE:
            return tr("{move} opens {hole}, which you need if {name} answers {reply}.", **slots)
        case Theme.CLEAR_AND_BLOCK:
            return tr("{move} takes a peg out of your way, and puts it in {name}’s.", **slots)
        case Theme.ONLY_DEFENCE:
            return tr(
                "{name} threatens to win with {threat}. Only {move} stops that and still wins in"
                " time.",
                **slots,
            )
        case Theme.FORCED_HELP:
            return tr(
                "{name} may not pass, and after {move} can only lift a peg that is in your way.",
                **slots,
            )
        case None if facts.threat:
            return tr("{name} threatens to win with {threat}, and {move} stops that.", **slots)
        case None:
            return tr("{move} forces the win.", **slots)
    return _denial(facts, language, slots)


def _denial(facts: Explanation, language: Language, slots: _Slots) -> str:
    """The ideas that keep a hole or a peg from the opponent."""
    tr = language.tr
    assert facts.natural
    match facts.theme:
        case Theme.TAKE_HOLE if facts.hole == facts.solution.target:
            return tr("{name} needs the hole {hole}, so {move} fills it first.", **slots)
        case Theme.TAKE_HOLE:
            return tr("{name} needs the hole {hole}, so {move} covers it with a band.", **slots)
        case Theme.KEEP_SHUT:
            return tr("{name} needs the hole {hole}, and {move} keeps it shut.", **slots)
        case Theme.SHARED_PEG if facts.hole == facts.natural.source:
            return tr(
                "The peg in {hole} is in both players’ way. {move} takes it out of yours, and"
                " keeps it in {name}’s.",
                **slots,
            )
        case Theme.SHARED_PEG:
            return tr("{name} needs the peg in {hole}, so {move} takes it away first.", **slots)
        case Theme.NO_FAVOURS if facts.hole == facts.natural.source:
            return tr("The peg in {hole} is in {name}’s way, so {move} leaves it there.", **slots)
        case Theme.NO_FAVOURS if facts.hole == facts.natural.target:
            return tr("{move} hands {name} no useful peg.", **slots)
    return tr("{move} leaves the peg in {hole} out of {name}’s reach.", **slots)


def _block(facts: Explanation, language: Language, slots: _Slots) -> str:
    if not facts.blocks or facts.theme in (Theme.CLEAR_AND_BLOCK, Theme.ONLY_DEFENCE):
        return ""
    return language.tr("{move} also puts a peg in {name}’s way.", **slots)


def _natural_try(facts: Explanation, language: Language, slots: _Slots) -> str:
    tr = language.tr
    if not facts.natural:
        return tr("Every other move wins too.")
    match facts.theme:
        case Theme.SAFE_LANDING:
            return tr("In {hole}, one of them would catch on it.", **slots)
        case Theme.REACH:
            return tr("After {natural} and {reply}, it would still be out of reach.", **slots)
        case Theme.OPEN_HOLE:
            return tr("After {natural} and the same answer, it would still be shut.", **slots)
        case Theme.FORCED_HELP:
            return tr("After {natural}, {name} could play {reply}, which is no help.", **slots)
    result = _result(facts, language, slots)
    if cause := _cause(facts, facts.natural, language, slots):
        return tr("{cause}, and {result}.", cause=cause, result=result)
    return tr("After {natural}, {result}.", result=result, **slots)


def _cause(facts: Explanation, natural: Move, language: Language, slots: _Slots) -> str:
    """What the natural try does wrong, where that is more than leaving the idea out."""
    tr = language.tr
    match facts.theme:
        case Theme.KEEP_SHUT:
            return tr("{natural} would open it", **slots)
        case Theme.NO_FAVOURS if facts.hole == natural.source:
            return tr("{natural} would clear it", **slots)
        case Theme.NO_FAVOURS if facts.hole == natural.target:
            return tr("{natural} would land one against their band", **slots)
        case Theme.NO_FAVOURS:
            return tr("{natural} would bring their band onto it", **slots)
        case Theme.CLEAR_AND_BLOCK:
            return tr("{natural} would clear without blocking", **slots)
        case Theme.SHARED_PEG if facts.hole == natural.source:
            return tr("{natural} would clear it for both of you", **slots)
    return ""


def _result(facts: Explanation, language: Language, slots: _Slots) -> str:
    tr = language.tr
    match facts.failure:
        case Failure.FREES_OPPONENT:
            return tr("{name}’s bands would be free before yours", **slots)
        case Failure.STILL_HELD:
            return tr("a peg would still hold one of your bands")
        case Failure.LOSES_AT_ONCE:
            return tr("{name} would win with {reply}", **slots)
        case Failure.LOSES_RACE:
            return tr("{name} would play {reply} and win the race", **slots)
        case Failure.BLOCKED:
            return tr("{name} would block you with {reply}", **slots)
    return tr("{name} would hold you up with {reply}", **slots)
