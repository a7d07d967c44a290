"""What follows a game's link to let somebody join it, or watch it, live."""

import re
from typing import NamedTuple

_INVITATION = r"(#[\w%-]+)&live=([\w.-]+)&relay=([\w.:/~%?=&\[\]-]+)"


class Invitation(NamedTuple):
    link: str
    """The game's ordinary link, from `#` on."""
    keys: str
    relay: str

    @classmethod
    def find(cls, text: str) -> "Invitation | None":
        found = re.search(_INVITATION, text, re.ASCII) if "&live=" in text else None
        return cls(found[1], found[2], found[3].rstrip(".")) if found else None

    def __str__(self) -> str:
        return f"{self.link}&live={self.keys}&relay={self.relay}"
