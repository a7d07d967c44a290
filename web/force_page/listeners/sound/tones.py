"""The game's sounds, as a few decaying tones each."""

from force_core import Game, Move, Placement
from force_page.platform.services import Tone

PEG = Tone("sine", 420, 170, 0.3, 0.07), Tone("triangle", 1900, 1100, 0.08, 0.025)
"""A knock, and the click at its start."""

_SNAP_DELAY = 0.16  # The bands move once the peg is out.
_FREED_DELAY = 0.42  # About when a band has come straight.
_FREED = 784, 1175
_WIN = 784, 988, 1175, 1568
_FANFARE_DELAY = 0.55
_FANFARE = 392, 494, 587
_STARS = 1175, 1568, 1976


def snap(length: float, delay: float = 0) -> tuple[Tone, ...]:
    """A twang. Like a string, a shorter band sounds higher."""
    pitch = 2400 / length
    return (
        Tone("triangle", 1.6 * pitch, pitch, 0.22, 0.24, delay),
        Tone("sawtooth", 3.2 * pitch, 2 * pitch, 0.05, 0.11, delay),
    )


def sound_of(game: Game) -> tuple[Tone, ...]:
    """What the last action of `game` sounds like."""
    action, bands = game.actions[-1], game.position.bands
    if isinstance(action, Placement):
        return PEG
    if not isinstance(action, Move):
        return snap(bands[-1].length)
    before = game.positions[-2].bands
    pairs = zip(before, bands, strict=True)
    shortest = min(band.length for was, band in pairs if action.source in was.touched)
    freed = sum(band.is_free for band in bands) - sum(was.is_free for was in before)
    chime = _chime(_WIN if game.position.outcome else _FREED) if freed else ()
    return PEG + snap(shortest, _SNAP_DELAY) + chime


def closing() -> tuple[Tone, ...]:
    """Two falling notes, for an end off the board."""
    return Tone("sine", 587, 587, 0.12, 0.4), Tone("sine", 392, 392, 0.12, 0.6, 0.18)


def fanfare() -> tuple[Tone, ...]:
    """A chord under the sparks, after the chime of a freed band."""
    return tuple(Tone("triangle", pitch, pitch, 0.07, 0.9, _FANFARE_DELAY) for pitch in _FANFARE)


def star(order: int) -> tuple[Tone, ...]:
    """Each star rings higher than the one before."""
    pitch = _STARS[order]
    return (Tone("sine", pitch, pitch, 0.12, 0.35),)


def _chime(pitches: tuple[int, ...]) -> tuple[Tone, ...]:
    """A freed band rings on, like a plucked string, under a few rising notes."""
    string = Tone("triangle", 230, 196, 0.26, 0.9, _FREED_DELAY)
    notes = (
        Tone("sine", pitch, pitch, 0.11, 0.5, _FREED_DELAY + 0.09 * (step + 1))
        for step, pitch in enumerate(pitches)
    )
    return string, *notes
