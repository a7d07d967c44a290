"""The graph of who stood better. It is also a slider through the game."""

from collections.abc import Sequence

from force_core.drawing.markup import escape
from force_core.rules.variant import BAND_COUNT
from force_page.language import tr
from force_page.screens.study.review.findings import Review
from force_page.state.commands import CommandWith
from force_page.ui.chances import named_chance
from force_page.ui.controls import runs
from force_page.ui.names import player_name
from force_page.ui.text import text_html

GO_TO_MOVE = CommandWith("review-move", int)
SLIDER = "review-slider"
PLOT = ".graph .plot"

_WIDTH, _HEIGHT = 500, 150


def action_number(review: Review, index: int) -> int:
    """Bands and moves are each counted from 1."""
    moves_before = index - review.game.setup_length
    return moves_before + 1 + (BAND_COUNT if moves_before < 0 else 0)


def frame_html(review: Review) -> str:
    """What stays while the review goes on, so that a finger or the focus can stay on it.

    Keys work the unseen slider. Taps go to the strips above it, as iOS ignores them on a slider.
    """
    game, total = review.game, review.total
    cursors = range(review.start, len(game.actions) + 1)
    strips = "".join(f"<i {runs(GO_TO_MOVE(cursor))} data-repeats></i>" for cursor in cursors)
    names = [player_name(game, player) for player in (1, 2)]
    ahead = [text_html(tr("{name} ahead", name=name), game.names) for name in names]
    return (
        f"<figure class='graph'><span class='by-1'>▲ {ahead[0]}</span><div class='plot'>"
        f"<input type='range' name='{SLIDER}' min='{cursors[0]}' max='{cursors[-1]}'"
        f" aria-label='{escape(tr('Move through the game'))}'>"
        f"<div id='review-graph'></div><div id='review-cursor'></div>"
        f"<div class='strips' style='margin:0 -{0.5 / total:.2%}'>{strips}</div>"
        f"</div><span class='by-2'>▼ {ahead[1]}</span></figure>"
    )


def curve_html(review: Review, marked: Sequence[int]) -> str:
    """`marked` are the indexes of actions."""
    step, middle = _WIDTH / review.total, _HEIGHT / 2
    chances = review.red_chances.values() or [0.5]
    points = [(round(i * step, 1), round(_HEIGHT * (1 - c), 1)) for i, c in enumerate(chances)]
    line = "M" + "L".join(f"{x} {y}" for x, y in points)
    # Each half is a viewport of its own, which shows only its side of the middle.
    halves = "".join(
        f"<svg class='by-{player}' y='{top}' width='{_WIDTH}' height='{middle}'"
        f" viewBox='0 {top} {_WIDTH} {middle}'><path class='lead' d='{line}V{middle}H0z'/></svg>"
        for player, top in ((1, 0), (2, middle))
    )
    marks = ""
    for index in marked:
        x, y = points[index + 1 - review.start]
        kind = "mark band" if index < review.game.setup_length else "mark"
        marks += (
            f"<b class='{kind}' aria-hidden='true'"
            f" style='left:{x / _WIDTH:.1%};--y:{y / _HEIGHT:.1%}'>"
            f"{action_number(review, index)}</b>"
        )
    setup_width = (review.game.setup_length - review.start) * step
    return (
        f"<svg viewBox='0 0 {_WIDTH} {_HEIGHT}' preserveAspectRatio='none' role='img'"
        f" aria-label='{escape(tr('Who stood better after each move'))}'>"
        f"<rect class='setup' width='{setup_width:.1f}' height='{_HEIGHT}'/>{halves}"
        f"<path class='grid' d='M0 0H{_WIDTH}M0 {_HEIGHT}H{_WIDTH}'/>"
        f"<path class='level' d='M0 {middle}H{_WIDTH}'/><path class='line' d='{line}'/>"
        f"</svg>{marks}"
    )


def place_in_words(review: Review, cursor: int) -> str:
    """What the slider says after `cursor` actions."""
    game, number = review.game, action_number(review, cursor - 1)
    if cursor == review.start:
        place = tr("Start")
    elif cursor <= game.setup_length:
        place = tr("Band {number}", number=number)
    else:
        place = f"{number}. {game.actions[cursor - 1]}"
    if (chance := review.red_chances.get(cursor)) is None:
        return place
    name, position = player_name(game, 1), game.positions[cursor]
    return f"{place}, {named_chance(name, chance, position, is_proved=chance in (0, 1))}"
