"""The browser's storage. Only `force_page.store` uses it."""

from collections.abc import Callable
from typing import Protocol


class StorageError(Exception):
    """Storage is denied or full."""


class Storage(Protocol):
    """Reading a storage that is denied finds nothing. Writing to it raises `StorageError`."""

    def names(self, prefix: str = "") -> list[str]: ...

    def read(self, name: str) -> str | None: ...

    def write(self, name: str, text: str) -> None: ...

    def remove(self, name: str) -> None: ...

    def on_change(self, handler: Callable[[str | None], None]) -> None:
        """`handler` gets the name of an entry that another tab has changed, or `None` for any."""


class TabStorage(Protocol):
    """One text that only this tab has. It outlasts a reload, even where `Storage` is denied."""

    def read(self) -> str: ...

    def write(self, text: str) -> None: ...

    def read_profile(self) -> str | None:
        """The ID of the tab's profile, which is kept beside the text."""

    def write_profile(self, profile_id: str) -> None: ...
