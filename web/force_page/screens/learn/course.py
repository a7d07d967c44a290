"""The lessons. Each keeps its idle pegs and bands near the rim, and the middle for its idea."""

from enum import Enum, auto
from typing import NamedTuple

from force_core import Game, read_record
from force_page.language import tr
from force_page.screens.learn import goals


class Chapter(Enum):
    FREEING = auto()
    CLEARING = auto()
    BLOCKING = auto()
    RACING = auto()
    LAYING = auto()


class Step(NamedTuple):
    """A lesson, which one right action passes, or a game, which a win passes."""

    number: int
    """Names it in links and stored progress, so it stays when the course's order changes."""
    chapter: Chapter
    record: str
    goal: goals.Goal | None = None
    """A game has none."""
    answer: str = ""
    """In a lesson, one right action, for whoever asks to be shown."""
    answer_shown: bool = False
    marked: tuple[str, ...] = ()
    """Holes that the task speaks of."""
    band_shown_alone: int | None = None
    opponent_replies: bool = False
    shows_blue_area: bool = False
    opponent: str = ""
    """In a game, the key of the character who plays Blue."""
    par: int = 1
    """The most tries in a lesson, or moves in a game, that earn three stars."""

    @property
    def is_game(self) -> bool:
        return self.goal is None

    @property
    def fragment(self) -> str:
        return f"#l{self.number}"

    @property
    def place(self) -> int:
        """Where it comes in the course, from 1."""
        return STEPS.index(self) + 1

    @property
    def game(self) -> Game:
        return read_record(f"force 1\n{self.record}")

    def stars(self, count: int) -> int:
        """For a pass that took `count` tries or moves."""
        return 3 if count <= self.par else 2 if count <= self.par + 2 else 1


class Words(NamedTuple):
    title: str
    task: str
    cheer: str
    praise: str


_CORNERS = "a2 a7 b1 b8 g1 g8 h2 h7"

# The bands stand in the order of play: Blue's and Red's top to bottom, then left to right.
STEPS = (
    Step(
        1,
        Chapter.FREEING,
        f"""pegs {_CORNERS} e1 f1 f4 e7
        band 1 a7+ a2+ 24
        band 3 f4- 22
        band 25 b1+ g1+ 16
        band 30 e7- 11""",
        goals.free_a_band,
        answer="f4-h3",
        answer_shown=True,
        band_shown_alone=1,
    ),
    Step(
        2,
        Chapter.FREEING,
        f"""pegs {_CORNERS} c1 f1 d4 d7
        band 1 a7+ a2+ 24
        band 6 d4+ 20
        band 25 b1+ g1+ 16
        band 29 d7- 12""",
        goals.free_a_band,
        answer="d4-g3",
    ),
    Step(
        3,
        Chapter.FREEING,
        f"""pegs {_CORNERS} b6 g6 c3 e3
        band 1 a7+ a2+ 24
        band 4 c3+ 21
        band 30 b6+ g6+ 11
        band 28 e3+ 13""",
        goals.free_a_band,
        answer="c3-g2",
        marked=("a4", "d6", "f6"),
    ),
    Step(
        7,
        Chapter.CLEARING,
        """pegs a2 a3 a6 a7 b1 f1 g1 h3 h7 g7 g5 e5
        band 1 a7+ a2+ 24
        band 3 g5- 22
        band 25 b1+ g1+ 16
        band 32 g7+ 9
        moves g7-h4 f1-h2""",
        goals.clear_a_peg,
        answer="g5-f7",
    ),
    Step(
        4,
        Chapter.BLOCKING,
        """pegs a5 a6 d8 e6 h5 g8 f8 c1 e1 f1 g7 g6
        band 8 h5- 17
        band 2 a6+ a5+ 23
        band 26 e6- 15
        band 31 d8- 10
        moves a6-g1 h5-d1""",
        goals.stop_the_win,
        answer="a5-c4",
        band_shown_alone=2,
        opponent_replies=True,
        shows_blue_area=True,
    ),
    Step(
        8,
        Chapter.RACING,
        """pegs a2 a7 h2 h7 b8 d8 f8 b1 d1 f1 c5 e4
        band 8 e4+ 17
        band 1 c5- 24
        band 25 b1+ f1+ 16
        band 32 b8- f8- 9""",
        goals.clear_and_block,
        answer="c5-g6",
        shows_blue_area=True,
    ),
    Step(
        5,
        Chapter.LAYING,
        f"pegs {_CORNERS} c6 f6 c3 f3",
        goals.hook_two_pegs,
        answer="4 f6- c3+ 20",
    ),
    Step(9, Chapter.LAYING, f"pegs {_CORNERS} e6 e4 f5 g5", goals.hide_pegs, answer="4 g5- 21"),
    Step(
        10,
        Chapter.LAYING,
        "pegs a2 a7 b1 b4 b8 d6 d3 e5 e4 f5 h7 h2",
        goals.sweep_wide,
        answer="3 h7- h2- 22",
    ),
    Step(
        11,
        Chapter.LAYING,
        "pegs b3 b6 c2 c7 c5 d4 d6 e3 e6 f5 g7 g2",
        goals.take_every_peg,
        answer="1 g7- g2- 24",
    ),
    Step(
        6,
        Chapter.LAYING,
        f"""pegs {_CORNERS} c1 f1 c8 f6
        band 1 a7+ a2+ 24
        band 4 f6- 21
        band 25 b1+ g1+ 16
        band 27 f6- 14""",
        goals.win,
        answer="f6-h5",
    ),
)


