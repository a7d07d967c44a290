"""What scripts/real_blogs.py found that WordPress and Hugo need, checked without them."""

import re
from html import unescape

import pytest
from lxml import etree, html

from core.samples import RECORD, vector_games
from force_cli.site.sources import WEB
from force_core import Board, Game, Move, Note, Study, Variant, read_link, read_record, read_study
from force_core.drawing.blog.collage import COVER, collage_files
from force_core.drawing.snippet import Destination, Kind, snippet
from harness.games import PLAYING, WON

BASE = "https://example.org/force/"
GAME = read_record(RECORD)
EXAMPLE = read_study((WEB / "example-post" / "game.force").read_bytes())
MARKUP = "<i>*x*</i> [b]y[/b] {{% z %}} {# é"
NOTED = Study.of(GAME.named(MARKUP, "")).with_note(
    (), Note(f"{MARKUP}\n\nMore.", arrows=(Move((1, 2), (5, 5)),), rings=((4, 4),))
)
SMALL = Game.of(Variant(Board("MPESXT/ESXTMP/XTMPES/PMSETX/SETXPM/TXPMSE"), pegs=8))
# WordPress drops a declaration with anything else in brackets.
KEPT = re.compile(r"(--[a-z]|min-width|background):(url\(https:[^()]+\)|var\(--[a-z]\)|[^\\(&=}])+")


def without_frame(text):
    """A filter removes the two tags, each up to the first >, and keeps what was between them."""
    return re.sub(r"</?iframe[^>]*>", "", text)


@pytest.mark.parametrize("destination", [Destination.HTML, Destination.WORDPRESS])
@pytest.mark.parametrize("game", [NOTED, SMALL])
def test_without_its_frame_a_snippet_is_a_picture_and_a_link(game, destination):
    left = html.fromstring(without_frame(snippet(game, BASE, Kind.REPLAY, destination=destination)))
    [image] = left.xpath("descendant-or-self::a/img")
    assert read_link(image.getparent().get("href")) == (SMALL if game is SMALL else NOTED.main_line)
    assert all(map(KEPT.fullmatch, image.get("style").split(";")))
    files = {image.get("src"), *re.findall(r"url\((.*?)\)", image.get("style"))}
    assert {BASE + name for name in collage_files()} > files
    assert len(files) > 4


def test_the_picture_has_each_peg_in_its_place():
    for game in vector_games()[:6]:
        text = snippet(game, BASE, Kind.DIAGRAM, destination=Destination.WORDPRESS)
        [name] = re.findall(r"(--.):url\([^)]*/peg.svg", text)
        places = re.findall(rf"var\({name}\)(\d+)px (\d+)px/27px", text)
        assert {(int(x) / 27, 9 - int(y) / 27) for x, y in places} == game.position.pegs


def test_the_pictures_files_stand_alone():
    for svg in collage_files().values():
        assert etree.fromstring(svg).tag == "{http://www.w3.org/2000/svg}svg"
        assert "var(" not in svg


def test_markdown_that_drops_html_keeps_a_picture_and_a_link():
    def picture(destination, uploaded=""):
        paragraphs = snippet(GAME, BASE, destination=destination, picture=uploaded).split("\n\n")
        first = next(each for each in paragraphs if not each.startswith("<"))
        source, link = re.fullmatch(r"\[!\[[^]]+]\((\S+)\)]\((\S+)\)", first).groups()
        assert read_link(link) == GAME
        return source

    assert picture(Destination.HTML) == BASE + COVER
    assert picture(Destination.MARKDOWN, "a.png") == "a.png"


def test_markdown_without_a_picture_types_the_board_out():
    """Hugo's renderer, goldmark, empties a `data:` address that holds SVG."""
    text = snippet(GAME, BASE, destination=Destination.MARKDOWN)
    _, board, caption, _ = text.split("\n\n")
    assert "data:" not in text
    fence, *rows = board.splitlines()
    assert fence == rows[-1] == "```"
    pegs = {(x, int(row[0])) for row in rows[:8] for x in range(1, 9) if row[3 * x - 1] == "("}
    assert pegs == GAME.position.pegs
    assert all(str(band.route) in board for band in GAME.position.bands)
    assert read_link(caption) == GAME


@pytest.mark.parametrize("destination", [Destination.MARKDOWN, Destination.BBCODE])
@pytest.mark.parametrize("kind", Kind)
def test_a_snippet_for_a_forum_is_well_under_32_000_characters(kind, destination):
    wordy = EXAMPLE
    for path in EXAMPLE.paths():
        wordy = wordy.with_note(path, Note("Très évident, déjà. " * 10))
    for study in EXAMPLE, wordy:
        assert len(snippet(study, BASE, kind, destination=destination)) <= 24_000


def frame_of(*arguments, **options):
    return html.fragments_fromstring(snippet(*arguments, **options))[0]


def test_a_one_line_frame_is_the_snippets_own_without_its_poster():
    text = snippet(WON, BASE, Kind.REPLAY, destination=Destination.FRAME)
    whole = dict(frame_of(WON, BASE, Kind.REPLAY).attrib)
    del whole["srcdoc"]
    assert dict(html.fromstring(text).attrib) == whole
    assert ("\n" in text, len(text) < 600) == (False, True)


@pytest.mark.parametrize(("game", "is_at_start"), [(WON, True), (PLAYING, False)])
def test_a_finished_games_replay_opens_at_its_start(game, is_at_start):
    frame = frame_of(game, BASE, Kind.REPLAY)
    assert ('"opening":0,' in frame.get("srcdoc")) == is_at_start
    assert ("at=start" in frame.get("src")) == is_at_start


def test_a_playable_snippet_of_a_finished_game_can_be_played():
    assert read_link(frame_of(WON, BASE).get("src")) == WON.up_to(WON.setup_length)
    frame = frame_of(WON, BASE, path=Study.of(WON).end_of_line(()))
    assert read_link(frame.get("src")) == WON.up_to(len(WON.actions) - 1)


def test_a_diagram_links_to_the_whole_game_with_its_notes():
    path = EXAMPLE.end_of_line(())[:2]
    frame = frame_of(EXAMPLE, BASE, Kind.DIAGRAM, path=path)
    [link] = html.fromstring(frame.get("srcdoc")).xpath("//a/@href")
    assert read_study(link) == EXAMPLE
    assert f"at={path[0]}.{path[1]}#" in frame.get("src")


@pytest.mark.parametrize("destination", Destination)
def test_users_text_is_never_markup(destination):
    text = snippet(NOTED, BASE, Kind.REPLAY, MARKUP, destination=destination)
    if destination is Destination.BBCODE:
        assert re.findall(r"\[/?(\w+)", text) == ["b", "b", "code", "code", "url", "url"]
        assert text.count("(") == len(GAME.position.pegs)
        return
    assert not re.search(r"<i>|\[/?b]|\{[{%#]", text)
    assert "*x*" not in text.partition("\n\n")[2]
    assert MARKUP in unescape(text)
