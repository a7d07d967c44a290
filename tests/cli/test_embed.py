"""`force embed`, and the snippet that it prints."""

import re
from html.parser import HTMLParser
from urllib.parse import parse_qs, urlsplit

import pytest

from core.samples import NAMES, RECORD, vector_games
from force_cli.main import main
from force_cli.site.sources import WEB
from force_core import Move, Note, Study, read_link, read_record, read_study
from force_core.drawing.snippet import Destination, Kind, Words, site_address, snippet
from force_core.puzzles import Puzzle

BASE = "https://example.org/force/"
GAME = read_record(RECORD)
WORDPRESS = Destination.WORDPRESS


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.texts.append(data)


def frame_and_poster(html):
    tag, frame = Parsed(html).tags[0]
    assert tag == "iframe"
    return frame, Parsed(frame["srcdoc"])


@pytest.fixture
def embed(tmp_path, capsys):
    file = tmp_path / "game.force"
    file.write_text(RECORD, encoding="utf-8")
    return lambda *arguments: (main(["embed", str(file), *arguments]), *capsys.readouterr())


def test_the_default_is_playable(embed):
    status, output, _ = embed("--base", BASE)
    frame, poster = frame_and_poster(output)
    assert status == 0
    assert frame["src"].startswith(f"{BASE}embed.html?lang=en#")
    assert read_link(frame["src"]) == GAME
    assert frame["src"] in [attributes.get("href") for _, attributes in poster.tags]


@pytest.mark.parametrize("kind", Kind)
def test_the_kind_and_title_are_passed_on(embed, kind):
    output = embed("--base", BASE, "--kind", kind, "--title", "A trap")[1]
    assert output == snippet(GAME, BASE, kind, "A trap") + "\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "--base"),
        (("--base", ""), "not the site's address"),
        (("--base", "example.org/force"), "not the site's address"),
        (("--base", "javascript:alert(1)//"), "not the site's address"),
        (("--base", "https://exa\nmple.org"), "not the site's address"),
        (("--base", BASE, "--kind", "film"), "film"),
        (("--base", BASE, "--title", "x" * 61), "at most 60"),
        (("--base", BASE, "--for", "fax"), "fax"),
        (("--base", BASE, "--move", "99"), "there is no move 99"),
        (("--base", BASE, "--picture", "javascript:alert(1)"), "not a picture's address"),
    ],
)
def test_bad_arguments_are_refused(embed, arguments, message):
    status, output, errors = embed(*arguments)
    assert (bool(status), output, len(errors.splitlines())) == (True, "", 1)
    assert message in errors


@pytest.mark.parametrize(
    "ending", ["", "/", "/index.html", "/index.htm", "/embed.html?kind=replay#g1"]
)
@pytest.mark.parametrize(
    "folder", ["https://example.org", "http://example.org/a/b", "https://index.html", "/force", "."]
)
def test_any_address_of_the_site_will_do(folder, ending):
    assert site_address(folder + ending) == f"{folder}/"


@pytest.mark.parametrize("text", [*NAMES, "\"'><a>&amp;#?%41"])
def test_names_and_titles_stay_text(text):
    html = snippet(GAME.named(text, text), BASE, title=text)
    frame, poster = frame_and_poster(html)
    harmless = frame_and_poster(snippet(GAME, BASE))[1]
    title = " ".join(text.split())
    assert html.isascii()
    assert "\n" not in snippet(GAME.named(text, text), BASE, title=text, destination=WORDPRESS)
    assert [tag for tag, _ in poster.tags] == [tag for tag, _ in harmless.tags]
    assert title in poster.texts
    assert parse_qs(urlsplit(frame["src"]).query) == {"title": [title], "lang": ["en"]}
    assert read_link(frame["src"]).names == (text, text)


def test_the_fragment_words_and_parameters_are_data():
    words = Words(("Rot", "Blau"), "Rot am Zug", "Spielen", "Ganzes Spiel", "de")
    html = snippet(GAME, BASE, fragment="#p1", words=words, parameters={"lang": "de"})
    frame, poster = frame_and_poster(html)
    assert frame["src"] == f"{BASE}embed.html?lang=de#p1"
    assert {"Rot", "Blau", "Spielen", "Ganzes Spiel"} <= set(poster.texts)
    assert "<h2><span translate='no'>Rot</span> am Zug</h2>" in frame["srcdoc"]


@pytest.mark.parametrize("destination", Destination)
def test_the_destination_picture_and_move_are_passed_on(embed, destination):
    output = embed("--base", BASE, "--for", destination, "--picture", "a.png", "--move", "1")[1]
    after_one = GAME.up_to(GAME.setup_length + 1)
    assert output == snippet(after_one, BASE, destination=destination, picture="a.png") + "\n"
    assert ("a.png" in output) == (destination is not Destination.FRAME)


def test_a_study_is_a_replay_and_a_claimed_win_is_a_puzzle(capsys):
    def source(name):
        assert main(["embed", str(WEB / "example-post" / name), "--base", BASE]) == 0
        return frame_and_poster(capsys.readouterr().out)[0]["src"]

    assert "kind=replay" in source("game.force")
    assert not read_study(source("game.force")).is_plain
    assert Puzzle.read(source("puzzle.force")).length == 2


def test_six_of_the_most_tangled_set_ups_fit_the_budget():
    setups = (game.up_to(17) for game in vector_games())
    assert 6 * max(len(snippet(game, BASE, title="x" * 60)) for game in setups) < 99_000


def test_the_poster_draws_the_pegs_the_covered_holes_and_the_marks():
    def drawn(game):
        tags = frame_and_poster(snippet(game, BASE, Kind.DIAGRAM))[1].tags
        return {a["id"]: a["d"] for tag, a in tags if tag == "path" and "id" in a}

    def holes(path):
        return {(int(x), 9 - int(y)) for x, y in re.findall(r"M(\d) (\d)h0", path)}

    for game in vector_games()[:8]:
        paths = drawn(game)
        assert holes(paths["pins"]) == game.position.pegs
        assert holes(paths["covered"]) == game.position.covered
        assert "marks" not in paths
    study = Study.of(GAME)
    note = Note(arrows=(Move((1, 2), (5, 5)),), rings=((4, 4),))
    marks = drawn(study.with_note(study.end_of_line(()), note))["marks"]
    assert (marks.count("M400 500m-45"), marks.count("Q")) == (1, 1)


def test_every_reference_in_the_poster_leads_somewhere():
    tags = frame_and_poster(snippet(GAME, BASE))[1].tags
    ids = {f"#{attributes['id']}" for _, attributes in tags if "id" in attributes}
    assert set() < {attributes["href"] for tag, attributes in tags if tag == "use"} <= ids
