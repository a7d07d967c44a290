"""Which game Continue opens."""

from contextlib import suppress
from itertools import islice

from force_page.store.games import Games
from force_page.store.rated_games import waiting_game
from force_page.store.saved_game import DamagedSave, SavedGame
from force_page.store.store import Store

_MOST_REPLAYED = 6  # Only a replay tells whether a game is over, and Home must not wait.


def unfinished_game(store: Store, first_key: str = "") -> tuple[str, SavedGame] | None:
    """Among `first_key` and the latest saves, or else a rated game, which waits however long.

    Between the games of a match, it is the first.
    """
    games = store.games
    saves = (
        (key, saved) for key in (first_key, *games.latest_first()) if (saved := games.get(key))
    )
    played = ((key, saved) for key, saved in saves if saved.is_begun and not saved.is_study)
    for key, saved in islice(played, _MOST_REPLAYED):
        with suppress(DamagedSave):
            if not saved.game.outcome or _awaits_second_game(games, saved):
                return key, saved
    return waiting_game(store)


def _awaits_second_game(games: Games, finished: SavedGame) -> bool:
    correspondence = finished.details.correspondence
    if not correspondence.match or correspondence.match.first:
        return False
    return not games.with_identity(correspondence.second_game_id(finished.game))
