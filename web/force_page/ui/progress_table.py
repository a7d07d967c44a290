"""Everyone's progress, as one table."""

from collections.abc import Iterable
from typing import NamedTuple

from force_core.drawing.markup import escape
from force_core.rating import Rating
from force_page.language import tr
from force_page.store.profiles import Profile
from force_page.ui.controls import paragraph
from force_page.ui.faces import face_svg, profile_name
from force_page.ui.opponents import rating_figure


class Counts(NamedTuple):
    """What has been earned, or all that there is to earn."""

    stars: int
    steps: int
    puzzles: int
    tangles: int


class ProgressRow(NamedTuple):
    profile: Profile
    counts: Counts
    streak: int
    rating: Rating | None
    games: int


def progress_html(rows: Iterable[ProgressRow], totals: Counts) -> str:
    counted = tr("Stars"), tr("Steps"), tr("Puzzles"), tr("Tangles")
    headings = (
        *(
            f"{escape(name)} <small>{escape(tr('of {total}', total=total))}</small>"
            for name, total in zip(counted, totals, strict=True)
        ),
        *map(escape, (tr("Streak"), tr("Rating"), tr("Games"))),
    )
    head = "".join(f"<th scope='col'><span>{heading}</span></th>" for heading in headings)
    key = tr(
        "Stars and steps are from Learn. A tangle counts once it has a star."
        " The streak is in days. Games are those in My games. A rating with ? is provisional."
    )
    return (
        # With the focus on it, the arrow keys scroll the sheet.
        f"<table class='progress-table' tabindex='0' aria-labelledby='sheet-title'><thead><tr>"
        f"<th scope='col'>{escape(tr('Name'))}</th>{head}</tr></thead>"
        f"<tbody>{''.join(map(_row_html, rows))}</tbody></table>{paragraph(key)}"
    )


def _row_html(row: ProgressRow) -> str:
    figures = *row.counts, row.streak, rating_figure(row.rating) if row.rating else "–", row.games
    return (
        f"<tr><th scope='row'><span>{face_svg(row.profile.face)}"
        f"<bdi translate='no'>{escape(profile_name(row.profile))}</bdi></span></th>"
        f"{''.join(f'<td>{figure}</td>' for figure in figures)}</tr>"
    )
