"""Small sounds, and their mute."""

from collections.abc import Iterable
from typing import Any

from pyscript import document, window

from force_page.browser.dom import Controls, Event, by_id, later, listen
from force_page.browser.page import Page
from force_page.language import tr
from force_page.sounds import PEG, Tone, sound_of
from force_page.view.controls import Button

_PAUSE_MS = 20  # Lets the board be drawn first.
_ATTACK = 0.003
_SILENCE = 0.0005


class Sounding:
    """An embed starts silent, and neither reads nor changes the full game's setting."""

    def __init__(self, page: Page) -> None:
        self._page, self._table = page, page.table
        self._embed = document.documentElement.getAttribute("data-embed")
        self._embed_is_on = False
        self._audio: Any = None
        self._place = page.table.sitting, page.table.cursor
        self._due: tuple[Tone, ...] = ()
        page.commands["sound"] = self._toggle
        page.table.watchers.append(self._follow)
        if self._embed and self._embed != "diagram":
            nav = document.querySelector("header nav")
            nav.insertAdjacentHTML("beforebegin", "<div id='mute'></div>")
            self._mute = Controls(by_id("mute"))
            page.views.append(self._draw_mute)

    @property
    def _is_on(self) -> bool:
        return self._embed_is_on if self._embed else self._page.settings["sound"] != "off"

    def _draw_mute(self) -> None:
        picture = "sound" if self._is_on else "muted"
        self._mute.show(str(Button("sound", tr("Sound"), picture, "round", pressed=self._is_on)))

    def _toggle(self) -> None:
        if self._embed:
            self._embed_is_on = not self._embed_is_on
        else:
            self._page.settings["sound"] = "off" if self._is_on else "on"
            self._page.commands["menu"]()
        self._play(PEG)

    def _follow(self) -> None:
        """Only a step forward makes a sound, and a burst of them makes one."""
        table, (sitting, cursor) = self._table, self._place
        self._place = table.sitting, table.cursor
        if self._place == (sitting, cursor + 1):
            if not self._due:
                later(self._play_due, _PAUSE_MS)
            self._due = sound_of(table.shown)

    def _play_due(self) -> None:
        tones, self._due = self._due, ()
        self._play(tones)

    def _play(self, tones: Iterable[Tone]) -> None:
        if not (self._is_on and hasattr(window, "AudioContext") and _has_been_touched()):
            return
        if self._audio is None:
            self._audio = window.AudioContext.new()
            # Safari lets sound start, or go on after a call, only from inside a gesture.
            for gesture in "pointerup", "keyup":
                listen(document, gesture, self._wake)
        elif self._audio.state != "running":
            return  # The tones would pile up, and all sound at once on waking.
        for tone in tones:
            _strike(self._audio, tone)

    def _wake(self, event: Event) -> None:
        if event.isTrusted and self._audio.state != "running":
            self._audio.resume()


def _has_been_touched() -> bool:
    """Browsers refuse sound before the first gesture, with a warning."""
    navigator = window.navigator
    return not hasattr(navigator, "userActivation") or navigator.userActivation.hasBeenActive


def _strike(audio: Any, tone: Tone) -> None:
    start = audio.currentTime + tone.delay
    end = start + tone.length
    oscillator, envelope = audio.createOscillator(), audio.createGain()
    oscillator.type = tone.wave
    oscillator.frequency.setValueAtTime(tone.pitch, start)
    oscillator.frequency.exponentialRampToValueAtTime(tone.last_pitch, end)
    envelope.gain.setValueAtTime(0, start)
    envelope.gain.linearRampToValueAtTime(tone.loudness, start + _ATTACK)
    envelope.gain.exponentialRampToValueAtTime(_SILENCE, end)
    oscillator.connect(envelope).connect(audio.destination)
    oscillator.start(start)
    oscillator.stop(end)
