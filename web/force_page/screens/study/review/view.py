"""The Review tab: the graph, and the turning points under it."""

from typing import NamedTuple

from force_core.drawing.markup import escape
from force_core.rules.actions import Action
from force_core.rules.race import pegs_to_clear
from force_page.language import in_use, tr
from force_page.platform.dom import Document, Element
from force_page.screens.study.review import graph
from force_page.screens.study.review.findings import PoorBand, Review, TurningPoint
from force_page.screens.study.review.reasons import band_reason, reason
from force_page.screens.study.review.verdict import PLAY_FROM, verdict_html
from force_page.state.commands import REVIEW, Command, CommandWith
from force_page.thinking.protocol import write_moves
from force_page.ui.chances import is_calibrated, percent, standing
from force_page.ui.controls import Button, paragraph, row, runs
from force_page.ui.names import player_name
from force_page.ui.text import text_html

STOP = Command("stop-review")
SHOW_TURN = CommandWith("show-turn", int)
BETTER_LINE = CommandWith("better-line", int)
PRACTISE = Command("practise")
ANNOTATE = Command("annotate")


class Shown(NamedTuple):
    review: Review
    is_working: bool
    place: int
    """How many of the game's actions are on the board."""
    is_on_line: bool
    """Whether no other moves are."""
    can_practise: bool
    can_annotate: bool


def invitation_html(has_moves: bool) -> str:
    if not has_moves:
        return paragraph(tr("No move has been played, so there is nothing to review."))
    words = paragraph(tr("The engine goes through the moves, and finds where the game turned."))
    return words + str(Button(REVIEW, tr("Review this line"), "graph", "primary"))


def frame_html(review: Review) -> str:
    """`ReviewView` fills it in."""
    return (
        f"<div id='review'>{graph.frame_html(review)}"
        "<div id='review-progress'></div><div id='review-findings'></div></div>"
    )


class ReviewView:
    """Each part is drawn on its own, so that Stop and the graph stay under the finger."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._parts: dict[str, Element] = {}
        self._drawn: object = None

    def draw(self, shown: Shown) -> None:
        frame = self._document.find("#review")
        if frame.get("data-drawn") is None:  # The dock has made a new one.
            frame.set("data-drawn", "")
            names = "graph", "cursor", "progress", "findings"
            self._parts, self._drawn = {n: frame.find(f"#review-{n}") for n in names}, None
        state = shown, in_use().code
        if state == self._drawn:
            return
        self._drawn, parts = state, self._parts
        review, is_working, place, is_on_line, *_ = shown
        marked = () if is_working else tuple(review.turning_points)
        parts["graph"].show(graph.curve_html(review, marked))
        parts["cursor"].set("style", f"left:{(place - review.start) / review.total:.1%}")
        parts["cursor"].set("class", None if is_on_line else "aside")
        self._document.field(graph.SLIDER).value = str(place)
        frame.find("input").set("aria-valuetext", graph.place_in_words(review, place))
        parts["progress"].show(_progress_html(review) if is_working else "")
        stop = str(Button(STOP, tr("Stop")))
        parts["findings"].show_controls(stop if is_working else _findings_html(shown))

    def scroll_to_current(self) -> None:
        """It does nothing on a phone, where the graph would scroll from under the finger."""
        self._document.find("#dock-body").scroll_to(".turn.current > p")


def _progress_html(review: Review) -> str:
    judged, total, game = len(review.judgements), review.total, review.game
    index = review.start + min(judged, total - 1)
    number = graph.action_number(review, index)
    if index < game.setup_length:
        label = escape(tr("Band {number}", number=number))
    else:
        label = escape(tr("Move {number} of {total}", number=number, total=len(review.moves)))
    return f"<label>{label}<progress value='{judged}' max='{total}'></progress></label>"


def _findings_html(shown: Shown) -> str:
    review, place, is_on_line = shown.review, shown.place, shown.is_on_line
    points = review.turning_points
    current = place if place in points or not is_on_line else place - 1
    turns = "".join(_turn_html(review, index, index == current) for index in points)
    if not review.is_complete:
        return str(Button(REVIEW, tr("Finish the review"), style="primary")) + turns
    other_line = "" if is_on_line else str(Button(REVIEW, tr("Review this line"), "graph"))
    verdict = verdict_html(review)
    if not points:
        return (verdict or paragraph(tr("No move changed the course of this game."))) + other_line
    if not review.turning_moves:
        return verdict + turns + other_line
    practise = str(Button(PRACTISE, tr("Learn from your mistakes"), "puzzle", "primary"))
    if not shown.can_practise:
        practise = paragraph(tr("None of these moves was a mistake of yours."))
    annotate = Button(ANNOTATE, tr("Add these notes to the study"), "pencil")
    if not shown.can_annotate:
        annotate = Button(ANNOTATE, tr("These notes are in the study"), "check", enabled=False)
    return f"{verdict}{practise}{turns}{annotate}{other_line}"


def _turn_html(review: Review, index: int, is_current: bool) -> str:
    point, mover, names = review.turning_points[index], review.player(index), review.game.names
    name, number = player_name(review.game, mover), graph.action_number(review, index)
    if isinstance(point, PoorBand):
        heading = tr("Band {number}, laid by {name}", number=number, name=name)
        why, labels = band_reason(point), (tr("This band"), tr("The better one"))
        ending = row(Button(PLAY_FROM(index), tr("Lay it again")))
    else:
        move = f"{point.played}{point.sign}"
        heading = tr("Move {number}: {name} played {move}", number=number, name=name, move=move)
        why, labels = reason(point), (str(point.played), str(point.judgement.best))
        line = tr("Better: {moves}", moves=write_moves(point.better_line))
        ending = paragraph(line, "better") + row(
            Button(BETTER_LINE(index), tr("Play the better line")),
            Button(PLAY_FROM(index), tr("Play on from here")),
        )
    table = _table_html(point, labels, *review.chances_round(index))
    return (
        f"<section class='turn by-{mover}{' current' if is_current else ''}'>"
        f"<h3><button type='button' {runs(SHOW_TURN(index))}>"
        f"<span>{text_html(heading, names)}</span></button></h3>"
        f"{paragraph(why, names=names)}{table}{ending}</section>"
    )


def _table_html(
    point: TurningPoint | PoorBand, labels: tuple[str, str], kept: float, left: float
) -> str:
    """The race and the player's chance after each action. The chances are the graph's own."""
    game = point.before

    def figures(label: str, action: Action, chance: float) -> str:
        after, share = game.position.after(action), standing(chance)
        if is_calibrated(game.position):
            share = tr("{percent}%", percent=percent(chance, is_proved=chance in (0, 1)))
        counts = (f"<td class='by-{p}'>{pegs_to_clear(after, p)}</td>" for p in (1, 2))
        cells = f"{''.join(counts)}<td>{escape(share)}</td>"
        return f"<tr><th scope='row' translate='no'>{escape(label)}</th>{cells}</tr>"

    headings = (
        tr("After"),
        *(tr("{name} to clear", name=player_name(game, player)) for player in (1, 2)),
        tr("Chance"),
    )
    head = "".join(f"<th scope='col'>{text_html(text, game.names)}</th>" for text in headings)
    return (
        f"<table><tr>{head}</tr>{figures(labels[0], point.played, left)}"
        f"{figures(labels[1], point.judgement.best, kept)}</table>"
    )
