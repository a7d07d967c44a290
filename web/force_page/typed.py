"""Playing a hole, a route or a move that was typed."""

from force_core import Placement, parse_action
from force_core.rules.board import Edge
from force_core.rules.position import Phase
from force_page.gestures.tool import Tool
from force_page.language import tr
from force_page.table import Table
from force_page.view.words import seat_name


def play_typed(table: Table, text: str) -> bool:
    """Returns whether `text` was taken. If not, the table says why."""
    tool = table.tool
    table.tell("")
    if type(tool) is Tool and not table.position.outcome:
        table.tell(_why_not_now(table), refused=True)
        return False
    with table.explaining():
        action = parse_action(text)
        if isinstance(action, Placement) and table.position.phase is Phase.PLAY:
            table.activate(action.hole)  # Half a move, as a tap is.
        else:
            table.play(action)
    return table.tool is not tool or not table.refused


def _why_not_now(table: Table) -> str:
    if table.computers_turn:
        return tr("It is {name}’s turn.", name=seat_name(table, table.position.turn))
    return tr("Nothing can be played just now.")


def how_to_type(table: Table) -> str:
    if table.position.phase is Phase.PEGS:
        return tr("Type a hole, such as d4, then press Enter.")
    if table.position.phase is Phase.BANDS:
        return tr("Type a notch, pegs and a notch, such as 3 d5- c3+ 23. Plus is anticlockwise.")
    return tr("Type the peg and its new hole, such as d5-b4, then press Enter.")


def example(table: Table) -> str:
    position = table.position
    if position.phase is Phase.BANDS:
        return "3 d5- c3+ 23" if position.next_band_edge is Edge.TOP else "27 c3- e2+ 14"
    return "d4" if position.phase is Phase.PEGS else "d5-b4"
