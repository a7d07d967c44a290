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
    usual: Panel, lesson: Step, tool: Tool, stars: int, awaits_reply: bool, was_passed: bool
) -> Panel:
    """`stars` is 0 until this attempt has passed."""
    _, task, cheer, praise = words(lesson)
    skip = Button(SKIP_LESSONS, tr("Skip lessons"), style="quiet")
    if awaits_reply:
        name = colour_names()[tool.position.turn - 1]
        return Panel(tr("{name} is thinking…", name=name), "", (skip, next_button(lesson)))
    if stars:
        return Panel(cheer, praise, (skip, next_button(lesson)), stars=stars)
    buttons: tuple[Button, ...] = skip, Button(SHOW_ANSWER, tr("Show me"), "bulb")
    if isinstance(tool, Laying) and (draft := tool.draft):
        task = _laying_step(lesson, draft, task, usual.detail)
        buttons = skip, *usual.only(commands.UNWIND, commands.CLEAR_BAND, commands.LAY_BAND)
    elif isinstance(tool, Moving) and tool.target:
        task = tr("The spare is in. Now tap a gold-ringed peg to take it out.")
    return Panel(heading(lesson, was_passed), task, buttons)


def heading(step: Step, was_passed: bool) -> str:
    number, total, title = step.place, len(STEPS), words(step).title
    text = tr("{number}/{total} · {title}", number=number, total=total, title=title)
    return tr("{title} (passed)", title=text) if was_passed else text


def _laying_step(lesson: Step, draft: Draft, task: str, usual: str) -> str:
    """The first lesson on laying teaches the gestures. The later ones keep their task in view."""
    if draft.too_long:  # The usual advice is to unhook, for which a lesson has no button.
        return tr("The band cannot stretch that far. Go back.")
    if lesson.goal is not hook_two_pegs:
        return task
    if draft.end and len(draft.shape.contacts) < 2:
        return tr("Pull the band over two pegs, or tap them. Then press Done.")
    return usual


def next_button(step: Step) -> Button:
    if step is STEPS[-1]:
        return Button(commands.PLAY_COMPUTER, tr("Play the computer"), style="primary")
    return Button(commands.OPEN_LESSON(STEPS[step.place].fragment), tr("Next"), style="primary")
