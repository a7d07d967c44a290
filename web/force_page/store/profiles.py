"""The people who play on this device, and which of them this tab is for."""

import json
from contextlib import suppress
from typing import NamedTuple

from force_page.platform import Platform
from force_page.platform.storage import StorageError
from force_page.store.collection import UNREADABLE
from force_page.store.preferences import Preference, Preferences
from force_page.store.store import Store

FIRST = ""
"""The ID of the profile whose entries have no prefix."""
FACE_COUNT = 12
LONGEST_NAME = 24
CARD = "device:profile:"
_LAST_USED = "device:last-profile"
_PREFERENCES = {Preferences.prefix + name for name in Preference}
_PROGRESS_PREFERENCES = Preference.LAST_GAME, Preference.LEVEL, Preference.WELCOMED


class NoRoom(Exception):
    """Storage has refused a change to a profile, which is as it was."""


class Profile(NamedTuple):
    id: str
    """Where its entries are on this device."""
    name: str = ""
    face: int = 0
    identity: str = ""
    """The same on every device. Someone who has always been alone has none."""
    added: int = 0
    is_deleted: bool = False
    replaces: str = ""
    """The identity of the profile that was reset to make this one."""

    @classmethod
    def read(cls, profile_id: str, card: str | None) -> "Profile":
        """A damaged card loses the name and the face, but not the way to the entries."""
        try:
            fields = json.loads(card or "")
            return cls(
                profile_id,
                str(fields["name"])[:LONGEST_NAME],
                int(fields["face"]) % FACE_COUNT,
                str(fields["identity"]),
                int(fields["added"]),
                bool(fields["deleted"]),
                str(fields["replaces"]),
            )
        except UNREADABLE:
            return cls(profile_id, identity=profile_id)

    @property
    def card(self) -> str:
        fields = self._asdict()
        del fields["id"]
        # One digit either way, so that deleting and undoing need no room.
        fields["deleted"] = int(fields.pop("is_deleted"))
        return json.dumps(fields)


class Profiles:
    """Each has a card of its own, so that two tabs can change two profiles at once."""

    def __init__(self, platform: Platform) -> None:
        self._platform, self._storage = platform, platform.storage
        chosen = platform.tab_storage.read_profile()
        self.active_id = (self._storage.read(_LAST_USED) or FIRST) if chosen is None else chosen
        if self.is_active_gone:
            self.active_id = self.successor_of(self.active).id
            platform.tab_storage.write_profile(self.active_id)
        self._stores = {self.active_id: Store(platform, self.active_id)}

    @property
    def active(self) -> Profile:
        return self.get(self.active_id)

    @property
    def is_active_gone(self) -> bool:
        return all(each.id != self.active_id for each in self.all())

    def successor_of(self, gone: Profile) -> Profile:
        """The same person across a reset or its undo, or else the first in the list."""
        everyone = self.all()
        same = (
            each
            for each in everyone
            if each.identity == gone.replaces or (each.replaces and each.replaces == gone.identity)
        )
        return next(same, everyone[0])

    def get(self, profile_id: str) -> Profile:
        return Profile.read(profile_id, self._storage.read(CARD + profile_id))

    def all(self) -> list[Profile]:
        """Those that are not deleted, oldest first. There is always one."""
        return [each for each in self._cards() if not each.is_deleted] or [self.get(FIRST)]

    def deleted(self) -> list[Profile]:
        return [each for each in self._cards() if each.is_deleted]

    def with_identity(self, identity: str) -> Profile | None:
        return next((each for each in self._cards() if each.identity == identity), None)

    @property
    def is_anonymous(self) -> bool:
        """Whether nobody has been named or added here."""
        return not self._storage.names(CARD)

    def store_of(self, profile_id: str) -> Store:
        if profile_id not in self._stores:
            self._stores[profile_id] = Store(self._platform, profile_id)
            self._stores[profile_id].start_beside(self._stores[self.active_id])
        return self._stores[profile_id]

    def has_work(self, profile_id: str) -> bool:
        return not _PREFERENCES.issuperset(self.store_of(profile_id).entries.names())

    def choose(self, profile_id: str) -> None:
        """This tab uses it from its next load, and so does any new tab."""
        self._platform.tab_storage.write_profile(profile_id)
        with suppress(StorageError):
            self._storage.write(_LAST_USED, profile_id)

    def add(self, name: str, face: int, identity: str = "", replaces: str = "") -> Profile:
        """Like every change to a card, it may raise `NoRoom`."""
        if self.is_anonymous:
            self.save(Profile(FIRST))
        profile_id = identity or self._platform.randomness.new_id()
        return self.save(
            Profile(profile_id, name, face, profile_id, self._platform.clock.now(), False, replaces)
        )

    def save(self, profile: Profile) -> Profile:
        profile = profile._replace(
            name=" ".join(profile.name.split())[:LONGEST_NAME],
            identity=profile.identity or self._platform.randomness.new_id(),
        )
        try:
            self._storage.write(CARD + profile.id, profile.card)
        except StorageError as error:
            raise NoRoom from error
        return profile

    def delete(self, profile_id: str) -> None:
        """Its entries stay until `erase`, so an undo outlasts the tab and needs no room."""
        self.save(self.get(profile_id)._replace(is_deleted=True))

    def reset(self, profile_id: str) -> Profile:
        """Delete it, and give a new profile its name, face and preferences."""
        old = self.save(self.get(profile_id))
        new = self.save(
            self.add(old.name, old.face, replaces=old.identity)._replace(added=old.added)
        )
        self.delete(profile_id)
        for name in Preference:
            if name not in _PROGRESS_PREFERENCES:
                self.store_of(new.id).preferences[name] = self.store_of(profile_id).preferences[
                    name
                ]
        return new

    def bring_back(self, profile_id: str) -> None:
        """Undo a delete or a reset. Whatever has been played since a reset is kept beside it."""
        profile = self.save(self.get(profile_id)._replace(is_deleted=False))
        for each in self.all():
            if each.replaces == profile.identity and not self.has_work(each.id):
                self.erase(each.id)

    def erase(self, profile_id: str) -> None:
        entries = self.store_of(profile_id).entries
        for name in entries.names():
            entries.remove(name)
        self._storage.remove(CARD + profile_id)

    def _cards(self) -> list[Profile]:
        found = (self.get(name.removeprefix(CARD)) for name in self._storage.names(CARD))
        return sorted(found, key=lambda each: (each.added, each.id))
