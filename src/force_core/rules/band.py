"""A band on the board: what it touches, what it covers, and how it settles."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from force_core.geometry import PEG_RADIUS, TOLERANCE, Run, Taut, tighten
from force_core.rules.actions import Route
from force_core.rules.board import HOLES, NOTCHES, Hole, hole_name
from force_core.rules.refusal import IllegalAction, Reason

MAX_LENGTH = 24


@dataclass(frozen=True)
class Band:
    """A taut band. Its route starts at the top or left notch and lists grazed pegs too."""

    owner: int
    route: Route

    @classmethod
    def lay(cls, owner: int, route: Route, pegs: Collection[Hole]) -> "Band":
        """Stretch a band along `route`, which may leave grazes out, or refuse it."""
        for contact in route.contacts:
            if contact.peg not in pegs:
                raise IllegalAction(Reason.NO_PEG, hole=hole_name(contact.peg))
        for contact, following in pairwise(route.contacts):
            if contact.peg == following.peg:
                raise IllegalAction(Reason.SAME_PEG_TWICE, hole=hole_name(contact.peg))
        written = cls(owner, route)
        if pierced := written.shape.first_pierced(pegs):
            raise IllegalAction(Reason.THROUGH_PEG, hole=hole_name(pierced))
        # A turn is over one unit long; looking at turns first keeps huge counts out of floats.
        turns = sum(contact.turns for contact in route.contacts)
        if turns > MAX_LENGTH or written.length > MAX_LENGTH + TOLERANCE:
            raise IllegalAction(Reason.TOO_LONG, limit=MAX_LENGTH)
        band = written.settled(pegs)
        if band.is_free:
            raise IllegalAction(Reason.TOUCHES_NO_PEG)
        return band

    def settled(self, pegs: Collection[Hole]) -> "Band":
        """The shape that this band takes once the pegs on the board are `pegs`."""
        contacts = tighten(self.shape.outline(), pegs).contacts
        return Band(self.owner, self.route._replace(contacts=contacts))

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Much is cached by band, and hashing a long route each time would be slow."""
        return hash((self.owner, self.route))

    @cached_property
    def straightened(self) -> "Band":
        """This band as it lies once it is free."""
        return Band(self.owner, self.route._replace(contacts=()))

    @cached_property
    def shape(self) -> Taut:
        start, contacts, end = self.route
        return Taut(NOTCHES[start], contacts, NOTCHES[end], PEG_RADIUS)

    @property
    def length(self) -> float:
        return self.shape.length

    @property
    def is_free(self) -> bool:
        return not self.route.contacts

    @cached_property
    def touched(self) -> frozenset[Hole]:
        """The holes of the pegs that the band bends round or grazes."""
        return frozenset(contact.peg for contact in self.route.contacts)

    @cached_property
    def covered(self) -> frozenset[Hole]:
        """The holes that the band passes within a peg's radius of, touched ones included."""
        return frozenset[Hole]().union(*map(_holes_under, self.shape.runs))


@lru_cache(maxsize=1 << 15)  # The board has about 22,000 possible runs.
def _holes_under(run: Run) -> tuple[Hole, ...]:
    return tuple(hole for hole in HOLES if run.distance_to(hole) <= PEG_RADIUS + TOLERANCE)
