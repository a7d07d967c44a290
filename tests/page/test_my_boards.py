"""Keeping, sharing and printing boards."""

from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image

from fake_browser.tab import store_of
from force_cli.raster import _draw
from force_core import Game, Placement, write_link
from force_core.formats.board_link import write_board_link
from force_core.rules.board import SIDES, Board
from force_core.rules.handicap import Handicap, with_handicap
from force_core.rules.variant import Variant
from force_page.dialogs.printing.drawing import outer_size
from force_page.state.seats import AWAY, Seats, ladder_seat
from force_page.state.usual_variant import usual_variant
from page.test_board_editor import open_my_boards
from printed_pdf import PAPERS, assert_true_scale

TINY = Board(".MPE./SXTMP/ESXTM/PESXT/.MPE.")
OTHER = Board("MMMMM/PPPPP/EEEEE/SSSSS/XXXXX/TTTTT")
LINK = write_board_link("Tiny", TINY)
GAME = Game().play(Placement((4, 4)))


def kept(tab):
    return [saved[1:] for saved in store_of(tab.storage).boards.all()]


def keep(tab, name="Tiny", board=TINY):
    tab.follow(write_board_link(name, board))
    tab.press("keep-board")


def test_a_link_shows_its_board_and_stores_nothing_until_keep(open_tab):
    tab = open_tab(LINK)
    assert tab.text(".one-board h3") == "Tiny"
    assert tab.buttons("new-game-on", LINK)
    tab.reload()
    assert kept(tab) == []
    tab.press("keep-board")
    tab.follow(LINK)
    assert not tab.buttons("keep-board")
    assert kept(tab) == [("Tiny", TINY)]


def test_a_linked_board_is_played_by_the_rules_that_it_is_printed_with(open_tab):
    tab = open_tab(LINK)
    tab.press("print-board")
    pegs, stretch = (int(tab.document.field(f"print-{n}").value) for n in ("pegs", "stretch"))
    tab.press("show-boards")
    tab.press("new-game-on")
    tab.press("full-game")
    assert tab.game.variant == Variant(TINY, pegs, (stretch, stretch)).for_full_game


def test_a_linked_board_keeps_its_name_without_being_kept(open_tab):
    tab = open_tab(LINK)
    tab.press("new-game-on")
    assert tab.text(f"[name='board'] [value='{TINY.rows}']") == "Tiny"
    tab.press("full-game")
    tab.from_menu("boards")
    assert tab.text(".boards bdi") == "Tiny Classic board"
    tab.press("show-boards")
    assert kept(tab) == []
    tab.press("keep-board")
    assert kept(tab) == [("Tiny", TINY)]


@pytest.mark.parametrize(
    ("fields", "other", "names"),
    [
        ({"opponent": "computer", "computer": "hydra"}, ladder_seat("hydra"), ("", "")),
        ({"opponent": "message", "player1": "Ada", "player2": "Bo"}, AWAY, ("Ada", "Bo")),
    ],
)
def test_new_game_keeps_its_choices_across_a_visit_to_my_boards(tab, fields, other, names):
    keep(tab)
    tab.visit("play")
    tab.press("new-game")
    tab.fill(**fields, side=2, handicap=Handicap.SMALL)
    tab.press("boards")
    tab.press("show-boards", LINK)
    tab.press("new-game-on")
    tab.press("full-game")
    assert (tab.page.session.seats, tab.game.names) == (Seats.against(other, 2), names)
    assert tab.game.variant == with_handicap(usual_variant(TINY), Handicap.SMALL, 1).for_full_game


def test_a_board_of_the_same_name_overwrites_nothing(tab):
    keep(tab)
    keep(tab, board=OTHER)
    assert kept(tab) == [("Tiny", TINY), ("Tiny", OTHER)]


def test_a_link_leaves_the_game_where_it_was(open_tab):
    tab = open_tab(GAME)
    tab.follow(LINK)
    tab.dismiss_sheet()
    tab.reload()
    assert (tab.sheet, tab.game) == (None, GAME)


@pytest.mark.parametrize("fragment", [LINK[:-1], "#b1"])
def test_a_damaged_link_is_explained(open_tab, fragment):
    assert "cut short" in open_tab(fragment).text("#board-report")


def test_an_impossible_board_can_only_be_mended(open_tab):
    tab = open_tab(write_board_link("", Board("MM.../...../...../...../.....")))
    assert "Too few holes" in tab.text(".one-board")
    assert not tab.buttons("new-game-on")
    assert not tab.buttons("print-board")
    assert tab.buttons("copy-board")


def test_boards_in_a_pasted_message_are_all_shown(tab):
    tab.paste(f"Here: https://example.org/{LINK}, or {write_board_link('Other', OTHER)}")
    tab.press("keep-board")
    assert tab.text(".one-board h3") == "Tiny Other"


def test_a_message_with_a_game_and_a_board_gives_both(tab):
    tab.paste(f"Your move: {write_link(GAME)}\nNext time: https://example.org/{LINK}")
    assert (tab.game, tab.text(".one-board h3")) == (GAME, "Tiny")


def test_sharing_copies_the_link_or_shows_it(open_tab):
    tab = open_tab(LINK)
    tab.press("share-board")
    assert tab.sharing.clipboard.endswith(f"/{LINK}")
    tab.sharing.can_copy = False
    tab.press("share-board")
    assert tab.document.field("link").value == tab.sharing.clipboard


