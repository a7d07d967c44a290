"""Share's tab for pictures."""

from collections.abc import Awaitable, Callable
from functools import partial

from force_core import Game
from force_core.drawing.description import moves_played
from force_core.drawing.exports import MAX_GIF_MOVES, Animation, Still, Style, notes_along
from force_core.drawing.markup import escape
from force_core.drawing.theme import Theme
from force_core.rules.study import NO_NOTE
from force_page.dialogs.share import pictures_view as view
from force_page.dialogs.share.image_maker import ImageMaker
from force_page.dialogs.share.tabs import show_tab
from force_page.language import in_use, tr
from force_page.page import Page
from force_page.platform.services import PictureError
from force_page.screen import Dialog, Screen
from force_page.state.commands import Command


class Pictures(Dialog):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._document, self._maker = page.document, ImageMaker(page.platform.pictures)
        # As they were when the sheet opened: the computer may move behind it.
        self._line, self._notes, self._shown = Game(), [NO_NOTE], Still(Game(), NO_NOTE, Style())
        self._making, self._loading, self._copying = (self.new_task_slot() for _ in range(3))
        self.commands.handle(view.EXPORT_SVG, self._download_svg)
        self.commands.handle(view.EXPORT_PNG, self._download_png)
        self.commands.handle(view.EXPORT_GIF, self._download_gif)
        self.commands.handle(view.STOP, self._stop)
        self.commands.handle(view.COPY_ALT_TEXT, self._copy)

    def open(self, opener: Command, screen: Screen) -> None:
        history, theme = (
            self.session.history,
            Theme.DARK if self._document.is_dark() else Theme.LIGHT,
        )
        self._line = history.game if screen.shares_later_moves else history.shown
        self._shown = Still(history.shown, screen.note(), Style(theme, in_use(), screen.shows_race))
        self._notes = notes_along(self._line, screen.study() if screen.shares_later_moves else None)
        first = max(1, moves_played(self._line) - MAX_GIF_MOVES + 1)
        show_tab(self.page, opener, view.sheet_html(self._line, first, theme))
        self._action = self._document.find("#picture-action")
        self._refresh()
        self._loading.start(self._preview_in_own_font())

    def _download_svg(self) -> None:
        self._save("force.svg", self._still().svg(), "image/svg+xml")

    def _download_png(self) -> None:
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
                self._report(tr("This browser could not make the picture. Try again, or use SVG."))

        self._making.start(download())

    def _save(self, name: str, content: str | bytes, media_type: str) -> None:
        self.page.platform.files.download(name, content, media_type)
        self._report(tr("{file} is ready.", file=name))

    def _stop(self) -> None:
        self._making.cancel()
        self._report(tr("Stopped."))

    # What is chosen

    def _choice(self, name: str) -> str:
        return self._document.field(f"picture-{name}").value

    def _still(self) -> Still:
        style = self._shown.style._replace(theme=Theme(self._choice("theme")))
        return self._shown._replace(style=style)

    def _animation(self) -> Animation:
        first, last = int(self._choice("first")), int(self._choice("last"))
        return Animation(self._line, self._notes, first, last, self._still().style)

    def _is_too_long(self) -> bool:
        return self._choice("format") == "gif" and self._animation().frame_count > MAX_GIF_MOVES + 1

    def edited(self, name: str) -> None:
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
        self.draw()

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

    def draw(self) -> None:
        is_busy, is_possible = self._making.is_running, not self._is_too_long()
        self._action.show_controls(view.action_html(self._choice("format"), is_busy, is_possible))

    def _report(self, text: str) -> None:
        self._document.find("#picture-progress").show("")
        self._document.find("#picture-status").show(escape(text))

    def _copy(self) -> None:
        copying = self.page.platform.sharing.copy(self._document.field("alt-text").value)
        self._copying.start(self._after_copying(copying))

    async def _after_copying(self, copying: Awaitable[bool]) -> None:
        news = tr("Copied.")
        if not await copying:
            self._document.field("alt-text").focus(select_all=True)
            news = tr("The alt text is selected: copy it from the box.")
        self._document.find("#alt-text-copied").show(escape(news))
