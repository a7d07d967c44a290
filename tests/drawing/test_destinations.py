"""What scripts/real_blogs.py found that WordPress and Hugo need, checked without them."""

import re
from base64 import b64decode
from html import unescape

import pytest
from lxml import etree, html

from core.samples import RECORD, vector_games
from force_core import Board, Game, Move, Note, Study, Variant, read_link, read_record
from force_core.drawing.blog.collage import COVER, collage_files
from force_core.drawing.snippet import Destination, Kind, snippet

BASE = "https://example.org/force/"
GAME = read_record(RECORD)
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
        text = snippet(game, BASE, destination=Destination.WORDPRESS)
        [name] = re.findall(r"(--.):url\([^)]*/peg.svg", text)
        places = re.findall(rf"var\({name}\)(\d+)px (\d+)px/27px", text)
        assert {(int(x) / 27, 9 - int(y) / 27) for x, y in places} == game.position.pegs


def test_the_pictures_files_stand_alone():
    for svg in collage_files().values():
        assert etree.fromstring(svg).tag == "{http://www.w3.org/2000/svg}svg"
        assert "var(" not in svg


def test_markdown_that_drops_html_keeps_a_picture_and_a_link():
    def picture(destination):
        paragraphs = snippet(GAME, BASE, destination=destination).split("\n\n")
        first = next(each for each in paragraphs if not each.startswith("<"))
        source, link = re.fullmatch(r"\[!\[[^]]+]\((\S+)\)]\((\S+)\)", first).groups()
        assert read_link(link) == GAME
        return source

    assert picture(Destination.HTML) == BASE + COVER
    kind, data = picture(Destination.MARKDOWN).split(",")
    assert kind == "data:image/svg+xml;base64"
    assert etree.fromstring(b64decode(data)).get("width") == "480"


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
