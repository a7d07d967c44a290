"""The commands, keys and buttons of a study."""

from functools import partial

from force_core import Refusal
from force_core.rules.board import POINTS_BY_NAME
from force_core.rules.study import Path, Study
from force_page.features.study import tabs
from force_page.features.study.editor import StudyEditor
from force_page.features.study.marking import ARROW, Marking
from force_page.features.study.tree_view import CURRENT_COMMENT, GO_TO, tree_html
from force_page.language import in_use, tr
from force_page.page import Page
from force_page.platform.dom import KeyPress
from force_page.state import commands
from force_page.state.commands import Command, CommandWith
from force_page.state.events import Opened, Origin, PositionChanged
from force_page.state.session import READY_SETUP
from force_page.state.studying import Studying
from force_page.ui.controls import Button
from force_page.ui.dock import DockTab
from force_page.ui.panel import Panel

UNDO_CHANGE = Command("undo-change")
REDO_CHANGE = Command("redo-change")
_STEP = CommandWith("study-step", str)

_KEYS = {"Home": "start", "End": "end", "ArrowUp": "up", "ArrowDown": "down"}


class StudyController:
    def __init__(self, page: Page, is_embedded: bool) -> None:
        self._page, self._session = page, page.session
        self._editor = editor = StudyEditor(page)
        self._marking = Marking(page, editor)
        self._listed: object = None

        handle, handle_with = page.commands.handle, page.commands.handle_with
        handle(UNDO_CHANGE, editor.undo)
        handle(REDO_CHANGE, editor.redo)
        handle(tabs.PROMOTE, editor.promote)
        handle(tabs.DELETE_LINE, editor.delete)
        handle(tabs.PLAY_FROM_HERE, self._play_from_here)
        handle_with(tabs.JUDGE, editor.toggle_judgement)
        handle_with(tabs.PENCIL, self._marking.toggle_pencil)
        handle_with(tabs.ERASE, self._erase)
        handle_with(GO_TO, lambda place: editor.go_to(list(editor.study.paths())[place]))
        handle_with(_STEP, self._step)
        page.dock.add(DockTab("notes", lambda: tr("Notes"), self._notes_html))
        if not is_embedded:
            uses = partial(tabs.publish_html, page.commands.can_run)
            page.dock.add(DockTab("publish", lambda: tr("Publish"), uses))
        page.document.on_key(self._key)
        page.document.on_edit(self._edited)
        page.events.subscribe(PositionChanged, self._position_changed)
        page.panel.add(self._panel)
        page.add_view(self._draw)

    @property
    def _is_studying(self) -> bool:
        return isinstance(self._session.mode, Studying)

    def _position_changed(self, event: PositionChanged) -> None:
        """Whoever has gone to another position is as likely to want a move there as a mark."""
        self._marking.put_down()
        if isinstance(event, Opened) and not self._session.mode.has_dock:
            self._page.dock.show("notes")

    def _step(self, where: str) -> None:
        editor, history = self._editor, self._session.history
        if where in ("up", "down"):
            editor.go_sideways(1 if where == "down" else -1)
        else:
            game = history.game
            self._session.seek(game.setup_length if where == "start" else len(game.actions))

    def _erase(self, holes: str) -> None:
        self._editor.toggle_mark(*(POINTS_BY_NAME[name] for name in holes.split("-")))

    def _play_from_here(self) -> None:
        self._session.open(self._session.history.shown, extras=READY_SETUP, origin=Origin.NEW)

    def _edited(self, name: str) -> None:
        if name != tabs.COMMENT:
            return
        editor = self._editor
        is_listed = self._listed == self._to_list()
        try:
            editor.set_comment(self._page.document.field(name).value)
        except Refusal as refusal:
            self._page.messages.explain(refusal)
        if is_listed:  # A long study's tree is too slow to draw again for each letter.
            self._listed = self._to_list()
            self._page.document.find(CURRENT_COMMENT).show_text(editor.note.comment)
        self._page.render()

    def _to_list(self) -> tuple[Study, Path, str] | None:
        editor = self._editor
        return (editor.study, editor.path, in_use().code) if self._is_studying else None

    def _key(self, press: KeyPress) -> bool:
        page = self._page
        if not self._is_studying or page.sheet.opener or press.field:
            return False
        if press.key == "Escape" and self._marking.pencil:
            page.run(tabs.PENCIL(self._marking.pencil))
        elif press.control and press.letter in ("z", "y"):
            page.run(REDO_CHANGE if press.letter == "y" or press.shift else UNDO_CHANGE)
        elif press.key in _KEYS and not press.control:
            page.run(_STEP(_KEYS[press.key]))
        else:
            return False
        return True

    def _panel(self, panel: Panel) -> Panel:
        if not self._is_studying:
            return panel
        session, mode = self._session, self._editor.mode
        if self._marking.pencil == ARROW:
            panel = Panel(tr("Draw an arrow"), tr("Drag from hole to hole, or tap both."))
        elif self._marking.pencil:
            panel = Panel(tr("Draw a ring"), tr("Tap a hole. Tap it again to remove the ring."))
        elif self._page.board.state.tool.under_way:
            pass
        elif (comment := self._editor.note.comment) and self._page.dock.shown != "notes":
            panel = Panel(panel.title, comment)
        elif not session.history.at_end:
            panel = Panel(panel.title, tr("Play another move to add a side line."))
        elif session.position.legal_moves:
            panel = Panel(panel.title, tr("Play a move to go on with this line."))
        can_go_back = session.can_undo or self._page.board.state.spare_is_in
        return panel.with_buttons(
            Button(commands.UNDO, tr("Back"), "previous", "round step", can_go_back, repeats=True),
            Button(
                commands.REDO, tr("Next"), "following", "round step", session.can_redo, repeats=True
            ),
            Button(UNDO_CHANGE, tr("Undo"), "undo", "round", mode.can_undo, repeats=True),
            Button(REDO_CHANGE, tr("Redo"), "redo", "round", mode.can_redo, repeats=True),
            Button(commands.RETURN_TO_GAME, tr("Close the study"), "close", "round"),
        )

    def _notes_html(self) -> str:
        if not self._is_studying:
            return ""
        return tabs.notes_html(self._editor.study, self._editor.path, self._marking.pencil)

    def _draw(self) -> None:
        page, editor = self._page, self._editor
        if page.dock.shown != "notes":
            self._marking.put_down()
        page.dock.draw()
        listed = self._to_list()
        if listed != self._listed:
            self._listed = listed
            tree = self._page.document.find("#tree")  # Afresh, since typing writes inside it.
            tree.show_controls(tree_html(*listed[:2]) if listed else "")
            tree.scroll_to("[aria-current]")
        if listed and page.dock.shown == "notes":
            box = page.document.field(tabs.COMMENT)
            if box.value.strip() != editor.note.comment:
                box.value = editor.note.comment
