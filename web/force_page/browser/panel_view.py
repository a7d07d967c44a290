"""Keeping everything round the board in step with the table."""

from force_core import Game, Move
from force_core.rules.position import opponent
from force_page.browser.dom import Controls, Element, Region, by_id, next_frame
from force_page.browser.fitted_text import FittedText
from force_page.language import in_use
from force_page.table import Table
from force_page.view import console, seats


class ConsoleView:
    """A prompt, a meter and buttons. In table mode each player has one."""

    def __init__(self, table: Table, element: Element) -> None:
        self._table = table
        self._prompt = FittedText(element.querySelector(".prompt"))
        self._meter = Region(element.querySelector(".meter-slot"))
        self._has_meter = False
        self._actions = Controls(element.querySelector(".actions"))

    def clear(self) -> None:
        self._has_meter = False
        self.draw_meter()
        self._actions.show("")

    def draw_meter(self) -> None:
        self._meter.show(console.meter_html(self._table) if self._has_meter else "")

    def draw(self, viewer: int | None) -> None:
        table = self._table
        waiting = viewer == opponent(table.position.turn) and not table.position.outcome
        self._has_meter = not waiting
        self.draw_meter()
        self._actions.show(console.actions_html(table, waiting))
        self._prompt.show(console.prompt_html(table, waiting))  # Last: it measures the page.


class PanelView:
    def __init__(self, table: Table) -> None:
        self.facing = False
        """Table mode: the players sit on opposite sides of the screen."""
        self.near_player = 1
        self._table = table
        self._root = Region(by_id("game"))
        self._seats = {player: Controls(by_id(f"seat-{player}")) for player in (1, 2)}
        self._near = ConsoleView(table, by_id("console"))
        self._far = ConsoleView(table, by_id("far-console"))
        self._moves = Controls(by_id("moves"))
        self._place = table.sitting, table.cursor
        self._waiting = False
        self._listed: tuple[Game, int, int, str] | None = None

    @property
    def _shows_facing(self) -> bool:
        return self.facing and not self._table.guide.fragment  # An exercise is for one.

    def draw(self) -> None:
        table, position = self._table, self._table.position
        leading = position.outcome.winner if position.outcome else position.turn
        self._root.set("data-phase", position.phase)
        self._root.set("data-turn", str(leading or ""))
        self._root.set("data-bare", "" if table.is_bare else None)
        self._root.set("data-near", str(self.near_player) if self._shows_facing else None)
        place = table.sitting, table.cursor
        moved = isinstance(table.last_action, Move) and self._place == (place[0], place[1] - 1)
        self._place = place
        if moved and not self._waiting:
            self._waiting = True
            next_frame(self._draw_panels)  # The board answers first. Its bands rest for a moment.
        elif not self._waiting:
            self._draw_panels()

    def draw_meters(self) -> None:
        self._near.draw_meter()
        self._far.draw_meter()

    def _draw_panels(self, _: float = 0) -> None:
        self._waiting = False
        table, facing = self._table, self._shows_facing
        for player, seat in self._seats.items():
            seat.show(seats.seat(table, player))
            seat.set("data-state", seats.seat_state(table, player))
        self._near.draw(self.near_player if facing else None)
        if facing:
            self._far.draw(opponent(self.near_player))
        else:
            self._far.clear()
        if self._listed != (listed := (table.game, table.cursor, table.sitting, in_use().code)):
            self._listed = listed
            next_frame(self._draw_moves)  # Nobody waits for the list, so the board goes first.

    def _draw_moves(self, _: float) -> None:
        table = self._table
        moves = "" if table.guide.fragment else console.moves_html(table.game, table.cursor)
        if self._moves.show(moves):
            self._reveal_current_move()

    def _reveal_current_move(self) -> None:
        # Not scrollIntoView, which would also scroll a page that this one is embedded in.
        moves = self._moves.element
        if current := moves.querySelector("[aria-current]"):
            moves.scrollLeft = current.offsetLeft - (moves.clientWidth - current.offsetWidth) / 2
            moves.scrollTop = current.offsetTop - (moves.clientHeight - current.offsetHeight) / 2
