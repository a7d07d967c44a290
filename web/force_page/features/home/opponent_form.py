"""New game's choice of a computer: one of the ladder's opponents, or a plain level."""

from force_core.drawing.faces import face_svg
from force_core.drawing.markup import escape
from force_core.engine import LEVELS
from force_core.engine.ladder import OPPONENTS, opponent_by_key
from force_page.language import tr
from force_page.page import Page
from force_page.state.seats import LADDER_SEATS, Seat, computer
from force_page.store.preferences import Preference
from force_page.ui.controls import paragraph
from force_page.ui.names import level_name
from force_page.ui.opponents import about

FIELD = "level"
"""Its value is an opponent's key, or a level's number."""


class OpponentForm:
    def __init__(self, page: Page) -> None:
        self._page, self._preferences = page, page.preferences

    def html(self) -> str:
        """The ladder's next opponent is chosen, unless the last choice here was a level."""
        chosen = self._preferences[Preference.LEVEL]
        if not (self._preferences[Preference.PREFERS_LEVELS] and chosen in map(str, LEVELS)):
            chosen = self._page.store.suggested_opponent().key
        faces = {each.key: face_svg(each.key) + escape(each.name) for each in OPPONENTS}
        levels = {str(level): str(level) for level in LEVELS}
        return (
            _group("faces", tr("Opponent"), faces, chosen)
            + f"<div id='about-opponent' aria-live='polite'>{_about(chosen)}</div>"
            + _group("levels", tr("Or a plain level"), levels, chosen)
        )

    def draw(self) -> None:
        document = self._page.document
        document.find("#about-opponent").show(_about(document.field(FIELD).value))

    def take_seat(self) -> Seat:
        """The seat as chosen. A level is remembered for next time."""
        chosen = self._page.document.field(FIELD).value
        if chosen in LADDER_SEATS:
            self._preferences[Preference.PREFERS_LEVELS] = ""
            return LADDER_SEATS[chosen]
        self._preferences[Preference.LEVEL], self._preferences[Preference.PREFERS_LEVELS] = (
            chosen,
            "yes",
        )
        return computer(int(chosen))


def _group(style: str, legend: str, options_html: dict[str, str], chosen: str) -> str:
    labels = "".join(
        f"<label><input type='radio' name='{FIELD}' value='{value}'"
        f"{' checked' if value == chosen else ''}><span translate='no'>{markup}</span></label>"
        for value, markup in options_html.items()
    )
    return f"<fieldset class='choices {style}'><legend>{escape(legend)}</legend>{labels}</fieldset>"


def _about(chosen: str) -> str:
    if chosen in LADDER_SEATS:
        return paragraph(about(opponent_by_key(chosen)))
    name = level_name(int(chosen))
    return paragraph(tr("Level {level}, {name}. Games are not rated.", level=chosen, name=name))
