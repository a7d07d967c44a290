"""The commands, keys and buttons that steer the game on the board."""

from force_core.rules.position import Phase
from force_page.features.play.cards import SHOW_ALONE
from force_page.features.play.prompts import usual_prompt
from force_page.language import tr
from force_page.page import Page
from force_page.platform.dom import KeyPress
from force_page.state import commands
from force_page.state.commands import Command
from force_page.state.correspondence import Correspondence
from force_page.state.events import Origin
from force_page.state.seats import HERE, SeatKind
from force_page.state.session import READY_SETUP
from force_page.ui.controls import Button
from force_page.ui.news import sentences
from force_page.ui.panel import Panel

PLAY_ON = Command("play-on")
UNHOOK = Command("unhook")

_SHORTCUTS = {"ArrowLeft": commands.STEP_BACK, "ArrowRight": commands.REDO}
_BOARD_SHORTCUTS = {"/": commands.TYPE_ACTION}  # A lone character must not act everywhere.
_CONTROL_SHORTCUTS = {"z": commands.UNDO, "y": commands.REDO}
_CONTROL_SHIFT_SHORTCUTS = {"z": commands.REDO}


class PlayController:
    def __init__(self, page: Page) -> None:
        self._page, self._session, self._board = page, page.session, page.board.state
        page.commands.handle(commands.UNDO, self._undo)
        page.commands.handle(commands.REDO, self._redo)
        page.commands.handle(commands.PUT_BACK, lambda: self._board.tool.deselect())
        page.commands.handle(commands.STEP_BACK, self._step_back)
        page.commands.handle_with(commands.SEEK, self._session.seek)
        page.commands.handle(PLAY_ON, self._play_on)
        page.commands.handle_with(SHOW_ALONE, self._board.toggle_alone)
        page.commands.handle(commands.CLEAR_BAND, self._clear_band)
        page.commands.handle(UNHOOK, self._unhook)
        page.commands.handle(commands.LAY_BAND, self._lay_band)
        page.commands.handle(commands.REMATCH, self._rematch)
        page.document.on_key(self._key)
        page.panel.add(self._usual_panel)
        page.panel.add_last(self._with_way_back_for_spare)

    # Undo and redo go through an unfinished move or a band's drafts first, then through the game.

    @property
    def _has_unfinished_move(self) -> bool:
        return self._board.spare_is_in or self._board.waiting_move is not None

    def _undo(self) -> None:
        if self._has_unfinished_move:
            self._board.tool.deselect()
        elif (laying := self._board.laying) and laying.can_undo:
            laying.undo()
        else:
            self._session.undo()

    def _redo(self) -> None:
        if (laying := self._board.laying) and laying.can_redo:
            laying.redo()
        else:
            self._session.redo()

    @property
    def _can_undo(self) -> bool:
        has_draft = bool((laying := self._board.laying) and laying.can_undo)
        return self._session.can_undo or has_draft or self._has_unfinished_move

    @property
    def _can_redo(self) -> bool:
        return self._session.can_redo or bool((laying := self._board.laying) and laying.can_redo)

    def _step_back(self) -> None:
        """Like undo, but it also goes through actions that are final."""
        session = self._session
        if self._can_undo:
            self._undo()
        elif session.mode.can_step:
            session.seek(max(session.history.cursor - 1, session.earliest_step))

    def _play_on(self) -> None:
        self._session.seek(self._session.history.cursor, play_on=True)

    def _clear_band(self) -> None:
        if laying := self._board.laying:
            laying.keep(None)

    def _unhook(self) -> None:
        if laying := self._board.laying:
            laying.unhook()

    def _lay_band(self) -> None:
        if (laying := self._board.laying) and (route := laying.route):
            self._page.submit(route)

    def _rematch(self) -> None:
        session, game = self._session, self._session.history.game
        setup = game.up_to(game.setup_length).named(*reversed(game.names))
        seats, extras = session.seats.swapped(), READY_SETUP if session.has_ready_setup else {}
        correspondence = Correspondence.read(session.extras)
        if correspondence.game_id and (correspondence.sent or correspondence.received):
            game_id = correspondence.rematch_id(session.history.shown)
            if self._page.resume_identity(game_id):
                return
            extras = extras | Correspondence(game_id).extras
        session.open(setup, seats=seats, mode=session.mode, extras=extras, origin=Origin.REMATCH)
        self._page.messages.tell(tr("Same set-up, sides swapped: whoever played Blue is now Red."))

    def _key(self, press: KeyPress) -> bool:
        page = self._page
        if page.sheet.opener:
            return False
        if press.key == "Escape" and page.board.input.is_pressed:
            page.board.input.interrupt()
            return True
        if press.key == "Escape" and not press.field and self._board.tool.under_way:
            page.run(commands.PUT_BACK)
            return True
        if press.field and (page.document.field(press.field).value or not press.control):
            return False  # These keys are editing the text.
        if press.control and self._session.mode.has_own_undo:
            return False
        if press.control:
            shortcuts = _CONTROL_SHIFT_SHORTCUTS if press.shift else _CONTROL_SHORTCUTS
            command = shortcuts.get(press.letter)
        else:
            command = (_BOARD_SHORTCUTS if press.on_board else _SHORTCUTS).get(press.key)
        if command:
            page.run(command)
        return command is not None

    def _usual_panel(self, _: Panel) -> Panel:
        return usual_prompt(self._session, self._board.tool).with_buttons(
            Button(commands.UNDO, tr("Undo"), "undo", "round", self._can_undo, repeats=True),
            Button(commands.REDO, tr("Redo"), "redo", "round", self._can_redo, repeats=True),
            *self._turn_buttons(),
        )

    def _with_way_back_for_spare(self, panel: Panel) -> Panel:
        if not self._board.spare_is_in:
            return panel
        detail = sentences(panel.detail, tr("Or tap the spare to take it back."))
        back = Button(commands.PUT_BACK, tr("Take the spare back"))
        buttons = *panel.only(commands.UNDO, commands.REDO), back
        return panel._replace(detail=detail, buttons=buttons)

    def _turn_buttons(self) -> list[Button]:
        session, seat = self._session, self._session.seat_to_act
        if laying := self._board.laying:
            can_lay = bool(laying.route)
            done = Button(commands.LAY_BAND, tr("Done"), style="primary", enabled=can_lay)
            if laying.draft is None:
                return [Button(commands.LAY_FOR_ME, tr("Lay it for me")), done]
            is_hooked = bool(laying.draft.shape.contacts)
            unhook = Button(UNHOOK, tr("Unhook"), enabled=is_hooked, repeats=True)
            return [Button(commands.CLEAR_BAND, tr("Clear")), unhook, done]
        if seat is None:
            rematch = Button(commands.REMATCH, tr("Rematch"), style="primary")
            return [Button(commands.REVIEW, tr("Review")), rematch]
        if seat.kind is SeatKind.COMPUTER and session.is_paused:
            return [Button(PLAY_ON, tr("Play on from here"))]
        is_mine = seat == HERE and not session.is_locked
        if session.position.phase is Phase.PLAY:
            return [Button(commands.HINT, tr("Hint"), "bulb", enabled=is_mine)]
        if session.position.phase is Phase.PEGS:
            return [Button(commands.PLACE_FOR_ME, tr("Place the rest"), enabled=is_mine)]
        return []
