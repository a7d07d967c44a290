"""The clocks on the two players' cards."""

from force_page.language import tr, trn
from force_page.screen import Scope
from force_page.state.seats import HERE
from force_page.ui.controls import Button
from force_page.ui.names import seat_name

_LOW_SECONDS = 20
_NEWS_KEPT = 6


def until_next_second(milliseconds_left: int) -> int:
    """How long a running clock keeps the figure that it shows."""
    return milliseconds_left % 1000 or 1000


class ClockFaces:
    """It writes to the clocks alone, so a tick needs no `render`. They go when `scope` is left."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._warned: set[int] = set()
        self._is_shown = False

    def draw(
        self, left: tuple[int, int], running: int | None, button: Button | None = None
    ) -> None:
        """`left` is each player's time in milliseconds. `button` stands beside each clock."""
        scope, self._is_shown = self._scope, True
        scope.flag("data-timed")
        for player, milliseconds in enumerate(left, start=1):
            seconds, name = max(0, -(-milliseconds // 1000)), seat_name(scope.session, player)
            face, is_low = f"#seat-{player} .time", seconds <= _LOW_SECONDS
            scope.slot(face).show(f"{seconds // 60}:{seconds % 60:02}")
            scope.flag("aria-label", tr("{name}’s clock", name=name), on=face)
            scope.flag("data-running", "" if player == running else None, on=face)
            scope.flag("data-low", "" if is_low else None, on=face)
            scope.slot(f"#seat-{player} .clock-button").show_controls(str(button or ""))
            if is_low and seconds and player == running:
                self._warn(player, name, seconds)

    def hide(self) -> None:
        """Clocks that something else has drawn are left alone."""
        if self._is_shown:
            self._is_shown = False
            self._scope.flag("data-timed", None)

    def _warn(self, player: int, name: str, seconds: int) -> None:
        if player not in self._warned and self._scope.session.seats.of(player) == HERE:
            self._warned.add(player)
            warning = trn(
                "{name} has {count} second left.",
                "{name} has {count} seconds left.",
                seconds,
                name=name,
            )
            self._scope.page.document.find("#news").append_line(warning, _NEWS_KEPT)
