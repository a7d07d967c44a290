"""Where each step starts, by its number: a record, less its first line.

The bands stand in the order of play: Blue's and Red's top to bottom, then left to right.
"""

RECORDS = {
    1: """pegs a2 a7 b1 b8 g1 g8 h2 h7 e1 f1 f4 e7
        band 1 a7+ a2+ 24
        band 3 f4- 22
        band 25 b1+ g1+ 16
        band 30 e7- 11""",
    2: """pegs a2 a7 b1 b8 g1 g8 h2 h7 c1 f1 d4 d7
        band 1 a7+ a2+ 24
        band 6 d4+ 20
        band 25 b1+ g1+ 16
        band 29 d7- 12""",
    3: """pegs a2 a7 b1 b8 g1 g8 h2 h7 b6 g6 c3 e3
        band 1 a7+ a2+ 24
        band 4 c3+ 21
        band 30 b6+ g6+ 11
        band 28 e3+ 13""",
    4: """pegs a5 a6 d8 e6 h5 g8 f8 c1 e1 f1 g7 g6
        band 8 h5- 17
        band 2 a6+ a5+ 23
        band 26 e6- 15
        band 31 d8- 10
        moves a6-g1 h5-d1""",
    5: "pegs a2 a7 b1 b8 g1 g8 h2 h7 c6 f6 c3 f3",
    6: """pegs a2 a7 b1 b8 g1 g8 h2 h7 c1 f1 c8 f6
        band 1 a7+ a2+ 24
        band 4 f6- 21
        band 25 b1+ g1+ 16
        band 27 f6- 14""",
    7: """pegs a2 a3 a6 a7 b1 f1 g1 h3 h7 g7 g5 e5
        band 1 a7+ a2+ 24
        band 3 g5- 22
        band 25 b1+ g1+ 16
        band 32 g7+ 9
        moves g7-h4 f1-h2""",
    8: """pegs a2 a7 h2 h7 b8 d8 f8 b1 d1 f1 c5 e4
        band 8 e4+ 17
        band 1 c5- 24
        band 25 b1+ f1+ 16
        band 32 b8- f8- 9""",
    9: "pegs a2 a7 b1 b8 g1 g8 h2 h7 e6 e4 f5 g5",
    10: "pegs a2 a7 b1 b4 b8 d6 d3 e5 e4 f5 h7 h2",
    11: "pegs b3 b6 c2 c7 c5 d4 d6 e3 e6 f5 g7 g2",
    12: """rules pegs 4
        turn 1
        pegs g2 d7 g5 c5
        band 6 d7+ 20
        band 2 c5- 22
        band 30 g5+ 11
        band 27 g2+ 14""",
    13: """rules pegs 6
        pegs d6 e2 d4 f5 b7 b4
        band 7 d4+ 18
        band 1 b4- 24
        band 28 e2+ 14
        band 32 b7+ 9""",
    14: """rules pegs 4
        turn 1
        pegs c2 g5 d5 d7
        band 2 c2- 24
        band 4 g5- 17
        band 29 d7- 11
        band 30 g5+ 15""",
    15: """rules pegs 6
        turn 1
        pegs f4 b5 f7 d5 b7 d2
        band 4 f4- 20
        band 3 d5- d2- 22
        band 28 d2+ 14
        band 30 d2+ f4+ 11""",
    16: """rules pegs 6
        pegs e3 g4 g7 c5 c3 e7
        band 4 c5+ c3+ 21
        band 8 g4+ e3+ 17
        band 28 g7- 12
        band 29 e7- 11""",
    17: """rules pegs 6
        turn 1
        pegs g4 b2 e7 c4 f2 e5
        band 4 c4+ b2+ 21
        band 8 e7+ 18
        band 27 f2+ 14
        band 30 e5+ g4+ 11""",
    18: """rules pegs 8
        pegs g4 e7 e4 b2 f2 c4 a4 g6
        band 4 a4+ 20
        band 3 g4- 21
        band 32 g6+ 9
        band 27 b2+ f2+ 14""",
    19: """rules pegs 6
        turn 1
        pegs g4 e2 d4 b3 e7 g7
        band 3 e2- 21
        band 6 g7- g4- 18
        band 28 b3+ e2+ 14
        band 29 e7- g7- 12""",
    20: """rules pegs 4
        turn 1
        pegs c5 c2 e4 f7
        band 2 c2- 23
        band 4 e4- 22
        band 27 14
        band 25 16""",
    21: """rules pegs 6
        turn 1
        pegs c6 f4 g6 e2 g2 c2
        band 6 c2+ 20
        band 4 c6+ c2+ 21
        band 31 g6+ 11
        band 27 f4- 14""",
    22: """rules pegs 8
        pegs g7 f5 e2 b6 g1 e7 h5 b3
        band 1 f5- 24
        band 3 f5- g1- 21
        band 28 e7- h5- 13
        band 29 b6- g7- 11""",
    23: """rules pegs 10
        pegs f5 g6 e4 b2 b5 b7 f2 g1 g4 d8
        band 3 g1- 22
        band 1 d8- b5- 24
        band 29 e4+ g4+ 11
        band 27 b2+ g1+ 14""",
    24: """rules pegs 6
        turn 1
        pegs f2 c7 d3 e5 f7 b4
        band 1 b4- 24
        band 5 c7+ 21
        band 28 12
        band 30 c7- f7- 10""",
    25: """rules pegs 10
        pegs b6 d2 g2 e7 d8 c4 h4 a2 e3 c7
        band 6 e7+ e3+ a2+ 19
        band 5 h4- g2- 21
        band 25 a2- b6- 16
        band 29 b6- c7- d8- 12""",
    26: """rules pegs 8
        turn 1
        pegs c1 b7 g3 e5 e2 e7 b4 g6
        band 4 b7+ b4+ 21
        band 5 g6-1 g3- 19
        band 29 g6- 13
        band 28 c1+ e2+ 14""",
    27: """pegs b3 b1 c5 g2 f7 e4 a4 b6 d8 g8 c2 d6
        band 6 c5+ c2+ 20
        band 5 g8- f7- g2- 21
        band 27 a4- d8- g8- 13
        band 30 b1+ b3+ g2+ 12""",
    28: """pegs a2 a7 b1 b8 g1 g8 h2 h7 c6 f6 c3 f3
        band 1 a7+ a2+ 24
        band 8 h7- h2- 17""",
    29: """rules pegs 10 first 2
        pegs b2 b7 c4 d6 e3 f5 g2 g7 c6 f3""",
    30: "rules first 2",
}
