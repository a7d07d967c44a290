"""Changing the study on the board, and moving about in it."""

from force_core import Game, Move
from force_core.rules.board import Hole
from force_core.rules.study import NO_NOTE, Note, Path, Study, path_of
from force_page.language import tr, trn
from force_page.page import Page
from force_page.screens.study.versions import StudyChanged, StudyVersions, line_through
from force_page.state.details import Details
from force_page.state.history import History


class StudyEditor:
    """Each change is about the position shown. One past a limit raises a `Refusal`."""

    def __init__(self, page: Page, study: Study) -> None:
        self._page, self._session, self.versions = page, page.session, StudyVersions(study)
        self._last_typed: tuple[Path, Study] | None = None
        """Typing in one comment is undone all at once."""

    @property
    def study(self) -> Study:
        return self.versions.study

    @property
    def path(self) -> Path:
        return path_of(self._session.history.shown)

    @property
    def note(self) -> Note:
        node = self.study.nodes.get(self.path)
        return node.note if node else NO_NOTE

    @property
    def details(self) -> Details:
        """The session's, with the place on the board."""
        game, cursor = self._session.history
        start = str(cursor) if cursor < game.setup_length else "start"
        return self._session.details._replace(study_at=" ".join((start, *map(str, self.path))))

    @property
    def is_as_typed(self) -> bool:
        """Whether nothing but a comment has changed since the last keystroke began."""
        return self._last_typed is not None and self._last_typed[1] is self.study

    def show_line(self, game: Game, cursor: int) -> None:
        """Raises a `Refusal` if the line is new, and the study is full."""
        self._session.jump(self.versions.take_line(History(game, cursor)))

    def go_to(self, path: Path) -> None:
        line = line_through(self.study, path)
        if line != self._session.history:
            self._session.jump(line)

    def go_sideways(self, step: int) -> None:
        """To another of the moves that could have been played instead of the last."""
        if path := self.path:
            moves = self.study.nodes[path[:-1]].moves
            self.go_to((*path[:-1], moves[(moves.index(path[-1]) + step) % len(moves)]))

    def set_comment(self, text: str) -> None:
        path, typed = self.path, self._last_typed
        goes_on = typed is not None and typed[0] == path and typed[1] is self.study
        is_new = self.versions.set_note(path, self.note._replace(comment=text), goes_on)
        self._last_typed = path, self.study
        if is_new:
            self._page.events.publish(StudyChanged())

    def toggle_judgement(self, judgement: str) -> None:
        is_set = self.note.judgement == judgement
        self._set_note(self.note._replace(judgement="" if is_set else judgement))

    def toggle_mark(self, source: Hole, target: Hole) -> None:
        """An arrow between two holes, or a ring if they are the same."""
        note = self.note
        if source == target:
            rings = tuple(ring for ring in note.rings if ring != source)
            self._set_note(note._replace(rings=(*rings, source) if rings == note.rings else rings))
        else:
            arrow = Move(source, target)
            arrows = tuple(each for each in note.arrows if each != arrow)
            self._set_note(
                note._replace(arrows=(*arrows, arrow) if arrows == note.arrows else arrows)
            )

    def promote(self) -> None:
        self.change(self.study.promoted(self.path))
        is_main = not self.study.nesting(self.path)
        words = tr("This is now the main line.") if is_main else tr("This line has moved up.")
        self._page.messages.tell(words)

    def delete(self) -> None:
        before = len(self.study.nodes)
        self.change(self.study.without(self.path))
        words = trn(
            "{count} move deleted. Undo brings it back.",
            "{count} moves deleted. Undo brings them back.",
            before - len(self.study.nodes),
        )
        self._page.messages.tell(words)

    def undo(self) -> None:
        if self.versions.can_undo:
            self._show(self.versions.undo())

    def redo(self) -> None:
        if self.versions.can_redo:
            self._show(self.versions.redo())

    def _set_note(self, note: Note) -> None:
        if self.versions.set_note(self.path, note):
            self._page.events.publish(StudyChanged())

    def change(self, study: Study) -> None:
        path = self.path
        if study != self.study:
            self.versions.change(study, path)
            self._show(path)

    def _show(self, path: Path) -> None:
        self.go_to(path)
        self._page.events.publish(StudyChanged())
