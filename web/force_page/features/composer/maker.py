"""Make a puzzle: proving the shortest win, or showing what refutes each try."""

import json
from collections.abc import Callable
from functools import partial

from force_core import Move, Refusal, read_study, write_link, write_study_link
from force_core.drawing.arrows import defence_arrow
from force_core.engine.coach.tries import Try
from force_core.rules.position import Phase
from force_core.rules.study import MAX_PUZZLE_LENGTH, Study
from force_page.board.state import Marks
from force_page.features.composer import maker_view as view
from force_page.features.composer.proof import Proof
from force_page.language import tr
from force_page.page import Page
from force_page.state.address import PROOF_SCREEN, Address
from force_page.state.commands import Command
from force_page.state.events import Opened
from force_page.state.studying import path_on_board, study_on_board
from force_page.ui.panel import Panel

_FIRST_SEARCH = 4  # A longer win can take minutes to find here, so it is looked for on request.


class PuzzleMaker:
    def __init__(self, page: Page, open_address: Callable[[Address], None]) -> None:
        """`open_address` leads on to the puzzle, and back to where the position came from."""
        self._page, self._session, self._open_address = page, page.session, open_address
        self._task = page.new_task_slot()
        self._once_proved: Command | None = None
        self._root, self._list = page.document.find("#game"), page.document.find("#tries")
        self._handle(view.STOP, self._stop)
        self._handle(view.LOOK_FURTHER, partial(self._start, longest=MAX_PUZZLE_LENGTH))
        self._handle(view.TRY_PUZZLE, lambda proof: open_address(Address(proof.link)))
        self._handle(view.GO_BACK, lambda proof: open_address(proof.came_from))
        page.commands.handle_with(view.SHOW_TRY, self._show_try)
        page.events.subscribe(Opened, self._opened)
        page.panel.add(self._panel)
        page.marks.add(self._marks)
        page.board.view.add_painter("defence", self._defence)
        page.add_view(self._draw)

    def _handle(self, command: Command, handler: Callable[[Proof], None]) -> None:
        self._page.commands.handle(command, lambda: handler(self._proof) if self._proof else None)

    @property
    def _proof(self) -> Proof | None:
        return self._session.mode if isinstance(self._session.mode, Proof) else None

    def open(self, once_proved: Command | None = None) -> None:
        page, session = self._page, self._session
        page.sheet.close()
        if self._proof:
            return
        if session.position.phase is Phase.OVER:
            page.messages.refuse(tr("The game is over. Go back a few moves to make a puzzle."))
        elif session.position.phase is not Phase.PLAY:
            page.messages.refuse(tr("A puzzle needs all the pegs and bands on the board."))
        else:
            self._open(self._study_to_prove(), page.navigator.address)
            self._once_proved = once_proved

    def _study_to_prove(self) -> Study:
        """A study's notes and its claim are about the end of its main line."""
        study = study_on_board(self._session)
        is_at_end = path_on_board(self._session) == study.end_of_line(())
        return study if is_at_end else Study.of(self._session.history.shown)

    def open_address(self, address: Address) -> None:
        """If the details are damaged, it opens the link alone."""
        try:
            link, came_from, findings = json.loads(address.detail)
            study, origin = read_study(link), Address(*map(str, came_from))
        except (ValueError, TypeError, AttributeError, RecursionError):
            self._open_address(Address(address.fragment))
        else:
            self._open(study, origin, findings)

    def _open(self, study: Study, came_from: Address, findings: str = "") -> None:
        proof = Proof(study, came_from, self._try)
        proof.read_findings(findings)
        self._session.open(proof.game, mode=proof)

    def _opened(self, _: Opened) -> None:
        self._task.cancel()
        self._once_proved = None
        if proof := self._proof:
            self._update_address(proof)
            if not proof.length:
                self._start(proof, proof.study.puzzle or _FIRST_SEARCH)

    def _update_address(self, proof: Proof) -> None:
        try:
            link = write_study_link(proof.study)
        except Refusal:  # Its notes are too long for a link, and are safe in the study.
            link = write_link(proof.game)
        detail = json.dumps([link, proof.came_from, proof.write_findings()])
        self._page.navigator.show(Address(proof.link, PROOF_SCREEN + link, detail))

    def _start(self, proof: Proof, longest: int) -> None:
        proof.percent = 0
        self._task.start(self._search(proof, longest))

    async def _search(self, proof: Proof, longest: int) -> None:
        """One length at a time, so that stopping keeps what the shorter ones have shown."""
        while proof.length < longest and not proof.winners:
            self._note_progress(proof, 0)
            length, report = proof.length + 1, partial(self._note_progress, proof)
            proof.record(length, await self._page.engine.examine(proof.game, length, report))
            self._update_address(proof)
        proof.percent = None
        if proof.winners and self._once_proved and not self._page.sheet.opener:
            self._page.commands.run(self._once_proved)

    def _note_progress(self, proof: Proof, percent: int) -> None:
        proof.percent = percent
        self._page.render()

    def _stop(self, proof: Proof) -> None:
        self._task.cancel()
        proof.percent = None

    def _show_try(self, index: int) -> None:
        if proof := self._proof:
            self._task.cancel()
            proof.shown = proof.tries[index]

    def _try(self, move: Move) -> None:
        if proof := self._proof:
            self._page.board.state.tool.deselect()
            self._task.start(self._answer(proof, move))

    async def _answer(self, proof: Proof, move: Move) -> None:
        proof.shown = None
        self._page.render()
        proof.show(await self._page.engine.answer_try(proof.game, move, proof.length))
        self._update_address(proof)

    def _panel(self, usual: Panel) -> Panel:
        if (proof := self._proof) is None:
            return usual
        panel = view.proof_panel(proof)
        is_moving = self._page.board.state.tool.under_way
        return panel._replace(detail=usual.detail) if is_moving else panel

    def _shown(self) -> Try | None:
        """The arrows make way for a search, and for a move that is being tried."""
        proof, is_moving = self._proof, self._page.board.state.tool.under_way
        return proof.shown if proof and proof.percent is None and not is_moving else None

    def _marks(self, marks: Marks) -> Marks:
        return marks._replace(arrow=shown.move) if (shown := self._shown()) else marks

    def _defence(self) -> str:
        shown = self._shown()
        return defence_arrow(shown.reply) if shown and shown.reply else ""

    def _draw(self) -> None:
        proof = self._proof
        self._root.set("data-proving", "" if proof else None)
        if self._list.show_controls(view.tries_html(proof) if proof else ""):
            self._list.scroll_to("[aria-pressed='true']")
