"""Render web/preview.png, which chat apps show with a link. Run it with .venv's Python.

It is kept in the repository so that building the site needs no browser.
"""

import base64
import re

from playwright.sync_api import sync_playwright

from chromium import find_chromium
from force_cli.catalogues import languages
from force_cli.site.builder import CACHE
from force_cli.site.font import font_files
from force_cli.site.preview import HEIGHT, PICTURE, WIDTH
from force_cli.site.runtime import Runtime
from force_cli.site.sources import WEB
from force_core import read_record
from force_core.drawing import board_svg
from force_core.drawing.theme import Theme, variables
from force_core.rules.variant import CLASSIC
from render_icons import palette_png

TAGLINE = "A race for two, with pegs and elastic bands"
STYLE = """
body { display: flex; align-items: center; gap: 40px; box-sizing: border-box; height: 100vh;
  margin: 0; padding: 0 35px 0 55px; background: var(--ground); color: var(--text);
  font: 36px/1.2 Jost; text-align: center; text-wrap: balance }
body::after { content: ""; position: fixed; inset: 12px; border: 4px double var(--rim) }
body > svg { flex: none; width: 560px }
h1 { margin: 0 20px 10px; fill: none; stroke: var(--text); stroke-width: 2.6 }
.orbit { stroke: var(--accent); stroke-width: 1.2 }
.star { fill: var(--accent); stroke: none }
b { color: var(--accent); font-size: 28px; font-weight: 500; letter-spacing: .4em }
p { margin: 28px 0 0 }
p + p { color: var(--muted); font-size: 28px }
"""
READ_PIXELS = """async png => {
    const file = await fetch(`data:image/png;base64,${png}`);
    const image = await createImageBitmap(await file.blob());
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return canvas.getImageData(0, 0, image.width, image.height).data.join();
}"""


def picture_html() -> str:
    font = base64.b64encode(font_files(Runtime.fetch(CACHE).node_modules)["fonts/jost.woff2"])
    (wordmark,) = re.findall("<h1>.*?</h1>", (WEB / "index.html").read_text("utf-8"), re.DOTALL)
    game = read_record((WEB / "example-post" / "game.force").read_bytes()).up_to(
        CLASSIC.setup_length
    )
    taglines = "".join(f"<p>{language.wording(TAGLINE)}</p>" for language in languages().values())
    return (
        "<!doctype html><style>@font-face { font-family: Jost; font-weight: 100 900;"
        f" src: url(data:font/woff2;base64,{font.decode()}) }}"
        f":root {{ {variables(Theme.DARK)} }}{STYLE}</style>"
        f"<div>{wordmark}<b>1977</b>{taglines}</div>{board_svg(game, Theme.DARK)}"
    )


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(), args=["--disable-lcd-text"]
        )
        page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        page.set_content(picture_html())
        screenshot = base64.b64encode(page.screenshot()).decode()
        rgba = [int(value) for value in page.evaluate(READ_PIXELS, screenshot).split(",")]
    pixels = [tuple(rgba[start : start + 3]) for start in range(0, len(rgba), 4)]
    print(f"{PICTURE}: {(WEB / PICTURE).write_bytes(palette_png(pixels, WIDTH))} bytes")


if __name__ == "__main__":
    main()
