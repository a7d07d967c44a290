"""A day's result as a message. It names no theme and no move."""

from force_core.puzzles import daily
from force_page.language import tr
from force_page.page import Page
from force_page.screens.puzzles.daily.dates import date_name
from force_page.screens.puzzles.sharing import share_result
from force_page.screens.puzzles.visit import Step
from force_page.screens.puzzles.words import length_name
from force_page.state.commands import CommandWith
from force_page.state.tasks import TaskSlot
from force_page.store.daily_record import DailyRecord
from force_page.ui.names import streak_name

_SYMBOLS: dict[str, str] = {Step.GOOD_MOVE: "✅", Step.WRONG_MOVE: "❌", Step.HINT: "💡"}
SHARE_RESULT = CommandWith("share-puzzle-result", int)
"""Takes a day."""


def result_text(record: DailyRecord, day: int) -> str:
    streak = record.streak() if record.was_on_time(day) else 0
    lines = (
        tr("FORCE puzzle, {date}", date=date_name(day)),
        length_name(daily(day).length),
        "".join(_SYMBOLS.get(step, "") for step in record.result(day)),
        streak_name(streak) if streak else "",
    )
    return "\n".join(filter(None, lines))


def share_day(page: Page, task: TaskSlot, day: int) -> None:
    text = result_text(DailyRecord(page.store, page.platform.clock), day)
    share_result(page, task, SHARE_RESULT(day), text, daily(day).link)
