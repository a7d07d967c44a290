"""Telling taps from drags, and the playing finger from any other contact."""

from collections.abc import Sequence
from typing import Protocol

from force_core.geometry import Point
from force_page.platform.contacts import Contact
from force_page.platform.dom import Sample

DRAG_STARTS = 0.15
SHAKY_TAP = 0.42
"""Board units. A contact that never strays further than this was meant as a tap."""


class GestureTarget(Protocol):
    """What a pointer can do. A press ends in exactly one `drop`, `tap` or `cancel`."""

    @property
    def is_holding(self) -> bool: ...
    def press(self, point: Point, from_supply: bool = False) -> None: ...
    def drag(self, points: Sequence[Point]) -> None: ...
    def drop(self, point: Point) -> None: ...
    def tap(self, point: Point) -> None: ...
    def cancel(self) -> None: ...
    def hover(self, point: Point | None) -> None: ...


class PointerTracker:
    """Follows one contact at a time: of those that are down, the likeliest to be playing."""

    def __init__(self, target: GestureTarget) -> None:
        self._target = target
        self._followed: Contact | None = None
        self._contacts: dict[int, Contact] = {}
        """Emptied when a gesture ends, so that whatever rested through it never acts."""
        self._from_supply: dict[int, bool] = {}

    @property
    def busy(self) -> bool:
        return self._followed is not None

    @property
    def dragging(self) -> bool:
        """Whether a finger, and not a hand that has slid, holds a peg or a band."""
        followed = self._followed
        return followed is not None and not followed.is_hand_sized and self._target.is_holding

    def down(self, sample: Sample, from_supply: bool = False) -> bool:
        """Returns whether this pointer is now the one followed."""
        if sample.pointer in self._contacts:
            self.cancel(sample.pointer)  # Its release was never reported.
        contact = self._contacts[sample.pointer] = Contact(sample)
        self._from_supply[sample.pointer] = from_supply
        if self._followed is None:
            self._follow(contact)
        else:
            self._reconsider()
        return self._followed is contact

    def move(self, sample: Sample, hovering: bool = False) -> None:
        if contact := self._update(sample):
            self._reconsider()
            if contact is self._followed and contact.strayed > DRAG_STARTS:
                self._target.drag(sample.points)
        elif hovering and not self.busy:
            self._target.hover(sample.points[-1])

    def up(self, sample: Sample) -> None:
        contact, followed = self._update(sample), self._followed
        if not (contact and followed):
            return
        if contact is not followed:
            del self._contacts[sample.pointer]
            is_tap = contact.strayed < SHAKY_TAP and not contact.has_lingered(sample.time)
            if is_tap and self.dragging and not contact.is_broader_than(followed):
                self.abandon()
            return
        self._forget_all()
        if contact.strayed >= SHAKY_TAP:
            self._target.drag(sample.points[-1:])
            self._target.drop(sample.points[-1])
        else:
            self._target.tap(contact.origin)

    def cancel(self, pointer: int) -> None:
        contact = self._contacts.pop(pointer, None)
        if contact and contact is self._followed:
            if fingers := [c for c in self._contacts.values() if contact.is_broader_than(c)]:
                self._follow(fingers[0])
            else:
                self.abandon()

    def abandon(self) -> None:
        """Put back whatever is being carried."""
        if self._followed:
            self._forget_all()
            self._target.cancel()

    def _update(self, sample: Sample) -> Contact | None:
        """The sample's contact, unless that is unknown or has proved to be a resting hand."""
        if contact := self._contacts.get(sample.pointer):
            has_rested = contact.strayed < SHAKY_TAP and contact.has_lingered(sample.time)
            contact.update(sample)
            if has_rested and contact.is_hand_sized:
                self.cancel(sample.pointer)
        return self._contacts.get(sample.pointer)

    def _reconsider(self) -> None:
        followed = self._followed
        if followed is None or (self.dragging and followed.strayed >= SHAKY_TAP):
            return
        for other in self._contacts.values():
            came_later = followed.has_lingered(other.first.time)
            if followed.is_broader_than(other) or (
                came_later and not other.is_broader_than(followed)
            ):
                self._follow(other)
                return

    def _follow(self, contact: Contact) -> None:
        if self._followed:
            self._target.cancel()
        self._followed = contact
        self._target.press(contact.origin, self._from_supply[contact.first.pointer])

    def _forget_all(self) -> None:
        self._followed = None
        self._contacts.clear()
        self._from_supply.clear()
