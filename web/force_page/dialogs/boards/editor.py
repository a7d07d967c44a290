"""Painting a board, by touch, mouse or keyboard."""

from collections.abc import Iterable, Sequence
from itertools import count, pairwise

from force_core.formats.board_link import write_board_link
from force_core.names import LONGEST_NAME
from force_core.rules.board import NO_HOLE, POINTS_BY_NAME, Hole
from force_page.dialogs.boards import editor_view as view
from force_page.dialogs.boards.advice import is_playable, summary
from force_page.dialogs.boards.brushes import BRUSHES, brush_for
from force_page.dialogs.boards.draft import Draft
from force_page.dialogs.boards.grid import Grid, Point
from force_page.language import tr
from force_page.page import Page
from force_page.platform.dom import KeyPress
from force_page.screen import Dialog, Screen
from force_page.state.commands import BOARD_EDITOR, BOARDS, SHOW_BOARDS, Command
from force_page.state.events import StoreChanged
from force_page.store.drafts import BoardDraft, Held, Symmetry

_STEPS = {
    "ArrowLeft": (-1, 0),
    "ArrowRight": (1, 0),
    "ArrowUp": (0, 1),
    "ArrowDown": (0, -1),
    "Home": (-8, 0),
    "End": (8, 0),
}


class BoardEditor(Dialog):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._boards, self._drafts = page.store.boards, page.store.board_drafts
        self._draft = Draft()
        self._held: Held[BoardDraft] | None = None
        """`None` until the first change."""
        self._opener, self._is_copied = BOARD_EDITOR(""), False
        self._earlier: list[Grid] = []
        self._later: list[Grid] = []
        self._before_stroke = self._draft.grid
        self._brush, self._cursor = BRUSHES[0], self._draft.grid.points[0]
        self._view: view.EditorView
        self.commands.handle_with(view.PAINT, self._tap)
        self.commands.handle_with(view.CHOOSE_BRUSH, self._choose_brush)
        self.commands.handle(view.UNDO_PAINT, lambda: self._step(self._earlier, self._later))
        self.commands.handle(view.REDO_PAINT, lambda: self._step(self._later, self._earlier))
        self.commands.handle(view.SAVE, self._save)
        page.shell.follow_drags(view.GRID)

    @property
    def _grid(self) -> Grid:
        return self._draft.grid

    def open(self, opener: Command, screen: Screen) -> None:
        key = opener.argument
        version = self._drafts.get(key)
        draft = Draft.of(version.content) if version else Draft.starting(key)
        if draft is None:
            self.page.shell.open_dialog(BOARDS)
            return
        held = Held(key, version) if version else None
        if held is None or held != self._held:
            self._draft, self._earlier, self._later = draft, [], []
            self._brush, self._cursor = BRUSHES[0], draft.grid.points[0]
        self._held, self._opener, self._is_copied = held, BOARD_EDITOR(key), False
        self._show()

    def hear(self, event: object) -> None:
        if not (isinstance(event, StoreChanged) and self._held):
            return
        if (held := self._drafts.follow(self._held)) == self._held:
            return
        draft = Draft.of(held.version.content)
        if draft.grid != self._grid:
            self._earlier.append(self._grid)
            self._later.clear()
        self._draft = draft
        self._hold(held)
        self._show()

    def _hold(self, held: Held[BoardDraft]) -> None:
        self._is_copied |= self._held is not None and self._held.key != held.key
        self._held = held
        if held.key != self._opener.argument:
            # A reload has to find it, even if the change came from a key or a drag.
            self._opener = BOARD_EDITOR(held.key)
            self.page.sheet.adopt(self._opener)
            self.page.render()

    def _show(self) -> None:
        markup = view.editor_html(self._draft, self._default_name())
        self.page.sheet.show(self._opener, tr("Board editor"), markup)
        self.flag("data-editor", on="#sheet")
        self._view = view.EditorView(self.page.document, self._grid)
        self._cursor = self._grid.nearest(*self._cursor)
        self._update()

    def _update(self) -> None:
        self._view.show_grid(self._grid, self._brush, self._cursor)
        self._view.show_steps(bool(self._earlier), bool(self._later))
        self._view.show_advice(self._grid)
        self._view.show_copied(self._is_copied)

    def _keep(self, draft: Draft) -> None:
        before, self._draft = self._grid, draft
        held, platform = self._held, self.page.platform
        key, base = (
            (held.key, held.version.revision) if held else (platform.randomness.new_id(), {})
        )
        self._hold(self._drafts.save(key, draft.stored, base, platform.clock.now()))
        if (before.files, before.ranks) == (draft.grid.files, draft.grid.ranks):
            self._update()
        else:
            # The same place, counted from the top, since that is where the paint stays.
            self._cursor = self._cursor[0], self._cursor[1] + draft.grid.ranks - before.ranks
            self._show()

    def _change(self, grid: Grid, is_new_step: bool = True) -> None:
        if grid == self._grid:
            self._update()
            return
        if is_new_step:
            self._earlier.append(self._grid)
        self._later.clear()
        self._keep(self._draft._replace(grid=grid))

    def _step(self, source: list[Grid], target: list[Grid]) -> None:
        if source:
            target.append(self._grid)
            self._keep(self._draft._replace(grid=source.pop()))
            self._view.say(summary(self._grid.board))

    def _painted(self, points: Iterable[Hole], letter: str) -> Grid:
        return self._grid.painted(points, letter, self._draft.symmetry)

    def _paint(self, point: Hole, letter: str) -> None:
        self._change(self._painted([point], letter))
        self._view.say(view.point_label(point, letter))

    def _choose_brush(self, letter: str) -> None:
        self._brush = letter
        self._update()

    def _tap(self, name: str) -> None:
        self._cursor = POINTS_BY_NAME[name]
        self._paint(self._cursor, self._brush)

    def dragged(self, way: Sequence[Point], is_start: bool) -> None:
        """A whole stroke is one step to undo."""
        grid = self._grid
        points = [point for leg in pairwise(way) for point in grid.passed(*leg)]
        if is_start:
            self._before_stroke = grid
            points.insert(0, grid.nearest(*grid.place(way[0])))
        if (painted := self._painted(points, self._brush)) != grid:
            self._cursor = points[-1]
            self._change(painted, is_new_step=grid is self._before_stroke)

    def key(self, press: KeyPress) -> bool:
        if press.field == view.NAME:
            return False
        if press.control:
            redoes = press.letter == "y" or press.shift
            if is_used := press.letter in ("y", "z"):
                self.page.run(view.REDO_PAINT if redoes else view.UNDO_PAINT)
        else:
            is_used = not press.field and self._use_on_grid(press)
        if is_used and not press.field:
            self._update()
            self._view.focus(self._cursor)
        return is_used

    def _use_on_grid(self, press: KeyPress) -> bool:
        points, (x, y) = self._grid.points, self._cursor
        index = points.index(self._cursor)
        if step := _STEPS.get(press.key):
            self._cursor = self._grid.nearest(x + step[0], y + step[1])
        elif press.key in ("Backspace", "Delete"):
            # The cursor cannot go past the last point, so that one is rubbed out where it stands.
            is_at_end = index == len(points) - 1 and self._grid.letter(self._cursor) != NO_HOLE
            if press.key == "Backspace" and not is_at_end:
                self._cursor = points[max(index - 1, 0)]
            self._paint(self._cursor, NO_HOLE)
        elif letter := brush_for(press):
            self._brush, self._cursor = letter, points[min(index + 1, len(points) - 1)]
            self._paint((x, y), letter)
        else:
            return False
        return True

    def edited(self, name: str) -> None:
        value = self.page.document.field(name).value
        match name:
            case view.NAME:
                self._keep(self._draft._replace(name=value))
            case view.SYMMETRY:
                self._keep(self._draft._replace(symmetry=Symmetry(value)))
                self._show()
            case view.FILES:
                self._change(self._grid._replace(files=int(value)))
            case view.RANKS:
                self._change(self._grid._replace(ranks=int(value)))

    def _default_name(self) -> str:
        taken = {saved.name for saved in self._boards.all()}
        names = (tr("My board {number}", number=number) for number in count(1))
        return next(name for name in names if name not in taken)

    def _save(self) -> None:
        board, replaced = self._grid.board, self._draft.replaces
        if not is_playable(board):
            return
        name = " ".join(self._draft.name.split())[:LONGEST_NAME] or self._default_name()
        link = write_board_link(name, board)
        key = self._boards.keep(name, board)
        if self._boards.is_refused(key):
            self._view.show_failure(link)
            return
        if replaced and replaced != key:
            self._boards.remove(replaced)
        if self._held:
            self._drafts.discard(self._held)
        self.page.shell.open_dialog(SHOW_BOARDS(link))
