"""Playing tones."""

from collections.abc import Iterable
from typing import Any

from pyscript import document, window

from force_page.platform.browser.interop import Event, listen
from force_page.platform.services import Tone

_ATTACK = 0.003
_SILENCE = 0.0005


class WebAudio:
    def __init__(self) -> None:
        self._context: Any = None

    def play(self, tones: Iterable[Tone]) -> None:
        if not (hasattr(window, "AudioContext") and _has_been_touched()):
            return
        if self._context is None:
            self._context = window.AudioContext.new()
            # Safari lets sound start, or go on after a call, only from inside a gesture.
            for gesture in "pointerup", "keyup":
                listen(document, gesture, self._resume)
        elif self._context.state != "running":
            return  # The tones would pile up, and all sound at once on resuming.
        for tone in tones:
            self._schedule(tone)

    def _resume(self, event: Event) -> None:
        if event.isTrusted and self._context.state != "running":
            self._context.resume()

    def _schedule(self, tone: Tone) -> None:
        context = self._context
        start = context.currentTime + tone.delay
        end = start + tone.length
        oscillator, envelope = context.createOscillator(), context.createGain()
        oscillator.type = tone.wave
        oscillator.frequency.setValueAtTime(tone.pitch, start)
        oscillator.frequency.exponentialRampToValueAtTime(tone.last_pitch, end)
        envelope.gain.setValueAtTime(0, start)
        envelope.gain.linearRampToValueAtTime(tone.loudness, start + _ATTACK)
        envelope.gain.exponentialRampToValueAtTime(_SILENCE, end)
        oscillator.connect(envelope).connect(context.destination)
        oscillator.start(start)
        oscillator.stop(end)


def _has_been_touched() -> bool:
    """Browsers refuse sound before the first gesture, with a warning."""
    navigator = window.navigator
    return not hasattr(navigator, "userActivation") or navigator.userActivation.hasBeenActive
