"""Writing a record, in its one standard spelling."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from force_core.formats.record.comments import write_comment
from force_core.formats.record.decoding import MAX_BYTES
from force_core.formats.record.keywords import (
    CLASSIC_VERSION,
    LATEST_VERSION,
    NAMES_AS_TYPED,
    VARIANT_VERSION,
)
from force_core.formats.record.surrounding_text import may_mislead, setting_in
from force_core.rules.actions import Action
from force_core.rules.game import Game
from force_core.rules.position import Outcome
from force_core.rules.refusal import MalformedInput, Reason
from force_core.rules.study import NO_NOTE, Note, Path, Study
from force_core.rules.variant import CLASSIC, Variant


def record_version(game: Game, has_notes: bool = False) -> int:
    """The earliest format that can hold `game`."""
    if game.variant.first_mover != 1 or game.time_control or game.declared:
        return LATEST_VERSION
    return CLASSIC_VERSION if game.variant == CLASSIC and not has_notes else VARIANT_VERSION


def study_version(study: Study, is_plain: bool) -> int:
    if study.tangle or study.declared:
        return LATEST_VERSION
    return record_version(study.setup, has_notes=not is_plain)


def write_record(game: Game) -> str:
    """The record of `game`, which `read_record` turns back into an equal game.

    >>> from force_core import Placement
    >>> print(write_record(Game().named("Ada", "").play(Placement((4, 4)))), end="")
    force 1
    player1 Ada
    pegs d4
    """
    moves = " ".join(map(_spelling, game.actions[game.setup_length :]))
    return _record(game, record_version(game), moves, game.declared)


def write_study(study: Study) -> str:
    """The record that `read_study` turns back into `study`. Refuses one too large to be read."""
    return _within_limit(spell_study(study))


def spell_study(study: Study) -> str:
    """`write_study`, whatever the size."""
    return _study_record(study, (piece for _, piece in _pieces(study)), study.is_plain)


@dataclass(frozen=True)
class WrittenStudy:
    """A study with its record, in which a note is changed without writing every move again."""

    study: Study
    text: str
    """What `write_study` gives."""
    _pieces: list[str] = field(compare=False, repr=False)
    _indexes: Mapping[Path, int] = field(compare=False, repr=False)
    """Of each path's piece."""
    _rich_nodes: int = field(compare=False, repr=False)
    """How many have a note or a variation."""

    @classmethod
    def of(cls, study: Study) -> "WrittenStudy":
        """Refuses a study too large to be read, and so does `with_note`."""
        paths, pieces = zip(*_pieces(study), strict=True)
        indexes = {path: index for index, path in enumerate(paths) if path is not None}
        rich_nodes = sum(not node.is_plain for node in study.nodes.values())
        return cls._joined(study, list(pieces), indexes, rich_nodes)

    def with_note(self, path: Path, note: Note) -> "WrittenStudy":
        study, pieces = self.study.with_note(path, note), self._pieces.copy()
        pieces[self._indexes[path]] = _piece(study, path)
        change = self.study.nodes[path].is_plain - study.nodes[path].is_plain
        return self._joined(study, pieces, self._indexes, self._rich_nodes + change)

    @classmethod
    def _joined(
        cls, study: Study, pieces: list[str], indexes: Mapping[Path, int], rich_nodes: int
    ) -> "WrittenStudy":
        text = _study_record(study, pieces, is_plain=not (rich_nodes or study.puzzle))
        return cls(study, _within_limit(text), pieces, indexes, rich_nodes)


def _pieces(study: Study, path: Path = ()) -> Iterator[tuple[Path | None, str]]:
    """The text of the line from `path` on, a move at a time. A closing bracket has no path.

    It recurses only as deep as variations may nest.
    """
    yield path, _piece(study, path)
    while moves := study.nodes[path].moves:
        following = (*path, moves[0])
        yield following, _piece(study, following)
        for other in moves[1:]:
            yield from _pieces(study, (*path, other))
            yield None, ")"
        path = following


def _piece(study: Study, path: Path) -> str:
    """The last move of `path` and its note, each after a space."""
    note, move = study.nodes[path].note, ""
    if path:
        bracket = "" if study.nodes[path[:-1]].moves[0] == path[-1] else "("
        move = f" {bracket}{_spelling(path[-1])}{note.judgement}"
    comment = "" if note == NO_NOTE else write_comment(note)
    return f"{move} {comment}" if comment else move


def _study_record(study: Study, pieces: Iterable[str], is_plain: bool) -> str:
    moves = "".join(pieces).removeprefix(" ")
    version = study_version(study, is_plain)
    return _record(study.setup, version, moves, study.declared, study.puzzle, study.tangle)


def _within_limit(text: str) -> str:
    if len(text.encode("utf-8", "surrogatepass")) > MAX_BYTES:
        raise MalformedInput(Reason.STUDY_TOO_LARGE, limit=MAX_BYTES // 1024)
    return text


def _record(
    game: Game, version: int, moves: str, declared: Outcome | None, puzzle: int = 0, tangle: int = 0
) -> str:
    variant, actions = game.variant, list(map(_spelling, game.actions[: game.setup_length]))
    first, second = game.named(*game.names).names  # A line break in a name would start a line.
    lines = [
        ("force", str(version)),
        ("player1", first),
        ("player2", second),
        ("board", "" if variant.board == CLASSIC.board else variant.board.rows),
        ("rules", _rules(variant)),
        ("turn", str(variant.composed_turn or "")),
        ("clock", str(game.time_control or "")),
        ("puzzle", str(puzzle or "")),
        ("tangle", str(tangle or "")),
        ("pegs", " ".join(actions[: variant.pegs])),
        *(("band", route) for route in actions[variant.pegs :]),
        ("moves", moves),
        ("result", spell_result(declared) if declared else ""),
    ]
    text = "".join(f"{keyword} {items}\n" for keyword, items in lines if items)
    misleads = any(
        may_mislead(name) or (version >= VARIANT_VERSION and setting_in(name))
        for name in (first, second)
    )
    return f"{text}{NAMES_AS_TYPED}\n" if misleads else text


def spell_result(outcome: Outcome) -> str:
    return f"{outcome.winner or 'draw'} {outcome.ending}"


def _rules(variant: Variant) -> str:
    """Pegs and stretch go together, so that nobody needs to know the other's classic value."""
    rules: list[str | int] = []
    if (variant.pegs, variant.stretch) != (CLASSIC.pegs, CLASSIC.stretch):
        rules += ["pegs", variant.pegs, "stretch", *dict.fromkeys(variant.stretch)]
    if variant.first_mover != CLASSIC.first_mover:
        rules += ["first", variant.first_mover]
    return " ".join(map(str, rules))


@lru_cache(maxsize=256)  # The page saves the whole game again after every move.
def _spelling(action: Action) -> str:
    return str(action)
