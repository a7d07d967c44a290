"""Writing a review's findings into a study."""

from force_core.rules.study import Study, path_of
from force_page.screens.study.review.findings import Review
from force_page.screens.study.review.reasons import reason


def annotated(study: Study, review: Review) -> Study:
    """An author's own comment or judgement is never replaced. Raises a `Refusal` at a limit."""
    for point in review.turning_moves:
        path = *path_of(point.before), point.played
        note = study.nodes[path].note
        note = note._replace(
            comment=note.comment or reason(point), judgement=note.judgement or point.sign
        )
        study = study.with_note(path, note).with_line(point.before.play_all(point.better_line))
    return study


def is_annotated(study: Study, review: Review) -> bool:
    """Whether `annotated` would add nothing. It plays no move, so it is cheap."""
    for point in review.turning_moves:
        start = path_of(point.before)
        note = study.nodes[(*start, point.played)].note
        if not (note.comment and note.judgement and (*start, *point.better_line) in study.nodes):
            return False
    return True
