"""What the page shows, and the input that it takes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

_LAST_LATIN = "\u024f"


class Element(Protocol):
    """A part of the page. It is written to only when what it shows has changed."""

    def find(self, selector: str) -> "Element": ...
    def find_all(self, selector: str) -> Sequence["Element"]: ...

    def show(self, markup: str) -> bool:
        """Returns whether the content changed."""

    def show_text(self, text: str) -> None:
        """Replace the words of an element that holds nothing else. It is cheaper than `show`."""

    def show_controls(self, markup: str) -> bool:
        """Like `show`, for buttons and fields: the keyboard's focus survives."""

    def show_fitted(self, markup: str) -> bool:
        """Like `show`, in a box that may not grow: a long text is set smaller, then scrolls."""

    def append(self, markup: str) -> None:
        """Add to the content, and leave what is there alone."""

    def append_line(self, text: str, keep: int) -> None:
        """Add a paragraph, and drop all but the last `keep`."""

    def get(self, attribute: str) -> str | None: ...

    def set(self, attribute: str, value: str | None) -> None:
        """`None` removes the attribute."""

    def focus(self) -> None: ...

    def scroll_to(self, selector: str) -> None:
        """Bring the matching descendant, if any, to the middle of this element."""

    def scroll_past(self, selector: str) -> None:
        """Scroll down until the matching descendant, if any, is just out of sight."""


class Field(Protocol):
    value: str

    def focus(self, select_all: bool = False) -> None: ...


class KeyPress(NamedTuple):
    key: str
    control: bool = False
    """Ctrl, or Cmd on a Mac."""
    repeat: bool = False
    on_board: bool = False
    field: str = ""
    """The name of the field that has the focus."""
    shift: bool = False
    code: str = ""
    """Where the key is, named after an American keyboard."""

    @property
    def letter(self) -> str:
        """The small Latin letter that a shortcut goes by. Other scripts go by the key's place."""
        is_other_script = len(self.key) == 1 and self.key > _LAST_LATIN
        return (self.code.removeprefix("Key") if is_other_script else self.key).lower()


class Sample(NamedTuple):
    """One pointer event. `points` is the way that it came since the last one."""

    pointer: int
    points: Sequence[tuple[float, float]]
    size: float = 1
    """The width of the contact, in pixels."""
    time: float = 0


class BoardListener(Protocol):
    """Takes a board's input.

    Points run from (0, 0) at its top left to (1, 1). A target is a hole's or a notch's name.
    """

    @property
    def is_pressed(self) -> bool: ...

    def can_drag(self, sample: Sample, from_supply: bool) -> bool: ...

    def pointer_down(self, sample: Sample, from_supply: bool) -> bool:
        """Returns whether this pointer is now the one followed."""

    def pointer_move(self, sample: Sample, can_hover: bool) -> None: ...
    def pointer_up(self, sample: Sample) -> None: ...
    def pointer_cancel(self, pointer: int) -> None: ...
    def pointer_leave(self) -> None: ...
    def interrupt(self) -> None: ...
    def activate(self, target: str) -> None: ...

    def focus_moved(self, target: str | None, by_keyboard: bool) -> None:
        """`None` means that the focus has gone to something else."""

    def key(self, press: KeyPress) -> bool:
        """Returns whether the key was used."""


class Document(Protocol):
    def find(self, selector: str) -> Element: ...

    def field(self, name: str) -> Field:
        """Among radio buttons, it is the chosen one."""

    def set_field(self, name: str, value: str) -> None:
        """Type `value`, or choose it. A choice that is not offered changes nothing."""

    def data(self, name: str) -> str:
        """The text of a data element that the build has put in the page."""

    def prefers_reduced_motion(self) -> bool: ...

    def is_dark(self) -> bool:
        """Whether the page is shown in its dark theme."""

    def on_button(self, handler: Callable[[str, str], None]) -> None:
        """`handler` gets the pressed button's `data-do` and `data-with`."""

    def on_key(self, handler: Callable[[KeyPress], bool]) -> None:
        """`handler` returns whether it used the key."""

    def on_any_press(self, handler: Callable[[], None]) -> None:
        """Called when a pointer or a key goes down anywhere, before whatever that does."""

    def on_edit(self, handler: Callable[[str], None]) -> None:
        """`handler` gets the name of the field that changed."""

    def on_drag(
        self, area: str, handler: Callable[[Sequence[tuple[float, float]], bool], None]
    ) -> None:
        """`handler` gets each leg of a drag that began in `area`, and whether it is the first.

        `area` is a selector. Points run from (0, 0) at its top left to (1, 1).
        """

    def on_right_drag(
        self, area: str, handler: Callable[[Sequence[tuple[float, float]], bool], None]
    ) -> None:
        """For a mouse's second button. `handler` gets the drag's ends, and whether it is over."""

    def on_wheel(self, area: str, handler: Callable[[int], bool]) -> None:
        """`handler` gets 1 for a step down, -1 for one up, or 0, and returns whether it used it."""

    def keep_awake(self, is_wanted: bool) -> None:
        """Ask the device not to dim its screen, or let it again."""

    def on_hide(self, handler: Callable[[], None]) -> None:
        """Called when the tab is put aside, closed or reloaded."""

    def on_offline_change(self, handler: Callable[[], None]) -> None:
        """Called when `data-offline` on `<html>` has changed."""

    def listen_to_board(self, board: str, supply: str, listener: BoardListener) -> None:
        """`board` and `supply` are selectors. The supply is where a peg can be dragged from."""


class Dialog(Protocol):
    """The one modal dialog."""

    def show(self, title: str, markup: str, close_button: str) -> None: ...
    def close(self) -> None: ...

    def on_dismiss(self, handler: Callable[[], None]) -> None:
        """Called when it has closed by Escape, or by a press outside it."""
