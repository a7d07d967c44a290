from xml.etree import ElementTree

from core.samples import vector_games
from force_cli.catalogues import languages
from force_core import Game, Move
from force_core.drawing import board_svg, position_svg
from force_core.drawing.arrows import note_marks
from force_core.drawing.description import alt_text
from force_core.drawing.theme import Theme
from force_core.rules.study import Note

GAME = vector_games()[0]
NOTE = Note("Not drawn.", "!", (Move((4, 4), (5, 6)),), ((3, 3), (2, 5)))
SVG = "{http://www.w3.org/2000/svg}"


def test_the_alt_text_gives_the_move_the_turn_the_pegs_the_race_and_the_marks():
    assert alt_text(GAME.up_to(17), NOTE, shows_race=True) == (
        "A FORCE board after move 1, d3-a2! Blue to move. 12 pegs: a2, a4, c3, c6, d4, d5, "
        "e1, e2, e3, g3, h2, h4. Red’s bands touch c3, c6, d4, d5, e1, e2, e3, g3. Blue’s "
        "bands touch c6, d5, e2, e3, g3, h2, h4. To clear: Red 8, Blue 11. Arrow from d4 to"
        " e6. Rings round b5, c3."
    )


def test_the_alt_text_in_french():
    assert alt_text(GAME.up_to(17), NOTE, languages()["fr"]) == (
        "Un plateau de FORCE après le coup 1, d3-a2! Bleu doit jouer. 12 chevilles\xa0: a2, "
        "a4, c3, c6, d4, d5, e1, e2, e3, g3, h2, h4. Rouge\xa0: ses fils touchent c3, c6, d4, "
        "d5, e1, e2, e3, g3. Bleu\xa0: ses fils touchent c6, d5, e2, e3, g3, h2, h4. Flèche de"
        " d4 à e6. Cercles autour de b5, c3."
    )


def test_the_alt_text_of_a_finished_game_names_the_winner_and_no_race():
    text = alt_text(GAME.named("Ada", "Bo"), shows_race=True)
    assert f" {('Ada', 'Bo')[GAME.position.outcome.winner - 1]} wins! " in text
    assert "clear" not in text


def test_both_stills_draw_the_marks():
    assert note_marks(NOTE) in board_svg(GAME, note=NOTE)
    assert Theme.LIGHT.painted(note_marks(NOTE)) in position_svg(GAME, theme=Theme.LIGHT, note=NOTE)


def test_a_description_stays_text():
    text = alt_text(Game().named("</desc><b>&", ""))
    svg = ElementTree.fromstring(position_svg(Game(), description=text))
    assert svg.find(f"{SVG}desc").text == "A FORCE board. </desc><b>& to place a peg."
