"""A band on the board: what it touches, what it covers, and how it settles."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from force_core.geometry import PEG_RADIUS, TOLERANCE, Run, Taut, tighten
from force_core.rules.actions import Route
from force_core.rules.board import CLASSIC_BOARD, POINTS_BY_NAME, Board, Hole, hole_name
from force_core.rules.refusal import IllegalAction, Reason
from force_core.rules.variant import CLASSIC, Variant


@dataclass(frozen=True)
class Band:
    """A taut band. Its route starts at the top or left notch and lists grazed pegs too."""

    owner: int
    route: Route
    board: Board = CLASSIC_BOARD

    @classmethod
    def lay(
        cls, owner: int, route: Route, pegs: Collection[Hole], variant: Variant = CLASSIC
    ) -> "Band":
        """Stretch a band along `route`, which may leave grazes out, or refuse it."""
        for contact in route.contacts:
            if contact.peg not in pegs:
                raise IllegalAction(Reason.NO_PEG, hole=hole_name(contact.peg))
        for contact, following in pairwise(route.contacts):
            if contact.peg == following.peg:
                raise IllegalAction(Reason.SAME_PEG_TWICE, hole=hole_name(contact.peg))
        written, limit = cls(owner, route, variant.board), variant.longest_band(owner)
        if pierced := written.shape.first_pierced(pegs):
            raise IllegalAction(Reason.THROUGH_PEG, hole=hole_name(pierced))
        # A turn is over one unit long; looking at turns first keeps huge counts out of floats.
        turns = sum(contact.turns for contact in route.contacts)
        if turns > limit or written.length > limit + TOLERANCE:
            raise IllegalAction(Reason.TOO_LONG, limit=limit)
        band = written.settled(pegs)
        if band.is_free and not variant.composed_turn:
            raise IllegalAction(Reason.TOUCHES_NO_PEG)
        return band

    def settled(self, pegs: Collection[Hole]) -> "Band":
        """The shape that this band takes once the pegs on the board are `pegs`."""
        contacts = tighten(self.shape.outline(), pegs).contacts
        return Band(self.owner, self.route._replace(contacts=contacts), self.board)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Much is cached by band, and hashing a long route each time would be slow."""
        return hash((self.owner, self.route))

    @cached_property
    def straightened(self) -> "Band":
        """This band as it lies once it is free."""
        return Band(self.owner, self.route._replace(contacts=()), self.board)

    @cached_property
    def shape(self) -> Taut:
        start, contacts, end = self.route
        return Taut(self.board.notches[start], contacts, self.board.notches[end], PEG_RADIUS)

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
        points = frozenset[Hole]().union(*map(_points_under, self.shape.runs))
        return points.intersection(self.board.symbols)


@lru_cache(maxsize=1 << 15)  # The classic board has about 22,000 possible runs.
def _points_under(run: Run) -> tuple[Hole, ...]:
    points = POINTS_BY_NAME.values()
    return tuple(point for point in points if run.distance_to(point) <= PEG_RADIUS + TOLERANCE)