def words(step: Step) -> Words:
    return {
        1: Words(
            tr("Free a band"),
            tr("You are Red, and a peg is in your band’s way. Drag the peg along the arrow!"),
            tr("Snap!"),
            tr("Your band is straight and touches no peg: it is free."),
        ),
        2: Words(
            tr("Same symbol"),
            tr("Your pegs stand on suns. Tap an empty sun outside the red area."),
            tr("Sun for sun!"),
            tr("The spare always goes on the same symbol. The peg you took out is the next spare."),
        ),
        3: Words(
            tr("Covered holes"),
            tr(
                "The marked holes are under a band: closed! Move a gold-ringed peg to an open star."
            ),
            tr("Well spotted!"),
            tr("That star was open. A peg never goes in a hole under a band, whoever’s it is."),
        ),
        7: Words(
            tr("Pegs to clear"),
            tr("2 pegs are in your way, but only one touches. Move it out of the red area."),
            tr("Only 1 to clear!"),
            tr("Your band caught on the other peg. It was in your way all along: move it next."),
        ),
        4: Words(
            tr("Get in the way"),
            tr("Blue has only 1 peg to clear! Block: move a gold-ringed peg into the blue area."),
            tr("Blocked!"),
            tr("Your peg was in Blue’s way, so the band caught on it. That stopped the win!"),
        ),
        8: Words(
            tr("Clear and block"),
            tr("You both have 6 to clear. Take a peg out of your way, and put it in Blue’s!"),
            tr("Two in one!"),
            tr("Now you have 5 to clear, and Blue has 7. Moves like that win the race."),
        ),
        5: Words(
            tr("Lay a band"),
            tr("Tangle Blue’s band: drag from a top notch, round two pegs, to a bottom notch."),
            tr("What a tangle!"),
            tr("A full game starts like this: you place the pegs, then lay each other’s bands."),
        ),
        9: Words(
            tr("Hide pegs"),
            tr("Lay Blue’s band from top to bottom, with 3 pegs in its way that do not touch it."),
            tr("Well hidden!"),
            tr("Blue must clear those too. Go round pegs: touching each one only wastes elastic."),
        ),
        10: Words(
            tr("Sweep wide"),
            tr("Lay Blue’s band so that its area takes in 24 holes. Use the far pegs."),
            tr("What a sweep!"),
            tr("A wide area leaves Blue few safe holes, and gives you many to block in."),
        ),
        11: Words(
            tr("Use the corners"),
            tr("Put all 12 pegs in Blue’s way. Start and end by the corners of one side."),
            tr("All 12!"),
            tr("With its ends on one side, a single sweep takes in the whole board."),
        ),
        6: Words(
            tr("Win the game"),
            tr("Free both your bands to win. Just 1 peg to clear: move it out of their way!"),
            tr("You win!"),
            tr("Both your bands are free. You are ready for a real game."),
        ),
    }[step.number]


def chapter_name(chapter: Chapter) -> str:
    return {
        Chapter.FREEING: tr("First snaps"),
        Chapter.CLEARING: tr("Clear the way"),
        Chapter.BLOCKING: tr("Stop Blue"),
        Chapter.RACING: tr("Race to win"),
        Chapter.LAYING: tr("Make a tangle"),
    }[chapter]
