"""How a game stands: in words for people, and in JSON for scripts."""

import json

from force_cli.console import printable
from force_core import Game, Position
from force_core.names import shown_name
from force_core.rules.board import hole_name
from force_core.rules.position import Ending, Phase, opponent
from force_core.rules.race import in_the_way, pegs_to_clear
from force_core.rules.variant import BAND_COUNT, CLASSIC, Variant

_ENDINGS = {
    Ending.FREED: "both bands are free",
    Ending.FREED_BY_OPPONENT: "the opponent's move freed both bands",
    Ending.ALL_FREED: "the last move freed all four bands",
    Ending.NO_OPEN_HOLE: "no hole is open",
    Ending.RESIGNATION: "the opponent resigned",
    Ending.TIME: "the opponent ran out of time",
    Ending.AGREEMENT: "the players agreed to it",
}


def summary(game: Game) -> str:
    """
    >>> print(summary(Game().named("Ada", "Bo")))
    Player 1 (Ada) to place peg 1 of 12.
    Player 2 is Bo.
    """
    position = game.position
    subject = game.outcome.winner if game.outcome else position.turn
    lines = [_standing(game)]
    lines += [
        f"Player {player} is {_shown(name)}."
        for player, name in enumerate(game.names, start=1)
        if name and player != subject
    ]
    lines += _differences(game.variant)
    if clock := game.time_control:
        lines.append(
            f"Clock: {_counted(clock.seconds, 'second')}, plus {clock.increment} an action"
        )
    if position.pegs:
        lines.append(f"Pegs: {' '.join(_peg_names(position))}")
    lines += [
        f"Band of player {band.owner}: {band.route} "
        f"({'free' if band.is_free else f'length {band.length:.2f}'})"
        for band in position.bands
    ]
    if len(position.bands) == BAND_COUNT:
        lines += [_race(position, player) for player in (1, 2)]
    return "\n".join(lines)


def _differences(variant: Variant) -> list[str]:
    """How `variant` differs from the classic game."""
    board, (first, second) = variant.board, variant.stretch
    lines = []
    if board != CLASSIC.board:
        lines.append(f"Board: {board.files} by {board.ranks}, with {len(board.holes)} holes")
    if (variant.pegs, variant.stretch) != (CLASSIC.pegs, CLASSIC.stretch):
        each = "" if first == second else f" for player 1's bands and {second} for player 2's"
        lines.append(f"Rules: {variant.pegs} pegs, stretch {first}{each}")
    if variant.composed_turn:
        lines.append(f"Start: a composed position, with player {variant.composed_turn} to move")
    elif variant.first_mover == 2:
        lines.append("Start: player 2 makes the first move")
    return lines


def _race(position: Position, player: int) -> str:
    line = f"Player {player} has {_counted(pegs_to_clear(position, player), 'peg')} to clear"
    pegs = " ".join(sorted(map(hole_name, in_the_way(position, player))))
    return f"{line}: {pegs}" if pegs else f"{line}."


def _standing(game: Game) -> str:
    position = game.position
    after = f"after {_counted(len(game.actions) - game.setup_length, 'move')}"
    if game.outcome:
        winner, ending = game.outcome
        result = f"{_player(game, winner)} wins" if winner else "The game is drawn"
        if len(game.actions) < game.setup_length:
            return f"{result} during the set-up: {_ENDINGS[ending]}."
        if (
            position.outcome
            and game.variant.composed_turn
            and len(game.actions) == game.setup_length
        ):
            return f"{result}: the composed position is already decided."
        return f"{result} {after}: {_ENDINGS[ending]}."
    player = _player(game, position.turn)
    if position.phase is Phase.PEGS:
        return f"{player} to place peg {len(position.pegs) + 1} of {game.variant.pegs}."
    if position.phase is Phase.BANDS:
        band = f"band {len(position.bands) + 1} of {BAND_COUNT}"
        return f"{player} to lay {band}, for player {opponent(position.turn)}."
    choices = _counted(len(position.legal_moves), "legal move")
    return f"{player} to move {after}: {choices}{', to any symbol' if position.any_symbol else ''}."


def _player(game: Game, player: int) -> str:
    name = _shown(game.names[player - 1])
    return f"Player {player} ({name})" if name else f"Player {player}"


def _shown(name: str) -> str:
    return shown_name(printable(name))


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def positions_json(game: Game) -> str:
    """A JSON array of the position after each action, one to a line."""
    steps = (game.up_to(count + 1) for count in range(len(game.actions)))
    return "[" + ",\n ".join(json.dumps(_described(step)) for step in steps) + "]"


def _described(game: Game) -> dict[str, object]:
    position, outcome = game.position, game.outcome
    board_ending = "board" if outcome else None
    return {
        "action": str(game.actions[-1]),
        "phase": position.phase.value,
        "to_move": None if outcome else position.turn,
        "pegs": _peg_names(position),
        "bands": [
            {"owner": band.owner, "route": str(band.route), "length": round(band.length, 9)}
            for band in position.bands
        ],
        "legal_moves": [str(move) for move in position.legal_moves],
        "in_the_way": {
            str(player): sorted(map(hole_name, in_the_way(position, player))) for player in (1, 2)
        },
        "to_clear": {str(player): pegs_to_clear(position, player) for player in (1, 2)},
        "result": str(outcome.winner or "draw") if outcome else None,
        "ending": game.declared.ending.value if game.declared else board_ending,
    }


def _peg_names(position: Position) -> list[str]:
    return sorted(map(hole_name, position.pegs))
