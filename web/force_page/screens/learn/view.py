"""The journey across the star map. It is laid out twice, and the style sheet shows what fits."""

from collections.abc import Mapping
from itertools import groupby, pairwise
from random import Random

from force_core.drawing.faces import face_svg
from force_core.drawing.markup import escape
from force_page.language import tr
from force_page.screens.learn.course import STEPS, Step, chapter_name, words
from force_page.screens.learn.route import Constellation, Spot, constellations, leg
from force_page.state.commands import OPEN_LESSON, PLAY_COMPUTER
from force_page.ui.controls import Button, paragraph, runs
from force_page.ui.icons import icon
from force_page.ui.stars import stars_html

_NARROW_COLUMNS, _WIDE_COLUMNS = 3, 7
_TINTS = "sun", "earth", "planet", "blue", "satellite"
_STAR = (
    "<svg viewBox='-32 -32 64 64' aria-hidden='true'><path d='M0-30 7-16.9 21.2-21.2 16.9-7 30 0"
    " 16.9 7 21.2 21.2 7 16.9 0 30-7 16.9-21.2 21.2-16.9 7-30 0-16.9-7-21.2-21.2-7-16.9z'/></svg>"
)

Stars = Mapping[int, int]
"""Those earned, by a step's number."""


def journey_html(stars: Stars) -> str:
    chapters = [list(steps) for _, steps in groupby(STEPS, lambda step: step.chapter)]
    sizes = [len(steps) for steps in chapters]
    narrow, wide = constellations(sizes, _NARROW_COLUMNS), constellations(sizes, _WIDE_COLUMNS)
    following = next((step for step in STEPS if not stars[step.number]), None)
    sections = ""
    for index, steps in enumerate(chapters):
        entries = "".join(
            _entry(step, stars[step.number], step is following, *spots)
            for step, *spots in zip(steps, narrow[index].spots, wide[index].spots, strict=True)
        )
        passed = [bool(stars[step.number]) for step in steps]
        sections += (
            f"<section style='--tint:var(--{_TINTS[index % len(_TINTS)]});"
            f"--narrow-height:{narrow[index].height}rem;--wide-height:{wide[index].height}rem'>"
            f"{_sky('narrow', narrow[index:], passed)}{_sky('wide', wide[index:], passed)}"
            f"<h3>{escape(chapter_name(steps[0].chapter))}</h3>"
            f"<ol start='{steps[0].place}'>{entries}</ol></section>"
        )
    return f"{_bar(stars)}<div class='lessons'>{sections}</div>"


def _bar(stars: Stars) -> str:
    done = sum(map(bool, stars.values()))
    tally = tr("Steps done: {done} of {total}", done=done, total=len(STEPS))
    style = "primary" if done == len(STEPS) else ""
    play = Button(PLAY_COMPUTER, tr("Play a real game"), "play", style)
    return f"<div class='journey-bar'>{paragraph(tally)}{play}</div>"


def _sky(layout: str, onward: list[Constellation], passed: list[bool]) -> str:
    """The first of `onward`, and the way to the second. The path is lit from each passed step."""
    spots, height = onward[0]
    if onward[1:]:
        first = onward[1].spots[0]
        spots = [*spots, first._replace(y=first.y + height)]
    legs = "".join(
        f"<path class='leg{' bend' * (start.row != end.row)}{' lit' * is_lit}'"
        f" d='{leg(start, end)}'/>"
        for (start, end), is_lit in zip(pairwise(spots), passed, strict=False)
    )
    scatter = Random(spots[0].row)
    dust = "".join(
        f"<path class='dust' stroke-width='{size}' d='"
        + "".join(
            f"M{scatter.uniform(1, 99):.1f} {scatter.uniform(0, height):.1f}h.01"
            for _ in range(count)
        )
        + "'/>"
        for size, count in ((1.5, 40), (3, 10))
    )
    return (
        f"<svg class='{layout}' viewBox='0 0 100 {height}' preserveAspectRatio='none'"
        f" aria-hidden='true'>{dust}{legs}</svg>"
    )


def _entry(step: Step, earned: int, is_next: bool, narrow: Spot, wide: Spot) -> str:
    place = (
        f"--narrow-x:{narrow.x:.1f}%;--narrow-y:{narrow.y:.2f}rem;"
        f"--wide-x:{wide.x:.1f}%;--wide-y:{wide.y:.2f}rem"
    )
    style = f"step-star{' opponent' * step.is_game}{' passed' * bool(earned)}"
    picture = face_svg(step.opponent) if step.is_game else _STAR
    leads = " class='primary' aria-current='step'" if is_next else ""
    rocket = icon("rocket") if is_next else ""
    return (
        f"<li style='{place}'><button type='button'{leads} {runs(OPEN_LESSON(step.fragment))}>"
        f"<span class='{style}'>{picture}<b>{step.place}</b>{rocket}</span>"
        f" <span class='step-title'>{escape(words(step).title)}</span>"
        f" {stars_html(earned) if earned else ''}</button></li>"
    )
