"""The course: its steps in order, and their words. docs/training.md says how it is graded."""

from enum import Enum, auto
from typing import NamedTuple

from force_core import Game, read_record
from force_page.language import tr
from force_page.screens.learn import goals
from force_page.screens.learn.positions import RECORDS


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
        return read_record(f"force 3\n{RECORDS[self.number]}")

    def stars(self, count: int) -> int:
        """For a pass that took `count` tries or moves."""
        return 3 if count <= self.par else 2 if count <= self.par + 2 else 1


class Words(NamedTuple):
    title: str
    task: str
    cheer: str = ""
    """A game has no cheer or praise: it ends with its result."""
    praise: str = ""


STEPS = (
    Step(1, Chapter.FREEING, goals.free_a_band, "f4-h3", answer_shown=True, band_shown_alone=1),
    Step(12, Chapter.FREEING, goals.clear_a_peg, "c5-d2"),
    Step(2, Chapter.FREEING, goals.clear_a_peg, "d4-g3"),
    Step(3, Chapter.FREEING, goals.clear_a_peg, "c3-g2", marked=("a4", "d6", "f6")),
    Step(6, Chapter.FREEING, goals.win, "f6-h5"),
    Step(13, Chapter.FREEING, opponent="luna", par=2),
    Step(7, Chapter.CLEARING, goals.clear_a_peg, "g5-f7"),
    Step(14, Chapter.CLEARING, goals.clear_a_peg, "g5-h2"),
    Step(16, Chapter.CLEARING, opponent="luna", par=3),
    Step(15, Chapter.CLEARING, goals.clear_a_peg, "d2-g1"),
    Step(17, Chapter.CLEARING, goals.clear_a_peg, "e7-b8"),
    Step(18, Chapter.CLEARING, opponent="luna", par=5),
    Step(19, Chapter.BLOCKING, goals.block, "g4-d3", shows_blue_area=True),
    Step(
        4,
        Chapter.BLOCKING,
        goals.stop_the_win,
        "a5-c4",
        band_shown_alone=2,
        opponent_replies=True,
        shows_blue_area=True,
    ),
    Step(20, Chapter.BLOCKING, goals.win, "e4-b4"),
    Step(
        21,
        Chapter.BLOCKING,
        goals.clear_without_helping,
        "c6-f5",
        marked=("c2",),
        shows_blue_area=True,
    ),
    Step(22, Chapter.BLOCKING, opponent="luna", par=5),
    Step(8, Chapter.RACING, goals.clear_and_block, "c5-g6", shows_blue_area=True),
    Step(23, Chapter.RACING, opponent="luna", par=6),
    Step(24, Chapter.RACING, goals.clear_and_block, "f7-a7", shows_blue_area=True),
    Step(25, Chapter.RACING, opponent="luna", par=8),
    Step(26, Chapter.RACING, goals.clear_a_loop, "g6-c5", marked=("g6",)),
    Step(27, Chapter.RACING, opponent="luna", par=9),
    Step(5, Chapter.LAYING, goals.hook_two_pegs, "4 f6- c3+ 20"),
    Step(28, Chapter.LAYING, goals.hook_two_pegs, "28 c6- f3+ 13"),
    Step(9, Chapter.LAYING, goals.hide_pegs, "4 g5- 21"),
    Step(10, Chapter.LAYING, goals.sweep_wide, "3 h7- h2- 22"),
    Step(29, Chapter.LAYING, opponent="luna", par=5),
    Step(11, Chapter.LAYING, goals.take_every_peg, "1 g7- g2- 24"),
    Step(30, Chapter.LAYING, opponent="luna", par=7),
)


