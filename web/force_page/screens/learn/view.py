"""The list of lessons."""

from force_core.drawing.markup import escape
from force_page.language import tr
from force_page.screens.learn.course import STEPS, Step, words
from force_page.state.commands import OPEN_LESSON
from force_page.ui.controls import paragraph, runs
from force_page.ui.icons import icon


def lessons_html(unfinished: list[Step]) -> str:
    total = len(STEPS)
    tally = tr("Lessons done: {done} of {total}", done=total - len(unfinished), total=total)
    entries = "".join(_entry(lesson, unfinished) for lesson in STEPS)
    return f"{paragraph(tally)}<ol class='lessons'>{entries}</ol>"


def _entry(lesson: Step, unfinished: list[Step]) -> str:
    style = "primary" if unfinished[:1] == [lesson] else ""
    label = escape(tr("Passed"))
    tick = f"<span class='passed' role='img' aria-label='{label}'>{icon('check')}</span>"
    return (
        f"<li><button type='button' class='{style}' {runs(OPEN_LESSON(lesson.fragment))}>"
        f"<b>{lesson.place}</b> {escape(words(lesson).title)}"
        f"{'' if lesson in unfinished else tick}</button></li>"
    )
