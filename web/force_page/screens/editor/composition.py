"""A position that is being composed. Unlike a game, it may lack pegs or bands."""

import json
from dataclasses import dataclass, replace
from functools import cached_property

from force_core import Game, IllegalAction, Placement, Position, Reason, Route, parse_action
from force_core.rules.band import Band
from force_core.rules.board import CLASSIC_BOARD, POINTS_BY_NAME, Board, Hole, hole_name
from force_core.rules.position import Phase, opponent
from force_core.rules.variant import BAND_COUNT, MOST_STRETCH, PEG_COUNTS, Variant


def owner_of(band_index: int) -> int:
    return 2 - band_index % 2


@dataclass(frozen=True)
class Unfinished(Position):
    """What the board shows of a composition that cannot be played yet. Nobody has won it."""

    indexes: tuple[int, ...] = ()
    """Of each of `bands`, since any of the four may be missing."""
    laying: int | None = None

    @cached_property
    def phase(self) -> Phase:
        return Phase.PEGS if self.laying is None else Phase.BANDS

    @cached_property
    def outcome(self) -> None:
        return None

    @cached_property
    def bands_by_index(self) -> dict[int, Band]:
        return dict(zip(self.indexes, self.bands, strict=True))

    @property
    def next_band_index(self) -> int:
        return self.laying or 0


@dataclass(frozen=True)
class Composition:
    """Every change gives a new one, or raises `IllegalAction`. Its bands are always taut."""

    board: Board = CLASSIC_BOARD
    pegs: frozenset[Hole] = frozenset()
    bands: tuple[Band | None, ...] = (None,) * BAND_COUNT
    """In the order in which a game lays them."""
    turn: int = 1

    @classmethod
    def of(cls, position: Position) -> "Composition":
        bands = tuple(map(position.bands_by_index.get, range(BAND_COUNT)))
        turn = position.turn if all(bands) else position.variant.composed_turn or 1
        return cls(position.board, position.pegs, bands, turn)

    @property
    def is_empty(self) -> bool:
        return not (self.pegs or any(self.bands))

    @property
    def most_pegs(self) -> int:
        return max(count for count in PEG_COUNTS if 2 * count <= len(self.board.holes))

    @property
    def missing_bands(self) -> list[int]:
        return [index for index, band in enumerate(self.bands) if band is None]

    @cached_property
    def game(self) -> Game | None:
        """The game that starts from here, once the pegs and bands are all there. It may be over."""
        if len(self.pegs) not in PEG_COUNTS or self.missing_bands:
            return None
        routes = (band.route for band in self.bands if band)
        return Game.of(self._variant).play_all((*map(Placement, sorted(self.pegs)), *routes))

    @property
    def playable_game(self) -> Game | None:
        return self.game if self.game and not self.game.position.outcome else None

    def game_before_band(self) -> Game | None:
        """The ordinary game that stops before the first missing band, if no later one is laid.

        Raises `IllegalAction` for a band that only a composed position may have.
        """
        routes = [band.route for band in self.bands if band]
        if len(self.pegs) not in PEG_COUNTS or self.missing_bands[:1] != [len(routes)]:
            return None
        variant = Variant(self.board, len(self.pegs), (MOST_STRETCH, MOST_STRETCH))
        return Game.of(variant).play_all((*map(Placement, sorted(self.pegs)), *routes))

    def unfinished(self, laying: int | None = None) -> Unfinished:
        """With `laying`, that band is off the board, and is the next to be laid."""
        laid = {index: band for index, band in enumerate(self.bands) if band and index != laying}
        turn = self.turn if laying is None else opponent(owner_of(laying))
        return Unfinished(self.pegs, tuple(laid.values()), turn, self._variant, tuple(laid), laying)

    def with_peg(self, hole: Hole) -> "Composition":
        """A band that lies over the hole is pushed aside."""
        self._check_empty(hole)
        if len(self.pegs) >= self.most_pegs:
            raise IllegalAction(Reason.PEG_COUNT, least=PEG_COUNTS[0], most=self.most_pegs)
        return self._with_pegs(self.pegs | {hole})

    def without_peg(self, hole: Hole) -> "Composition":
        if hole not in self.pegs:
            raise IllegalAction(Reason.NO_PEG, hole=hole_name(hole))
        return self._with_pegs(self.pegs - {hole})

    def with_peg_moved(self, source: Hole, target: Hole) -> "Composition":
        """As in a game, the peg goes in before the other comes out, so it may catch a band."""
        self._check_empty(target)
        return self._with_pegs(self.pegs | {target}).without_peg(source)

    def with_band(self, index: int, route: Route | None) -> "Composition":
        band = route and self.unfinished(index).next_band_along(route)
        return replace(self, bands=(*self.bands[:index], band, *self.bands[index + 1 :]))

    def write(self) -> str:
        routes = [str(band.route) if band else "" for band in self.bands]
        return json.dumps([self.board.rows, sorted(map(hole_name, self.pegs)), routes, self.turn])

    @classmethod
    def read(cls, text: str) -> "Composition | None":
        """Undoes `write`. Damaged text gives `None`."""
        try:
            rows, pegs, routes, turn = json.loads(text)
            composition = cls(Board(rows), turn={1: 1, 2: 2}[turn])
            for name in pegs:
                composition = composition.with_peg(POINTS_BY_NAME[name])
            for index, written in zip(range(BAND_COUNT), routes, strict=True):
                if written and isinstance(route := parse_action(written), Route):
                    composition = composition.with_band(index, route)
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            return None
        return composition

    @property
    def _variant(self) -> Variant:
        count = len(self.pegs) if len(self.pegs) in PEG_COUNTS else self.most_pegs
        return Variant(self.board, count, composed_turn=self.turn)

    def _check_empty(self, hole: Hole) -> None:
        Position(self.pegs, variant=self._variant).check_open(hole)

    def _with_pegs(self, pegs: frozenset[Hole]) -> "Composition":
        # Laying each band again refuses one that a new peg has pushed past the longest allowed.
        bands = tuple(
            band and Band.lay(band.owner, band.settled(pegs).route, pegs, self._variant)
            for band in self.bands
        )
        return replace(self, pegs=pegs, bands=bands)
