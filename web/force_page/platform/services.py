"""What a browser offers besides the document."""

from asyncio import Task
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from enum import Enum, auto
from typing import NamedTuple, Protocol


class BrowserHistory(Protocol):
    """The tab's address, and the entries that Back and Forward go through."""

    def page_url(self) -> str:
        """This page's address, without query or fragment."""

    def fragment(self) -> str: ...

    def state(self) -> str:
        """The text kept with the current entry. A link that was just followed has none."""

    def push(self, fragment: str, state: str) -> None: ...
    def replace(self, fragment: str, state: str) -> None: ...
    def go(self, steps: int) -> None: ...
    def reload(self) -> None: ...

    def replace_parameter(self, name: str, value: str) -> None:
        """Change a query parameter, if the address has it."""

    def on_change(self, handler: Callable[[], None]) -> None:
        """Called after Back, Forward, or a link to another fragment."""


class Clock(Protocol):
    def now(self) -> int:
        """Milliseconds since 1970."""

    def today(self) -> int:
        """The date where the player is, in days since 1970."""

    def format_time(self, milliseconds: int) -> str:
        """A date and time in the page's language, or nothing for a nonsensical one."""

    def frame_time(self) -> float:
        """Milliseconds on the clock that `next_frame` reports."""

    def next_frame(self, callback: Callable[[float], None]) -> None: ...
    def call_later(self, milliseconds: int, callback: Callable[[], None]) -> None: ...
    def sleep(self, milliseconds: float) -> Awaitable[None]: ...
    def start(self, work: Coroutine[object, object, None]) -> Task[None]: ...


class Randomness(Protocol):
    def fraction(self) -> float:
        """From 0 up to 1."""

    def new_id(self) -> str:
        """Letters and digits that no other game anywhere has."""


class Worker(Protocol):
    def post(self, message: str) -> None: ...
    def stop(self) -> None: ...


class Workers(Protocol):
    def start(
        self, on_message: Callable[[str], None], on_error: Callable[[], None]
    ) -> Worker | None:
        """A second Python to think in, or `None` where the browser allows none."""


class Tone(NamedTuple):
    """It glides from one pitch to the other, in hertz, as it dies away. Times are in seconds."""

    wave: str
    pitch: float
    last_pitch: float
    loudness: float
    length: float
    delay: float = 0


class Audio(Protocol):
    def play(self, tones: Iterable[Tone]) -> None: ...


class Speech(Protocol):
    """Only the device's own voices are used, so no words leave it. A language is a code: "fr"."""

    def has_voice(self, language: str) -> bool: ...

    def say(self, text: str, language: str) -> None:
        """It cuts short whatever is being said."""

    def stop(self) -> None: ...

    def on_voices_change(self, handler: Callable[[], None]) -> None:
        """A browser may list its voices only some time after it is first asked."""


class ShareResult(Enum):
    SHARED = auto()
    COPIED = auto()
    DISMISSED = auto()
    UNAVAILABLE = auto()


class Sharing(Protocol):
    """Each begins before it is awaited, since Safari allows it only during a click."""

    def copy(self, text: str) -> Awaitable[bool]:
        """Gives whether it worked: the clipboard needs a secure page, and may be denied."""

    def paste(self) -> Awaitable[str]:
        """Gives the clipboard's text, or nothing where reading it is denied."""

    def share(self, url: str, text: str = "") -> Awaitable[ShareResult] | None:
        """Open the system's share sheet. `None` where copying serves better, as on a desktop."""


class Files(Protocol):
    def download(self, name: str, content: str | bytes, media_type: str = ...) -> None: ...

    def choose(self) -> None:
        """Open the file picker."""

    def on_receive(self, handler: Callable[[str | bytes | None], None], most_bytes: int) -> None:
        """`handler` gets what is pasted, dropped or picked, or `None` for an unreadable file."""


class PictureError(Exception):
    """The browser could not draw or encode a picture."""


class GifEncoder(Protocol):
    def add(self, svg: str, milliseconds: int) -> Awaitable[None]: ...
    def finish(self) -> Awaitable[bytes]: ...
    def close(self) -> None: ...


class Pictures(Protocol):
    """Turns SVG into pixels, or raises `PictureError`. A size is a width and a height."""

    def font(self) -> Awaitable[bytes]:
        """The page's font as WOFF2, or nothing if it cannot be fetched."""

    def png(self, svg: str, size: tuple[int, int]) -> Awaitable[bytes]: ...
    def jpeg(self, svg: str, size: tuple[int, int]) -> Awaitable[bytes]: ...
    def start_gif(self, size: tuple[int, int], background: str) -> GifEncoder: ...

    def qr_code(self, text: str) -> Awaitable[str]:
        """An `<svg>` with no size, black on white with its margin. About 2,900 bytes fit."""


class Installing(Enum):
    """How the app can be installed from this browser."""

    PROMPT = auto()
    HOME_SCREEN = auto()
    DOCK = auto()
    UNAVAILABLE = auto()
    """It is installed already, or the browser offers no way."""


class Persistence(Protocol):
    def request(self) -> Awaitable[bool]:
        """Ask the browser never to clear the storage unbidden. Gives whether it has agreed."""

    def installing(self) -> Installing: ...

    def install(self) -> Awaitable[None]:
        """Show the browser's prompt, which must be during a click, and wait for the answer."""
