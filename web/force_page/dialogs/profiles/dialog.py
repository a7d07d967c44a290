"""Choosing, adding and changing profiles."""

from collections.abc import Callable
from functools import partial

from force_page import language
from force_page.dialogs.profiles import view
from force_page.dialogs.profiles.switching import switch_to
from force_page.language import tr
from force_page.page import Page
from force_page.platform.dom import KeyPress
from force_page.screen import Dialog, Screen
from force_page.state.commands import ADD_PROFILE, MANAGE_PROFILES, WHO_IS_PLAYING, Command
from force_page.state.events import StoreChanged
from force_page.store.preferences import Preference
from force_page.store.profiles import FACE_COUNT, NoRoom
from force_page.ui.controls import paragraph
from force_page.ui.faces import profile_name


class ProfilesDialog(Dialog):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._profiles = page.profiles
        self._edited: str | None = None
        """The ID of the profile in the form. A new one has none."""
        self.commands.handle_with(view.CHOOSE, self._choose)
        self.commands.handle_with(view.EDIT, self._edit)
        self.commands.handle_with(view.ASK_TO_ERASE, self._ask_to_erase)
        self.commands.handle_with(view.ERASE, partial(self._change, self._erase))
        self.commands.handle_with(view.BRING_BACK, partial(self._change, self._profiles.bring_back))
        self.commands.handle(view.SAVE, self._save)
        self.commands.handle(view.RESET, partial(self._change_edited, self._profiles.reset))
        self.commands.handle(view.DELETE, partial(self._change_edited, self._profiles.delete))

    def open(self, opener: Command, screen: Screen) -> None:
        everyone = self._profiles.all()
        if opener == WHO_IS_PLAYING:
            markup = view.choice_html(everyone, self._profiles.active_id)
            self.page.sheet.show(opener, tr("Who is playing?"), markup)
        elif opener == ADD_PROFILE:
            faces, self._edited = [each.face for each in everyone], None
            self._show_form("", min(range(FACE_COUNT), key=faces.count))
        else:
            self._show_list()

    def key(self, press: KeyPress) -> bool:
        if is_used := press.key == "Enter" and press.field == "profile-name":
            self.page.run(view.SAVE)
        return is_used

    def _choose(self, profile_id: str) -> None:
        if profile_id == self._profiles.active_id:
            self._profiles.choose(profile_id)
            self.page.sheet.close()
        else:
            switch_to(self.page, profile_id)

    def _show_list(self, fault: str = "") -> None:
        markup = view.list_html(self._profiles.all(), self._profiles.deleted())
        self.page.sheet.show(MANAGE_PROFILES, tr("Manage players"), _fault_html(fault) + markup)

    def _edit(self, profile_id: str) -> None:
        profile, self._edited = self._profiles.get(profile_id), profile_id
        self._show_form(profile_name(profile), profile.face)

    def _show_form(self, name: str, face: int, fault: str = "") -> None:
        markup = _fault_html(fault) + view.form_html(name, face)
        if self._edited is None:
            self.page.sheet.show(ADD_PROFILE, tr("Add a player"), markup)
        else:
            markup += view.removal_html(can_delete=len(self._profiles.all()) > 1)
            self.page.sheet.show(MANAGE_PROFILES, tr("Manage players"), markup)

    def _save(self) -> None:
        document = self.page.document
        name, face = document.field("profile-name").value, int(document.field("profile-face").value)
        if not name.strip():
            self._show_form(name, face, tr("Type a name first."))
            return
        try:
            if self._edited is None:
                preferences = self._profiles.store_of(self._profiles.add(name, face).id).preferences
                preferences[Preference.LANGUAGE] = language.in_use().code
            else:
                self._profiles.save(self._profiles.get(self._edited)._replace(name=name, face=face))
        except NoRoom:
            self._show_form(name, face, _no_room())
            return
        self.page.events.publish(StoreChanged())
        if self._edited is None:
            self.page.run(WHO_IS_PLAYING)
        else:
            self._show_list()

    def _ask_to_erase(self, profile_id: str) -> None:
        markup = view.erasure_html(self._profiles.get(profile_id))
        self.page.sheet.show(MANAGE_PROFILES, tr("Erase for good"), markup)

    def _erase(self, profile_id: str) -> None:
        if self._profiles.get(profile_id).is_deleted:  # Another tab may have brought it back.
            self._profiles.erase(profile_id)

    def _change_edited(self, change: Callable[[str], object]) -> None:
        assert self._edited is not None
        self._change(change, self._edited)

    def _change(self, change: Callable[[str], object], profile_id: str) -> None:
        active = self._profiles.active
        try:
            change(profile_id)
        except NoRoom:
            self._show_list(_no_room())
            return
        if self._profiles.is_active_gone:
            switch_to(self.page, self._profiles.successor_of(active).id, MANAGE_PROFILES)
        else:
            self.page.events.publish(StoreChanged())
            self._show_list()


def _fault_html(fault: str) -> str:
    return f"<div role='alert'>{paragraph(fault, 'refusal')}</div>" if fault else ""


def _no_room() -> str:
    return tr("Storage is full or blocked, so nothing has been changed.")
