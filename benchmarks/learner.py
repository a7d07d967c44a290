"""A model of a child who has just done the lessons, to see whom such a player can beat."""

from random import Random

from force_core.engine.fast.states import State, Step, after, steps, terminal_value

SLIPS = 0.2
"""The share of turns on which the child forgets the lessons, and plays any move."""
LOOKS_FOR_A_BLOCK = 0.5


def learner_step(state: State, random: Random) -> Step:
    """Any peg, to a hole outside the child's own tinted area, and at times inside the other.

    The child takes a win, and always tries to block a player who has one peg to clear.
    """
    pegs, a, b, c, d = state
    moves, mine, theirs = steps(state), a.zone | b.zone, c.zone | d.zone
    if random.random() < SLIPS:
        return random.choice(moves)
    wins = [step for step in moves if terminal_value(after(state, *step)) < 0]
    clears = [step for step in moves if not step[1] & mine]
    looks = (pegs & theirs).bit_count() == 1 or random.random() < LOOKS_FOR_A_BLOCK
    blocks = [step for step in clears if looks and step[1] & theirs]
    return random.choice(wins or blocks or clears or moves)
