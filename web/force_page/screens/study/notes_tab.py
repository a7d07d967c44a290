"""The tree of moves, and the tab with the comment, the pencils and the judgements."""

from force_core import Refusal
from force_core.rules.board import POINTS_BY_NAME
from force_page.language import in_use, tr
from force_page.screen import Scope
from force_page.screens.study import tabs
from force_page.screens.study.editor import StudyEditor
from force_page.screens.study.marking import ARROW, Marking
from force_page.screens.study.tree_view import CURRENT_COMMENT, GO_TO, tree_html
from force_page.ui.panel import Panel


class NotesTab:
    def __init__(self, scope: Scope, editor: StudyEditor, first_listed: int) -> None:
        """`first_listed` is the index of the first action in the tree."""
        self._first_listed = first_listed
        self._page, self._editor, self.marking = scope.page, editor, Marking(scope.page, editor)
        self._listed: object = None
        handle, handle_with = scope.commands.handle, scope.commands.handle_with
        handle(tabs.PROMOTE, editor.promote)
        handle(tabs.DELETE_LINE, editor.delete)
        handle_with(tabs.JUDGE, editor.toggle_judgement)
        handle_with(tabs.PENCIL, self.marking.toggle_pencil)
        handle_with(tabs.ERASE, self._erase)
        handle_with(GO_TO, lambda place: editor.go_to(list(editor.study.paths())[place]))

    @property
    def pencil(self) -> str:
        return self.marking.pencil

    def put_pencil_down(self) -> None:
        if self.pencil:
            self.marking.toggle_pencil(self.pencil)

    def leave(self) -> None:
        self.put_pencil_down()
        self._page.document.find("#tree").show_controls("")

    def pencil_prompt(self) -> Panel | None:
        if self.pencil == ARROW:
            return Panel(tr("Draw an arrow"), tr("Drag from hole to hole, or tap both."))
        if self.pencil:
            return Panel(tr("Draw a ring"), tr("Tap a hole. Tap it again to remove the ring."))
        return None

    def _erase(self, holes: str) -> None:
        self._editor.toggle_mark(*(POINTS_BY_NAME[name] for name in holes.split("-")))

    def edited(self, name: str) -> None:
        if name != tabs.COMMENT:
            return
        page, editor = self._page, self._editor
        is_listed = self._listed == self._to_list()
        try:
            editor.set_comment(page.document.field(name).value)
        except Refusal as refusal:
            page.messages.explain(refusal)
        if is_listed and editor.is_as_typed:  # A long tree is too slow to draw for each letter.
            self._listed = self._to_list()
            page.document.find(CURRENT_COMMENT).show_text(editor.note.comment)
        page.render()

    def _to_list(self) -> object:
        return (
            self._editor.study,
            self._editor.path,
            self._page.session.history.cursor,
            in_use().code,
        )

    def html(self) -> str:
        return tabs.notes_html(self._editor.study, self._editor.path, self.pencil)

    def draw(self, is_shown: bool) -> None:
        document, editor = self._page.document, self._editor
        if self._listed != self._to_list():
            self._listed = self._to_list()
            tree = document.find("#tree")  # Afresh, since typing writes inside it.
            cursor = self._page.session.history.cursor
            tree.show_controls(tree_html(editor.study, editor.path, self._first_listed, cursor))
            tree.scroll_to("[aria-current]")
        if is_shown and (box := document.field(tabs.COMMENT)).value.strip() != editor.note.comment:
            box.value = editor.note.comment
