"""Which of a browser's voices may read."""

from collections.abc import Iterable
from typing import Any


def local_voice(voices: Iterable[Any], language: str) -> Any:
    """The best one on the device for `language`, or `None`. Others send the words to a server."""
    local = (each for each in voices if each.localService and _language_of(each) == language)
    return max(local, key=lambda each: each.default, default=None)


def _language_of(voice: Any) -> str:
    """Android writes fr_FR for fr-FR."""
    return str(voice.lang).replace("_", "-").partition("-")[0].lower()
