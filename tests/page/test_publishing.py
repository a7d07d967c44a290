"""The Embed sheet, and what embed.html makes of a study."""

import pytest

from fake_browser.tab import SITE
from force_cli.site.sources import WEB
from force_core import Game, parse_action, read_study, write_link, write_study_link
from force_core.drawing.snippet import Destination, Kind, snippet
from force_page.screens.embed.places import game_at
from harness.games import PLAYING, WON
from page.test_saved_studies import too_long_for_a_link
from page.test_study import show_study

STUDY = read_study((WEB / "example-post" / "game.force").read_bytes())
LINE = STUDY.end_of_line(())
SIDE = (*LINE[:4], parse_action("e7-g1"))


def open_embed(tab):
    tab.from_menu("share")
    tab.press("embed")


def text_of(tab):
    return tab.document.field("snippet").value


def test_a_study_is_a_replay_from_its_start_or_from_the_position_shown(tab):
    for path in LINE, SIDE:
        show_study(tab, STUDY, path)
        open_embed(tab)
        assert text_of(tab) == snippet(STUDY, SITE, Kind.REPLAY, path=())
        assert bool(tab.all("#embed-openings[hidden]")) == (path == LINE)
        if path == SIDE:
            tab.fill(**{"embed-opening": "board"})
            assert text_of(tab) == snippet(STUDY, SITE, Kind.REPLAY, path=SIDE)
            tab.fill(**{"embed-opening": "start"})
        tab.fill(**{"embed-kind": "diagram"})
        assert tab.all("#embed-openings[hidden]")
        assert text_of(tab) == snippet(STUDY, SITE, Kind.DIAGRAM, path=path)
        tab.press("close")


def test_the_sheet_remembers_where_posts_go(open_tab):
    tab = open_tab(PLAYING)
    open_embed(tab)
    assert text_of(tab) == snippet(PLAYING, SITE)
    tab.fill(**{"embed-destination": "bbcode"})
    tab.press("close")
    open_embed(tab)
    assert text_of(tab) == snippet(PLAYING, SITE, destination=Destination.BBCODE)
    tab.fill(**{"embed-picture": "https://example.org/a b.png"})
    assert "[img]https://example.org/a%20b.png[/img]" in text_of(tab)
    tab.fill(**{"embed-picture": "javascript:alert(1)"})
    assert (text_of(tab), "not the address" in tab.text("#embed-advice")) == ("", True)


def test_a_frame_written_by_hand_shows_comments_and_marks(open_tab):
    tab = open_tab(write_study_link(STUDY), embed="replay")
    assert "Blue is left with one peg" in tab.text("#prompt")
    assert len(tab.all("#board .note")) == 1
    tab.press("undo")
    tab.press("undo")
    assert not tab.all("#board .note")
    assert read_study(tab.all("#full-game")[0].get("href")) == STUDY


@pytest.mark.parametrize(
    ("place", "path"),
    [("", LINE), ("start", ()), (".".join(map(str, SIDE)), SIDE), ("c4-b2.a1-a1.b5-d3", LINE[:1])],
)
def test_an_address_names_a_position_of_the_study(place, path):
    assert game_at(STUDY, place) == STUDY.game_to(path)


def test_an_address_names_a_step_of_the_set_up():
    assert game_at(STUDY, "0") == Game()
    assert game_at(STUDY, "13") == STUDY.setup.up_to(13)


def test_the_sheet_offers_a_one_line_frame_except_for_bbcode(open_tab):
    tab = open_tab(WON)
    open_embed(tab)
    tab.press("copy-frame")
    tab.wait()
    assert tab.sharing.clipboard == snippet(WON, SITE, Kind.REPLAY, destination=Destination.FRAME)
    tab.fill(**{"embed-destination": "bbcode"})
    assert tab.all("#embed-frame[hidden]")


def open_at(open_tab, kind, place):
    tab = open_tab(write_study_link(STUDY), embed=kind, at=place)
    assert read_study(tab.all("#full-game")[0].get("href")) == STUDY
    return tab


def test_a_replays_frame_steps_on_from_where_it_opens(open_tab):
    tab = open_at(open_tab, "replay", "start")
    assert tab.game == STUDY.setup
    tab.press("redo")
    assert tab.game == STUDY.game_to(LINE[:1])


def test_a_diagrams_frame_shows_one_position_and_links_to_the_study(open_tab):
    assert open_at(open_tab, "diagram", ".".join(map(str, SIDE))).game == STUDY.game_to(SIDE)


def test_a_diagram_of_a_study_too_long_for_a_link_still_links_to_its_moves():
    text = snippet(too_long_for_a_link(WON), SITE, Kind.DIAGRAM, path=())
    assert f"index.html?lang=en{write_link(WON)}" in text
