"""The guide that sits beside a learner through one lesson."""

from force_core import Move, Route, parse_action
from force_core.rules.actions import Action
from force_core.rules.board import HOLES_BY_NAME
from force_page.gestures.draft import Draft
from force_page.gestures.laying import Laying
from force_page.gestures.moving import Moving
from force_page.guide import Guide, Prompt
from force_page.language import tr
from force_page.lessons.course import LESSONS, Lesson, words
from force_page.table import Table
from force_page.view.controls import Button
from force_page.view.words import player_name


class Tutor(Guide):
    """A wrong try is refused, not played, so any action beyond the lesson's record is a pass."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.fragment = lesson, lesson.fragment
        self._game = lesson.game

    def begin(self, table: Table) -> None:
        table.open(self._game, guide=self)
        table.singled = self.lesson.singled
        table.culprits = [HOLES_BY_NAME[name] for name in self.lesson.ringed]
        if self.lesson.answer_shown:
            self.show_answer(table)

    def passed(self, table: Table) -> bool:
        return table.cursor > len(self._game.actions)

    def show_answer(self, table: Table) -> None:
        answer = parse_action(self.lesson.answer)
        if isinstance(answer, Move):
            table.tool.deselect()
            table.suggestion = answer
        elif isinstance(answer, Route) and isinstance(table.tool, Laying):
            table.tool.keep(Draft.from_route(table.position.pegs, answer))

    def spotlight(self, table: Table) -> None:
        """Show alone the band that the praise speaks of, which the change of turn would dim."""
        if self.lesson.opponent_replies:
            table.singled = self.lesson.singled
        elif not table.position.outcome:
            before = self._game.position.bands
            changed = (i for i, band in enumerate(table.position.bands) if band not in before)
            table.singled = next(changed)

    def reply(self, table: Table) -> Move | None:
        """The opponent's move, if one is due to show what the learner's has done."""
        if not self.lesson.opponent_replies or table.cursor != len(self._game.actions) + 1:
            return None
        # The highest hole is clear of the bands that the lesson is about.
        return max(table.position.legal_moves, key=lambda move: move.target[1])

    def lets_play(self, table: Table) -> bool:
        return not self.passed(table)

    def accepts(self, table: Table, action: Action) -> bool:
        if self.passed(table):
            return action == self.reply(table)
        if fault := self.lesson.goal(table.position, table.position.after(action)):
            table.tell(fault, refused=True)
            table.culprits = [action.target] if isinstance(action, Move) else []
        return not fault

    def prompt(self, table: Table, usual: Prompt) -> Prompt:
        title, task, cheer, praise = words(self.lesson)
        if self.reply(table):
            name = player_name(table.game, table.position.turn)
            return Prompt(tr("{name} is thinking…", name=name), "")
        if self.passed(table):
            return Prompt(cheer, praise)
        tool = table.tool
        if isinstance(tool, Laying) and (draft := tool.draft):
            too_few = draft.end and not draft.too_long and len(draft.shape.contacts) < 2
            hook = tr("Pull the band over two pegs, or tap them. Then press Done.")
            task = hook if too_few else usual.detail
        elif isinstance(tool, Moving) and tool.target:
            task = tr("The spare is in. Now tap a glowing peg to take it out.")
        number, total = self.lesson.number, len(LESSONS)
        heading = tr("{number}/{total} · {title}", number=number, total=total, title=title)
        return Prompt(heading, task)

    def buttons(self, table: Table, usual: list[Button]) -> list[Button]:
        skip = Button("skip-lessons", tr("Skip lessons"), style="quiet")
        if self.passed(table):
            return self._onward(skip)
        if table.is_drafting:
            return [skip, *(each for each in usual if each.command in ("clear-band", "lay-band"))]
        return [skip, Button("show-answer", tr("Show me"), "bulb")]

    def _onward(self, skip: Button) -> list[Button]:
        if self.lesson is LESSONS[-1]:
            return [
                Button("puzzles", tr("Puzzles"), "puzzle"),
                Button("play-computer", tr("Play the computer"), "robot", "primary"),
            ]
        following = LESSONS[self.lesson.number].fragment
        return [skip, Button("open-lesson", tr("Next"), style="primary", argument=following)]
