"""The short, illustrated rules. Each picture is a legal position, drawn like any other."""

from force_core import Game, Move, read_record
from force_core.drawing.arrows import advice_arrow
from force_core.drawing.backdrop import view_box
from force_core.drawing.markup import escape
from force_core.drawing.pictures import position_layers, themed
from force_core.drawing.race import areas_to_clear
from force_core.rules.board import CLASSIC_BOARD
from force_page.language import tr
from force_page.screen import Dialog, Screen
from force_page.state.commands import Command
from force_page.ui.controls import paragraph
from force_page.ui.text import text_html

EXAMPLE = """force 1
pegs d5 f6 e4 g3 a7 e2 g7 a4 h5 c1 f1 d8
band 6 g7- g3- 19
band 2 d5- 23
band 27 e2+ 15
band 30 f6- 12
"""
RACE = """force 1
pegs c5 e4 b8 f8 d1 f1 a2 h7 d7 e7 d3 e2
band 8 e4+ 17
band 1 c5- 24
band 25 d1+ f1+ 16
band 32 b8- f8- 9
"""
CLEAR_AND_BLOCK = Move((3, 5), (7, 6))
_WHOLE = view_box(CLASSIC_BOARD)
_CLOSE_UP = "130 -50 530 530"


def figures() -> dict[str, str]:
    """The illustrations, by file name. The build writes them into the site."""
    game = read_record(EXAMPLE)
    start = game.position
    race = read_record(RACE).position
    lift = Move((4, 5), (6, 7))
    return {
        "pegs.svg": _figure(game.up_to(12), _CLOSE_UP),
        "bands.svg": _figure(game, _WHOLE),
        "move.svg": themed(_CLOSE_UP, position_layers(start) + advice_arrow(lift)),
        "moved.svg": _figure(game.play(lift), _CLOSE_UP),
        "race.svg": themed(_WHOLE, position_layers(race, shows_race=True)),
        "block.svg": themed(
            _WHOLE,
            position_layers(race, shows_race=True)
            + areas_to_clear(race, 2)
            + advice_arrow(CLEAR_AND_BLOCK),
        ),
    }


def _figure(game: Game, view_box: str) -> str:
    return themed(view_box, position_layers(game.position))


def _section(figure: str, title: str, *paragraphs: str) -> str:
    return (
        f"<section class='rule'><img src='figures/{figure}.svg' alt='' width='240' height='240'>"
        f"<div><h3>{escape(title)}</h3>{''.join(map(paragraph, paragraphs))}</div></section>"
    )


def _points(title: str, *points: str) -> str:
    items = "".join(f"<li>{text_html(point)}</li>" for point in points)
    return f"<details><summary>{escape(title)}</summary><ul>{items}</ul></details>"


def rules_title() -> str:
    return tr("How to play")


def rules_html() -> str:
    return "".join(
        (
            paragraph(tr("Be the first to free both of your elastic bands."), "lead"),
            _section(
                "pegs",
                tr("1. Place the pegs"),
                tr("Take turns to put six pegs each in any holes."),
            ),
            _section(
                "bands",
                tr("2. Tangle your opponent’s bands"),
                tr(
                    "Lay one from top to bottom and one from left to right, notch to notch,"
                    " round as many pegs as it will stretch."
                ),
            ),
            _section(
                "move",
                tr("3. Move a peg off your bands"),
                tr(
                    "Drag a peg that touches one of your bands to an empty hole with the same"
                    " symbol."
                ),
                tr("A hole under a band is closed."),
                tr(
                    "The leaflet makes the same move with the spare: it goes into the hole, and"
                    " your peg comes out. That works here too."
                ),
            ),
            _section(
                "moved",
                tr("4. Free both bands to win"),
                tr(
                    "The bands snap tight, and may catch on other pegs. A band is free when it is"
                    " straight and touches no peg."
                ),
            ),
            _section(
                "race",
                tr("Who is ahead?"),
                tr(
                    "A band must reach its dotted line. Every peg in the tinted area between them,"
                    " or on the line, is in your way, even if it does not touch yet."
                ),
                tr("Those are your pegs to clear. Red has 4 here. Fewer is better!"),
            ),
            _section(
                "block",
                tr("Clear and block"),
                tr(
                    "Take a peg out of your area and put it in your opponent’s: one fewer for you"
                    " to clear, and one more for them."
                ),
                tr("The race is only an aid, not a rule. Settings can switch it off."),
            ),
            _points(
                tr("Reading the board"),
                tr("A peg with a gold ring can be lifted."),
                tr(
                    "A peg ringed in your colour is in your way. Press the number on your"
                    " opponent’s card to see theirs."
                ),
                tr(
                    "Lift a peg, and its good holes turn green: a tick clears a peg, a plus gives"
                    " your opponent one more, and a star wins. A warning triangle loses."
                ),
                tr("A peg’s head takes the colours of the bands that it holds."),
                tr("A faded hole is under a band, and closed."),
                tr("Bands that run together show as a twist."),
            ),
            _points(
                tr("Ways to lay a band"),
                tr("Drag from a notch and weave between the pegs to a notch on the far edge."),
                tr("Or tap two notches, then pull the band over pegs."),
                tr(
                    "Or only tap: a notch, each peg in turn, then the far notch. Tap the last peg"
                    " again for a loop or a coil, and an empty hole to lead the band through it."
                ),
                tr("To follow one band on a crowded board, tap its end or its badge."),
            ),
            _points(
                tr("What the 1977 leaflet says, and what we decided"),
                tr(
                    "The leaflet gives the pieces, the set-up, the move and the win. It shows no"
                    " board: this one is our reconstruction. The points below are ours too."
                ),
                tr("Pegs are placed one at a time, and then belong to nobody."),
                tr(
                    "Red places and lays first, so Blue makes the first move, straight after"
                    " laying the last band. In a quick start, Red moves first."
                ),
                tr(
                    "A band stretches to 24 at most, where 9 crosses the board. It must touch a"
                    " peg, and its notches need not face each other."
                ),
                tr("The peg that you take out must touch your band. Just grazing it counts."),
                tr("Holes under a band are closed, so that every game comes to an end."),
                tr(
                    "If you have no move at all, you may use an open hole of any symbol. If no"
                    " hole is open, the game is drawn."
                ),
                tr(
                    "You win even if your opponent’s move frees your bands. If one move frees all"
                    " four, the mover wins."
                ),
            ),
        )
    )


class Rules(Dialog):
    def open(self, opener: Command, screen: Screen) -> None:
        self.page.sheet.show(opener, rules_title(), rules_html())
