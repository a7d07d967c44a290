"""Rated games that are still to be decided. Walking away from one does not escape its result."""

from force_core import Game, write_record
from force_page.state.details import Details
from force_page.state.endings import resignation_of
from force_page.state.seats import Seats
from force_page.store.games import is_sound
from force_page.store.results import DRAW, LOSS, WIN, LadderResult, why_unrated
from force_page.store.saved_game import SavedGame
from force_page.store.store import Store


def has_played(game: Game, seats: Seats, details: Details) -> bool:
    """Whether the player at this screen has done anything. A given set-up is not theirs."""
    first = game.setup_length if details.has_ready_setup else 0
    return any(position.turn == seats.lone_player for position in game.positions[first:-1])


def is_at_stake(store: Store, game: Game, seats: Seats, details: Details) -> bool:
    """Whether giving this game up is a rated loss."""
    is_open = _awaits_result(store, seats, details) and not game.outcome
    return is_open and has_played(game, seats, details)


def is_waiting(store: Store, saved: SavedGame) -> bool:
    """Like `is_at_stake`, but it replays only a save that lacks its result."""
    if saved.is_study or not _awaits_result(store, saved.seats, saved.details):
        return False
    return is_sound(saved) and is_at_stake(store, saved.game, saved.seats, saved.details)


def waiting_game(store: Store) -> tuple[str, SavedGame] | None:
    saves = ((key, store.games.get(key)) for key in store.games.latest_first())
    return next(((key, saved) for key, saved in saves if saved and is_waiting(store, saved)), None)


def keep_result(store: Store, game: Game, seats: Seats, details: Details, now: int) -> None:
    """A game that was given up before the player's first turn has none."""
    outcome, opponent = game.outcome, seats.ladder_opponent
    if not (outcome and opponent) or (game.declared and not has_played(game, seats, details)):
        return
    score = {None: DRAW, seats.lone_player: WIN}.get(outcome.winner, LOSS)
    is_full = game.variant.is_full_game
    rating = opponent.full_rating if is_full else opponent.rating
    result = LadderResult(now, opponent.key, rating, score, details.unrated, is_full)
    store.results.add(details.result_id, result)


def resign_save(store: Store, key: str, saved: SavedGame, now: int) -> None:
    player = saved.seats.lone_player
    assert player
    game = saved.game.ended(resignation_of(player))
    keep_result(store, game, saved.seats, saved.details, now)
    resigned = saved._replace(record=write_record(game), cursor=len(game.actions))
    store.open(key, saved).write(resigned)


def _awaits_result(store: Store, seats: Seats, details: Details) -> bool:
    is_rated = bool(seats.ladder_opponent) and not why_unrated(details)
    return is_rated and store.results.text(details.result_id) is None
