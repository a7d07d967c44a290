"""Which profiles a game seats, and how the active one stands against each of the others."""

from collections import Counter, defaultdict
from typing import NamedTuple

from force_page.state.pairing import Pairing
from force_page.store.profiles import Profile, Profiles


class Score(NamedTuple):
    """From the active profile's side."""

    wins: int = 0
    losses: int = 0
    draws: int = 0


def seated_profiles(profiles: Profiles, pairing: Pairing | None) -> tuple[Profile, Profile] | None:
    """Red's and Blue's, as long as both are on this device and one is the active one."""
    if not (pairing and profiles.active.identity in pairing.players):
        return None
    red, blue = map(_by_identity(profiles).get, pairing.players)
    return (red, blue) if red and blue else None


def scores(profiles: Profiles) -> dict[Profile, Score]:
    """Against each profile on this device that the active one has played, the most played first."""
    own, here = profiles.active.identity, _by_identity(profiles)
    winners: defaultdict[str, Counter[str | None]] = defaultdict(Counter)
    for red, blue, winner in profiles.store_of(profiles.active_id).pair_results.all():
        rival = blue if red == own else red
        if own in (red, blue) and rival in here:
            winners[rival][winner] += 1
    ranked = sorted(winners.items(), key=lambda item: (-item[1].total(), here[item[0]].name))
    return {here[rival]: Score(won[own], won[rival], won[None]) for rival, won in ranked}


def _by_identity(profiles: Profiles) -> dict[str, Profile]:
    return {each.identity: each for each in profiles.all()}
