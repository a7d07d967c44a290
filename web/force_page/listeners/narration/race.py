"""The race in words: what the counts, the rings, the badges and the warning show to the eye."""

from force_core import Position
from force_core.rules.board import Hole
from force_core.rules.position import opponent
from force_core.rules.race import MoveEffect, in_the_way, pegs_to_clear, threats
from force_page.board.gestures.laying import Laying
from force_page.board.gestures.tool import Tool
from force_page.board_screen.effects import marked_holes
from force_page.language import tr, trn
from force_page.state.session import Session
from force_page.ui.names import listed, seat_name
from force_page.ui.news import sentences


def _counted(tool: Tool) -> Position:
    return tool.outlook.certain if isinstance(tool, Laying) else tool.position


def whose_way(session: Session, tool: Tool, peg: Hole) -> str:
    players = [player for player in (1, 2) if peg in in_the_way(_counted(tool), player)]
    if len(players) == 2:
        return tr("In both players’ way.")
    return tr("In {name}’s way.", name=seat_name(session, players[0])) if players else ""


def mark_in_words(session: Session, tool: Tool, hole: Hole) -> str:
    effect = marked_holes(tool).get(hole)
    return f"{_effect_names(session)[effect]}." if effect else ""


def targets_by_effect(session: Session, tool: Tool, targets: frozenset[Hole]) -> str:
    marked = marked_holes(tool)
    groups = [
        (name, [hole for hole in marked if marked[hole] is effect])
        for effect, name in _effect_names(session).items()
    ]
    groups.append((tr("Other holes"), list(targets - marked.keys())))
    return sentences(
        *(
            tr("{effect}: {holes}.", effect=name, holes=listed(holes))
            for name, holes in groups
            if holes
        )
    )


def _effect_names(session: Session) -> dict[MoveEffect, str]:
    """The most pressing come first, so that a listener can stop early."""
    other = seat_name(session, opponent(session.position.turn))
    return {
        MoveEffect.WINS: tr("Wins the game"),
        MoveEffect.LOSES: tr("Loses the game"),
        MoveEffect.BOTH: tr("Clears a peg and blocks {name}", name=other),
        MoveEffect.CLEARS: tr("Clears a peg"),
        MoveEffect.BLOCKS: tr("Blocks {name}", name=other),
    }


def counts(session: Session) -> str:
    return tr(
        "To clear: {red} {red_count}, {blue} {blue_count}.",
        red=seat_name(session, 1),
        red_count=pegs_to_clear(session.position, 1),
        blue=seat_name(session, 2),
        blue_count=pegs_to_clear(session.position, 2),
    )


def threat(session: Session) -> str:
    if not threats(session.position):
        return ""
    name = seat_name(session, opponent(session.position.turn))
    return tr("{name} could win next move!", name=name)


def draft_count(session: Session, laying: Laying) -> str:
    """What the draft leaves its owner to clear."""
    outlook, owner = laying.outlook, opponent(laying.position.turn)
    if outlook.likely_end is None:
        return _to_clear(session, outlook.certain, owner)
    return tr(
        "If it ends in notch {notch}, {name} has {count} to clear.",
        notch=outlook.likely_end,
        name=seat_name(session, owner),
        count=pegs_to_clear(outlook.likely, owner),
    )


def race_in_words(session: Session, tool: Tool) -> list[str]:
    """A line for each player, and one for a threat."""
    lines = (_to_clear(session, _counted(tool), player) for player in (1, 2))
    return list(filter(None, (*lines, threat(session))))


def _to_clear(session: Session, position: Position, player: int) -> str:
    if not position.holding(player):
        return ""
    name, pegs = seat_name(session, player), in_the_way(position, player)
    if not pegs:
        return tr("{name} has 1 to clear: no peg would hold a band alone.", name=name)
    return trn(
        "{name} has {count} peg to clear: {holes}.",
        "{name} has {count} pegs to clear: {holes}.",
        len(pegs),
        name=name,
        holes=listed(pegs),
    )
