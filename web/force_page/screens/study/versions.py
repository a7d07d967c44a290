"""A study as it is now, and the versions that Undo and Redo lead to."""

from collections import deque
from typing import NamedTuple

from force_core.formats.record import WrittenStudy
from force_core.rules.study import Note, Path, Study, path_of
from force_page.state.events import SessionChanged
from force_page.state.history import History

_MOST_UNDONE = 200


class StudyChanged(SessionChanged):
    """Notes or side lines have changed, and the position on the board has not."""


class Version(NamedTuple):
    """A study as it once was, and where the board was when it changed."""

    study: Study
    path: Path


class StudyVersions:
    """Any line that reaches the board joins the study, and can be undone."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self._written: WrittenStudy | None = None
        self._earlier: deque[Version] = deque(maxlen=_MOST_UNDONE)
        self._later: list[Version] = []

    @property
    def study(self) -> Study:
        return self._study

    @property
    def record(self) -> str:
        return self._as_written().text

    def _as_written(self) -> WrittenStudy:
        if self._written is None or self._written.study is not self._study:
            self._written = WrittenStudy.of(self._study)
        return self._written

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    def take_line(self, history: History) -> History:
        end = path_of(history.game)
        if end not in self._study.nodes:
            self.change(self._study.with_line(history.game), path_of(history.shown))
        return history._replace(game=self._study.game_to(self._study.end_of_line(end)))

    def change(self, study: Study, path: Path) -> None:
        """Raises a `Refusal`, and changes nothing, if the study would outgrow a record."""
        self._change_to(WrittenStudy.of(study), path)

    def set_note(self, path: Path, note: Note, joins_last_change: bool = False) -> bool:
        """Like `change`, but as quick in a long study as in a short. Returns whether it was new."""
        written = self._as_written().with_note(path, note)
        if is_new := written.study.nodes[path] != self._study.nodes[path]:
            self._change_to(written, path, joins_last_change)
        return is_new

    def start_over(self, study: Study) -> None:
        """For a study that was changed elsewhere. Undo must not take that change away."""
        self._study = study
        self._earlier.clear()
        self._later.clear()

    def _change_to(
        self, written: WrittenStudy, path: Path, joins_last_change: bool = False
    ) -> None:
        if not (joins_last_change and self._earlier):
            self._earlier.append(Version(self._study, path))
        self._study, self._written = written.study, written
        self._later.clear()

    def undo(self) -> Path:
        """Returns where the change was made."""
        version = self._earlier.pop()
        self._later.append(version._replace(study=self._study))
        self._study = version.study
        return version.path

    def redo(self) -> Path:
        version = self._later.pop()
        self._earlier.append(version._replace(study=self._study))
        self._study = version.study
        return version.path


def line_through(study: Study, path: Path) -> History:
    """The line that `path` is on, with the cursor there. Moves that the study lacks are dropped."""
    while path not in study.nodes:
        path = path[:-1]
    return History(study.game_to(study.end_of_line(path)), len(study.setup.actions) + len(path))
