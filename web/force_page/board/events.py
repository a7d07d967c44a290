"""What a board tells its owner."""

from typing import NamedTuple

from force_core import Refusal
from force_core.rules.actions import Action


class ActionMade(NamedTuple):
    """A gesture is complete. The board goes on showing its position until it is given another."""

    action: Action


class GestureRefused(NamedTuple):
    refusal: Refusal


class GestureBegan(NamedTuple):
    pass


class GestureMoved(NamedTuple):
    """Only what follows the finger has changed, and the board has redrawn that itself."""


class BoardChanged(NamedTuple):
    """Something has changed that the words and buttons round the board may speak of."""


BoardEvent = ActionMade | GestureRefused | GestureBegan | GestureMoved | BoardChanged
