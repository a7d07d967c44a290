"""Turning a drawing into an image file, in the game's own font."""

from binascii import b2a_base64
from collections.abc import Callable
from contextlib import closing

from force_core.drawing.exports import GIF_WIDTH, PNG_WIDTH, Animation, Still
from force_core.drawing.metadata import described_gif, described_png
from force_page.platform.services import Pictures


class ImageMaker:
    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures
        self._font_style = ""

    async def load_font(self) -> None:
        if not self._font_style and (font := await self._pictures.font()):
            source = f"url(data:font/woff2;base64,{b2a_base64(font, newline=False).decode()})"
            face = f"font-family:Jost;font-weight:100 900;src:{source}"
            self._font_style = f"<style>@font-face{{{face}}}</style>"

    def with_font(self, svg: str) -> str:
        """An SVG shown as an image cannot use the page's fonts, so it has to carry its own."""
        return svg.replace(">", f">{self._font_style}", 1)

    async def png(self, still: Still) -> bytes:
        await self.load_font()
        png = await self._pictures.png(self.with_font(still.svg()), still.size(PNG_WIDTH))
        return described_png(png, still.alt_text())

    async def gif(self, animation: Animation, on_frame: Callable[[int], None]) -> bytes:
        """`on_frame` hears how many frames have been drawn."""
        await self.load_font()
        size, ground = animation.size(GIF_WIDTH), animation.style.theme.colour("ground")
        with closing(self._pictures.start_gif(size, ground)) as encoder:
            for count, frame in enumerate(animation.frames(), 1):
                await encoder.add(self.with_font(frame.svg), frame.milliseconds)
                on_frame(count)
            return described_gif(await encoder.finish(), animation.alt_text())
