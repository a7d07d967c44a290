"""The pictures that the command makes, decoded again."""

import gc
import sys
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor

import force_cli
from core.samples import SETUP
from force_cli import pictures, raster
from force_cli.main import main
from force_core.drawing.theme import Theme

STUDY = SETUP.replace("force 1", "force 2\nplayer1 <b>Zoë&") + (
    "moves h6-g8 d8-c4! {Look. [%ring d4]} c3-d1 e4-b4 {[%arrow b2-c5]}\n"
)
SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def force(tmp_path, capsysbinary, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command, *options, record=STUDY):
        (tmp_path / "game.force").write_text(record, encoding="utf-8")
        status = main([command, "game.force", *options])
        output, errors = capsysbinary.readouterr()
        return status, output, errors.decode()

    return run


def has_ring_on_d4(image, theme):
    """The ring's left edge is 405 thousandths across, and 540 above the picture's foot."""
    place = round(image.width * 0.405), image.height - round(image.width * 0.54)
    pixel, wanted = image.convert("RGB").getpixel(place), ImageColor.getrgb(theme.colour("good"))
    return all(abs(one - other) < 24 for one, other in zip(pixel, wanted, strict=True))


def frames_of(gif):
    for number in range(gif.n_frames):
        gif.seek(number)
        yield gif


@pytest.mark.parametrize("theme", Theme)
def test_a_png_has_the_size_the_theme_the_marks_and_the_alt_text(force, theme):
    options = "--move", "2", "--size", "400", "--theme", theme
    status, alt_text, errors = force("png", *options, "-o", "out.png", "--alt")
    image = Image.open("out.png")
    assert (status, errors, image.format, image.size) == (0, "", "PNG", (400, 436))
    assert image.getpixel((200, 434))[:3] == ImageColor.getrgb(theme.colour("ground"))
    assert has_ring_on_d4(image, theme)
    assert image.text == {"Description": alt_text.decode().strip()}
    assert "after move 2, d8-c4! <b>Zoë& to move." in image.text["Description"]
    assert image.text["Description"].endswith("Ring round d4.")


def test_a_png_draws_its_words(force):
    def name_area(name):
        record = STUDY.replace("<b>Zoë&", name)
        png = force("png", "--size", "200", record=record)[1]
        return Image.open(BytesIO(png)).crop((30, 200, 100, 218)).tobytes()

    assert name_area("Ada") != name_area("Bob")


@pytest.mark.parametrize("name", ["Nguyễn Ελένη", "Ελένη Анна"])
def test_every_letter_of_a_name_in_mixed_scripts_is_drawn(force, name):
    def drawn(name):
        png = force("png", "--size", "400", record=STUDY.replace("<b>Zoë&", name))[1]
        return Image.open(BytesIO(png)).tobytes()

    whole = drawn(name)
    for letter, other in zip("ễΕλέη", "ệΞδάμ", strict=True):
        assert letter not in name or drawn(name.replace(letter, other)) != whole


def test_a_gif_lets_go_of_each_frame(force, monkeypatch):
    def most_images(last):
        counts = []

        def draw(*arguments):
            counts.append(sum(issubclass(type(each), Image.Image) for each in gc.get_objects()))
            return original(*arguments)

        monkeypatch.setattr(raster, "_opened", draw)
        gc.collect()
        force("gif", "--size", "100", "--to", last)
        return max(counts)

    original = raster._opened
    assert most_images("4") <= most_images("2")


def test_a_gif_has_a_frame_for_each_move_with_its_marks_and_holds_the_last(force):
    status, output, errors = force("gif", "--size", "300")
    gif = Image.open(BytesIO(output))
    assert (status, errors, gif.size, gif.info["loop"]) == (0, "", (300, 351), 0)
    comment = gif.info["comment"].decode()
    assert comment.startswith("An animation of 4 moves: h6-g8, d8-c4!, c3-d1, e4-b4. Last frame:")
    assert comment.endswith("Arrow from b2 to c5.")
    found = [(each.info["duration"], has_ring_on_d4(each, Theme.DARK)) for each in frames_of(gif)]
    assert found == [(1000, False), (1000, False), (2000, True), (1000, False), (4000, False)]
    captions = {each.convert("RGB").crop((0, 0, 300, 24)).tobytes() for each in frames_of(gif)}
    assert len(captions) == 5


def test_a_range_starts_in_the_position_before_its_first_move(force):
    options = "--from", "3", "--to", "3", "--size", "300", "--theme", "light"
    gif = Image.open(BytesIO(force("gif", *options)[1]))
    assert [has_ring_on_d4(each, Theme.LIGHT) for each in frames_of(gif)] == [True, False]


def test_an_svg_carries_the_marks_and_its_alt_text_in_the_language_asked_for(force):
    svg = ElementTree.fromstring(force("svg", "--lang", "fr")[1])
    description = svg.find(f"{SVG}desc").text
    assert description.endswith("Flèche de b2 à c5.")
    assert "<b>Zoë&" in description
    assert svg.find(".//*[@class='note']") is not None
    assert "Bleu" in [text.text for text in svg.iter(f"{SVG}text")]
    assert force("svg", "--lang", "fr", "--alt")[1].decode() == f"{description}\n"


def test_progress_is_shown_on_a_terminal_and_then_wiped(force, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    lines = force("gif", "--to", "2", "--size", "100")[2].split("\r")[1::2]
    counts = ["Drawing frames: 1 of 3", "Drawing frames: 2 of 3"]
    assert [line.strip() for line in lines] == [*counts, "Encoding ...", ""]


@pytest.mark.parametrize(
    ("arguments", "record", "message"),
    [
        ("png --move 5", STUDY, "there is no move 5: the last is 4"),
        ("svg --move 0", "force 1\npegs d4", "the set-up is not finished"),
        ("gif", SETUP, "there is no move to animate"),
        ("gif --from 5", STUDY, "there is no move 5"),
        ("gif --to 5", STUDY, "there is no move 5"),
        ("gif --from 3 --to 2", STUDY, "--from 3 comes after --to 2"),
        ("gif --to 0", STUDY, "0 is not a move's number"),
        ("png --size 99999", STUDY, "not a width, from 100 to 3000"),
        ("png --lang xx", STUDY, "no such language as xx: try en, fr"),
        ("svg -o missing/out.svg", STUDY, "cannot write missing/out.svg"),
    ],
)
def test_a_bad_request_gets_one_clear_line(force, arguments, record, message):
    status, output, errors = force(*arguments.split(), record=record)
    assert (status != 0, output, len(errors.splitlines())) == (True, b"", 1)
    assert message in errors


def test_too_many_moves_are_refused(force, monkeypatch):
    monkeypatch.setattr(pictures, "MAX_GIF_MOVES", 3)
    assert "at most 3 moves" in force("gif", "--alt")[2]
    assert force("gif", "--alt", "--from", "2")[0] == 0


def test_pixels_are_not_poured_onto_a_terminal(force, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    status, output, errors = force("png")
    assert (status, output) == (1, b"")
    assert "name a file with -o" in errors


def test_a_missing_library_is_named(force, monkeypatch):
    monkeypatch.delitem(sys.modules, "force_cli.raster", raising=False)
    monkeypatch.delattr(force_cli, "raster", raising=False)
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    assert "needs the library resvg_py: pip install" in force("png")[2]
