"""The mode in which the board shows one line of a study."""

from force_core.rules.study import NO_NOTE, Note, Path, Study, path_of
from force_page.state.events import Origin
from force_page.state.mode import Mode
from force_page.state.session import Session


class Studying(Mode):
    """Any line that reaches the session joins the study. Only `features/study` sets `study`."""

    def __init__(self, study: Study) -> None:
        self.study = study


def open_study(
    session: Session,
    study: Study,
    path: Path | None = None,
    origin: Origin = Origin.NEW,
    key: str = "",
) -> None:
    """Without a `path`, it opens at the end of the main line."""
    path = study.end_of_line(()) if path is None else path
    line, cursor = study.game_to(study.end_of_line(path)), len(study.setup.actions) + len(path)
    session.open(line, cursor=cursor, mode=Studying(study), origin=origin, key=key)


def study_on_board(session: Session) -> Study:
    """An ordinary game is a study with one line and no notes."""
    mode = session.mode
    return mode.study if isinstance(mode, Studying) else Study.of(session.history.game)


def path_on_board(session: Session) -> Path:
    return path_of(session.history.shown)


def note_on_board(session: Session) -> Note:
    mode = session.mode
    node = mode.study.nodes.get(path_on_board(session)) if isinstance(mode, Studying) else None
    return node.note if node else NO_NOTE
