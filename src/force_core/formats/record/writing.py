"""Writing a record, in its one standard spelling."""

from functools import lru_cache

from force_core.formats.record.decoding import MAX_BYTES
from force_core.formats.record.keywords import CLASSIC_VERSION, NAMES_AS_TYPED, VARIANT_VERSION
from force_core.formats.record.talk import may_mislead, setting_in
from force_core.formats.record.variations import write_moves
from force_core.rules.actions import Action
from force_core.rules.game import Game
from force_core.rules.refusal import MalformedInput, Reason
from force_core.rules.study import Study
from force_core.rules.variant import CLASSIC, Variant


def record_version(game: Game) -> int:
    """The earliest format that can hold `game`."""
    return CLASSIC_VERSION if game.variant == CLASSIC else VARIANT_VERSION


def write_record(game: Game) -> str:
    """The record of `game`, which `read_record` turns back into an equal game.

    >>> from force_core import Placement
    >>> print(write_record(Game().named("Ada", "").play(Placement((4, 4)))), end="")
    force 1
    player1 Ada
    pegs d4
    """
    moves = " ".join(map(_spelling, game.actions[game.setup_length :]))
    return _record(game, record_version(game), moves)


def write_study(study: Study) -> str:
    """The record that `read_study` turns back into `study`. Refuses one too large to be read."""
    if study.is_plain:
        text = write_record(study.main_line)
    else:
        text = _record(study.setup, VARIANT_VERSION, write_moves(study), study.puzzle)
    if len(text.encode("utf-8", "surrogatepass")) > MAX_BYTES:
        raise MalformedInput(Reason.STUDY_TOO_LARGE, limit=MAX_BYTES // 1024)
    return text


def _record(game: Game, version: int, moves: str, puzzle: int = 0) -> str:
    variant, actions = game.variant, list(map(_spelling, game.actions[: game.setup_length]))
    first, second = game.named(*game.names).names  # A line break in a name would start a line.
    lines = [
        ("force", str(version)),
        ("player1", first),
        ("player2", second),
        ("board", "" if variant.board == CLASSIC.board else variant.board.rows),
        ("rules", _rules(variant)),
        ("turn", str(variant.composed_turn or "")),
        ("puzzle", str(puzzle or "")),
        ("pegs", " ".join(actions[: variant.pegs])),
        *(("band", route) for route in actions[variant.pegs :]),
        ("moves", moves),
    ]
    text = "".join(f"{keyword} {items}\n" for keyword, items in lines if items)
    misleads = any(
        may_mislead(name) or (version == VARIANT_VERSION and setting_in(name))
        for name in (first, second)
    )
    return f"{text}{NAMES_AS_TYPED}\n" if misleads else text


def _rules(variant: Variant) -> str:
    """Both rules or neither, so that nobody needs to know the classic value of the other."""
    if (variant.pegs, variant.stretch) == (CLASSIC.pegs, CLASSIC.stretch):
        return ""
    first, second = variant.stretch
    return f"pegs {variant.pegs} stretch {first}" + ("" if first == second else f" {second}")


@lru_cache(maxsize=256)  # The page saves the whole game again after every move.
def _spelling(action: Action) -> str:
    return str(action)
