"""The engine's chances, as players read them."""


def percent(chance: float, is_proved: bool = False) -> int:
    """Only a proof is certain.

    >>> percent(0.634), percent(0.999), percent(0.001), percent(1, is_proved=True)
    (63, 99, 1, 100)
    """
    return round(100 * chance) if is_proved else min(max(round(100 * chance), 1), 99)
