"""Reading aloud, with the voices that are on the device."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from pyscript import window

from force_page.platform.browser.interop import Event, listen
from force_page.platform.voices import local_voice

_RATE = 0.9  # A little slow, for a child.


class BrowserSpeech:
    def __init__(self) -> None:
        self._handlers: list[Callable[[], None]] = []
        self._voices: dict[str, Any] = {}

    @cached_property
    def _synthesis(self) -> Any:
        """It is left alone until needed, since asking for it starts the system's speech service."""
        synthesis = getattr(window, "speechSynthesis", None)  # Android's web views have none.
        if synthesis:
            listen(synthesis, "voiceschanged", self._voices_changed)
        return synthesis

    def _voices_changed(self, _: Event) -> None:
        self._voices.clear()
        for handler in self._handlers:
            handler()

    def _voice(self, language: str) -> Any:
        if language not in self._voices:
            voices = self._synthesis.getVoices() if self._synthesis else ()
            self._voices[language] = local_voice(voices, language)
        return self._voices[language]

    def has_voice(self, language: str) -> bool:
        return self._voice(language) is not None

    def say(self, text: str, language: str) -> None:
        if (voice := self._voice(language)) is not None:
            utterance = window.SpeechSynthesisUtterance.new(text)
            utterance.voice, utterance.lang, utterance.rate = voice, voice.lang, _RATE
            self.stop()
            self._synthesis.speak(utterance)

    def stop(self) -> None:
        self._synthesis.cancel()

    def on_voices_change(self, handler: Callable[[], None]) -> None:
        self._handlers.append(handler)
