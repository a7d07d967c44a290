"""Buttons and fields. All text given to these is escaped here."""

from collections.abc import Iterable
from typing import NamedTuple

from force_core.drawing.markup import escape
from force_page.state.commands import Command
from force_page.ui.icons import icon
from force_page.ui.text import text_html


class Button(NamedTuple):
    command: Command
    label: str
    icon: str = ""
    style: str = ""
    enabled: bool = True
    pressed: bool | None = None
    repeats: bool = False
    """Whether a double press or a held key presses it again."""
    is_current: bool = False
    """Whether it leads to where the player already is."""

    def __str__(self) -> str:
        label, picture = escape(self.label), icon(self.icon) if self.icon else ""
        attributes = f"type='button' class='{self.style}' {runs(self.command)}"
        if self.pressed is not None:
            attributes += f" aria-pressed='{str(self.pressed).lower()}'"
        if self.is_current:
            attributes += " aria-current='page'"
        if self.repeats:
            attributes += " data-repeats"
        if not self.enabled:
            # Unlike `disabled`, this leaves the keyboard's focus where it is.
            attributes += " aria-disabled='true'"
        if "round" in self.style or "shrinks" in self.style:
            attributes += f" aria-label='{label}' title='{label}'"
        words = "" if "round" in self.style else f"<span>{text_html(self.label)}</span>"
        return f"<button {attributes}>{picture}{words}</button>"


def runs(command: Command) -> str:
    """The attributes that make a button run `command`."""
    argument = f" data-with='{escape(command.argument)}'" if command.argument else ""
    return f"data-do='{command.name}'{argument}"


def row(*buttons: Button | str) -> str:
    return f"<div class='row'>{''.join(map(str, buttons))}</div>"


def paragraph(text: str, style: str = "", names: Iterable[str] = ()) -> str:
    return f"<p class='{style}'>{text_html(text, names)}</p>"


def text_field(
    name: str, label: str, value: str = "", placeholder: str = "", longest: int = 60
) -> str:
    return (
        f"<label class='field'><span>{escape(label)}</span>"
        f"<input name='{name}' maxlength='{longest}'"
        f" value='{escape(value)}' placeholder='{escape(placeholder)}' autocomplete='off'></label>"
    )


def text_area(name: str, label: str, value: str = "", readonly: bool = False) -> str:
    # HTML drops a first line break, which would shift the line numbers of a pasted record.
    return (
        f"<label class='field'><span>{escape(label)}</span><textarea name='{name}'"
        f" spellcheck='false' autocapitalize='off' {'readonly' if readonly else ''}>\n"
        f"{escape(value)}</textarea></label>"
    )


def choices(name: str, legend: str, options: dict[str, str], chosen: str) -> str:
    """One choice among a few, all in view."""
    labels = "".join(
        f"<label><input type='radio' name='{name}' value='{value}'"
        f"{' checked' if value == chosen else ''}><span>{escape(label)}</span></label>"
        for value, label in options.items()
    )
    return f"<fieldset class='choices'><legend>{escape(legend)}</legend>{labels}</fieldset>"


def menu_field(name: str, label: str, options: dict[str, str], chosen: str) -> str:
    """One choice among many, in the browser's own drop-down list."""
    items = "".join(
        f"<option value='{value}'{' selected' if value == chosen else ''}>{escape(text)}</option>"
        for value, text in options.items()
    )
    return (
        f"<label class='field'><span>{escape(label)}</span>"
        f"<select name='{name}'>{items}</select></label>"
    )


def picture(svg: str) -> str:
    """An SVG as an image, which keeps its ids and attributes out of the page."""
    data = svg.replace("%", "%25").replace("#", "%23")
    return f'<img src="data:image/svg+xml,{data}" alt="">'


def tiles(*buttons: Button) -> str:
    return f"<div class='tiles'>{''.join(map(str, buttons))}</div>"


def group(title: str, style: str, *parts: Button | str) -> str:
    title = escape(title)
    return (
        f"<div class='menu-group' role='group' aria-label='{title}'>"
        f"<h3 class='caption'>{title}</h3>"
        f"<div class='{style}'>{''.join(map(str, parts))}</div></div>"
    )
