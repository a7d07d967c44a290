"""Measuring a PDF whose pages are pictures, as a ruler would on the printed paper."""

import re
from io import BytesIO
from typing import NamedTuple

from PIL import Image

PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}
MM_A_POINT = 25.4 / 72


class PrintedPage(NamedTuple):
    paper: list[float]
    width: float
    height: float
    left: float
    bottom: float
    picture: Image.Image

    def lines(self, least_mm):
        """The level strokes of at least this length, from the top: each one's depth and length."""
        ink = self.picture.convert("L").point(lambda grey: grey < 160).tobytes()
        across, down = self.picture.size
        stroke = re.compile(b"\1{%d,}" % (least_mm * across / self.width))
        return [
            (row * self.height / down, len(found[0]) * self.width / across)
            for row in range(down)
            if (found := stroke.search(ink, row * across, (row + 1) * across))
        ]


def printed_pages(pdf):
    """Objects are found through the file's own table, as a viewer finds them."""
    table = pdf[int(pdf.rsplit(b"startxref", 1)[1].split()[0]) :]
    assert table.startswith(b"xref")
    offsets = [int(each) for each in re.findall(rb"(\d{10}) 00000 n", table)]

    def follow(source, key):
        number = int(re.search(key + rb" ?(\d+) 0 R", source)[1])
        assert pdf.startswith(b"%d 0 obj" % number, offsets[number - 1])
        return pdf[offsets[number - 1] :]

    def stream(source):
        head, rest = source.split(b"stream\n", 1)
        length = int(re.search(rb"/Length (\d+)", head)[1])
        assert rest.startswith(b"\nendstream", length)
        return rest[:length]

    def millimetres(pattern, source):
        return [float(each) * MM_A_POINT for each in re.search(pattern, source).groups()]

    tree, pages = follow(follow(table, b"/Root"), b"/Pages"), []
    for kid in re.findall(rb"\d+ 0 R", re.search(rb"/Kids\[(.*?)\]", tree)[1]):
        page = follow(kid, b"")
        paper = millimetres(rb"/MediaBox\[0 0 (\S+) (\S+?)\]", page)
        place = millimetres(rb"(\S+) 0 0 (\S+) (\S+) (\S+) cm", stream(follow(page, b"/Contents")))
        picture = Image.open(BytesIO(stream(follow(page, b"/Picture"))))
        pages.append(PrintedPage(paper, *place, picture))
    return pages


def assert_true_scale(pdf, paper, board_size):
    first, second = printed_pages(pdf)
    for page in (first, second):
        assert [round(side, 1) for side in page.paper] == list(PAPERS[paper])
        assert min(page.left, page.paper[0] - page.left - page.width) > 14.9
        assert min(page.bottom, page.paper[1] - page.bottom - page.height) > 14.9
        # Nothing is cut off at the right or at the foot.
        ink = page.picture.convert("L").point(lambda grey: grey < 160).getbbox()
        assert ink[2] < page.picture.width - 2
        assert ink[3] < page.picture.height - 2
    # The board's top and bottom edges come first, then the ruler's centimetres and its inches.
    lines = first.lines(60)
    ruler = [line for line in lines if line[0] > lines[-1][0] - 3]
    edges = lines[: -len(ruler)]
    measured = edges[0][1], edges[-1][0] - edges[0][0], ruler[0][1], ruler[-1][1]
    for found, wanted in zip(measured, (*board_size, 100, 101.6), strict=True):
        assert abs(found - wanted) < 0.45, measured  # A stroke is 0.3 mm thick.
