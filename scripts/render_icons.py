"""Render the app's PNG icons into web/icons/. Run it with .venv's Python after changing the icon.

They are kept in the repository so that building the site needs no browser.
"""

import struct
import zlib
from collections import Counter
from operator import itemgetter

from playwright.sync_api import sync_playwright

from chromium import find_chromium
from force_cli.site.offline import ICON_SIZES, icon_name
from force_cli.site.sources import WEB
from force_core.drawing import icon_svg

PALETTE_SIZE = 256
RASTERISE = """async ([svg, size]) => {
    const image = new Image(size, size);
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await image.decode();
    const canvas = new OffscreenCanvas(size, size).getContext("2d");
    canvas.drawImage(image, 0, 0, size, size);
    return canvas.getImageData(0, 0, size, size).data.join();
}"""

Colour = tuple[int, ...]


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        for size in ICON_SIZES:
            rgba = [int(value) for value in page.evaluate(RASTERISE, [icon_svg(), size]).split(",")]
            pixels = [tuple(rgba[start : start + 3]) for start in range(0, len(rgba), 4)]
            written = (WEB / icon_name(size)).write_bytes(palette_png(pixels, size))
            print(f"{icon_name(size)}: {written} bytes")


def palette_png(pixels: list[Colour], width: int) -> bytes:
    """Every visitor downloads the icons, and a palette makes them several times smaller."""
    height = len(pixels) // width
    counts = Counter(pixels)
    groups = similar_colours(counts)
    palette = b"".join(bytes(max(group, key=counts.__getitem__)) for group in groups)
    index = {colour: number for number, group in enumerate(groups) for colour in group}
    indices = bytes(index[pixel] for pixel in pixels)
    rows = b"".join(b"\0" + indices[row * width : (row + 1) * width] for row in range(height))
    chunks = {
        b"IHDR": struct.pack(">2I5B", width, height, 8, 3, 0, 0, 0),
        b"PLTE": palette,
        b"IDAT": zlib.compress(rows, 9),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )


def similar_colours(counts: Counter[Colour]) -> list[list[Colour]]:
    """Median cut: keep halving the group whose colours would be most visibly merged."""

    def spread(group: list[Colour]) -> tuple[int, int]:
        """The widest range of a channel, and which channel that is."""
        channels = enumerate(zip(*group, strict=True))
        return max((max(values) - min(values), channel) for channel, values in channels)

    groups = [list(counts)]
    while len(groups) < min(PALETTE_SIZE, len(counts)):
        groups.sort(key=lambda group: spread(group)[0] ** 2 * sum(map(counts.__getitem__, group)))
        worst = groups.pop()
        worst.sort(key=itemgetter(spread(worst)[1]))
        groups += [worst[: len(worst) // 2], worst[len(worst) // 2 :]]
    return groups


if __name__ == "__main__":
    main()
