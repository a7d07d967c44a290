"""Junior by self-play: compare some rules, find fair ready set-ups, and measure the opponent.

docs/variants.md gives the method and the results.
"""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random
from statistics import fmean, quantiles

from force_core import Game, Position, read_link, write_link
from force_core.data import read_text
from force_core.engine import think
from force_core.engine.fast.states import State, Step, after, state_of, steps, terminal_value
from force_core.engine.search.levels import choose_step
from force_core.engine.search_task import Budget, finish
from force_core.engine.setup.laying import Style, choose_route
from force_core.rules.board import Board
from force_core.rules.junior import JUNIOR
from force_core.rules.position import Phase
from force_core.rules.variant import Variant
from training import DATA
from training.tidy_setups import Kind, with_tidy_band

OUTPUT = DATA / "junior_starts.txt"

SIX_SYMBOLS = JUNIOR.board
FOUR_SYMBOLS = Board("MSXPMS/XPMSXP/SMPXSM/PXSMPX/MSXPMS/XPMSXP")
FIVE_BY_FIVE = Board("MSXPE/PEMSX/SXPEM/EMSXP/XPEMS")
CANDIDATES = {
    "6 by 6, six symbols, 8 pegs, stretch 12": Variant(SIX_SYMBOLS, 8, (12, 12)),
    "6 by 6, six symbols, 6 pegs, stretch 12": Variant(SIX_SYMBOLS, 6, (12, 12)),
    "6 by 6, six symbols, 8 pegs, stretch 15": Variant(SIX_SYMBOLS, 8, (15, 15)),
    "6 by 6, four symbols, 8 pegs, stretch 12": Variant(FOUR_SYMBOLS, 8, (12, 12)),
    "5 by 5, five symbols, 6 pegs, stretch 10": Variant(FIVE_BY_FIVE, 6, (10, 10)),
}

BUDGET = Budget(nodes=300)
TIDY = Kind("junior", 3, Style(12, pegs=8, plain=True, rounds=((3, 2),)), fewest_touched=2)
SCREEN = ((20, 0.2), (60, 0.1), (200, 0.05))
"""After each number of games, how far from a half player 1's score may be."""
FRESH_GAMES, FRESH_MARGIN = 200, 0.07
SHORTEST = 10  # The mean number of moves, below which a game is over before it has begun.

Player = Callable[[State, Random], Step]


def careless(state: State, random: Random) -> Step:
    """Any glowing peg, to any lit hole."""
    return random.choice(steps(state))


def level(number: int) -> Player:
    return lambda state, random: finish(choose_step(state, number, BUDGET, random.getrandbits(32)))


def learner(state: State, random: Random) -> Step:
    """Careless on half of its turns, and at level 2 on the others."""
    return random.choice((careless, level(2)))(state, random)


def play(position: Position, first: Player, second: Player, seed: int) -> tuple[float, list[int]]:
    """Player 1's points, and the number of choices at each turn."""
    state, random = state_of(position), Random(seed)
    choices: list[int] = []
    while not terminal_value(state) and (moves := steps(state)):
        state = after(state, *(first, second)[len(choices) % 2](state, random))
        choices.append(len(moves))
    return (
        1 + (-terminal_value(state) if len(choices) % 2 else terminal_value(state))
    ) / 2, choices


def with_pegs(variant: Variant, seed: int) -> Game:
    game = Game.of(variant)
    while game.position.phase is Phase.PEGS:
        game = game.play(finish(think(game.position, TIDY.level, BUDGET, seed)))
    return game


def set_up(variant: Variant, seed: int) -> Game:
    """Plain bands, as long as the rules allow."""
    game, style = with_pegs(variant, seed), TIDY.style._replace(length=variant.stretch[0])
    while game.position.phase is Phase.BANDS:
        game = game.play(finish(choose_route(game.position, style, BUDGET, seed)))
    return game


def summary(games: list[tuple[float, list[int]]]) -> str:
    low, *_, high = deciles = quantiles((len(choices) for _, choices in games), n=10)
    turns = [number for _, choices in games for number in choices]
    score = fmean(points for points, _ in games)
    moves = f"{low:.0f}, {deciles[4]:.0f}, {high:.0f}"
    return f"{len(games)} | {moves} | {fmean(turns):.1f} | {score:.0%} |"


def compare() -> None:
    print("| rules | games | moves: 10th, 50th, 90th percentile | choices a turn | Red's score |")
    for name, variant in CANDIDATES.items():
        positions = [set_up(variant, seed).position for seed in range(30)]
        games = [play(p, learner, learner, seed) for seed, p in enumerate(positions * 5)]
        print(f"| {name} | {summary(games)}")


def fair_starts() -> Iterator[str]:
    for seed in count():
        game: Game | None = with_pegs(JUNIOR, seed)
        while game and game.position.phase is Phase.BANDS:
            game = next(with_tidy_band(game, TIDY, seed), None)
        if game and (scores := trials(game.position)):
            yield f"{write_link(game).removeprefix('#')} {scores}\n"


def trials(position: Position) -> str:
    """Player 1's score in the screen and in fresh games, or nothing if either is uneven."""
    games: list[tuple[float, list[int]]] = []
    for number, margin in SCREEN:
        games += (play(position, learner, learner, seed) for seed in range(len(games), number))
        points = sum(points for points, _ in games)
        is_short = fmean(len(choices) for _, choices in games) < SHORTEST
        if is_short or abs(points - number / 2) > margin * number:
            return ""
    fresh = sum(play(position, learner, learner, number + n)[0] for n in range(FRESH_GAMES))
    is_fair = abs(fresh - FRESH_GAMES / 2) <= FRESH_MARGIN * FRESH_GAMES
    return f"{points:g}/{number} {fresh:g}/{FRESH_GAMES}" if is_fair else ""


def write_starts() -> None:
    OUTPUT.write_text("".join(islice(fair_starts(), 12)), encoding="utf-8")


def measure_opponent() -> None:
    lines = read_text(OUTPUT.name).splitlines()
    positions = [read_link(line.split()[0]).position for line in lines]
    print("| Red | Blue | games | moves: 10th, 50th, 90th percentile | choices | Red's score |")
    for name, child in {"careless": careless, "learner": learner, "level 2": level(2)}.items():
        for number in 1, 2:
            games = [play(p, child, level(number), 1000 + n) for n, p in enumerate(positions * 25)]
            print(f"| {name} | level {number} | {summary(games)}")


def main() -> None:
    tasks = {"compare": compare, "starts": write_starts, "opponent": measure_opponent}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=tasks)
    tasks[parser.parse_args().task]()


if __name__ == "__main__":
    main()
