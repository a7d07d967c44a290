"""The screen of a study: the tree of moves, and three tabs."""

import json
from collections.abc import Sequence

from force_core import Refusal, Study, write_link, write_study_link
from force_core.geometry import Point
from force_core.rules.actions import Action
from force_core.rules.study import NO_NOTE, Note
from force_page.board_screen.screen import BoardScreen
from force_page.language import tr
from force_page.page import Page
from force_page.platform.dom import KeyPress
from force_page.screens.study.analysis.tab import EngineTab
from force_page.screens.study.editor import StudyEditor
from force_page.screens.study.notes_tab import NotesTab
from force_page.screens.study.review.tab import ReviewTab
from force_page.screens.study.saving import StudySaving, StudyStart
from force_page.screens.study.tabs import COMMENT
from force_page.screens.study.versions import StudyChanged, line_through
from force_page.state import commands
from force_page.state.address import STUDY, Address
from force_page.state.commands import Command, CommandWith
from force_page.state.destinations import NewGame, NewProof
from force_page.state.details import Details
from force_page.state.events import Followed, Opened, PositionChanged, SessionChanged, StoreChanged
from force_page.ui.controls import Button
from force_page.ui.news import verdict
from force_page.ui.panel import Panel

SHOW_TAB = CommandWith("show-tab", str)
UNDO_CHANGE = Command("undo-change")
REDO_CHANGE = Command("redo-change")
PLAY_FROM_HERE = Command("play-from-study")
WRITE_COMMENT = Command("write-comment")
_STEP = CommandWith("study-step", str)
_KEYS = {"Home": "start", "End": "end", "ArrowUp": "up", "ArrowDown": "down"}
_NOTES, _ENGINE, _REVIEW = "notes", "engine", "review"
_LINK_DELAY_MS = 1500  # Writing a long study's link is slow, so it waits for a pause in the typing.


