"""The graph of who stood better. It is also a slider through the game."""

from collections.abc import Sequence

from force_core import Game
from force_core.drawing.markup import escape
from force_core.engine.findings import Judgement
from force_page.language import tr
from force_page.screens.study.review.findings import Review
from force_page.state.commands import CommandWith
from force_page.ui.chances import percent
from force_page.ui.controls import runs
from force_page.ui.names import player_name
from force_page.ui.text import text_html

GO_TO_MOVE = CommandWith("review-move", int)
SLIDER = "review-slider"
PLOT = ".graph .plot"

_WIDTH, _HEIGHT = 500, 150


def red_chances(game: Game, judgements: Sequence[Judgement]) -> list[float]:
    """Player 1's chance of winning before the first move, and after each one."""
    turns = [position.turn for position in game.positions[game.setup_length :]]
    movers = [judgements[0].best_chance if judgements else 0.5]
    movers += (judgement.played_chance for judgement in judgements)
    pairs = zip(movers, (turns[0], *turns), strict=False)
    return [chance if turn == 1 else 1 - chance for chance, turn in pairs]


def frame_html(game: Game) -> str:
    """What stays while the review goes on, so that a finger or the focus can stay on it.

    Keys work the unseen slider. Taps go to the strips above it, as iOS ignores them on a slider.
    """
    total = len(game.actions) - game.setup_length
    strips = "".join(f"<i {runs(GO_TO_MOVE(n))} data-repeats></i>" for n in range(total + 1))
    names = [player_name(game, player) for player in (1, 2)]
    ahead = [text_html(tr("{name} ahead", name=name), game.names) for name in names]
    return (
        f"<figure class='graph'><span class='by-1'>▲ {ahead[0]}</span><div class='plot'>"
        f"<input type='range' name='{SLIDER}' min='0' max='{total}' value='0'"
        f" aria-label='{escape(tr('Move through the game'))}'>"
        f"<div id='review-graph'></div><div id='review-cursor'></div>"
        f"<div class='strips' style='margin:0 -{0.5 / total:.2%}'>{strips}</div>"
        f"</div><span class='by-2'>▼ {ahead[1]}</span></figure>"
    )


def curve_html(review: Review, marked: Sequence[int]) -> str:
    """`marked` are the indexes of moves."""
    step, middle = _WIDTH / len(review.moves), _HEIGHT / 2
    chances = red_chances(review.game, review.judgements)
    points = [(round(i * step, 1), round(_HEIGHT * (1 - c), 1)) for i, c in enumerate(chances)]
    line = "M" + "L".join(f"{x} {y}" for x, y in points)
    # Each half is a viewport of its own, which shows only its side of the middle.
    halves = "".join(
        f"<svg class='by-{player}' y='{top}' width='{_WIDTH}' height='{middle}'"
        f" viewBox='0 {top} {_WIDTH} {middle}'><path class='lead' d='{line}V{middle}H0z'/></svg>"
        for player, top in ((1, 0), (2, middle))
    )
    marks = "".join(
        f"<b class='mark' aria-hidden='true' style='left:{x / _WIDTH:.1%};--y:{y / _HEIGHT:.1%}'>"
        f"{number}</b>"
        for number, (x, y) in enumerate(points)
        if number - 1 in marked
    )
    return (
        f"<svg viewBox='0 0 {_WIDTH} {_HEIGHT}' preserveAspectRatio='none' role='img'"
        f" aria-label='{escape(tr('Who stood better after each move'))}'>{halves}"
        f"<path class='grid' d='M0 0H{_WIDTH}M0 {_HEIGHT}H{_WIDTH}'/>"
        f"<path class='level' d='M0 {middle}H{_WIDTH}'/><path class='line' d='{line}'/>"
        f"</svg>{marks}"
    )


def place_in_words(review: Review, count: int) -> str:
    """What the slider says after `count` moves."""
    place = f"{count}. {review.moves[count - 1]}" if count else tr("Start")
    if count > len(review.judgements):
        return place
    chance = red_chances(review.game, review.judgements)[count]
    share = percent(chance, is_proved=chance in (0, 1))
    name = player_name(review.game, 1)
    return f"{place}, {tr('{name} {percent}%', name=name, percent=share)}"
