"""Seeded set-ups for matches and tuning, made without the computer's own way of laying bands."""

from random import Random

from force_core.engine.setup.tangents import free_notches
from force_core.geometry import Point, tighten
from force_core.rules.actions import Placement, Route
from force_core.rules.game import Game
from force_core.rules.position import Phase, Position
from force_core.rules.variant import CLASSIC

TRIES = 150


def opening_game(seed: str, tries: int = TRIES) -> Game:
    """Pegs at random, and four bands that each touch as many as `tries` attempts can manage."""
    random = Random(seed)
    game = Game().play_all(map(Placement, random.sample(CLASSIC.board.holes, CLASSIC.pegs)))
    while game.position.phase is Phase.BANDS:
        if (route := _route(game.position, tries, random)).contacts:
            game = game.play(route)
    return game


def opening(seed: str, tries: int = TRIES) -> Position:
    return opening_game(seed, tries).position


def _route(position: Position, tries: int, random: Random) -> Route:
    """Add or move one point of a stroke at a time, and keep each change that loses no peg."""
    start, end = map(random.choice, free_notches(position))
    route, most = Route(start, (), end), 0
    stroke: list[Point] = []
    for _ in range(tries):
        index = random.randint(0, len(stroke))
        point = random.uniform(0.5, 8.5), random.uniform(0.5, 8.5)
        changed = [*stroke[:index], point, *stroke[index + random.randint(0, 2) :]]
        band = tighten(
            [CLASSIC.board.notches[start], *changed, CLASSIC.board.notches[end]], position.pegs
        )
        touched = len({contact.peg for contact in band.contacts})
        if band.length <= CLASSIC.stretch[0] and touched >= most:
            route, most, stroke = Route(start, band.contacts, end), touched, changed
    return route
