"""The field for typing actions. It takes the header's place, and stays for the next turn."""

from pyscript import document

from force_core.drawing.markup import escape
from force_page.browser.dom import Controls, Event, Region, by_id, focus_board, listen
from force_page.browser.page import Page
from force_page.language import tr
from force_page.typed import example, how_to_type, play_typed
from force_page.view.controls import Button

# Not a form, which a sandboxed frame may not submit.
_BAR = (
    "<div id='typing' hidden><label for='typed'></label><input id='typed' autocomplete='off'"
    " autocapitalize='off' autocorrect='off' spellcheck='false' enterkeyhint='go'"
    " aria-describedby='prompt'><div class='row'></div></div>"
)


class TypingActions:
    def __init__(self, page: Page) -> None:
        self._page, self._table = page, page.table
        document.querySelector("#game > header").insertAdjacentHTML("beforeend", _BAR)
        self._bar, self._field = by_id("typing"), Region(by_id("typed"))
        self._label = Region(self._bar.querySelector("label"))
        self._buttons = Controls(self._bar.querySelector(".row"))
        page.commands |= {
            "type-action": self._open,
            "play-typed": self._play,
            "stop-typing": self._close,
        }
        page.views.append(self._draw)
        listen(self._bar, "keydown", self._key)
        listen(self._bar, "input", lambda _: self._field.set("aria-invalid", None))

    def _draw(self) -> None:
        self._label.show(escape(tr("Type a move")))
        self._field.set("placeholder", example(self._table))
        play = Button("play-typed", tr("Play it"), "check", "round primary")
        self._buttons.show(f"{play}{Button('stop-typing', tr('Close'), 'close', 'round')}")

    def _open(self) -> None:
        self._page.sheet.close()
        self._bar.hidden = False
        self._table.tell(how_to_type(self._table))
        self._draw()
        self._field.element.focus()
        self._field.element.select()

    def _close(self) -> None:
        focus_board()
        self._bar.hidden = True

    def _play(self) -> None:
        field = self._field.element
        field.focus()
        if not field.value.strip():
            self._table.tell(how_to_type(self._table))
        elif play_typed(self._table, field.value):
            field.value = ""
        self._field.set("aria-invalid", "true" if field.value.strip() else None)

    def _key(self, event: Event) -> None:
        if event.isComposing:
            return
        if event.key == "Escape":
            event.preventDefault()
            self._page.run("stop-typing")
        elif event.key == "Enter" and event.target == self._field.element:
            event.preventDefault()
            self._page.run("play-typed")
