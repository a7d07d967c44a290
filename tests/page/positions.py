"""Positions that many of the page's tests start from."""

PEGS = "force 1\npegs d5 f6 c3 g3 b7 e2 g7 a4 h5 c1 f1 d8\n"
SETUP = PEGS + "band 6 g7- g3- 19\nband 2 d5- 23\nband 27 c3- e2+ 14\nband 30 f6- 12\n"
