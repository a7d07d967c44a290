"""Make a puzzle: proving the shortest win, or showing what refutes each try."""

import json

from force_core import Move, Refusal, Study, read_study, write_link, write_study_link
from force_core.drawing.arrows import defence_arrow
from force_core.engine.coach.tries import Try
from force_core.rules.actions import Action
from force_core.rules.study import MAX_PUZZLE_LENGTH
from force_page.board.state import Marks
from force_page.board_screen.screen import BoardScreen
from force_page.page import Page
from force_page.screens.editor import proof_view as view
from force_page.screens.editor.proof import Proof
from force_page.state.address import PROOF, Address
from force_page.state.destinations import NewProof
from force_page.store.collection import UNREADABLE
from force_page.ui.panel import Panel

_FIRST_SEARCH = 4  # A longer win can take minutes to find here, so it is looked for on request.


def open_proof(page: Page, where: Address | NewProof) -> "ProofScreen | Address":
    """If an address's details are damaged, it opens the link alone."""
    if isinstance(where, NewProof):
        return ProofScreen(page, where)
    try:
        link, came_from, findings = json.loads(where.detail)
        return ProofScreen(
            page, NewProof(read_study(link), Address(*map(str, came_from))), findings
        )
    except UNREADABLE:
        return Address(where.fragment)


class ProofScreen(BoardScreen):
    can_step = has_move_list = False
    repeats_instructions = True

    def __init__(self, page: Page, new: NewProof, findings: str = "") -> None:
        super().__init__(page)
        self.proof = proof = Proof(new.study, new.came_from)
        proof.read_findings(findings)
        self._task, self._once_proved = self.new_task_slot(), new.once_proved
        handle = self.commands.handle
        handle(view.STOP, self._stop)
        handle(view.LOOK_FURTHER, lambda: self._start(MAX_PUZZLE_LENGTH))
        handle(view.TRY_PUZZLE, lambda: page.go(Address(proof.link)))
        handle(view.GO_BACK, lambda: page.go(proof.came_from))
        self.commands.handle_with(view.SHOW_TRY, self._show_try)

    def enter(self) -> None:
        self.flag("data-proving")
        self.session.open(self.proof.game)
        self._update_address()
        if not self.proof.length:
            self._start(self.proof.study.puzzle or _FIRST_SEARCH)

    def _update_address(self) -> None:
        proof = self.proof
        try:
            link = write_study_link(proof.study)
        except Refusal:  # Its notes are too long for a link, and are safe in the study.
            link = write_link(proof.game)
        detail = json.dumps([link, proof.came_from, proof.write_findings()])
        self.address = Address(proof.link, f"{PROOF}:{link}", detail)
        self.puzzle_link = proof.link if proof.winners else ""

    def _start(self, longest: int) -> None:
        self.proof.percent = 0
        self._task.start(self._search(longest))

    async def _search(self, longest: int) -> None:
        """One length at a time, so that stopping keeps what the shorter ones have shown."""
        proof, page = self.proof, self.page
        while proof.length < longest and not proof.winners:
            self._note_progress(0)
            length = proof.length + 1
            proof.record(length, await page.engine.examine(proof.game, length, self._note_progress))
            self._update_address()
        proof.percent = None
        if proof.winners and self._once_proved and not page.sheet.opener:
            page.shell.open_dialog(self._once_proved)

    def _note_progress(self, percent: int) -> None:
        self.proof.percent = percent
        self.page.render()

    def _stop(self) -> None:
        self._task.cancel()
        self.proof.percent = None

    def _show_try(self, index: int) -> None:
        self._task.cancel()
        self.proof.shown = self.proof.tries[index]

    def lets_play(self) -> bool:
        return self.proof.percent is None and self.proof.length > 0

    def play(self, action: Action) -> None:
        """A move on the board is only a question."""
        self.session.position.after(action)  # The rules refuse it if it is illegal.
        assert isinstance(action, Move)
        self.board.tool.deselect()
        self._task.start(self._answer(action))

    async def _answer(self, move: Move) -> None:
        proof = self.proof
        proof.shown = None
        self.page.render()
        proof.show(await self.page.engine.answer_try(proof.game, move, proof.length))
        self._update_address()

    def link(self) -> str:
        return self.proof.link

    def study(self) -> Study:
        return self.proof.claimed_study()

    @property
    def shows_race(self) -> bool:
        return False

    def own_panel(self) -> Panel:
        panel = view.proof_panel(self.proof)
        return panel._replace(detail=self.prompt().detail) if self.board.tool.under_way else panel

    def _shown(self) -> Try | None:
        """The arrows make way for a search, and for a move that is being tried."""
        return (
            self.proof.shown
            if self.proof.percent is None and not self.board.tool.under_way
            else None
        )

    def marks(self) -> Marks:
        return Marks(arrow=shown.move if (shown := self._shown()) else None)

    def layers(self) -> dict[str, str]:
        shown = self._shown()
        return {"defence": defence_arrow(shown.reply) if shown and shown.reply else ""}

    def draw(self) -> None:
        if self.slot("#tries").show_controls(view.tries_html(self.proof)):
            self.slot("#tries").scroll_to("[aria-pressed='true']")