def words(step: Step) -> Words:
    return {
        1: Words(
            tr("Free a band"),
            tr("You are Red. Drag the peg along the arrow, or anywhere that frees your band!"),
            tr("Snap!"),
            tr("Your band is straight and touches no peg: it is free."),
        ),
        12: Words(
            tr("Two red bands"),
            tr("No arrow now. Drag a peg out of the red area."),
            tr("Snap!"),
            tr("One band is free, with one to go."),
        ),
        2: Words(
            tr("Same symbol"),
            tr("Drag a peg from its sun to a sun out of the red area."),
            tr("Sun for sun!"),
            tr("A peg always goes to the same symbol."),
        ),
        3: Words(
            tr("Covered holes"),
            tr("The marked holes are under a band: closed! Drag a peg out of the red area."),
            tr("Well spotted!"),
            tr("That star was open. A peg never goes under a band."),
        ),
        6: Words(
            tr("Win the game"),
            tr("Just 1 peg holds both your bands. Drag the peg away to win!"),
            tr("You win!"),
            tr("Both your bands are free. You are ready for a real game."),
        ),
        13: Words(
            tr("First game"), tr("A real game! Drag pegs to free both your bands before Luna does.")
        ),
        7: Words(
            tr("Pegs to clear"),
            tr("2 pegs are in your way, but only one touches. Drag it out of the red area."),
            tr("Only 1 to clear!"),
            tr("Your band caught on the other peg. It was in your way all along."),
        ),
        14: Words(
            tr("On a slant"),
            tr("These bands lean. Drag a peg out of the red area."),
            tr("Snap!"),
            tr("A free band may lean. It only has to touch no peg."),
        ),
        16: Words(tr("Three pegs"), tr("Free both your bands before Luna does!")),
        15: Words(
            tr("Look first"),
            tr("Few holes are safe here. Drag a peg out of the red area."),
            tr("Well spotted!"),
            tr("A peg that stays in the red area must move again."),
        ),
        17: Words(
            tr("The spare"),
            tr("Get a peg out of the red area. Try the leaflet’s way: tap the hole, then the peg."),
            tr("The same move!"),
            tr("In the leaflet, a spare peg goes in, then yours comes out. Dragging does both."),
        ),
        18: Words(tr("Four pegs"), tr("Free both your bands before Luna does!")),
        19: Words(
            tr("A peg for Blue"),
            tr("Slow Blue down! Drag a peg into the blue area."),
            tr("Blocked!"),
            tr("Now Blue has one more peg to clear."),
        ),
        4: Words(
            tr("Get in the way"),
            tr("Blue has only 1 peg to clear! Drag a peg into the blue area."),
            tr("Blocked!"),
            tr("Your peg was in Blue’s way, so the band caught on it. That stopped the win!"),
        ),
        20: Words(
            tr("Win first"),
            tr("Blue is nearly free, but so are you. Drag the peg away to win!"),
            tr("You win!"),
            tr("When you can win, there is no need to block."),
        ),
        21: Words(
            tr("A shared peg"),
            tr("Leave the marked peg: it holds Blue too. Drag the other out of the red area."),
            tr("No help for Blue!"),
            tr("Let Blue move the pegs that you share."),
        ),
        22: Words(tr("Five pegs"), tr("Free both your bands, and put pegs in Luna’s way!")),
        8: Words(
            tr("Clear and block"),
            tr("You both have 6 to clear. Drag a peg out of the red area, into the blue area!"),
            tr("Two in one!"),
            tr("Now you have 5 to clear, and Blue has 7. Moves like that win the race."),
        ),
        23: Words(tr("Six pegs"), tr("Free both your bands before Luna does!")),
        24: Words(
            tr("Catch up"),
            tr("Blue is about to win! Drag a peg out of the red area, into the blue area."),
            tr("Two in one!"),
            tr("You stopped the win, and cleared a peg too."),
        ),
        25: Words(tr("Seven pegs"), tr("Free both your bands before Luna does!")),
        26: Words(
            tr("A loop"),
            tr("Your band loops round the marked peg. Drag that peg out of the red area."),
            tr("Unwound!"),
            tr("A loop looks tricky, but it is still just one peg."),
        ),
        27: Words(tr("Eight pegs"), tr("Free both your bands before Luna does!")),
        5: Words(
            tr("Lay a band"),
            tr("Tangle Blue’s band: drag from a top notch, round two pegs, to a bottom notch."),
            tr("What a tangle!"),
            tr("A full game starts like this: you place the pegs, then lay each other’s bands."),
        ),
        28: Words(
            tr("Side to side"),
            tr("Blue’s other band: drag from a left notch, round two pegs, to a right notch."),
            tr("What a tangle!"),
            tr("Each player has one band down the board, and one across."),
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
        29: Words(
            tr("Lay and play"),
            tr("Tangle Luna’s bands, then race! Drag from a top notch, round pegs, to the bottom."),
        ),
        11: Words(
            tr("Use the corners"),
            tr("Put all 12 pegs in Blue’s way. Start and end by the corners of one side."),
            tr("All 12!"),
            tr("With its ends on one side, a single sweep takes in the whole board."),
        ),
        30: Words(
            tr("A full game"),
            tr("Place the pegs, lay the bands, then race! Tap any hole to start."),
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
