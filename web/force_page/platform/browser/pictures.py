"""SVG to pixels, on a canvas. web/gif-worker.js encodes a GIF."""

from asyncio import Queue
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pyodide.ffi import JsException, create_proxy, to_js
from pyscript import document, window

from force_page.platform.browser.interop import Event, js_object
from force_page.platform.services import PictureError


class BrowserPictures:
    async def font(self) -> bytes:
        try:
            response = await window.fetch("fonts/jost.woff2")
            return bytes((await response.arrayBuffer()).to_bytes()) if response.ok else b""
        except JsException:
            return b""

    async def png(self, svg: str, size: tuple[int, int]) -> bytes:
        return await _encoded(svg, size, "", "image/png")

    async def jpeg(self, svg: str, size: tuple[int, int]) -> bytes:
        return await _encoded(svg, size, "white", "image/jpeg")

    def start_gif(self, size: tuple[int, int], background: str) -> "WorkerGifEncoder":
        with _failing_plainly():
            return WorkerGifEncoder(size, background)

    async def qr_code(self, text: str) -> str:
        with _failing_plainly():
            library = await window.forceBridge.load("qr/uqr.js")
            return str(library.renderSVG(text, js_object(border=4)))


class WorkerGifEncoder:
    def __init__(self, size: tuple[int, int], background: str) -> None:
        self._size, self._background = size, background
        self._answers: Queue[Any] = Queue()
        self._worker = window.Worker.new("gif-worker.js")
        self._listener = create_proxy(self._heard)
        self._worker.onmessage = self._worker.onerror = self._listener

    async def add(self, svg: str, milliseconds: int) -> None:
        width, height = self._size
        with _failing_plainly():
            context = await _drawn(svg, self._size, self._background)
            pixels = context.getImageData(0, 0, width, height).data
            frame = js_object(width=width, height=height, pixels=pixels, delay=milliseconds)
            self._worker.postMessage(frame, to_js([pixels.buffer]))
        await self._answer()

    async def finish(self) -> bytes:
        self._worker.postMessage(js_object())
        return bytes((await self._answer()).to_bytes())

    def close(self) -> None:
        self._worker.onmessage = self._worker.onerror = None
        self._worker.terminate()
        self._listener.destroy()

    def _heard(self, event: Event) -> None:
        event.preventDefault()
        self._answers.put_nowait(event.type == "message" and event.data)

    async def _answer(self) -> Any:
        answer = await self._answers.get()
        if answer is False:
            raise PictureError
        return answer


async def _encoded(svg: str, size: tuple[int, int], background: str, media_type: str) -> bytes:
    with _failing_plainly():
        canvas = (await _drawn(svg, size, background)).canvas
        blob = await window.Promise.new(lambda resolve, _: canvas.toBlob(resolve, media_type))
        if not blob:
            raise PictureError
        return bytes((await blob.arrayBuffer()).to_bytes())


async def _drawn(svg: str, size: tuple[int, int], background: str = "") -> Any:
    """The 2D context of a new canvas that shows `svg`."""
    width, height = size
    sized = svg.replace("<svg ", f"<svg width='{width}' height='{height}' ", 1)
    image = window.Image.new()
    image.src = "data:image/svg+xml," + window.encodeURIComponent(sized)
    await image.decode()
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = size
    context = canvas.getContext("2d", js_object(willReadFrequently=True))
    if not context:
        raise PictureError
    if background:
        context.fillStyle = background
        context.fillRect(0, 0, width, height)
    context.drawImage(image, 0, 0)
    return context


@contextmanager
def _failing_plainly() -> Iterator[None]:
    try:
        yield
    except JsException as error:
        raise PictureError from error
