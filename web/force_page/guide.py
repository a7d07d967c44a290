"""Who runs the table. The plain guide leaves two people to it; others replay, oppose or teach."""

from typing import TYPE_CHECKING, NamedTuple

from force_core.rules.actions import Action
from force_page.view.controls import Button

if TYPE_CHECKING:
    from force_page.table import Table


class Prompt(NamedTuple):
    """Plain text: a few words in bold, and a sentence or two under them."""

    title: str
    detail: str


class Post(NamedTuple):
    """How a game played by link stands."""

    reply: int = 0
    """How many actions the game holds once the last link received has been answered."""
    sent: str = ""
    """The last link sent."""


class Guide:
    """Each method gets what the page would usually do, and may change it."""

    fragment = ""
    """For an exercise, the address that opens it. An exercise is not saved as a game, has no list
    of moves, and cannot be stepped through."""
    post = Post()

    def afresh(self) -> "Guide":
        """The guide for a rematch."""
        return self

    def lets_play(self, table: "Table") -> bool:
        """Whether a person may act in the position shown."""
        return True

    def accepts(self, table: "Table", action: Action) -> bool:
        """Whether a legal action may stand. A guide that says no tells the table why."""
        return True

    def prompt(self, table: "Table", usual: Prompt) -> Prompt:
        return usual

    def buttons(self, table: "Table", usual: list[Button]) -> list[Button]:
        return usual