def test_a_deleted_board_can_be_brought_back(tab):
    keep(tab)
    tab.press("boards")
    tab.press("delete-board")
    assert kept(tab) == []
    tab.press("undelete-board")
    assert kept(tab) == [("Tiny", TINY)]


def test_a_damaged_entry_spares_the_rest(tab):
    keep(tab)
    tab.storage["board:broken"] = "MP\0"
    tab.press("boards")
    assert tab.text(".boards bdi") == "Tiny Classic board"
    assert "damaged" in tab.text(".boards .refusal")


def test_full_storage_loses_no_board(tab):
    keep(tab)
    tab.press("edit-board")
    tab.storage.is_full = True
    tab.press("paint", "a1")
    tab.press("save-board")
    assert "could not be kept" in tab.text("#editor-actions")
    tab.press("show-boards")
    tab.press("keep-board")
    assert "could not be kept" in tab.text("#board-report")
    assert kept(tab) == [("Tiny", TINY)]


def test_a_refused_board_is_listed_as_such_and_backed_up_and_stored_later(tab):
    tab.storage.is_full = True
    keep(tab)
    tab.reload()
    tab.press("boards")
    assert tab.text(".boards bdi") == "Tiny Classic board"
    assert tab.text(".boards .badge") == "Not saved"
    tab.visit("games")
    tab.press("backup")
    tab.press("download-backup")
    assert TINY.rows in str(tab.files.downloads)
    tab.storage.is_full = False
    keep(tab)
    assert "It is kept" in tab.text("#board-report")
    assert kept(tab) == [("Tiny", TINY)]


def test_keeping_a_board_mends_its_damaged_entry(tab):
    keep(tab)
    [name] = tab.storage.names("board:")
    tab.storage[name] = "?"
    keep(tab)
    assert kept(tab) == [("Tiny", TINY)]


def test_a_backup_carries_boards_and_never_repeats_them(open_tab):
    here, there = open_tab(), open_tab()
    keep(here)
    keep(there, board=OTHER)
    here.visit("games")
    here.press("backup")
    here.press("download-backup")
    [backup] = here.files.downloads.values()
    there.paste(backup)
    assert "1 board added." in there.text("#backup-report")
    there.paste(backup)
    assert kept(there) == [("Tiny", TINY), ("Tiny", OTHER)]


def test_the_board_of_the_game_can_be_copied_into_the_editor(open_tab):
    tab = open_tab(Game.of(Variant(TINY, 4, (12, 12))))
    tab.from_menu("boards")
    assert tab.text(".boards .badge") == "In this game"
    tab.press("show-boards")
    tab.press("copy-board")
    tab.press("save-board")
    assert kept(tab) == [("My board 1", TINY)]


def printed(tab, paper="A4"):
    """The markup and the words of both pages."""
    tab.press("print", paper)
    pages = [svg for svg, _ in tab.pictures.drawn[-2:]]
    words = (text for page in pages for text in ElementTree.fromstring(page).itertext())
    return "".join(pages), " ".join(words)


def open_printing(tab):
    open_my_boards(tab)
    tab.press("show-boards")
    tab.press("print-board")


def test_the_printed_measures_follow_the_scale_and_the_rules(tab):
    open_printing(tab)
    markup, text = printed(tab)
    for words in ("18 mm apart", "6.5 mm across", "13 pins", "string 432 mm", "has placed 6"):
        assert words in text
    assert markup.count("class='peg-ring' r='3.24'") == 60
    tab.fill(**{"print-pegs": 8, "print-stretch": 20})
    _, text = printed(tab)
    assert "9 pins" in text
    assert "string 360 mm" in text


def test_a_handicap_is_printed_with_its_two_lengths(open_tab):
    tab = open_tab(Game.of(with_handicap(Variant(), Handicap.LARGE, stronger=2)))
    tab.from_menu("boards")
    tab.press("show-boards")
    tab.press("print-board")
    assert "198 mm long for Red’s bands, and 432 mm for Blue’s" in printed(tab)[1]
    tab.fill(**{"print-blue-stretch": 20})
    assert "360 mm for Blue’s" in printed(tab)[1]


@pytest.mark.parametrize("paper", PAPERS)
def test_the_pdf_has_two_pages_at_true_scale(tab, paper):
    async def jpeg(svg, size):
        picture, file = Image.open(BytesIO(_draw(svg, size, "white"))), BytesIO()
        picture.convert("RGB").save(file, "JPEG")
        return file.getvalue()

    tab.pictures.jpeg = jpeg
    open_printing(tab)
    tab.press("print", paper)
    assert_true_scale(tab.files.downloads[f"force-{paper}.pdf"], paper, (178, 178))


def test_a_pdf_that_cannot_be_made_is_reported(tab):
    tab.pictures.is_broken = True
    open_printing(tab)
    tab.press("print", "A4")
    assert "could not make the PDF" in tab.text("#print-report")
    assert not tab.files.downloads


@pytest.mark.parametrize("files", SIDES)
def test_every_size_can_be_printed_on_both_papers(tab, files):
    for ranks in SIDES:
        board = Board("/".join(["MPESXTMP"[:files]] * ranks))
        tab.follow(write_board_link("", board))
        tab.press("print-board")
        assert printed(tab)[0].count("slit-end") == 2 * (files + ranks)
        width, height = outer_size(board)
        assert width < 210 - 30
        assert height <= 200
