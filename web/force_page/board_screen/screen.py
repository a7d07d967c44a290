"""A screen with a board in use: its commands, keys and usual panel."""

from functools import cached_property, partial

from force_core import Refusal, Route, Study, write_link
from force_core.rules.actions import Action
from force_core.rules.board import hole_name
from force_core.rules.position import Phase
from force_page.board.gestures.draft import Draft
from force_page.board_screen.cards import SHOW_ALONE
from force_page.board_screen.helper import ComputerHelper
from force_page.board_screen.prompts import unwinding_step, usual_prompt
from force_page.language import tr
from force_page.page import Page
from force_page.platform.dom import KeyPress
from force_page.platform.services import ShareResult
from force_page.screen import Screen
from force_page.state import commands
from force_page.state.address import EDITOR, Address
from force_page.state.commands import Command, CommandWith
from force_page.state.destinations import NewStudy, NewTangle
from force_page.state.events import TurnChanged
from force_page.state.messages import NotAccepted
from force_page.state.seats import HERE, Seat
from force_page.thinking.protocol import as_route
from force_page.ui.controls import Button
from force_page.ui.handing_over import hand_over
from force_page.ui.names import seat_name
from force_page.ui.news import sentences
from force_page.ui.panel import Panel
from force_page.ui.switches import RACE_AIDS

UNHOOK = Command("unhook")
TAKE_BAND = CommandWith("take-band", str)
DECLINE_BAND = Command("decline-band")

_SHORTCUTS = {"ArrowLeft": commands.STEP_BACK, "ArrowRight": commands.REDO}
_BOARD_SHORTCUTS = {"/": commands.TYPE_ACTION}  # A lone character must not act everywhere.
_CONTROL_SHORTCUTS = {"z": commands.UNDO, "y": commands.REDO}
_CONTROL_SHIFT_SHORTCUTS = {"z": commands.REDO}


