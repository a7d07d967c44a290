"""SVG to pixels: resvg draws, and Pillow encodes a GIF."""

import re
from collections.abc import Callable
from io import BytesIO
from itertools import chain

import fontpkg
import resvg_py
from PIL import GifImagePlugin, Image, ImageChops, ImageColor

from force_core.drawing.exports import Animation, Still
from force_core.drawing.markup import FONT
from force_core.drawing.metadata import described_gif, described_png

_BEYOND_JOST = re.compile("[^\0-\u017f\u0410-\u044f–’…\u202f]")
_TEXT = re.compile("(<text [^>]*>)([^<]*)")
_WIDER_FONTS = "font-family='Arial,Liberation Sans,Noto Sans,DejaVu Sans,Jost'"
_SAMPLED_FRAMES = 4
_MOST_COLOURS = _UNCHANGED = 255  # The index after the colours means "as in the frame before".


def png(still: Still, width: int) -> bytes:
    return described_png(_draw(still.svg(), still.size(width)), still.alt_text())


def gif(animation: Animation, width: int, on_frame: Callable[[int], None]) -> bytes:
    """`on_frame` hears how many frames have been drawn."""
    size, ground = animation.size(width), animation.style.theme.colour("ground")
    # With one palette and no dithering, what stays still stays the same, and is stored once.
    palette = _palette(animation, size)
    # Pillow's `save` would keep every frame until the last, so each is encoded as it is drawn.
    canvas = Image.new("P", size)
    canvas.putpalette(bytes(palette.getpalette() or []).ljust(3 * 256, b"\0"))
    parts, _ = GifImagePlugin.getheader(canvas, info={"loop": 0})
    before = Image.new("L", size, _UNCHANGED)
    for count, frame in enumerate(animation.frames(), 1):
        drawn = _opened(_draw(frame.svg, size, ground))
        indexed = drawn.quantize(palette=palette, dither=Image.Dither.NONE)
        now = Image.frombytes("L", size, indexed.tobytes())
        parts += _encoded_change(before, now, frame.milliseconds)
        before = now
        on_frame(count)
    return described_gif(b"".join([*parts, b";"]), animation.alt_text())


def _encoded_change(before: Image.Image, now: Image.Image, milliseconds: int) -> list[bytes]:
    changed = ImageChops.difference(before, now).point([0] + [255] * 255)
    patch = Image.new("L", now.size, _UNCHANGED)
    patch.paste(now, mask=changed)
    box = changed.getbbox() or (0, 0, 1, 1)
    return GifImagePlugin.getdata(
        patch.crop(box), box[:2], duration=milliseconds, transparency=_UNCHANGED, disposal=1
    )


def _draw(svg: str, size: tuple[int, int], background: str | None = None) -> bytes:
    width, height = size
    svg = _TEXT.sub(_in_one_font, svg)
    return resvg_py.svg_to_bytes(
        svg.replace("<svg ", f"<svg width='{width}' height='{height}' ", 1),
        background=background,
        font_files=[str(fontpkg.path("Jost"))],
        # Loading them is slow, and only a name in another script needs them.
        skip_system_fonts=_WIDER_FONTS not in svg,
    )


def _in_one_font(text: re.Match[str]) -> str:
    """resvg loses and misplaces letters when it has to mix fonts in one line."""
    tag, words = text.groups()
    if not _BEYOND_JOST.search(words):
        return text[0]
    return tag.replace(FONT, "").replace("<text ", f"<text {_WIDER_FONTS} ") + words


def _opened(png: bytes) -> Image.Image:
    return Image.open(BytesIO(png)).convert("RGB")


def _palette(animation: Animation, size: tuple[int, int]) -> Image.Image:
    """The theme's own colours, however little of each is used, and blends from a few frames."""
    theme, numbers = animation.style.theme, range(animation.first - 1, animation.last + 1)
    own = sorted({ImageColor.getrgb(colour)[:3] for colour in theme.colours()})
    # An odd step meets both players' turns, which are tinted differently.
    samples, (width, height) = numbers[:: len(numbers) // _SAMPLED_FRAMES | 1], size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for index, number in enumerate(samples):
        sample = _draw(animation.frame(number).svg, size, theme.colour("ground"))
        sheet.paste(_opened(sample), (0, index * height))
    blends = sheet.quantize(_MOST_COLOURS - len(own)).getpalette() or []
    palette = Image.new("P", (1, 1))
    palette.putpalette([*chain(*own), *blends])
    return palette
