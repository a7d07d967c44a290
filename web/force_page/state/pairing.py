"""The two profiles that are seated in a game."""

from typing import NamedTuple


class Pairing(NamedTuple):
    """Each goes by their identity, since a profile's ID means somebody else on another device."""

    red: str
    blue: str
    result_id: str = ""
    """The key of the game's result. Another ending of the game keeps it, so it counts once."""

    @classmethod
    def read(cls, text: str) -> "Pairing | None":
        """Undoes `str`. Any other text gives `None`."""
        words = text.split(" ")
        return cls(*words) if len(words) == len(cls._fields) and words[0] != words[1] else None

    def __str__(self) -> str:
        return " ".join(self)

    @property
    def players(self) -> tuple[str, str]:
        return self.red, self.blue

    def swapped(self) -> "Pairing":
        return self._replace(red=self.blue, blue=self.red)

    def for_next_game(self) -> "Pairing":
        return self._replace(result_id="")
