"""A language: how English messages, which serve as keys, are said in it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple


class Language(NamedTuple):
    code: str
    name: str
    """In the language itself."""
    messages: Mapping[str, Sequence[str]] = {}
    """Each message's wording, or its plural forms in order."""
    plural_rule: str = ""
    """A gettext expression in `n`. Empty for English."""

    def tr(self, message: str, /, **items: object) -> str:
        """`message` with its slots filled, as plain text."""
        return self.wording(message).format(**items)

    def trn(self, singular: str, plural: str, count: int, /, **items: object) -> str:
        """Like `tr`, in the form that suits `count`.

        >>> ENGLISH.trn("{count} peg", "{count} pegs", 0)
        '0 pegs'
        """
        if forms := self.messages.get(singular):
            return forms[_form_chooser(self.plural_rule)(count)].format(count=count, **items)
        return (singular if count == 1 else plural).format(count=count, **items)

    def wording(self, message: str) -> str:
        """`message` with its slots still open."""
        return self.messages.get(message, (message,))[0]


ENGLISH = Language("en", "English")


@cache
def _form_chooser(rule: str) -> Callable[[int], int]:
    from gettext import c2py

    return c2py(rule)
