"""What two players' reports add up to. Every device finds the same answer here."""

from binascii import crc32
from collections.abc import Iterable, Sequence
from itertools import permutations

from force_core.formats.record.reading import parse_action
from force_core.play.offers import OfferKind
from force_core.play.report import Report
from force_core.rules.game import Game
from force_core.rules.position import Ending, Outcome, opponent


def extended(game: Game, actions: Iterable[str], only_by: int | None = None) -> Game:
    """`game` after `actions`. Raises `ValueError` if one is illegal or is the wrong player's."""
    for text in actions:
        if only_by not in (None, game.position.turn):
            raise ValueError("a player can add only their own actions")
        game = game.play(parse_action(text))
        if str(game.actions[-1]) != text:
            raise ValueError("an action has one spelling")
    return game


def added(known: Sequence[str], told: Sequence[str]) -> Sequence[str]:
    """The actions that `told` has beyond `known`. Raises `ValueError` if they disagree."""
    if any(ours != theirs for ours, theirs in zip(known, told, strict=False)):
        raise ValueError("an action that was played cannot change")
    return told[len(known) :]


def fingerprint(actions: Iterable[str], outcome: Outcome | None = None) -> int:
    return crc32(" ".join((*actions, *map(str, outcome or ()))).encode())


def declared_outcome(board: Game, reports: Sequence[Report]) -> Outcome | None:
    """The end off the board, if any. The order here settles ends that crossed on the way."""
    if board.outcome:
        return None
    turn = board.position.turn
    for report in sorted(reports, key=lambda report: report.side != turn):
        if report.ending and report.ending is not Ending.AGREEMENT:
            return Outcome(opponent(report.side), report.ending)
    for taker, maker in permutations(reports, 2):
        if taker.ending and OfferKind.DRAW in maker.offers:
            return Outcome(None, Ending.AGREEMENT)
    return None


def believed_by_watcher(reports: Sequence[Report]) -> tuple[Report, Game]:
    """The report to follow, and its game as far as each action has its own player's word."""
    behind, *_ = ordered = sorted(reports, key=lambda report: (report.stage, len(report.actions)))
    ahead, start = ordered[-1], behind.terms.start
    if ahead.stage != behind.stage:
        is_rematch = ahead.game_number != behind.game_number
        was_asked = (OfferKind.REMATCH if is_rematch else OfferKind.TAKE_BACK) in behind.offers
        followed = ahead if was_asked else behind
        return followed, extended(start, followed.actions)
    game = extended(start, behind.actions)
    for action in added(behind.actions, ahead.actions):
        if game.position.turn != ahead.side:
            break
        game = extended(game, [action])
    return ahead, game
