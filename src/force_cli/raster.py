"""SVG to pixels: resvg draws, and Pillow encodes a GIF."""

from collections.abc import Callable
from io import BytesIO
from itertools import chain

import fontpkg
import resvg_py
from PIL import Image, ImageColor

from force_core.drawing.exports import Animation, Still
from force_core.drawing.metadata import described_gif, described_png
from force_core.drawing.theme import Theme

_LAST_LATIN, _PUNCTUATION = "\u017f", "–’…\u202f"
_SAMPLED_FRAMES = 4
_MOST_COLOURS = 255  # One more stands for "as in the frame before".


def png(still: Still, width: int) -> bytes:
    return described_png(_draw(still.svg(), still.size(width)), still.alt_text())


def gif(animation: Animation, width: int, on_frame: Callable[[int], None]) -> bytes:
    """`on_frame` hears how many frames have been drawn."""
    size, ground = animation.size(width), animation.style.theme.colour("ground")
    drawn, times = [], []
    for frame in animation.frames():
        drawn.append(_draw(frame.svg, size, ground))
        times.append(frame.milliseconds)
        on_frame(len(drawn))
    # With one palette and no dithering, what stays still stays the same, and is stored once.
    palette = _palette(animation.style.theme, drawn, size)
    frames = (_opened(each).quantize(palette=palette, dither=Image.Dither.NONE) for each in drawn)
    file = BytesIO()
    next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=times, loop=0)
    return described_gif(file.getvalue(), animation.alt_text())


def _draw(svg: str, size: tuple[int, int], background: str | None = None) -> bytes:
    width, height = size
    return resvg_py.svg_to_bytes(
        svg.replace("<svg ", f"<svg width='{width}' height='{height}' ", 1),
        background=background,
        font_files=[str(fontpkg.path("Jost"))],
        # Loading them is slow, and only a name in another script needs them.
        skip_system_fonts=all(each <= _LAST_LATIN or each in _PUNCTUATION for each in set(svg)),
    )


def _opened(png: bytes) -> Image.Image:
    return Image.open(BytesIO(png)).convert("RGB")


def _palette(theme: Theme, drawn: list[bytes], size: tuple[int, int]) -> Image.Image:
    """The theme's own colours, however little of each is used, and blends from a few frames."""
    own = sorted({ImageColor.getrgb(colour)[:3] for colour in theme.colours()})
    # An odd step meets both players' turns, which are tinted differently.
    samples, (width, height) = drawn[:: len(drawn) // _SAMPLED_FRAMES | 1], size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for index, sample in enumerate(samples):
        sheet.paste(_opened(sample), (0, index * height))
    blends = sheet.quantize(_MOST_COLOURS - len(own)).getpalette() or []
    palette = Image.new("P", (1, 1))
    palette.putpalette([*chain(*own), *blends])
    return palette
