"""Taking a game in: by paste, by the file picker or by a drop."""

from typing import Any

from pyodide.ffi import JsException
from pyscript import document

from force_core import Refusal, read_record
from force_core.formats.record.decoding import MAX_BYTES, decode
from force_page.browser.dom import Event, by_id, listen
from force_page.browser.page import Page
from force_page.browser.saving import Saving
from force_page.language import tr
from force_page.view.controls import paragraph
from force_page.view.exchange import import_html


class Importing:
    def __init__(self, page: Page, saving: Saving) -> None:
        self._page, self._sheet, self._saving = page, page.sheet, saving
        page.commands |= {
            "import": lambda: self._sheet.show(tr("Import a game"), import_html()),
            "open-record": lambda: self._open(self._sheet.value("record")),
            "choose-file": lambda: by_id("record-file").click(),
        }
        listen(document, "change", self._file_chosen)
        listen(document, "dragover", lambda event: event.preventDefault())
        listen(document, "drop", self._dropped)
        listen(document, "paste", self._pasted)

    def _open(self, data: str | bytes) -> None:
        text = data if isinstance(data, str) else ""
        try:
            text = decode(data)
            self._read(data, text)
        except Refusal as refusal:
            # The text stays in the sheet, to be mended there.
            self._sheet.show(tr("Import a game"), import_html(text, refusal))
        else:
            self._sheet.close()
        self._page.redraw()

    def _read(self, data: str | bytes, text: str) -> None:
        _, mark, fragment = text.strip().partition("#")
        if mark and len(text.split()) == 1:  # A record has spaces; a link has none.
            self._page.open_link(mark + fragment, self._saving.receive)
        else:
            self._saving.receive(read_record(data))

    async def _open_file(self, file: Any) -> None:
        try:
            # One byte past the limit is enough for the reader to refuse a huge file.
            content = await file.slice(0, MAX_BYTES + 1).arrayBuffer()
        except JsException:
            fault = paragraph(tr("That file could not be read."), "refusal")
            self._sheet.show(tr("Import a game"), fault + import_html())
        else:
            self._open(content.to_bytes())

    def _file_chosen(self, event: Event) -> None:
        if event.target.id == "record-file" and event.target.files.length:
            self._page.start(self._open_file(event.target.files.item(0)))

    def _dropped(self, event: Event) -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            self._page.start(self._open_file(event.dataTransfer.files.item(0)))
        else:
            self._take_text(event, event.dataTransfer)

    def _pasted(self, event: Event) -> None:
        self._take_text(event, event.clipboardData)

    def _take_text(self, event: Event, transfer: Any) -> None:
        if not event.target.closest("input, textarea") and (text := transfer.getData("text")):
            event.preventDefault()
            self._open(text)
