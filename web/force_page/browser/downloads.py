"""Handing the player a file."""

from asyncio import get_event_loop
from typing import Any

from pyodide.ffi import to_js
from pyscript import document, window

from force_page.browser.dom import js_object

_PNG_WIDTH = 1500
_DOWNLOAD_SECONDS = 60


def download_text(name: str, text: str, media_type: str = "application/octet-stream") -> None:
    """The default type keeps browsers from adding .txt to the name."""
    _download(name, _blob(text, media_type))


async def download_png(name: str, svg: str, height_to_width: float) -> None:
    width, height = _PNG_WIDTH, round(_PNG_WIDTH * height_to_width)
    sized = svg.replace("<svg ", f"<svg width='{width}' height='{height}' ", 1)
    image = window.Image.new()
    image.src = "data:image/svg+xml," + window.encodeURIComponent(sized)
    await image.decode()
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = width, height
    canvas.getContext("2d").drawImage(image, 0, 0)
    _download(name, await window.Promise.new(lambda resolve, _: canvas.toBlob(resolve)))


def _blob(text: str, media_type: str) -> Any:
    return window.Blob.new(to_js([text]), js_object(type=media_type))


def _download(name: str, blob: Any) -> None:
    link = document.createElement("a")
    link.href = url = window.URL.createObjectURL(blob)
    link.download = name
    link.click()
    get_event_loop().call_later(_DOWNLOAD_SECONDS, window.URL.revokeObjectURL, url)