class BoardScreen(Screen):
    has_board = can_step = has_move_list = True

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.board = page.board.state
        self._helping, self._sending = self.new_task_slot(), self.new_task_slot()
        handle = self.commands.handle
        handle(commands.UNDO, self.undo)
        handle(commands.REDO, self.redo)
        handle(commands.STEP_BACK, self._step_back)
        handle(commands.PUT_BACK, lambda: self.board.tool.deselect())
        handle(commands.CONFIRM, self.board.confirm)
        self.commands.handle_with(commands.SEEK, self.session.seek)
        self.commands.handle_with(SHOW_ALONE, self.board.toggle_alone)
        handle(commands.CLEAR_BAND, self._clear_band)
        handle(UNHOOK, self._unhook)
        handle(commands.UNWIND, self._unwind)
        handle(commands.LAY_BAND, self._lay_band)
        handle(commands.HINT, self.hint)
        self.commands.handle_with(TAKE_BAND, self._take_band)
        handle(DECLINE_BAND, page.messages.clear_notice)
        handle(commands.PLACE_FOR_ME, self.place_for_me)
        handle(commands.LAY_FOR_ME, self.lay_for_me)
        handle(commands.STUDY, self.open_study)
        handle(commands.REVIEW, partial(self.open_study, starts_review=True))
        handle(commands.COMPOSE, self.open_editor)
        handle(commands.MAKE_TANGLE, self.make_tangle)
        handle(commands.SEND_LINK, self.send_link)

    def hear(self, event: object) -> None:
        if isinstance(event, TurnChanged):
            self._helping.cancel()

    # Actions

    def lets_play(self) -> bool:
        return True

    @property
    def takes_input(self) -> bool:
        return self._objection(HERE) is None

    def _objection(self, seat: Seat) -> str | None:
        """Why whoever is in `seat` may not act now. This is the only such check."""
        session = self.session
        if session.seat_to_act not in (seat, None):
            return tr("It is {name}’s turn.", name=seat_name(session, session.position.turn))
        if session.seat_to_act is None or session.is_locked or not self.lets_play():
            return tr("Nothing can be played just now.")
        return None

    def submit(self, action: Action, seat: Seat = HERE) -> bool:
        try:
            if objection := self._objection(seat):
                raise NotAccepted(objection)
            self.play(action)
        except Refusal as refusal:
            self.page.messages.explain(refusal)
        except NotAccepted as objection:
            self.page.messages.refuse(objection.reason, objection.holes)
            self.board.tool.deselect()
        else:
            return True
        return False

    def play(self, action: Action) -> None:
        """Raises a `Refusal` for an illegal action, or `NotAccepted` for one that is not wanted."""
        self.session.play(action)

    def _clear_band(self) -> None:
        if laying := self.board.laying:
            laying.keep(None)

    def _unhook(self) -> None:
        if (laying := self.board.laying) and (before := laying.draft):
            laying.unhook()
            if before.end and not laying.route:
                notice = tr(
                    "To get past {hole}, the end came out of notch {notch}. Tap a lit notch.",
                    hole=hole_name(before.shape.contacts[-1].peg),
                    notch=before.end,
                )
                self.page.messages.tell(tr("Tap a lit notch.") if self.is_junior else notice)

    def _unwind(self) -> None:
        if laying := self.board.laying:
            laying.unwind()

    def _lay_band(self) -> None:
        if (laying := self.board.laying) and (route := laying.route):
            self.submit(route)

    # Undo and redo go through an unfinished move or a band's drafts first, then through the game.

    def undo(self) -> None:
        self.go_back()

    def go_back(self) -> None:
        if self._has_unfinished_move:
            self.board.tool.deselect()
        elif (laying := self.board.laying) and laying.can_undo:
            laying.undo()
        elif self.can_step:
            self._take_back()

    def _take_back(self) -> None:
        """A band that is taken back becomes the draft, unless another was left there."""
        before = self.session.history.cursor
        self.session.undo()
        (game, cursor), laying = self.session.history, self.board.laying
        route = game.actions[cursor] if cursor < before else None
        if laying and not laying.draft and isinstance(route, Route):
            laying.keep(Draft.from_route(laying.position, route))

    def redo(self) -> None:
        if (laying := self.board.laying) and laying.can_redo:
            laying.redo()
        elif self.can_step:
            self.session.redo()

    def _step_back(self) -> None:
        """Like undo, but it also goes through actions that are final."""
        session = self.session
        if self.can_undo or not self.can_step:
            self.go_back()
        else:
            session.seek(max(session.history.cursor - 1, session.earliest_step))

    @property
    def _has_unfinished_move(self) -> bool:
        return self.board.spare_is_in or self.board.waiting_move is not None

    @property
    def can_undo(self) -> bool:
        has_draft = bool((laying := self.board.laying) and laying.can_undo)
        return has_draft or self._has_unfinished_move or (self.can_step and self.session.can_undo)

    @property
    def can_redo(self) -> bool:
        has_draft = bool((laying := self.board.laying) and laying.can_redo)
        return has_draft or (self.can_step and not self.session.history.at_end)

    def key(self, press: KeyPress) -> bool:
        page = self.page
        if press.key == "Escape" and page.board.input.is_pressed:
            page.board.input.interrupt()
            return True
        if press.key == "Escape" and not press.field and self.board.tool.under_way:
            page.run(commands.PUT_BACK)
            return True
        if press.field and (page.document.field(press.field).value or not press.control):
            return False  # These keys are editing the text.
        if press.control:
            shortcuts = _CONTROL_SHIFT_SHORTCUTS if press.shift else _CONTROL_SHORTCUTS
            command = shortcuts.get(press.letter)
        else:
            command = (_BOARD_SHORTCUTS if press.on_board else _SHORTCUTS).get(press.key)
        if command:
            page.run(command)
        return command is not None

    # Help

    @cached_property
    def _helper(self) -> ComputerHelper:
        return ComputerHelper(self.page, self._helping)

    def hint(self) -> None:
        if not self.board.laying:
            self.board.tool.deselect()
        self._helper.hint()

    def _take_band(self, route: str) -> None:
        if laying := self.board.laying:
            laying.keep(Draft.from_route(laying.position, as_route(route)))

    def place_for_me(self) -> None:
        self._helper.place_pegs()

    def lay_for_me(self) -> None:
        self._helper.draft_band()

    # Taking the position elsewhere

    def open_study(self, starts_review: bool = False) -> None:
        game = self.session.history.game
        if len(game.actions) < game.setup_length:
            self.page.sheet.close()
            self.page.messages.tell(
                tr("A study starts from a finished set-up: all pegs and four bands.")
            )
        else:
            self.page.go(self.new_study()._replace(starts_review=starts_review))

    def new_study(self) -> NewStudy:
        session = self.session
        study = self.study() if session.history.at_end else Study.of(session.history.game)
        return NewStudy(study, session.history, self.address, session.seats)

    def open_editor(self) -> None:
        self.page.go(Address(write_link(self.session.history.shown.undeclared), EDITOR))

    def make_tangle(self) -> None:
        self.page.go(NewTangle(self.session.history.shown.undeclared, self.address))

    @property
    def offers_tangle(self) -> bool:
        position = self.session.position
        return (
            self.can_step and position.phase is Phase.BANDS and not position.variant.composed_turn
        )

    def send_link(self) -> None:
        platform = self.page.platform
        self.page.sheet.close()
        link = self.link()
        on_done = partial(self._link_given, link)
        self._sending.start(hand_over(platform.sharing, self.page.shared_url(link), on_done))

    def _link_given(self, link: str, result: ShareResult) -> None:
        if result is not ShareResult.DISMISSED:
            self.link_sent(link)
        if result is ShareResult.COPIED:
            self.page.messages.tell(self.copied_notice())
        elif result is ShareResult.UNAVAILABLE:
            self.page.shell.open_dialog(commands.SHARE)
            self.page.document.field("link").focus(select_all=True)

    def link_sent(self, link: str) -> None:
        """The player has the link in hand."""

    def copied_notice(self) -> str:
        return tr("Link copied. Whoever opens it starts from the beginning.")

    def menu(self) -> list[Button]:
        return [
            Button(commands.STUDY, tr("Study"), "book"),
            Button(commands.SHARE, tr("Share"), "share"),
        ]

    def more(self) -> list[Button]:
        return [
            Button(commands.TYPE_ACTION, tr("Type a move"), "keyboard"),
            Button(commands.COMPOSE, tr("Edit position"), "pencil"),
            *[Button(commands.MAKE_TANGLE, tr("Make a tangle"), "star")] * self.offers_tangle,
            Button(commands.BOARDS, tr("My boards"), "board"),
        ]

    # What it shows

    @property
    def shows_race(self) -> bool:
        return RACE_AIDS.is_on(self.page.preferences)

    @property
    def shows_threat(self) -> bool:
        return self.shows_race and not self.session.history.outcome

    def panel(self) -> Panel:
        """What any screen must say during a gesture or a long wait comes before its own words."""
        if move := self.board.waiting_move:
            source, target = map(hole_name, move)
            cancel = Button(commands.PUT_BACK, tr("Cancel"))
            return Panel(
                tr("Move {source} to {target}?", source=source, target=target),
                tr("To confirm, you can also tap {target} again or press Enter.", target=target),
                (cancel, Button(commands.CONFIRM, tr("Confirm"), "check", "primary")),
            )
        if (notice := self.page.messages.notice) and notice.ghost:
            take = Button(TAKE_BAND(str(notice.ghost)), tr("Take this band"), style="primary")
            decline = Button(DECLINE_BAND, tr("No, thanks"))
            return Panel(tr("Try the dashed band"), notice.text, (decline, take))
        panel = self.own_panel()
        if (percent := self.page.engine.progress) is not None:
            return panel._replace(detail=tr("Still thinking: {percent}%", percent=percent))
        coil = self.board.laying and self.board.laying.coil
        if coil and coil.turns and panel.only(commands.UNWIND):
            return panel._replace(detail=unwinding_step(coil))
        if self.board.spare_is_in:
            detail = sentences(panel.detail, tr("Or tap the spare to take it back."))
            back = Button(commands.PUT_BACK, tr("Take the spare back"))
            return panel._replace(
                detail=detail, buttons=(*panel.only(commands.UNDO, commands.REDO), back)
            )
        return panel

    def own_panel(self) -> Panel:
        return self.prompt().with_buttons(
            Button(commands.UNDO, tr("Undo"), "undo", "round", self.can_undo, repeats=True),
            self._redo_or_unwind(),
            *self._turn_buttons(),
        )

    def _redo_or_unwind(self) -> Button:
        """They share a place: once a coil is tapped, no draft is left to redo."""
        if (laying := self.board.laying) and (coil := laying.coil):
            label = tr("Take a turn off {hole}", hole=hole_name(coil.peg))
            return Button(commands.UNWIND, label, "minus", "round", coil.turns > 0, repeats=True)
        return Button(commands.REDO, tr("Redo"), "redo", "round", self.can_redo, repeats=True)

    def prompt(self) -> Panel:
        return usual_prompt(self.session, self.board.tool, self.shows_race)

    def _turn_buttons(self) -> list[Button]:
        phase, is_mine = self.session.history.phase, self.takes_input
        if laying := self.board.laying:
            can_lay = bool(laying.route)
            done = Button(commands.LAY_BAND, tr("Done"), style="primary", enabled=can_lay)
            hint = Button(commands.HINT, tr("Hint"), "bulb", "round")
            if laying.draft is None:
                return [hint, Button(commands.LAY_FOR_ME, tr("Lay it for me")), done]
            is_hooked = bool(laying.draft.shape.contacts)
            unhook = Button(UNHOOK, tr("Unhook"), enabled=is_hooked, repeats=True)
            return [hint, Button(commands.CLEAR_BAND, tr("Clear"), "bin", "round"), unhook, done]
        if phase is Phase.PLAY:
            return [Button(commands.HINT, tr("Hint"), "bulb", enabled=is_mine)]
        if phase is Phase.PEGS:
            return [Button(commands.PLACE_FOR_ME, tr("Place the rest"), enabled=is_mine)]
        return []
