"""Driving a table as a finger would, with no browser."""

from force_core import read_record
from force_core.rules.board import HOLES_BY_NAME, NOTCHES
from force_page.gestures.pointer import PointerTracker, Sample
from force_page.table import Table

PEGS = "force 1\npegs d5 f6 c3 g3 b7 e2 g7 a4 h5 c1 f1 d8\n"
SETUP = PEGS + "band 6 g7- g3- 19\nband 2 d5- 23\nband 27 c3- e2+ 14\nband 30 f6- 12\n"
SUPPLY = (2, 11)


def point(spot):
    if isinstance(spot, str):
        return HOLES_BY_NAME[spot]
    return NOTCHES[spot] if isinstance(spot, int) else spot


class Finger:
    def __init__(self, record="force 1", table=None):
        self.table = table or Table()
        if table is None:
            self.table.open(read_record(record))
        self.tracker = PointerTracker(self.table)
        self._at = None

    @property
    def last(self):
        return str(self.table.last_action)

    def down(self, spot):
        self._at = point(spot)
        self.tracker.down(Sample(1, [self._at]), from_supply=spot == SUPPLY)

    def move(self, *spots):
        for spot in spots:
            self._at = point(spot)
            self.tracker.move(Sample(1, [self._at]))

    def up(self):
        self.tracker.up(Sample(1, [self._at]))

    def tap(self, *spots):
        for spot in spots:
            self.down(spot)
            self.up()

    def drag(self, start, *spots):
        self.down(start)
        self.move(*spots)
        self.up()
