"""One function for each command, under its name.

The drawing and the site are imported on use, which spares the other commands their start-up time.
"""

import json
from argparse import Namespace

from force_cli.console import CommandError, load_game, load_study, print_record, printable
from force_cli.perft import count_sequences
from force_cli.replay import positions_json, summary
from force_core import write_study, write_study_link
from force_core.engine import DEFAULT_BUDGET, LEVELS, think
from force_core.engine.ladder import think_as
from force_core.engine.search_task import Budget, finish
from force_core.formats.link_digits import with_breaks
from force_core.rules.position import Phase
from force_core.tangles import best_band


def replay(arguments: Namespace) -> None:
    game = load_game(arguments.file)
    print(positions_json(game) if arguments.json else summary(game))


def perft(arguments: Namespace) -> None:
    game = load_game(arguments.file)
    if len(game.actions) < game.setup_length:
        needed = f"{game.variant.pegs} pegs and four bands"
        raise CommandError(f"the set-up is not finished: perft needs {needed}")
    print(count_sequences(game.position, arguments.depth))


def best(arguments: Namespace) -> None:
    game = load_game(arguments.file)
    position = game.position
    if game.outcome:
        raise CommandError("the game is over: there is nothing left to play")
    budget = Budget(arguments.seconds, arguments.nodes)
    if budget.seconds is None and budget.nodes is None:
        budget = DEFAULT_BUDGET
    if arguments.opponent:
        task = think_as(arguments.opponent, position, budget, arguments.seed)
    else:
        task = think(position, arguments.level or LEVELS[-1], budget, arguments.seed)
    print(finish(task))


def tangle(arguments: Namespace) -> None:
    position = load_game(arguments.file).position
    if position.phase is not Phase.BANDS:
        raise CommandError("no band is due: a tangle needs every peg, and a band left to lay")
    route, count = finish(best_band(position))
    if arguments.json:
        print(json.dumps({"route": str(route), "in_the_way": count}))
    else:
        print(f"band {route}\nPegs in the way: {count} of {len(position.pegs)}")


def review(arguments: Namespace) -> None:
    from force_cli.review import review_json, review_table
    from force_core.engine.coach.review import review_game

    reviewed = finish(review_game(load_game(arguments.file)))
    print(review_json(reviewed) if arguments.json else review_table(reviewed))


def svg(arguments: Namespace) -> None:
    from force_cli import pictures

    pictures.svg(arguments)


def png(arguments: Namespace) -> None:
    from force_cli import pictures

    pictures.png(arguments)


def gif(arguments: Namespace) -> None:
    from force_cli import pictures

    pictures.gif(arguments)


def link(arguments: Namespace) -> None:
    from force_cli.proving import proved_puzzle, proved_tangle

    study = load_study(arguments.file)
    if study.tangle:
        fragment = proved_tangle(study).link
    else:
        fragment = proved_puzzle(study).link if study.puzzle else write_study_link(study)
    print(with_breaks(fragment))


def record(arguments: Namespace) -> None:
    print_record(write_study(load_study(arguments.file)))


def embed(arguments: Namespace) -> None:
    from force_cli.embed import print_snippet

    print_snippet(arguments)


def build(arguments: Namespace) -> None:
    from force_cli.site import SiteError, build_site

    try:
        build_site(arguments.directory, arguments.base, arguments.relay)
    except SiteError as error:
        raise CommandError(str(error)) from error
    print(printable(f"Wrote the site to {arguments.directory}"))


def relay(arguments: Namespace) -> None:
    from force_cli.site import SiteError, run_relay

    try:
        run_relay(arguments.port)
    except SiteError as error:
        raise CommandError(str(error)) from error


def serve(arguments: Namespace) -> None:
    from force_cli.site import SiteError, serve_site

    try:
        serve_site(arguments.port)
    except SiteError as error:
        raise CommandError(str(error)) from error
