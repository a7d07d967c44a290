"""The active screen and dialog, and the way that input and events reach them."""

from collections.abc import Callable

from force_core import Refusal
from force_page import language
from force_page.app.dialogs import dialog_class, typing_bar
from force_page.app.routes import ROUTES, open_screen
from force_page.board_screen.area import BoardArea
from force_page.board_screen.race_view import TINT
from force_page.language import tr
from force_page.listeners.narration.controller import Narration
from force_page.listeners.sound.controller import SoundEffects
from force_page.page import Page
from force_page.platform import Platform
from force_page.platform.dom import KeyPress
from force_page.screen import Dialog, Scope, Screen, ScreenChanged
from force_page.state.address import Address
from force_page.state.commands import HOME, TYPE_ACTION, Command, Commands
from force_page.state.destinations import Destination
from force_page.store.saved_game import DamagedSave
from force_page.ui.sheet import CLOSE, SheetClosed


class Shell:
    def __init__(self, platform: Platform) -> None:
        self.page = page = Page(platform, self)
        self.screen = Screen(page)
        self.open_screen: Callable[[Page, Destination], Screen] = open_screen
        self.draw_frame: Callable[[], None] = lambda: None
        """Draws what stands round every screen, which differs between the site and an embed."""
        self.commands = Commands()
        """Those that work on every screen."""
        self._dialogs: dict[Callable[[Page], Dialog], Dialog] = {}
        self._dragged_areas: set[tuple[str, bool]] = set()

        language.load(page.document.data("catalogues"), page.document.find("html").get("lang"))
        self._area = BoardArea(page, lambda: self.screen)
        self._narration = Narration(page, lambda: self.screen)
        self.sound = SoundEffects(page)
        self.commands.handle_with(TINT, self._area.tint)
        self.commands.handle(CLOSE, page.sheet.close)
        self.commands.handle(
            TYPE_ACTION, lambda: self._dialog_for(typing_bar).open(TYPE_ACTION, self.screen)
        )
        page.events.subscribe(self._hear)
        page.document.on_button(lambda name, argument: self.run(Command(name, argument)))
        page.document.on_key(self._key)
        page.document.on_edit(self._edited)
        page.document.on_wheel("#stage", self._wheel)
        platform.speech.on_voices_change(self.render)
        platform.dialog.on_dismiss(lambda: self.run(CLOSE))

    def go(self, destination: Destination) -> None:
        try:
            screen = self.open_screen(self.page, destination)
        except DamagedSave:
            self.go(Address(screen=HOME.name))
            self.page.messages.refuse(
                tr("That save cannot be opened. It has been kept: see My games.")
            )
            return
        self.page.sheet.close()
        self.page.navigator.show(self.screen.address, self.screen.has_board)
        self.screen.leave()
        self.screen = screen
        self.page.events.publish(ScreenChanged(screen))
        screen.enter()

    def open_dialog(self, opener: Command) -> None:
        self.dialog(opener).open(opener, self.screen)

    def dialog(self, opener: Command) -> Dialog:
        make = dialog_class(opener.name)
        assert make, f"{opener.name} opens no dialog"
        return self._dialog_for(make)

    def run(self, command: Command) -> None:
        if self.page.board.input.is_dragging:
            return  # A second finger has brushed a button.
        self.page.messages.clear_notice()
        try:
            self.carry_out(command)
        except Refusal as refusal:
            self.page.messages.explain(refusal)
        self.render()

    def carry_out(self, command: Command) -> bool:
        """The nearest owner gets it. Returns whether there was one."""
        for commands in (*(scope.commands for scope in self._active()), self.commands):
            if commands.can_run(command):
                commands.run(command)
                return True
        if is_dialog := bool(dialog_class(command.name)):
            self.open_dialog(command)
        elif command.name in ROUTES:
            self.go(Address(screen=command.name, detail=command.argument))
        return is_dialog or command.name in ROUTES

    def render(self) -> None:
        self._area.draw()
        for scope in reversed(self._active()):
            scope.draw()
        self._narration.update_soon()
        self.draw_frame()

    def follow_drags(self, area: str, is_right_button: bool = False) -> None:
        if (area, is_right_button) in self._dragged_areas:
            return
        self._dragged_areas.add((area, is_right_button))
        if is_right_button:
            self.page.document.on_right_drag(area, lambda *drag: self.screen.right_dragged(*drag))
        else:
            self.page.document.on_drag(
                area, lambda *drag: (self._dialog or self.screen).dragged(*drag)
            )

    @property
    def _dialog(self) -> Dialog | None:
        return self._made_for(self.page.sheet.opener)

    def _made_for(self, opener: Command | None) -> Dialog | None:
        make = dialog_class(opener.name) if opener else None
        return self._dialogs.get(make) if make else None

    def _dialog_for(self, make: Callable[[Page], Dialog]) -> Dialog:
        if make not in self._dialogs:
            self._dialogs[make] = make(self.page)
        return self._dialogs[make]

    def _active(self) -> list[Scope]:
        """The nearest first."""
        scopes = self._dialog, self._dialogs.get(typing_bar), self.screen
        return [scope for scope in scopes if scope]

    def _hear(self, event: object) -> None:
        closed = self._made_for(event.opener) if isinstance(event, SheetClosed) else None
        if closed and closed is not self._dialog:
            closed.leave()
        self._area.hear(event)  # First, so that the rest find the board up to date.
        self._narration.hear(event)
        self.sound.hear(event)
        for scope in reversed(self._active()):
            scope.hear(event)

    def _key(self, press: KeyPress) -> bool:
        if self.page.sheet.opener:
            return self._dialog is not None and self._dialog.key(press)
        return any(scope.key(press) for scope in self._active())

    def _edited(self, name: str) -> None:
        for scope in self._active():
            scope.edited(name)

    def _wheel(self, steps: int) -> bool:
        if is_used := self.screen.wheel(steps):
            self.render()
        return is_used
