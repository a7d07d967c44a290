"""A PDF whose pages are pictures of an exact size. Browsers' own printing does not keep a scale."""

from collections.abc import Sequence

PAPERS = {"A4": (210.0, 297.0), "Letter": (215.9, 279.4)}
PIXELS_A_MM = 12
_POINTS_A_MM = 72 / 25.4


def pdf(jpegs: Sequence[bytes], size: tuple[int, int], paper: str) -> bytes:
    """Each picture is `size` in millimetres, at `PIXELS_A_MM`, and is centred on its page."""
    width, height, across, down = (mm * _POINTS_A_MM for mm in (*size, *PAPERS[paper]))
    corner = f"{(across - width) / 2:.3f} {(down - height) / 2:.3f}"
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(jpegs)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R/ViewerPreferences<</PrintScaling/None>>>>",
        f"<</Type/Pages/Count {len(jpegs)}/Kids[{kids}]>>".encode(),
        _stream("", f"{width:.3f} 0 0 {height:.3f} {corner} cm/Picture Do".encode()),
    ]
    image = (
        f"/Subtype/Image/Width {size[0] * PIXELS_A_MM}/Height {size[1] * PIXELS_A_MM}"
        "/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode"
    )
    for jpeg in jpegs:
        page = (
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 {across:.3f} {down:.3f}]/Contents 3 0 R"
            f"/Resources<</XObject<</Picture {len(objects) + 2} 0 R>>>>>>"
        )
        objects += page.encode(), _stream(image, jpeg)
    count = len(objects) + 1
    file, table = b"%PDF-1.6\n%\xff\xff\xff\xff\n", f"xref\n0 {count}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(file):010} 00000 n \n"
        file += b"%d 0 obj\n%b\nendobj\n" % (number, content)
    end = f"{table}trailer\n<</Size {count}/Root 1 0 R>>\nstartxref\n{len(file)}\n%%EOF\n"
    return file + end.encode()


def _stream(entries: str, content: bytes) -> bytes:
    return b"<<%b/Length %d>>\nstream\n%b\nendstream" % (entries.encode(), len(content), content)
