"""What can be painted, by its letter in a board's rows, and the keys that paint it."""

from force_core.rules.board import NO_HOLE, Symbol
from force_page.language import tr
from force_page.platform.dom import KeyPress
from force_page.ui.names import symbol_name

BRUSHES = (*(symbol.value for symbol in Symbol), NO_HOLE)
_DIGITS = dict(zip("1234560", BRUSHES, strict=True))


def brush_name(letter: str) -> str:
    return tr("no hole") if letter == NO_HOLE else symbol_name(Symbol(letter))


def brush_keys() -> dict[str, str]:
    """The key for each brush: a letter from its name, in the language in use."""
    # Translators: the keys for moon, planet, earth, sun, star and satellite. All must differ.
    letters = tr("M P E S X T").split()
    return dict(zip(BRUSHES, (*letters, "0"), strict=True))


def brush_for(press: KeyPress) -> str | None:
    """Digits also go by their place, since a French keyboard needs Shift for them."""
    letters = {key.lower(): brush for brush, key in brush_keys().items()}
    by_sign = {**_DIGITS, **letters, ".": NO_HOLE}.get(press.letter)
    return by_sign or _DIGITS.get(press.code.removeprefix("Digit"))
