"""The review of a finished game: who stood better, and where it turned."""

from collections.abc import Sequence

from force_core import Game
from force_core.drawing.arrows import advice_arrow
from force_core.drawing.backdrop import view_box
from force_core.drawing.markup import escape
from force_core.drawing.pictures import position_layers, themed
from force_core.engine.coach.review import Judgement, turning_points
from force_page.language import tr
from force_page.state.commands import REVIEW, Command, CommandWith
from force_page.ui.controls import Button, paragraph, picture, row
from force_page.ui.names import player_name
from force_page.ui.text import text_html

STOP = Command("stop-review")
SHOW_TURN = CommandWith("show-turn", int)
PLAY_FROM = CommandWith("play-from", int)

_WIDTH, _HEIGHT = 500, 150


def progress_html(game: Game, judged: int) -> str:
    total = len(game.actions) - game.setup_length
    label = escape(tr("Move {number} of {total}", number=min(judged + 1, total), total=total))
    return f"<label>{label}<progress value='{judged}' max='{total}'></progress></label>"


def working_html(game: Game, judgements: Sequence[Judgement]) -> str:
    """The graph and the progress are redrawn on their own, so that Stop stays under the finger."""
    return (
        f"<div id='review-graph'>{graph_html(game, judgements)}</div><div class='row'>"
        f"<div id='review-progress'>{progress_html(game, len(judgements))}</div>"
        f"{Button(STOP, tr('Stop'))}</div>"
    )


def review_html(game: Game, judgements: Sequence[Judgement]) -> str:
    turns = turning_points(judgements)
    findings = "".join(_turning_point(game, index, judgements[index]) for index in turns)
    if len(judgements) < len(game.actions) - game.setup_length:
        findings += str(Button(REVIEW, tr("Finish the review"), style="primary"))
    elif not turns:
        findings = paragraph(tr("No move changed the course of this game."))
    return graph_html(game, judgements, turns) + findings


def red_chances(game: Game, judgements: Sequence[Judgement]) -> list[float]:
    """Player 1's chance of winning before the first move, and after each one."""
    turns = [position.turn for position in game.positions[game.setup_length :]]
    movers = [judgements[0].best_chance if judgements else 0.5]
    movers += (judgement.played_chance for judgement in judgements)
    pairs = zip(movers, (turns[0], *turns), strict=False)
    return [chance if turn == 1 else 1 - chance for chance, turn in pairs]


def graph_html(game: Game, judgements: Sequence[Judgement], marked: Sequence[int] = ()) -> str:
    step, middle = _WIDTH / (len(game.actions) - game.setup_length), _HEIGHT / 2
    chances = red_chances(game, judgements)
    points = [(round(i * step, 1), round(_HEIGHT * (1 - c), 1)) for i, c in enumerate(chances)]
    line = "M" + "L".join(f"{x} {y}" for x, y in points)
    # Each half is a viewport of its own, which shows only its side of the middle.
    halves = "".join(
        f"<svg class='by-{player}' y='{top}' width='{_WIDTH}' height='{middle}'"
        f" viewBox='0 {top} {_WIDTH} {middle}'><path class='lead' d='{line}V{middle}H0z'/></svg>"
        for player, top in ((1, 0), (2, middle))
    )
    marks = "".join(
        f"<b class='mark' aria-hidden='true' style='left:{x / _WIDTH:.1%};top:{y / _HEIGHT:.1%}'>"
        f"{number}</b>"
        for number, (x, y) in enumerate(points)
        if number - 1 in marked
    )
    grid = "".join(f"M0 {_HEIGHT * quarter / 4}H{_WIDTH}" for quarter in (0, 1, 3, 4))
    names = [player_name(game, player) for player in (1, 2)]
    ahead = [text_html(tr("{name} ahead", name=name), game.names) for name in names]
    return (
        f"<figure class='graph'><span class='by-1'>▲ {ahead[0]}</span>"
        f"<div class='plot'><svg viewBox='0 0 {_WIDTH} {_HEIGHT}' role='img'"
        f" aria-label='{escape(tr('Who stood better after each move'))}'>{halves}"
        f"<path class='grid' d='{grid}'/>"
        f"<path class='level' d='M0 {middle}H{_WIDTH}'/><path class='line' d='{line}'/>"
        f"</svg>{marks}</div><span class='by-2'>▼ {ahead[1]}</span></figure>"
    )


def _turning_point(game: Game, index: int, judgement: Judgement) -> str:
    count = game.setup_length + index
    position = game.positions[count]
    heading = tr(
        "Move {number}: {name} played {move}",
        number=index + 1,
        name=player_name(game, position.turn),
        move=game.actions[count],
    )
    advice = tr(
        "{move} was better: a {best}% chance of winning, against {played}%.",
        move=judgement.best,
        best=round(100 * judgement.best_chance),
        played=round(100 * judgement.played_chance),
    )
    board = themed(
        view_box(position.board),
        position_layers(position, shows_race=True) + advice_arrow(judgement.best, 16),
    )
    buttons = row(
        Button(SHOW_TURN(index), tr("Show")),
        Button(PLAY_FROM(index), tr("Play on from here")),
    )
    return (
        f"<section class='turn'>{picture(board)}"
        f"<div><h3>{text_html(heading, game.names)}</h3>"
        f"{paragraph(advice)}</div>{buttons}</section>"
    )
