"""Playing the sound of each action."""

from force_page.features.sound.tones import PEG, sound_of
from force_page.language import tr
from force_page.page import Page
from force_page.platform.services import Tone
from force_page.state.commands import Command
from force_page.state.events import Followed, PositionChanged
from force_page.store.preferences import Preference
from force_page.ui.controls import Button

SWITCH_SOUND = Command("sound")

_PAUSE_MS = 20  # Lets the board be drawn first.


class SoundEffects:
    """An embed starts silent, and neither reads nor changes the full page's setting."""

    def __init__(self, page: Page, is_embedded: bool) -> None:
        self._page, self._is_embedded = page, is_embedded
        self._embed_is_on = False
        self._due: tuple[Tone, ...] = ()
        page.commands.handle(SWITCH_SOUND, self._switch)
        page.events.subscribe(PositionChanged, self._position_changed)

    @property
    def _is_on(self) -> bool:
        return (
            self._embed_is_on
            if self._is_embedded
            else self._page.preferences[Preference.SOUND] != "off"
        )

    def button(self) -> Button:
        picture = "sound" if self._is_on else "muted"
        return Button(SWITCH_SOUND, tr("Sound"), picture, pressed=self._is_on)

    def show_in_header(self) -> None:
        slot = self._page.document.find("#mute")
        slot.set("hidden", None)
        self._page.add_view(lambda: slot.show_controls(str(self.button()._replace(style="round"))))

    def _switch(self) -> None:
        if self._is_embedded:
            self._embed_is_on = not self._embed_is_on
        else:
            self._page.preferences[Preference.SOUND] = "off" if self._is_on else "on"
        self._play(PEG)

    def _position_changed(self, event: PositionChanged) -> None:
        """Only a step forward makes a sound, and a burst of them makes one."""
        if event.is_step_forward and not isinstance(event, Followed):  # The other tab sounds it.
            if not self._due:
                self._page.platform.clock.call_later(_PAUSE_MS, self._play_due)
            self._due = sound_of(event.after.shown)

    def _play_due(self) -> None:
        tones, self._due = self._due, ()
        self._play(tones)

    def _play(self, tones: tuple[Tone, ...]) -> None:
        if self._is_on:
            self._page.platform.audio.play(tones)
