"""The pictures sheet."""

from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image

from core.samples import RECORD, SETUP
from force_core import read_record, write_link
from force_core.drawing.theme import Theme
from force_core.rules.study import Note, Study, path_of
from force_page.dialogs.share import pictures as controller
from page.test_study import show_study

GAME = read_record(RECORD).named("<b>Zoë&", "")
PATH = path_of(GAME)
SIDE_MOVE = next(move for move in GAME.up_to(18).position.legal_moves if move != PATH[2])
STUDY = (
    Study.of(GAME)
    .with_note(PATH[:2], Note(judgement="!", rings=((4, 4),)))
    .with_line(GAME.up_to(18).play(SIDE_MOVE))
)
SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def sheet(tab):
    """Open on the study's second move."""
    show_study(tab, STUDY, PATH[:2])
    open_pictures(tab)
    return tab


def open_pictures(tab):
    tab.from_menu("share")
    tab.press("pictures")


def choose(tab, **choices):
    tab.fill(**{f"picture-{name}": value for name, value in choices.items()})


def make_gif(tab):
    tab.press("export-gif")
    tab.clock.advance(10_000)
    return [(caption(svg), "class='note'" in svg, time) for svg, time in tab.pictures.drawn]


def caption(svg):
    return ElementTree.fromstring(svg).findall(f"{SVG}text")[-1].text


def alt_text(tab):
    return tab.document.field("alt-text").value


def test_share_leads_to_the_sheet_and_its_alt_text_can_be_copied(open_tab):
    tab = open_tab(write_link(GAME))
    open_pictures(tab)
    tab.press("copy-alt-text")
    assert tab.sharing.clipboard.startswith("A FORCE board after move 4, e4-b4. <b>Zoë& to move.")
    assert tab.text("#alt-text-copied") == "Copied."
    assert len(tab.all("#picture-preview img")) == 1
    assert not tab.all("#sheet b")


def test_a_png_has_the_marks_the_theme_the_font_and_the_alt_text(sheet):
    choose(sheet, theme="light")
    sheet.press("export-png")
    [(svg, _)] = sheet.pictures.drawn
    assert f"<g stroke='{Theme.LIGHT.colour('good')}'" in svg
    assert "base64,Zm9udA==" in ElementTree.fromstring(svg).find(f"{SVG}style").text
    png = Image.open(BytesIO(sheet.files.downloads["force.png"]))
    assert png.text == {"Description": alt_text(sheet)}
    assert alt_text(sheet).endswith("Ring round d4.")


def test_an_svg_has_the_alt_text_and_no_font(sheet):
    choose(sheet, format="svg")
    sheet.press("export-svg")
    svg = ElementTree.fromstring(sheet.files.downloads["force.svg"])
    assert (svg.find(f"{SVG}desc").text, svg.find(f"{SVG}style")) == (alt_text(sheet), None)


def test_a_gif_has_the_whole_line_unless_a_range_is_chosen(sheet):
    choose(sheet, format="gif")
    assert make_gif(sheet) == [
        ("<b>Zoë& to move", False, 1000),
        ("Move 1: h6-g8", False, 1000),
        ("Move 2: d8-c4!", True, 2000),
        ("Move 3: c3-d1", False, 1000),
        ("Move 4: e4-b4", False, 4000),
    ]
    gif = Image.open(BytesIO(sheet.files.downloads["force.gif"]))
    assert gif.info["comment"].decode() == alt_text(sheet)
    assert sheet.text("#picture-status") == "force.gif is ready."
    choose(sheet, first=3, last=2)  # The other end gives way.
    assert make_gif(sheet) == [("Move 1: h6-g8", False, 1000), ("Move 2: d8-c4!", True, 4000)]


def test_a_gif_follows_the_variation_on_the_board(tab):
    show_study(tab, STUDY, (*PATH[:2], SIDE_MOVE))
    open_pictures(tab)
    choose(tab, format="gif")
    assert make_gif(tab)[-1] == (f"Move 3: {SIDE_MOVE}", False, 4000)


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda tab: tab.press("stop-picture"),
        lambda tab: tab.dismiss_sheet(),
        lambda tab: choose(tab, theme="light"),
    ],
)
def test_a_gif_shows_progress_and_can_be_stopped(sheet, interrupt):
    choose(sheet, format="gif")
    sheet.press("export-gif")
    sheet.clock.advance(2000)
    assert sheet.text("#picture-progress") == "Drawing frame 3 of 5…"
    interrupt(sheet)
    sheet.clock.advance(10_000)
    assert (sheet.files.downloads, sheet.pictures.is_encoding) == ({}, False)
    assert not sheet.buttons("stop-picture")


def test_a_failure_is_reported(open_tab):
    tab = open_tab(write_link(GAME))
    tab.pictures.is_broken = True
    open_pictures(tab)
    tab.press("export-png")
    assert "could not make the picture" in tab.text("#picture-status")
    assert (tab.files.downloads, len(tab.buttons("export-png"))) == ({}, 1)


def test_a_long_game_starts_on_its_last_moves_and_refuses_more(open_tab, monkeypatch):
    monkeypatch.setattr(controller, "MAX_GIF_MOVES", 3)
    tab = open_tab(write_link(GAME))
    open_pictures(tab)
    choose(tab, format="gif")
    assert alt_text(tab).startswith("An animation of 3 moves: d8-c4,")
    assert not tab.all("[data-do='export-gif'][aria-disabled]")
    choose(tab, first=1)
    assert "at most 3 moves" in tab.text("#picture-status")
    assert tab.all("[data-do='export-gif'][aria-disabled]")


def test_there_is_no_gif_before_the_first_move(open_tab):
    tab = open_tab(write_link(read_record(SETUP)))
    open_pictures(tab)
    assert [each.get("value") for each in tab.all("[name='picture-format']")] == ["png", "svg"]
