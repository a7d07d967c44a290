"""A profile's name, and the dozen faces that it can have."""

from force_core.drawing.markup import escape
from force_page.language import tr
from force_page.state.commands import WHO_IS_PLAYING, CommandWith
from force_page.store.profiles import Profile
from force_page.ui.controls import runs

_INK, _CREAM = "var(--face-ink)", "var(--cream)"


def _pair(x: int, y: int, radius: float, fill: str = "") -> str:
    """Two circles, one on each side of the face."""
    paint = f" fill='{fill}'" if fill else ""
    return "".join(f"<circle cx='{at}' cy='{y}' r='{radius}'{paint}/>" for at in (x, 48 - x))


def _shape(path: str, fill: str = "") -> str:
    return f"<path d='{path}' fill='{fill}'/>" if fill else f"<path d='{path}'/>"


def _line(path: str) -> str:
    return f"<path d='{path}' fill='none' stroke='{_INK}' stroke-width='1.4'/>"


_POINTED_EARS = _shape("M8 22 8 4 22 13ZM40 22 40 4 26 13Z")
_SMILE = _line("M19 34q5 5 10 0")
_NOSE = _shape("M21 30h6l-3 3.5Z", _INK) + _line("M20 36q4 3 8 0")
_WHISKERS = _line("M4 30l10 1M5 36l9-2M44 30l-10 1M43 36l-9-2")
_BEAK = _shape("M20 30h8l-4 6Z", "var(--sun)")
_MANE = "<circle cx='24' cy='26' r='21.5' fill='var(--rust)'/>"
_SNOUT = "<rect x='17' y='29' width='14' height='10' rx='5' fill='var(--satellite)'/>"

# The colour, what is behind the head, and what is on it.
_FACES = (
    ("var(--sun)", _POINTED_EARS, _shape("M8 29l16 3 16-3a16 16 0 0 1-32 0", _CREAM) + _NOSE),
    ("var(--tan)", _pair(11, 13, 7), _pair(24, 34, 7.5, _CREAM) + _NOSE),
    ("var(--grey)", _POINTED_EARS, _WHISKERS + _NOSE),
    ("var(--lilac)", _shape("M13 18C6-5 24-5 22 16ZM35 18C42-5 24-5 26 16Z"), _NOSE),
    ("var(--earth)", _pair(13, 14, 7), _line("M14 32q10 9 20 0")),
    (
        "var(--planet)",
        _shape("M8 22 7 8 20 13ZM40 22 41 8 28 13Z"),
        _pair(17, 25, 7, _CREAM) + _BEAK,
    ),
    (
        "var(--cream)",
        _pair(11, 13, 6.5, "var(--slate)"),
        _pair(17, 25, 5.5, "var(--slate)") + _NOSE,
    ),
    (
        "var(--pink)",
        _shape("M8 21 6 9 19 12ZM40 21 42 9 29 12Z"),
        _SNOUT + _pair(21, 34, 1.3, _INK),
    ),
    ("var(--moon)", _MANE, _NOSE),
    ("var(--grey)", _pair(10, 13, 9.5) + _pair(10, 13, 5.5, "var(--pink)"), _WHISKERS + _NOSE),
    ("var(--glow)", _shape("M20 13 16 3l7 5 3-7 2 12Z"), _BEAK),
    (
        "var(--pale-blue)",
        _shape("M23 5h2v8h-2ZM3 22h42v10H3Z") + _pair(24, 5, 3.5, "var(--red)"),
        _SMILE,
    ),
)


def face_names() -> tuple[str, ...]:
    return (
        *(tr("Fox"), tr("Bear"), tr("Cat"), tr("Rabbit"), tr("Frog"), tr("Owl")),
        *(tr("Panda"), tr("Pig"), tr("Lion"), tr("Mouse"), tr("Chick"), tr("Robot")),
    )


def face_svg(face: int) -> str:
    colour, behind, features = _FACES[face]
    return (
        f"<svg class='profile-face' viewBox='0 0 48 48' fill='{colour}' aria-hidden='true'>{behind}"
        f"<circle cx='24' cy='27' r='17'/>{features}{_pair(17, 25, 2.2, _INK)}</svg>"
    )


def profile_name(profile: Profile) -> str:
    """As plain text."""
    return profile.name or tr("First player")


def named_face(profile: Profile) -> str:
    name = escape(profile_name(profile))
    return f"{face_svg(profile.face)} <bdi translate='no'>{name}</bdi>"


def face_tiles(
    command: CommandWith[str], profiles: list[Profile], active_id: str | None = None
) -> str:
    """A button for each, which gives `command` its ID."""
    buttons = "".join(
        f"<button type='button' {runs(command(each.id))}"
        f"{' aria-current=true' if each.id == active_id else ''}>{named_face(each)}</button>"
        for each in profiles
    )
    return f"<div class='face-tiles'>{buttons}</div>"


def switch_button(profile: Profile) -> str:
    label = escape(tr("{name} is playing. Change player", name=profile_name(profile)))
    return (
        f"<button type='button' class='round' {runs(WHO_IS_PLAYING)}"
        f" aria-label='{label}' title='{label}'>{face_svg(profile.face)}</button>"
    )
