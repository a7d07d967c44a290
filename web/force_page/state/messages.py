"""What the page says in place of the usual instruction."""

from typing import NamedTuple

from force_core import Move, Refusal, Route
from force_core.rules.board import POINTS_BY_NAME, Hole
from force_core.rules.refusal import Reason
from force_page.language import explain


class Message(NamedTuple):
    """Words, and the marks on the board that go with them. They come and go together."""

    text: str
    is_refusal: bool = False
    highlighted_holes: frozenset[Hole] = frozenset()
    arrow: Move | None = None
    ghost: Route | None = None
    reason: Reason | None = None
    """Why the rules refused."""


class NotAccepted(Exception):
    """A legal action that the page does not want here, with a sentence that says why."""

    def __init__(self, reason: str, holes: frozenset[Hole] = frozenset()) -> None:
        super().__init__(reason)
        self.reason, self.holes = reason, holes


class Messages:
    def __init__(self) -> None:
        self.notice: Message | None = None
        """A remark or a refusal. It lasts until the next gesture or command."""
        self.advice: Message | None = None
        """A hint. It lasts as long as the position does."""

    def in_words(self, is_move_under_way: bool) -> Message | None:
        """During a move a hint keeps its marks, but its words give way to the next instruction."""
        return self.notice or (None if is_move_under_way else self.advice)

    def tell(self, text: str) -> None:
        self.notice = Message(text)

    def offer_band(self, text: str, ghost: Route) -> None:
        """A notice, since its words compare the band with a draft that the next gesture changes."""
        self.notice = Message(text, ghost=ghost)

    def refuse(self, text: str, holes: frozenset[Hole] = frozenset()) -> None:
        self.notice = Message(text, True, holes)

    def explain(self, refusal: Refusal) -> None:
        named = refusal.items.values()
        holes = frozenset(hole for name, hole in POINTS_BY_NAME.items() if name in named)
        self.notice = Message(explain(refusal), True, holes, reason=refusal.reason)

    def advise(
        self, text: str, arrow: Move | None = None, holes: frozenset[Hole] = frozenset()
    ) -> None:
        self.notice, self.advice = None, Message(text, False, holes, arrow)

    def show(self, message: Message | None) -> None:
        """One with an arrow is advice, and any other a notice."""
        if message and message.arrow:
            self.advice = message
        elif message:
            self.notice = message

    def withdraw(self, text: str) -> None:
        if self.notice and self.notice.text == text:
            self.notice = None

    def clear_notice(self) -> None:
        self.notice = None

    def clear(self) -> None:
        self.notice = self.advice = None
