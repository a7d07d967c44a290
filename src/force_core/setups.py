"""Ready set-ups, for a game whose first move is one tap away."""

from force_core.formats.link import read_link
from force_core.rules.game import Game
from force_core.setup_links import LONG, SHORT

_BY_LENGTH: dict[str, tuple[str, ...]] = {"short": SHORT, "long": LONG, "": SHORT + LONG}


def ready_setup(chance: float, length: str = "") -> Game:
    """The set-up that `chance`, from 0 up to 1, falls on: "short", "long", or "" for either."""
    if length not in _BY_LENGTH:
        raise ValueError(f"a ready set-up is short or long, not {length!r}")
    if not 0 <= chance < 1:
        raise ValueError(f"the chance must be from 0 up to 1, not {chance}")
    links = _BY_LENGTH[length]
    return read_link(links[int(chance * len(links))])
