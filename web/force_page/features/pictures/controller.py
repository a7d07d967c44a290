"""The pictures sheet, and the downloads that the Export sheet offers at once."""

from collections.abc import Awaitable, Callable
from functools import partial

from force_core import Game
from force_core.drawing.description import moves_played
from force_core.drawing.exports import MAX_GIF_MOVES, Animation, Still, Style, notes_along
from force_core.drawing.markup import escape
from force_core.drawing.theme import Theme
from force_core.rules.study import NO_NOTE
from force_page.features.pictures import view
from force_page.features.pictures.making import ImageMaker
from force_page.language import in_use, tr
from force_page.page import Page
from force_page.platform.dom import Element
from force_page.platform.services import PictureError
from force_page.state.commands import PICTURES
from force_page.state.studying import Studying, note_on_board
from force_page.ui.aids import shows_race
from force_page.ui.sheet import SheetClosed


class PicturesController:
    def __init__(self, page: Page) -> None:
        self._page, self._document = page, page.document
        self._maker = ImageMaker(page.platform.pictures)
        # As they were when the sheet opened: the computer may move behind it.
        self._line, self._notes, self._shown = Game(), [NO_NOTE], Still(Game(), NO_NOTE, Style())
        self._action: Element | None = None
        self._making, self._loading, self._copying = (page.new_task_slot() for _ in range(3))
        page.commands.handle(view.EXPORT_GIF, self._download_gif)
        page.commands.handle(view.STOP, self._stop)
        page.commands.handle(view.COPY_ALT_TEXT, self._copy)
        page.document.on_edit(self._edited)
        page.events.subscribe(SheetClosed, self._closed)
        page.add_view(self._draw_action)

    def open(self) -> None:
        session = self._page.session
        study = session.mode.study if isinstance(session.mode, Studying) else None
        self._line = session.history.game if study else session.history.shown
        self._shown = self._on_board()
        self._notes = notes_along(self._line, study)
        first = max(1, moves_played(self._line) - MAX_GIF_MOVES + 1)
        markup = view.sheet_html(self._line, first, self._shown.style.theme)
        self._page.sheet.show(PICTURES, tr("Pictures"), markup)
        self._action = self._document.find("#picture-action")
        self._refresh()
        self._loading.start(self._preview_in_own_font())

    def download_svg(self) -> None:
        self._save("force.svg", self._still().svg(), "image/svg+xml")

    def download_png(self) -> None:
        self._start("force.png", "image/png", partial(self._maker.png, self._still()))

    def _download_gif(self) -> None:
        animation = self._animation()

        def show_progress(drawn: int) -> None:
            markup = view.progress_html(drawn, animation.frame_count)
            self._document.find("#picture-progress").show(markup)

        show_progress(0)
        self._start("force.gif", "image/gif", partial(self._maker.gif, animation, show_progress))

    def _start(self, name: str, media_type: str, make: Callable[[], Awaitable[bytes]]) -> None:
        async def download() -> None:
            try:
                self._save(name, await make(), media_type)
            except PictureError:
                if not self._is_open:
                    self.open()
                self._report(tr("This browser could not make the picture. Try again, or use SVG."))

        self._making.start(download())

    def _save(self, name: str, content: str | bytes, media_type: str) -> None:
        self._page.platform.files.download(name, content, media_type)
        self._report(tr("{file} is ready.", file=name))

    def _stop(self) -> None:
        self._making.cancel()
        self._report(tr("Stopped."))

    def _closed(self, event: SheetClosed) -> None:
        if event.opener == PICTURES:
            for task in (self._making, self._loading, self._copying):
                task.cancel()

    # What is chosen

    @property
    def _is_open(self) -> bool:
        return self._page.sheet.opener == PICTURES

    def _choice(self, name: str) -> str:
        return self._document.field(f"picture-{name}").value

    def _on_board(self) -> Still:
        session = self._page.session
        theme = Theme.DARK if self._document.is_dark() else Theme.LIGHT
        style = Style(theme, in_use(), shows_race(session, self._page.preferences))
        return Still(session.history.shown, note_on_board(session), style)

    def _still(self) -> Still:
        if not self._is_open:
            return self._on_board()
        style = self._shown.style._replace(theme=Theme(self._choice("theme")))
        return self._shown._replace(style=style)

    def _animation(self) -> Animation:
        first, last = int(self._choice("first")), int(self._choice("last"))
        return Animation(self._line, self._notes, first, last, self._still().style)

    def _is_too_long(self) -> bool:
        return self._choice("format") == "gif" and self._animation().frame_count > MAX_GIF_MOVES + 1

    def _edited(self, name: str) -> None:
        if not name.startswith("picture-"):
            return
        other_end = {"picture-first": "picture-last", "picture-last": "picture-first"}.get(name)
        if other_end and int(self._choice("first")) > int(self._choice("last")):
            self._document.field(other_end).value = self._document.field(name).value
        self._making.cancel()
        self._refresh()

    # What is shown

    def _refresh(self) -> None:
        self._document.find("#picture-moves").set("data-format", self._choice("format"))
        picture = self._animation() if self._choice("format") == "gif" else self._still()
        self._document.field("alt-text").value = picture.alt_text()
        self._document.find("#alt-text-copied").show("")
        refusal = tr("A GIF holds at most {number} moves. Choose fewer.", number=MAX_GIF_MOVES)
        self._report(refusal if self._is_too_long() else "")
        self._draw_preview()
        self._draw_action()

    async def _preview_in_own_font(self) -> None:
        await self._maker.load_font()
        self._draw_preview()

    def _draw_preview(self) -> None:
        """A GIF is shown by its first and last frames."""
        if self._choice("format") == "gif":
            animation = self._animation()
            drawings = [animation.frame(end).svg for end in (animation.first - 1, animation.last)]
        else:
            drawings = [self._still().svg()]
        markup = view.preview_html(*map(self._maker.with_font, drawings))
        self._document.find("#picture-preview").show(markup)

    def _draw_action(self) -> None:
        if self._is_open and self._action:
            is_busy, is_possible = self._making.is_running, not self._is_too_long()
            markup = view.action_html(self._choice("format"), is_busy, is_possible)
            self._action.show_controls(markup)

    def _report(self, text: str) -> None:
        if self._is_open:
            self._document.find("#picture-progress").show("")
            self._document.find("#picture-status").show(escape(text))

    def _copy(self) -> None:
        copying = self._page.platform.sharing.copy(self._document.field("alt-text").value)
        self._copying.start(self._after_copying(copying))

    async def _after_copying(self, copying: Awaitable[bool]) -> None:
        news = tr("Copied.")
        if not await copying:
            self._document.field("alt-text").focus(select_all=True)
            news = tr("The alt text is selected: copy it from the box.")
        self._document.find("#alt-text-copied").show(escape(news))
