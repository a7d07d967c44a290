"""Settings."""

from functools import partial

from force_core.drawing.theme import Theme
from force_core.play.relay_address import is_relay_address
from force_page import language
from force_page.language import tr
from force_page.page import Page
from force_page.place import Place
from force_page.state.commands import (
    ADD_PROFILE,
    MANAGE_PROFILES,
    PROGRESS,
    SETTINGS,
    Command,
    CommandWith,
)
from force_page.state.events import SoundSwitched
from force_page.store.preferences import Preference
from force_page.ui.controls import Button, group, paragraph, row, text_field
from force_page.ui.switches import (
    CONFIRM_MOVES,
    RACE_AIDS,
    SOUND,
    TABLE_MODE,
    Switch,
    sound_button,
    table_mode_button,
)

USE_THEME = CommandWith("theme", str)
USE_LANGUAGE = CommandWith("language", str)
USE_RELAY = Command("use-relay")
_SYSTEM = "system"


class SettingsScreen(Place):
    """The scripts in web/boot apply the theme and the language before the first paint."""

    def __init__(self, page: Page) -> None:
        super().__init__(page, SETTINGS)
        self._root = page.document.find("html")
        for switch in SOUND, RACE_AIDS, CONFIRM_MOVES, TABLE_MODE:
            self.commands.handle(switch.command, partial(self._flip, switch))
        self.commands.handle_with(USE_THEME, self._use_theme)
        self.commands.handle_with(USE_LANGUAGE, self._use_language)
        self.commands.handle(USE_RELAY, self._use_relay)

    def _flip(self, switch: Switch) -> None:
        switch.flip(self.page.preferences)
        self.redraw()
        if switch is SOUND:
            self.page.events.publish(SoundSwitched())

    def _use_theme(self, choice: str) -> None:
        theme = choice if choice in tuple(Theme) else None
        self.page.preferences[Preference.THEME] = theme or ""
        self._root.set("data-theme", theme)
        self.redraw()

    def _use_language(self, code: str) -> None:
        self.page.preferences[Preference.LANGUAGE] = code
        language.use(language.LANGUAGES[code])
        self._root.set("lang", code)
        # The parameter outranks the setting, so it must not bring the old language back.
        self.page.platform.history.replace_parameter("lang", code)

    def _use_relay(self) -> None:
        address = self.page.document.field("relay").value.strip()
        if address and not is_relay_address(address):
            example = "wss://example.org/mqtt"
            self.page.toast.show(tr("A relay’s address looks like {example}.", example=example))
        else:
            self.page.preferences[Preference.RELAY] = address
            self.page.toast.show(tr("Saved for your next invitation."))

    def _relay_html(self) -> str:
        own, usual = self.page.preferences[Preference.RELAY], self._root.get("data-relay")
        field = text_field("relay", tr("Another relay"), own, usual or "wss://", longest=200)
        return row(field, Button(USE_RELAY, tr("Save")))

    def html(self) -> str:
        preferences = self.page.preferences
        switches = (
            sound_button(SOUND.is_on(preferences)),
            RACE_AIDS.button(preferences, tr("Race aids"), "flag"),
            CONFIRM_MOVES.button(preferences, tr("Confirm moves"), "check"),
            table_mode_button(preferences),
        )
        chosen = self._root.get("data-theme") or _SYSTEM
        names = {_SYSTEM: tr("System"), Theme.DARK: tr("Dark"), Theme.LIGHT: tr("Light")}
        themes = (
            Button(USE_THEME(key), name, pressed=key == chosen) for key, name in names.items()
        )
        languages = (
            f"<span lang='{code}' style='display:grid'>"
            f"{Button(USE_LANGUAGE(code), each.name, 'globe', pressed=each is language.in_use())}"
            "</span>"
            for code, each in language.LANGUAGES.items()
        )
        return (
            group(tr("While playing"), "switches", *switches)
            + group(tr("Theme"), "options", *themes)
            + group(tr("Language"), "options", *languages)
            + group(tr("Players"), "tiles", *self._profile_buttons())
            + group(tr("Live play"), "notes relay-choice", self._relay_html())
            + group(
                tr("On this device"), "notes", self._offline_note(), self.page.storage_note.html()
            )
        )

    def _profile_buttons(self) -> list[Button]:
        is_shared = len(self.page.profiles.all()) > 1
        return [
            Button(ADD_PROFILE, tr("Add a player"), "plus"),
            Button(MANAGE_PROFILES, tr("Manage players"), "people"),
            *[Button(PROGRESS, tr("Everyone’s progress"), "graph")] * is_shared,
        ]

    def _offline_note(self) -> str:
        notes = {
            "ready": tr("Ready offline: everything works with no network."),
            "update": tr("Ready offline. A new version will start the next time you open FORCE."),
        }
        state = self._root.get("data-offline") or ""
        return paragraph(notes.get(state, tr("Not ready to play offline yet.")))
