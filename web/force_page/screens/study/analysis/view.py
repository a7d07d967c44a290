"""The Engine tab, the bar of chances, and the arrows of the best moves."""

from collections.abc import Sequence

from force_core import Game
from force_core.drawing.arrows import graded_arrow
from force_core.drawing.markup import escape
from force_core.engine.findings import PrincipalVariation
from force_core.rules.position import opponent
from force_page.language import tr
from force_page.screens.study.analysis.evaluation import EFFORTS, USUAL_LOOKS, Evaluation
from force_page.state.commands import Command, CommandWith
from force_page.state.seats import BOTH_HERE
from force_page.thinking.protocol import write_moves
from force_page.ui.chances import named_chance
from force_page.ui.controls import Button, paragraph, runs
from force_page.ui.names import player_name
from force_page.ui.news import verdict
from force_page.ui.text import text_html

SWITCH = Command("engine-switch")
THINK_LONGER = Command("think-longer")
PLAY_MOVE = CommandWith("engine-move", str)

_FAINT_LOSS = 0.2  # A move that loses this much chance gets the thinnest arrow.


def tab_html(game: Game, evaluation: Evaluation | None, is_thinking: bool) -> str:
    """`evaluation` is `None` while the engine is off."""
    switch = Button(SWITCH, tr("Engine"), "robot", pressed=evaluation is not None)
    if evaluation is None:
        status, body = "", paragraph(tr("Switch it on to see the chances and the best moves."))
    elif not game.position.legal_moves:
        status, body = "", paragraph(_without_moves(game), names=game.names)
    else:
        status = _status(evaluation, is_thinking)
        body = f"<ol>{''.join(_line_html(game, line) for line in evaluation.lines)}</ol>"
    top = f"<div class='top'><div class='switches'>{switch}</div>{status}</div>"
    return f"<div class='engine'>{top}{body}</div>"


def bar_html(game: Game, evaluation: Evaluation, red_share: float) -> str:
    names, best = [player_name(game, player) for player in (1, 2)], evaluation.lines[:1]
    if not game.position.legal_moves:
        words = _result(game)
    elif not best:
        words = tr("Thinking…")
    elif best[0].wins_in:
        words = _proof(game, best[0].wins_in)
    else:
        words = ""
    labels = f"<span>{text_html(words, game.names)}</span>"
    if not words:
        red = round(red_share, 2)  # So that the two percentages add up.
        shares = zip(names, (red, 1 - red), strict=True)
        sides = [named_chance(name, share, game.position) for name, share in shares]
        labels = "".join(f"<span>{text_html(side, game.names)}</span>" for side in sides)
        words = tr("Chances of winning: {first}, {second}", first=sides[0], second=sides[1])
    return (
        f"<div class='chances' role='img' aria-label='{escape(words)}'><p>{labels}</p>"
        f"<div><i style='width:{red_share:.1%}'></i></div></div>"
    )


def arrows_svg(lines: Sequence[PrincipalVariation]) -> str:
    """The best move is the boldest, and is drawn on top."""
    arrows = []
    for rank, line in enumerate(lines):
        closeness = max(0, 1 - (lines[0].chance - line.chance) / _FAINT_LOSS)
        arrows.append(graded_arrow(line.moves[0], closeness * 0.6 / rank if rank else 1))
    return "".join(reversed(arrows))


def _status(evaluation: Evaluation, is_thinking: bool) -> str:
    if is_thinking:
        total = max(USUAL_LOOKS, evaluation.looks + 1)
        bar = f"<progress value='{evaluation.looks}' max='{total}'></progress>"
        return f"<label>{escape(tr('Thinking…'))}{bar}</label>"
    can_deepen = evaluation.can_deepen(len(EFFORTS))
    return str(Button(THINK_LONGER, tr("Think longer"))) if can_deepen else ""


def _line_html(game: Game, line: PrincipalVariation) -> str:
    mover, (move, *following) = game.position.turn, line.moves
    if line.wins_in:
        side, value = _winner(game, line.wins_in), _proof(game, line.wins_in)
    else:
        name = player_name(game, mover)
        side, value = mover, named_chance(name, line.chance, game.position)
    return (
        f"<li><button type='button' {runs(PLAY_MOVE(str(move)))}><b translate='no'>{move}</b> "
        f"<span class='value by-{side}'>{text_html(value, game.names)}</span> "
        f"<span class='following'>{text_html(write_moves(following))}</span></button></li>"
    )


def _winner(game: Game, wins_in: int) -> int:
    return game.position.turn if wins_in > 0 else opponent(game.position.turn)


def _proof(game: Game, wins_in: int) -> str:
    name = player_name(game, _winner(game, wins_in))
    return tr("{name} wins in {count}, proved", name=name, count=abs(wins_in))


def _result(game: Game) -> str:
    outcome = game.position.outcome
    return verdict(game, outcome, BOTH_HERE).title if outcome else tr("Setting up")


def _without_moves(game: Game) -> str:
    if game.position.outcome:
        return tr("The game is over. Step back to see what else could have been played.")
    return tr("The engine starts once all four bands are laid.")
