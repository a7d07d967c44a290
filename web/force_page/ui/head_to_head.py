"""The score between two profiles, on the result card and in Play."""

from collections.abc import Mapping

from force_core.drawing.markup import escape
from force_page.language import tr, trn
from force_page.store.profiles import Profile
from force_page.store.rivals import Score
from force_page.ui.faces import face_svg, profile_name


def score_line_html(own: Profile, rival: Profile, score: Score, is_other_ending: bool) -> str:
    note = tr("The first ending counts.") if is_other_ending else ""
    return f"<p class='head-to-head'>{_score_html(own, rival, score, note)}</p>"


def scores_html(own: Profile, scores: Mapping[Profile, Score]) -> str:
    if not scores:
        return ""
    items = "".join(
        f"<li class='head-to-head'>{_score_html(own, rival, score)}</li>"
        for rival, score in scores.items()
    )
    return f"<h3 class='caption'>{escape(tr('Head to head'))}</h3><ul class='rivals'>{items}</ul>"


def _score_html(own: Profile, rival: Profile, score: Score, note: str = "") -> str:
    if score.draws and not note:
        note = trn("{count} draw", "{count} draws", score.draws)
    return (
        f"{_name_html(own)} {face_svg(own.face)} <b>{score.wins} – {score.losses}</b> "
        f"{face_svg(rival.face)} {_name_html(rival)}"
        + (f" <small>{escape(note)}</small>" if note else "")
    )


def _name_html(profile: Profile) -> str:
    return f"<bdi translate='no'>{escape(profile_name(profile))}</bdi>"