class StudyScreen(BoardScreen):
    has_move_list = False
    shares_later_moves = True

    def __init__(self, page: Page, start: StudyStart) -> None:
        super().__init__(page)
        self._start = start
        self._saving: StudySaving | None = None
        self.editor = editor = StudyEditor(page, start.study)
        self._notes, self._engine = NotesTab(self, editor, start.first_own_action), EngineTab(self)
        self._review = ReviewTab(self, editor, start, self._review_address)
        self._tab, self._must_scroll, self._is_too_long = _NOTES, True, False
        self._addressing = self.new_task_slot()
        handle = self.commands.handle
        handle(UNDO_CHANGE, editor.undo)
        handle(REDO_CHANGE, editor.redo)
        handle(PLAY_FROM_HERE, self._play_from_here)
        handle(WRITE_COMMENT, self._write_comment)
        handle(commands.MAKE_PUZZLE, self._make_puzzle)
        handle(commands.EMBED, self._embed)
        handle(commands.RETURN_TO_GAME, lambda: page.go(start.came_from or Address()))
        self.commands.handle_with(SHOW_TAB, self._turn_to)
        self.commands.handle_with(_STEP, self._step)

    def enter(self) -> None:
        start = self._start
        line, cursor = line_through(start.study, start.path)
        if start.setup_cursor is not None:
            cursor = start.setup_cursor
        self.session.open(line, cursor, details=start.details._replace(has_ready_setup=True))
        if start.line and start.line.actions != line.actions[: len(start.line.actions)]:
            game = start.line.named(*start.study.setup.names)
            self.editor.show_line(game, game.setup_length + len(start.path))
        if start.starts_review:
            self._tab = _REVIEW
            self._review.open()
        if start.is_received and start.study.puzzle:
            self._make_puzzle()

    def leave(self) -> None:
        self._notes.leave()
        super().leave()

    def hear(self, event: object) -> None:
        super().hear(event)
        if isinstance(event, Opened) and not self.page.is_embedded:
            self._saving = StudySaving(self.page, self.editor, self._start)
        if self._saving and isinstance(event, StoreChanged):
            self._saving.follow_store()
        elif self._saving and isinstance(event, SessionChanged) and not isinstance(event, Followed):
            self._saving.save()
        if isinstance(event, PositionChanged):
            self._notes.put_pencil_down()  # A move is now as likely to be wanted as a mark.
            self._engine.position_changed()
        is_same_save = self.address.key == (self._saving.key if self._saving else "")
        if isinstance(event, StudyChanged) and is_same_save:
            self._addressing.start(self._update_address_later())
        elif isinstance(event, SessionChanged) or not is_same_save:
            self._update_address()

    async def _update_address_later(self) -> None:
        await self.page.platform.clock.sleep(_LINK_DELAY_MS)
        self._update_address()

    def _update_address(self) -> None:
        """A link is full before a record is. A reload then finds the rest in the store."""
        try:
            link, self._is_too_long = self.link(), False
        except Refusal:
            if not self._is_too_long:
                warning = tr("This study is too long for a link. To pass it on, export it.")
                self.page.messages.refuse(warning)
            link, self._is_too_long = write_link(self.editor.study.main_line), True
        detail = json.dumps({"from": self._start.came_from, **self.editor.details.write()})
        self.address = Address(link, f"{STUDY}:{self._saving.key if self._saving else ''}", detail)

    def _review_address(self) -> Address:
        """It leads back here, with the review open."""
        self._update_address()
        detail = json.dumps(json.loads(self.address.detail) | {"review": True})
        return self.address._replace(detail=detail)

    # Moving about

    @property
    def _is_in_setup(self) -> bool:
        return self.session.history.cursor < self.session.history.game.setup_length

    def lets_play(self) -> bool:
        """Every line of a study has the same set-up."""
        return not self._is_in_setup

    def play(self, action: Action) -> None:
        self.session.advance(self.editor.versions.take_line(self.session.history.play(action)))

    def _step(self, where: str) -> None:
        if where in ("up", "down"):
            self.editor.go_sideways(1 if where == "down" else -1)
        else:
            game = self.session.history.game
            self.session.seek(game.setup_length if where == "start" else len(game.actions))

    def wheel(self, steps: int) -> bool:
        if steps:
            (self.redo if steps > 0 else self.go_back)()
        return True

    def key(self, press: KeyPress) -> bool:
        page, is_write = self.page, press.key == "Enter" if press.control else press.letter == "c"
        if press.field == COMMENT and press.key == "Escape":
            page.board.view.targets[page.board.view.tab_stop].focus()
        elif press.field:
            return False
        elif press.key == "Escape" and self._notes.pencil:
            self._notes.put_pencil_down()
            page.render()
        elif press.control and press.letter in ("z", "y"):
            page.run(REDO_CHANGE if press.letter == "y" or press.shift else UNDO_CHANGE)
        elif is_write and (press.control or press.on_board):
            page.run(WRITE_COMMENT)
        elif press.key in _KEYS and not press.control:
            page.run(_STEP(_KEYS[press.key]))
        else:
            return super().key(press)
        return True

    def edited(self, name: str) -> None:
        self._notes.edited(name)
        self._review.edited(name)

    def dragged(self, points: Sequence[Point], is_start: bool) -> None:
        self._review.dragged(points)

    def right_dragged(self, ends: Sequence[Point], is_over: bool) -> None:
        self._notes.marking.right_dragged(ends, is_over)

    # The tabs

    def _turn_to(self, tab: str) -> None:
        """A tab's work needs no second press."""
        if tab == self._tab:
            return
        self._tab = tab
        self._notes.put_pencil_down()
        if tab != _NOTES:
            self._must_scroll = (self._engine if tab == _ENGINE else self._review).start()

    def open_study(self, starts_review: bool = False) -> None:
        self._tab, self._must_scroll = _REVIEW, True
        self._review.open()

    def _write_comment(self) -> None:
        self._turn_to(_NOTES)
        self.draw()
        self.page.document.field(COMMENT).focus()

    # Taking it elsewhere

    def _play_from_here(self) -> None:
        details = Details(has_ready_setup=not self._is_in_setup)
        self.page.go(NewGame(self.session.history.shown.undeclared, details=details))

    def _make_puzzle(self, once_proved: Command | None = None) -> None:
        """A study's notes and its claim are about the end of its main line."""
        study = self.editor.study
        if self.session.position.outcome:
            self.page.sheet.close()
            self.page.messages.refuse(tr("The game is over. Go back a few moves to make a puzzle."))
            return
        if self._is_in_setup:
            self.editor.go_to(())
        if (path := self.editor.path) != study.end_of_line(()):
            # The position's marks are left out: they often point at the next move.
            note = Note(study.nodes[path].note.comment)
            study = Study.of(self.session.history.shown).with_note(path, note)
        self._update_address()
        self.page.go(NewProof(study, self.address, once_proved))

    def _embed(self) -> None:
        """A claim is embedded as a puzzle, once it is proved."""
        study = self.editor.study
        if study.puzzle and self.editor.path == study.end_of_line(()):
            self._make_puzzle(once_proved=commands.EMBED)
        else:
            self.page.shell.open_dialog(commands.EMBED)

    def link(self) -> str:
        return write_study_link(self.editor.study)

    def study(self) -> Study:
        return self.editor.study

    def note(self) -> Note:
        return NO_NOTE if self._is_in_setup else self.editor.note

    def copied_notice(self) -> str:
        return tr("Link copied. It holds the whole study, with its notes and side lines.")

    def menu(self) -> list[Button]:
        return [
            Button(commands.SHARE, tr("Share"), "share"),
            Button(PLAY_FROM_HERE, tr("Play from here"), "play"),
            Button(commands.MAKE_PUZZLE, tr("Make a puzzle"), "puzzle"),
        ]

    # What it shows

    def own_panel(self) -> Panel:
        session, versions = self.session, self.editor.versions
        can_go_back = session.can_undo or self.board.spare_is_in
        return (self._notes.pencil_prompt() or self._prompt()).with_buttons(
            Button(commands.UNDO, tr("Back"), "previous", "round step", can_go_back, repeats=True),
            Button(
                commands.REDO, tr("Next"), "following", "round step", self.can_redo, repeats=True
            ),
            Button(UNDO_CHANGE, tr("Undo"), "undo", "round", versions.can_undo, repeats=True),
            Button(REDO_CHANGE, tr("Redo"), "redo", "round", versions.can_redo, repeats=True),
            Button(commands.RETURN_TO_GAME, tr("Close the study"), "close", "round"),
        )

    def _prompt(self) -> Panel:
        usual, comment = self.prompt(), self.editor.note.comment
        if self.board.tool.under_way:
            return usual
        if self._tab == _REVIEW and (comparison := self._review.comparison()):
            return Panel(tr("Setting up") if self._is_in_setup else usual.title, comparison)
        if self._is_in_setup:
            return Panel(tr("Setting up"), tr("Step forward to see the next band."))
        if comment and self._tab != _NOTES:
            return Panel(usual.title, comment)
        if not self.session.history.at_end:
            return Panel(usual.title, tr("Play another move to add a side line."))
        study = self.editor.study
        if study.declared and self.editor.path == study.end_of_line(()):
            return verdict(self.session.history.game, study.declared, self.session.seats)
        if self.session.position.legal_moves:
            return Panel(usual.title, tr("Play a move to go on with this line."))
        return usual

    def layers(self) -> dict[str, str]:
        review = self._review.arrows() if self._tab == _REVIEW else ""
        return {
            "study": self._notes.marking.marks(),
            "engine": self._engine.arrows,
            "review": review,
        }

    def draw(self) -> None:
        labels = {_NOTES: tr("Notes"), _ENGINE: tr("Engine"), _REVIEW: tr("Review")}
        tabs = (
            Button(SHOW_TAB(tab), label, pressed=tab == self._tab) for tab, label in labels.items()
        )
        bodies = {_NOTES: self._notes.html, _ENGINE: self._engine.html, _REVIEW: self._review.html}
        self.flag("data-dock", self._tab)
        self.slot("#dock-tabs").show_controls("".join(map(str, tabs)))
        self.slot("#dock-body").show_controls(bodies[self._tab]())
        self.slot("#dock-strip").show(self._engine.bar_html())
        self._notes.draw(is_shown=self._tab == _NOTES)
        if self._tab == _REVIEW:
            self._review.draw()
        if self._must_scroll:  # On a phone, the tab comes up to the board.
            self._must_scroll = False
            self.page.document.find("#game").scroll_past("#seats")
