"""The game for children. docs/training.md says how it was chosen."""

from force_core.rules.board import Board
from force_core.rules.variant import Variant

JUNIOR_BOARD = Board("MSXPET/XPETMS/ETMSXP/SMPXTE/PXTESM/TESMPX")
JUNIOR = Variant(JUNIOR_BOARD, pegs=8, stretch=(12, 12))
