"""What the panel says during a lesson."""

from force_page.board.gestures.draft import Draft
from force_page.board.gestures.laying import Laying
from force_page.board.gestures.moving import Moving
from force_page.board.gestures.tool import Tool
from force_page.language import tr
from force_page.screens.learn.course import STEPS, Step, words
from force_page.screens.learn.goals import hook_two_pegs
from force_page.state import commands
from force_page.state.commands import Command
from force_page.ui.controls import Button
from force_page.ui.names import colour_names
from force_page.ui.panel import Panel

SHOW_ANSWER = Command("show-answer")
SKIP_LESSONS = Command("skip-lessons")


def lesson_panel(
    usual: Panel, lesson: Step, tool: Tool, is_passed: bool, awaits_reply: bool, was_passed: bool
) -> Panel:
    title, task, cheer, praise = words(lesson)
    skip = Button(SKIP_LESSONS, tr("Skip lessons"), style="quiet")
    if awaits_reply:
        name = colour_names()[tool.position.turn - 1]
        return Panel(tr("{name} is thinking…", name=name), "", _onward(lesson, skip))
    if is_passed:
        return Panel(cheer, praise, _onward(lesson, skip))
    buttons: tuple[Button, ...] = skip, Button(SHOW_ANSWER, tr("Show me"), "bulb")
    if isinstance(tool, Laying) and (draft := tool.draft):
        task = _laying_step(lesson, draft, task, usual.detail)
        buttons = skip, *usual.only(commands.UNWIND, commands.CLEAR_BAND, commands.LAY_BAND)
    elif isinstance(tool, Moving) and tool.target:
        task = tr("The spare is in. Now tap a gold-ringed peg to take it out.")
    number, total = lesson.place, len(STEPS)
    heading = tr("{number}/{total} · {title}", number=number, total=total, title=title)
    return Panel(tr("{title} (passed)", title=heading) if was_passed else heading, task, buttons)


def _laying_step(lesson: Step, draft: Draft, task: str, usual: str) -> str:
    """The first lesson on laying teaches the gestures. The later ones keep their task in view."""
    if draft.too_long:
        return usual
    if lesson.goal is not hook_two_pegs:
        return task
    if draft.end and len(draft.shape.contacts) < 2:
        return tr("Pull the band over two pegs, or tap them. Then press Done.")
    return usual


def _onward(lesson: Step, skip: Button) -> tuple[Button, ...]:
    if lesson is STEPS[-1]:
        return (
            Button(commands.PUZZLES, tr("Puzzles"), "puzzle"),
            Button(commands.PLAY_COMPUTER, tr("Play the computer"), "robot", "primary"),
        )
    following = STEPS[lesson.place]
    return skip, Button(commands.OPEN_LESSON(following.fragment), tr("Next"), style="primary")
