"""Matches between neighbours on the ladder, with ratings and styles. See docs/performance.md."""

import argparse
import sys
from collections import defaultdict
from itertools import pairwise, product
from math import log10
from random import Random
from statistics import mean

from training.zones import zone

from benchmarks import ROOT
from benchmarks.journal import Journal, Result, points, scores_by_pairing, wilson
from benchmarks.learner import learner_step
from benchmarks.styles import HABITS, share
from force_core import Game, read_link, write_link
from force_core.engine import think
from force_core.engine.fast.states import State, Step, move_of, state_of, step_of
from force_core.engine.ladder import OPPONENTS, opponent_by_key, think_as
from force_core.engine.ladder.characters import CHARACTERS, act_as
from force_core.engine.search_task import LEAST_NODES, Budget, finish
from force_core.rules.actions import Action, Move
from force_core.rules.position import Phase, Position, opponent
from force_core.rules.variant import CLASSIC
from force_core.setups import setup_links

KEYS = [each.key for each in OPPONENTS]
NEIGHBOURS = [f"{upper}:{lower}" for lower, upper in pairwise(KEYS)]
PAIRINGS = [f"{KEYS[0]}:random", f"learner:{KEYS[0]}", *NEIGHBOURS]
TOP_NODES = LEAST_NODES
"""For a move of the strongest opponent: its floor in the page, to keep a run short."""
_BEGINNERS_LEVEL = 1  # Sets up for the learner, and for random moves.


def action_by(player: str, position: Position, random: Random) -> Action:
    """`player` is a key, a key and a strength to try ("luna=0.4"), "learner" or "random"."""
    seed, budget = random.getrandbits(31), Budget(nodes=TOP_NODES)
    if player in ("learner", "random"):
        if position.phase is not Phase.PLAY:
            return finish(think(position, _BEGINNERS_LEVEL, budget, seed))
        if player == "random":
            return random.choice(position.legal_moves)
        state = state_of(position)
        return move_of(state, learner_step(state, random))
    key, _, strength = player.partition("=")
    if strength:
        return finish(act_as(CHARACTERS[key]._replace(strength=float(strength)), position, seed))
    if position.phase is Phase.BANDS:
        # With no time at all, a band gets exactly its floor.
        budget = Budget(seconds=0, least_nodes=LEAST_NODES)
    return finish(think_as(opponent_by_key(key), position, budget, seed))


def play(pairing: str, number: int, side: int, seed: str, is_full: bool) -> Result:
    """A full game starts on an empty board. The others take the quick starts in turn."""
    first, second = pairing.split(":")
    links = Random(seed).sample(setup_links(), len(setup_links()))
    game = Game.of(CLASSIC.for_full_game) if is_full else read_link(links[number % len(links)])
    random = Random(f"{seed} {number} {side}")
    while not (outcome := game.position.outcome):
        player = first if game.position.turn == side else second
        game = game.play(action_by(player, game.position, random))
    return Result(pairing, number, side, points(outcome.winner, side), write_link(game))


def rating_gap(score: float, games: int) -> float:
    """The difference in rating that expects `score`. Half points keep a sweep finite."""
    won = score * games
    return 400 * log10((won + 0.5) / (games - won + 0.5))


def _print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|")


def _print_heading(*cells: str) -> None:
    print()
    _print_row(*cells)
    _print_row(*["---"] * len(cells))


def print_scores(results: list[Result]) -> None:
    _print_heading("player", "against", "games", "score", "95% interval", "rating gap")
    for pairing, games in scores_by_pairing(results).items():
        score, count = mean(games), len(games)
        low, high = wilson(score, count)
        interval, gap = f"{100 * low:.0f}–{high:.0%}", round(rating_gap(score, count))
        _print_row(*pairing.split(":"), count, f"{score:.1%}", interval, gap)


def print_styles(results: list[Result], is_full: bool) -> None:
    turns: dict[str, list[tuple[State, Step]]] = defaultdict(list)
    bands = defaultdict(list)
    for result in results:
        game, (first, second) = read_link(result.play), result.pairing.split(":")
        players = {result.side: first, opponent(result.side): second}
        for position, action in zip(game.positions, game.actions, strict=False):
            if isinstance(action, Move):
                state = state_of(position)
                turns[players[position.turn]].append((state, step_of(state, action)))
        laid = game.positions[game.setup_length]
        for band in laid.bands if is_full else ():
            held = len(laid.pegs & set(zone(band)))
            bands[players[opponent(band.owner)]].append((band.length, held))
    _print_heading("player", *HABITS, *(["band's length", "band's pegs"] if is_full else []))
    for player, own in turns.items():
        laying = (f"{mean(figures):.1f}" for figures in zip(*bands[player], strict=True))
        _print_row(player, *(f"{share(habit, own):.0%}" for habit in HABITS), *laying)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairings", nargs="*", default=PAIRINGS, help="such as presto=0.6:luna")
    parser.add_argument("--pairs", type=int, default=100, help="of games, with sides swapped")
    parser.add_argument("--full", action="store_true", help="the players set up the board")
    parser.add_argument("--styles", action="store_true", help="also print each player's habits")
    parser.add_argument("--seed", default="table", help="names the file of results too")
    options = parser.parse_args()
    journal = Journal(ROOT / ".cache" / "ladder" / f"{options.seed}{'-full' * options.full}.jsonl")
    # A set-up's games come together, while the engine remembers its bands.
    for number in range(options.pairs):
        print(f"\r{number} of {options.pairs}", end="", file=sys.stderr)
        for pairing, side in product(options.pairings, (1, 2)):
            if not journal.has(pairing, number, side):
                journal.add(play(pairing, number, side, options.seed, options.full))
    results = [result for result in journal.results() if result.pairing in options.pairings]
    print_scores(results)
    if options.styles:
        print_styles(results, options.full)


if __name__ == "__main__":
    main()
