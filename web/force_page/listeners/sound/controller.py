"""Playing the sound of each action."""

from force_page.listeners.sound.tones import PEG, closing, fanfare, sound_of, star
from force_page.page import Page
from force_page.platform.services import Tone
from force_page.state.events import (
    Celebrated,
    Ended,
    Followed,
    PositionChanged,
    SoundSwitched,
    StarArrived,
)
from force_page.ui.switches import SOUND

_PAUSE_MS = 20  # Lets the board be drawn first.


class SoundEffects:
    """An embed starts silent, and neither reads nor changes the full page's setting."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._is_on_in_embed = False
        self._due: tuple[Tone, ...] = ()

    @property
    def is_on(self) -> bool:
        page = self._page
        return self._is_on_in_embed if page.is_embedded else SOUND.is_on(page.preferences)

    def switch_in_embed(self) -> None:
        self._is_on_in_embed = not self._is_on_in_embed
        self._play(PEG)

    def hear(self, event: object) -> None:
        """Only a step forward makes a sound, and a burst of them makes one."""
        if isinstance(event, SoundSwitched):
            self._play(PEG)
        elif isinstance(event, Celebrated):
            self._play(fanfare())
        elif isinstance(event, StarArrived):
            self._play(star(event.order))
        elif isinstance(event, Ended):
            self._play(closing())
        elif isinstance(event, Followed):
            pass  # The other tab sounds it.
        elif isinstance(event, PositionChanged) and event.is_step_forward:
            if not self._due:
                self._page.platform.clock.call_later(_PAUSE_MS, self._play_due)
            self._due = sound_of(event.after.shown)

    def _play_due(self) -> None:
        tones, self._due = self._due, ()
        self._play(tones)

    def _play(self, tones: tuple[Tone, ...]) -> None:
        if self.is_on:
            self._page.platform.audio.play(tones)
