"""Junior by self-play: compare some rules, find even and graded set-ups, and measure the grades.

docs/training.md gives the method, and docs/performance.md the results.
"""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from itertools import chain, count, islice
from random import Random
from statistics import fmean, median, quantiles

from benchmarks.learner import learner_step

from force_core import Game, Position, read_link, write_link
from force_core.engine import think
from force_core.engine.fast.states import State, Step, after, state_of, steps, terminal_value
from force_core.engine.ladder.characters import CHARACTERS
from force_core.engine.search.levels import choose_step
from force_core.engine.search_task import Budget, finish
from force_core.engine.setup.laying import Style, choose_route
from force_core.junior_grades import GRADES, grade_links
from force_core.rules.actions import Placement
from force_core.rules.board import Board
from force_core.rules.junior import JUNIOR
from force_core.rules.position import Phase, opponent
from force_core.rules.race import pegs_to_clear
from force_core.rules.variant import Variant
from training import DATA
from training.tidy_setups import Kind, is_tidy, with_tidy_band

OUTPUT = DATA / "junior_starts.txt"
GRADES_OUTPUT = DATA / "junior_grades.txt"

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

GRADED = TIDY._replace(fewest_touched=1, most_bands_on_a_peg=3)
AIMS = {1: 0.93, 2: 0.85, 3: 0.77, 4: 0.69, 5: 0.61, 6: 0.53, 7: 0.45}
"""The share of games that the model of a child should win in each grade."""
GRADE_CANDIDATES = 80
GRADE_SCREEN = ((30, 30), (120, 12), (400, 6))
"""After each number of games, how many starts are kept."""
MEASURED = range(1000, 1400)

Player = Callable[[State, Random], Step]


def careless(state: State, random: Random) -> Step:
    """Any gold-ringed peg, to any lit hole."""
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


def with_pegs_to_clear(wanted: int, seed: int) -> Game | None:
    """A tidy set-up with just so many for each player, if this seed leads to one."""
    game, random = Game.of(JUNIOR), Random(seed)
    for hole in random.sample(JUNIOR.board.holes, JUNIOR.pegs):
        game = game.play(Placement(hole))
    while (position := game.position).phase is Phase.BANDS:
        owner = opponent(position.turn)
        # A player's first band takes about half of the pegs, and the second makes up the number.
        so_far = pegs_to_clear(position, owner)
        for pegs in (
            range(wanted - so_far, wanted + 1) if so_far else [min(wanted // 2 + 1, wanted - 1)]
        ):
            style = Style(random.uniform(9, 12), max(pegs, 1), plain=True, rounds=((2, 1),))
            laid = game.play(finish(choose_route(position, style, BUDGET, seed + pegs)))
            is_exact = not so_far or pegs_to_clear(laid.position, owner) == wanted
            if is_exact and is_tidy(laid.position, GRADED):
                break
        else:
            return None
        game = laid
    return game


def against(key: str, game: Game, seeds: range) -> list[tuple[float, list[int]]]:
    """The model of a child plays Red, and this character Blue."""
    character = CHARACTERS[key]

    def reply(state: State, random: Random) -> Step:
        return finish(character.choose(state, character.strength, random))

    return [play(game.position, learner_step, reply, seed) for seed in seeds]


def share_won(games: list[tuple[float, list[int]]]) -> float:
    return fmean(points == 1 for points, _ in games)


def graded_starts(number: int) -> list[Game]:
    """Those on which the model's wins come nearest to the grade's aim."""
    to_clear, key = GRADES[number]
    made = (with_pegs_to_clear(to_clear, seed) for seed in count(10_000 * number))
    starts = list(islice(filter(None, made), GRADE_CANDIDATES))
    results: dict[Game, list[tuple[float, list[int]]]] = {start: [] for start in starts}
    for games, kept in GRADE_SCREEN:
        for start in starts:
            results[start] += against(key, start, range(len(results[start]), games))
        starts.sort(key=lambda start: abs(share_won(results[start]) - AIMS[number]))
        del starts[kept:]
    return starts


def write_grades() -> None:
    lines = (
        f"{write_link(start).removeprefix('#')} {number}\n"
        for number in GRADES
        for start in graded_starts(number)
    )
    GRADES_OUTPUT.write_text("".join(lines), encoding="utf-8")


def measure_grades() -> None:
    """In new games, which had no part in choosing the starts."""
    print("| grade | to clear | opponent | games | wins | worst and best start | median moves |")
    for number, (to_clear, key) in GRADES.items():
        by_start = [against(key, read_link(link), MEASURED) for link in grade_links(number)]
        games, shares = list(chain(*by_start)), sorted(map(share_won, by_start))
        print(
            f"| {number} | {to_clear} | {key.title()} | {len(games)}"
            f" | {share_won(games):.0%} | {shares[0]:.0%}, {shares[-1]:.0%}"
            f" | {median(len(choices) for _, choices in games):.0f} |"
        )


def main() -> None:
    tasks = {
        "compare": compare,
        "starts": write_starts,
        "grades": write_grades,
        "slope": measure_grades,
    }
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=tasks)
    tasks[parser.parse_args().task]()


if __name__ == "__main__":
    main()
