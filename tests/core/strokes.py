"""Random strokes, rich in the coincidences that a finger or a script can produce."""

from math import cos, dist, sin, tau

RADII = 1e-6, 1e-3, 0.1, 0.18, 0.2, 0.25, 0.3, 2**-0.5 / 2, 0.4


def awkward_case(random):
    """A stroke, its pegs and their radius."""
    radius = random.choice([*RADII, random.uniform(1e-6, 0.4)])
    size = random.choice([1, 2, 3, 3, 5, 8, 14])
    spacing = random.choice([1, 1, 1, 1, 2, 1000, 100_000])
    left, bottom = (random.choice([0, 0, -size // 2, -1000, 10**6]) for _ in "xy")
    grid = [(left + spacing * x, bottom + spacing * y) for x in range(size) for y in range(size)]
    pegs = random.sample(grid, random.randint(1, min(len(grid), 60)))
    fraction = random.choice([1, 2, 8, 10])  # Tenths miss a centre by a rounding error.

    def coordinate(origin, peg, lattice):
        if lattice:
            return origin + spacing * random.randint(-fraction, size * fraction) / fraction
        if random.random() < 0.5:
            return origin + spacing * random.uniform(-1, size)
        return peg + radius * random.uniform(-1.5, 1.5)

    def point():
        peg, kind = random.choice(pegs), random.random()
        return coordinate(left, peg[0], kind < 0.5), coordinate(bottom, peg[1], kind < 0.5)

    def end():
        while True:
            (x, y), angle = random.choice(pegs), random.uniform(0, tau)
            reach = radius * random.choice([1, 1, 1.001, 1.3])
            dx, dy = random.choice([(cos(angle), sin(angle)), (0, 1), (0, -1), (1, 0), (-1, 0)])
            near = x + reach * dx, y + reach * dy
            in_line = x + random.choice([0, radius, -radius]), bottom + random.uniform(-2, size + 1)
            choice = random.choice([point(), point(), near, in_line])
            if all(dist(choice, peg) > radius - 2e-10 for peg in pegs):
                return choice

    start = end()
    middle = [point() for _ in range(random.choice([0, 0, 1, 2, 3, 5, 9, 40]))]
    return [start, *middle, start if random.random() < 0.08 else end()], pegs, radius
