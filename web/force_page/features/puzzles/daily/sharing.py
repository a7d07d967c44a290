"""A day's result as a message. It names no theme and no move."""

from collections.abc import Awaitable

from force_core.puzzles import daily
from force_page.features.puzzles.commands import SHARE_RESULT
from force_page.features.puzzles.daily.dates import date_name
from force_page.features.puzzles.sitting import Step
from force_page.features.puzzles.words import length_name
from force_page.language import tr
from force_page.page import Page
from force_page.platform.services import ShareResult
from force_page.store.daily_record import DailyRecord
from force_page.ui.controls import text_area
from force_page.ui.names import streak_name

_SYMBOLS: dict[str, str] = {Step.GOOD_MOVE: "✅", Step.WRONG_MOVE: "❌", Step.HINT: "💡"}
_NOTICE_MS = 4000


def result_text(record: DailyRecord, day: int) -> str:
    streak = record.streak() if record.was_on_time(day) else 0
    lines = (
        tr("FORCE puzzle, {date}", date=date_name(day)),
        length_name(daily(day).length),
        "".join(_SYMBOLS.get(step, "") for step in record.result(day)),
        streak_name(streak) if streak else "",
    )
    return "\n".join(filter(None, lines))


class ResultSharing:
    def __init__(self, page: Page) -> None:
        self._page, self._sharing = page, page.platform.sharing
        self._record = DailyRecord(page.store, page.platform.clock)
        self._task = page.new_task_slot()

    def share(self, day: int) -> None:
        text = result_text(self._record, day)
        url = self._page.platform.history.page_url() + daily(day).link
        message = f"{text}\n{url}"
        self._page.sheet.close()
        if sharing := self._sharing.share(url, text):
            self._task.start(self._after_sharing(sharing, message, day))
        else:
            self._task.start(self._after_copying(self._sharing.copy(message), message, day))

    async def _after_sharing(self, sharing: Awaitable[ShareResult], message: str, day: int) -> None:
        if await sharing is ShareResult.UNAVAILABLE:
            await self._after_copying(self._sharing.copy(message), message, day)

    async def _after_copying(self, copying: Awaitable[bool], message: str, day: int) -> None:
        if await copying:
            await self._tell_briefly(tr("Result copied. It shows none of your moves."))
        else:
            box = text_area("result", tr("Copy this result."), message, readonly=True)
            self._page.sheet.show(SHARE_RESULT(day), tr("Share result"), box)

    async def _tell_briefly(self, text: str) -> None:
        """The notice covers the puzzle's explanation, and no gesture is left to clear it."""
        messages = self._page.messages
        messages.tell(text)
        notice = messages.notice
        self._page.render()
        await self._page.platform.clock.sleep(_NOTICE_MS)
        if messages.notice is notice:
            messages.clear_notice()
