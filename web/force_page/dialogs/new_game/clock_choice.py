"""Choosing a clock for a new game."""

from force_core import TimeControl
from force_page.language import tr
from force_page.ui.controls import menu_field

CLOCK = "clock"
"""The field whose value is a key of `PRESETS`, or `NO_CLOCK`."""
NO_CLOCK = "none"
PRESETS = {
    f"{seconds}+{increment}": TimeControl(seconds, increment)
    for seconds, increment in ((180, 2), (300, 5), (600, 5), (900, 10))
}


def clock_html() -> str:
    options = {NO_CLOCK: tr("No clock")} | {
        key: tr(
            "{minutes} min each, plus {seconds} s a move",
            minutes=preset.seconds // 60,
            seconds=preset.increment,
        )
        for key, preset in PRESETS.items()
    }
    field = menu_field(CLOCK, tr("Clock"), options, NO_CLOCK)
    return f"<div data-for='friend computer'>{field}</div>"
