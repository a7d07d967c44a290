"""The Review tab: the graph, and the turning points under it."""

from typing import NamedTuple

from force_core import Move
from force_core.drawing.markup import escape
from force_core.rules.race import pegs_to_clear
from force_page.language import in_use, tr
from force_page.platform.dom import Document, Element
from force_page.screens.study.review import graph
from force_page.screens.study.review.findings import Review, TurningPoint
from force_page.screens.study.review.reasons import reason
from force_page.state.commands import REVIEW, Command, CommandWith
from force_page.thinking.protocol import write_moves
from force_page.ui.chances import percent
from force_page.ui.controls import Button, paragraph, row, runs
from force_page.ui.names import player_name
from force_page.ui.text import text_html

STOP = Command("stop-review")
SHOW_TURN = CommandWith("show-turn", int)
PLAY_FROM = CommandWith("play-from", int)
BETTER_LINE = CommandWith("better-line", int)
PRACTISE = Command("practise")
ANNOTATE = Command("annotate")


class Shown(NamedTuple):
    review: Review
    is_working: bool
    place: int
    """How many of the review's moves are on the board."""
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
        f"<div id='review'>{graph.frame_html(review.game)}"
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
        parts["cursor"].set("style", f"left:{place / len(review.moves):.1%}")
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
    judged, total = len(review.judgements), len(review.moves)
    label = escape(tr("Move {number} of {total}", number=min(judged + 1, total), total=total))
    return f"<label>{label}<progress value='{judged}' max='{total}'></progress></label>"


def _findings_html(shown: Shown) -> str:
    review, place, is_on_line = shown.review, shown.place, shown.is_on_line
    points = review.turning_points
    current = place if place in points or not is_on_line else place - 1
    turns = "".join(_turn_html(index, point, index == current) for index, point in points.items())
    if not review.is_complete:
        return str(Button(REVIEW, tr("Finish the review"), style="primary")) + turns
    other_line = "" if is_on_line else str(Button(REVIEW, tr("Review this line"), "graph"))
    if not points:
        return paragraph(tr("No move changed the course of this game.")) + other_line
    practise = str(Button(PRACTISE, tr("Learn from your mistakes"), "puzzle", "primary"))
    if not shown.can_practise:
        practise = paragraph(tr("None of the turning points was a mistake of yours."))
    annotate = Button(ANNOTATE, tr("Add these notes to the study"), "pencil")
    if not shown.can_annotate:
        annotate = Button(ANNOTATE, tr("These notes are in the study"), "check", enabled=False)
    return f"{practise}{turns}{annotate}{other_line}"


def _turn_html(index: int, point: TurningPoint, is_current: bool) -> str:
    names, mover = point.before.names, point.position.turn
    heading = tr(
        "Move {number}: {name} played {move}",
        number=point.number,
        name=player_name(point.before, mover),
        move=f"{point.played}{point.sign}",
    )
    line = tr("Better: {moves}", moves=write_moves(point.better_line))
    buttons = row(
        Button(BETTER_LINE(index), tr("Play the better line")),
        Button(PLAY_FROM(index), tr("Play on from here")),
    )
    return (
        f"<section class='turn by-{mover}{' current' if is_current else ''}'>"
        f"<h3><button type='button' {runs(SHOW_TURN(index))}>"
        f"<span>{text_html(heading, names)}</span></button></h3>"
        f"{paragraph(reason(point), names=names)}{_table_html(point)}"
        f"{paragraph(line, 'better')}{buttons}</section>"
    )


def _table_html(point: TurningPoint) -> str:
    """The race and the mover's chance, after each of the two moves."""

    def figures(move: Move, chance: float) -> str:
        after, share = point.position.after(move), percent(chance, is_proved=chance in (0, 1))
        counts = (f"<td class='by-{p}'>{pegs_to_clear(after, p)}</td>" for p in (1, 2))
        share_text = escape(tr("{percent}%", percent=share))
        cells = f"{''.join(counts)}<td>{share_text}</td>"
        return f"<tr><th scope='row' translate='no'>{move}</th>{cells}</tr>"

    game, judgement = point.before, point.judgement
    headings = (
        tr("After"),
        *(tr("{name} to clear", name=player_name(game, player)) for player in (1, 2)),
        tr("Chance"),
    )
    head = "".join(f"<th scope='col'>{text_html(text, game.names)}</th>" for text in headings)
    return (
        f"<table><tr>{head}</tr>{figures(point.played, judgement.played_chance)}"
        f"{figures(judgement.best, judgement.best_chance)}</table>"
    )
