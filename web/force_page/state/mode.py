"""What the board is being used for: a game, a lesson, a puzzle, a replay."""

from force_core.rules.actions import Action
from force_core.rules.board import Hole
from force_core.rules.study import Study
from force_page.state.history import History


class NotAccepted(Exception):
    """A legal action that the page does not want here, with a sentence that says why."""

    def __init__(self, reason: str, holes: frozenset[Hole] = frozenset()) -> None:
        super().__init__(reason)
        self.reason, self.holes = reason, holes


class Mode:
    """A feature that uses the board for something other than a game derives its own."""

    can_step = True
    """Whether there is a list of moves, with undo and redo."""
    shows_race: bool | None = None
    """Whether the race is pointed out. `None` leaves that to the player's switch."""
    also_tinted: frozenset[int] = frozenset()
    """The players whose areas are tinted even when it is not their move."""
    is_editable = False
    """Whether any peg may be put in, taken out or moved."""
    has_dock = False
    """Whether tabs stand beside the board, in place of the list of moves."""
    has_own_undo = False
    """Whether the keys for undo and redo are left to the mode's feature."""

    def take_line(self, history: History) -> History:
        """What the session keeps once an action is played. It may raise a `Refusal`."""
        return history

    def lets_play(self, history: History) -> bool:
        """Whether a person may act in the position shown."""
        return True

    def check(self, history: History, action: Action) -> None:
        """Raise `NotAccepted` to turn down a person's legal action."""

    def takes_over(self, action: Action) -> bool:
        """A mode that deals with a person's action itself returns `True`, and it is not played."""
        return False


class Exercise(Mode):
    """A lesson or a puzzle: it is for one person, and has a link of its own."""

    can_step = False
    link: str

    def study_at(self, history: History) -> Study | None:
        """The study that ends in the position shown, if it says more than the game does."""
        return None


GAME = Mode()
"""An ordinary game."""
