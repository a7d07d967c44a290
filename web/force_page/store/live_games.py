"""The keys of the games that are played live. They never leave the device, even in a backup."""

import json
from typing import NamedTuple

from force_page.store.collection import Collection
from force_page.store.saved_game import field


class LiveSave(NamedTuple):
    game_id: str
    """The identity of the game being played, which a rematch changes."""
    relay: str
    secrets: str
    state: str
    """What `LiveGame.write` gave."""


class LiveSaves(Collection[LiveSave]):
    """A key is the identity of the game to which the friend was invited."""

    prefix = "live:"

    def parse(self, text: str) -> LiveSave:
        stored = json.loads(text)
        return LiveSave(*(field(stored, name, str) for name in LiveSave._fields))

    def spell(self, value: LiveSave) -> str:
        return json.dumps(value._asdict())

    def merge(self, ours: LiveSave, theirs: LiveSave) -> LiveSave:
        return theirs

    def key_for(self, game_id: str) -> str | None:
        saves = ((key, self.get(key)) for key in self.keys())
        return next((key for key, saved in saves if saved and saved.game_id == game_id), None)
