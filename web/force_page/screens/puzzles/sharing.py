"""Giving out a puzzle's result, with its link."""

from force_page.language import tr
from force_page.page import Page
from force_page.platform.services import ShareResult
from force_page.state.commands import Command
from force_page.state.tasks import TaskSlot
from force_page.ui.controls import text_area
from force_page.ui.handing_over import hand_over


def share_result(page: Page, task: TaskSlot, opener: Command, text: str, link: str) -> None:
    url = page.shared_url(link)

    def done(result: ShareResult) -> None:
        if result is ShareResult.COPIED:  # A notice would cover the puzzle's explanation.
            page.toast.show(tr("Result copied. It shows none of your moves."))
        elif result is ShareResult.UNAVAILABLE:
            box = text_area("result", tr("Copy this result."), f"{text}\n{url}", readonly=True)
            page.sheet.show(opener, tr("Share result"), box)

    page.sheet.close()
    task.start(hand_over(page.platform.sharing, url, done, text))
