"""The engine's chances, as players read them."""

from force_core import Position
from force_core.rules.position import Phase
from force_page.language import tr

_LEAST_CHANCE_AHEAD, _LEAST_CHANCE_FAR_AHEAD = 0.6, 0.85


def is_calibrated(position: Position) -> bool:
    """Whether a chance here has been shown true enough to give as a percentage."""
    return position.variant.is_classic and position.phase is not Phase.BANDS


def standing(chance: float) -> str:
    """A player's chance in words, for where a percentage would claim too much."""
    if chance >= _LEAST_CHANCE_AHEAD:
        return tr("far ahead") if chance >= _LEAST_CHANCE_FAR_AHEAD else tr("ahead")
    if 1 - chance >= _LEAST_CHANCE_AHEAD:
        return tr("far behind") if 1 - chance >= _LEAST_CHANCE_FAR_AHEAD else tr("behind")
    return tr("about even")


def named_chance(name: str, chance: float, position: Position, is_proved: bool = False) -> str:
    if is_calibrated(position):
        return tr("{name} {percent}%", name=name, percent=percent(chance, is_proved))
    return tr("{name}: {standing}", name=name, standing=standing(chance))


def percent(chance: float, is_proved: bool = False) -> int:
    """Only a proof is certain.

    >>> percent(0.634), percent(0.999), percent(0.001), percent(1, is_proved=True)
    (63, 99, 1, 100)
    """
    return round(100 * chance) if is_proved else min(max(round(100 * chance), 1), 99)
