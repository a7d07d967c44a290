"""Every sentence that a player reads passes through here, into the language in use."""

import json

from force_core import Refusal
from force_core.language import ENGLISH, Language

_in_use = [ENGLISH]
LANGUAGES: dict[str, Language] = {}


def load(catalogues: str, code: str | None) -> None:
    """web/boot/language.js has chosen `code` before Python starts."""
    LANGUAGES.update({key: Language(**each) for key, each in json.loads(catalogues).items()})
    use(LANGUAGES[code or "en"])


def in_use() -> Language:
    return _in_use[0]


def use(language: Language) -> None:
    _in_use[0] = language


def tr(message: str, /, **items: object) -> str:
    """`message` with its slots filled, as plain text."""
    return in_use().tr(message, **items)


def trn(singular: str, plural: str, count: int, /, **items: object) -> str:
    """Like `tr`, in the form that suits `count`."""
    return in_use().trn(singular, plural, count, **items)


def decimal(number: float) -> str:
    """To one place, with the language's decimal sign."""
    whole, tenths = f"{number:.1f}".split(".")
    return tr("{whole}.{tenths}", whole=whole, tenths=tenths)


def explain(refusal: Refusal) -> str:
    """A refusal as a sentence. A hole's name keeps its small letter."""
    wording = in_use().wording(refusal.reason.value)
    return f"{wording[0].upper()}{wording[1:]}.".format(**refusal.items)
