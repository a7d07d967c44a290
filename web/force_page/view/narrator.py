"""What to say aloud: only what has changed since the last time."""

from collections.abc import Iterator
from typing import NamedTuple

from force_core import Game, Move, Placement
from force_core.rules.board import Hole, hole_name
from force_page.gestures.draft import Draft
from force_page.gestures.laying import Laying
from force_page.gestures.moving import Moving
from force_page.guide import Prompt
from force_page.language import tr, trn
from force_page.table import Table
from force_page.view.descriptions import (
    band_in_words,
    band_slots,
    draft_in_words,
    listed,
    pegs_in_words,
    sentences,
)
from force_page.view.prompts import prompt
from force_page.view.words import seat_name

_MOST_ACTIONS_TOLD = 2  # A player's and the computer's. Any more are summed up.


class Moment(NamedTuple):
    """All that the board's words depend on, but for the language."""

    sitting: int
    game: Game
    source: Hole | None = None
    target: Hole | None = None
    draft: Draft | None = None
    singled: int | None = None
    suggestion: Move | None = None
    prompt: Prompt = Prompt("", "")

    @classmethod
    def of(cls, table: Table) -> "Moment":
        tool = table.tool
        source, target = (tool.source, tool.target) if isinstance(tool, Moving) else (None, None)
        draft = tool.draft if isinstance(tool, Laying) else None
        marks = table.singled, table.suggestion
        return cls(table.sitting, table.shown, source, target, draft, *marks, prompt(table))


class Narrator:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.moment = Moment(-1, Game())
        """The table as it was last spoken of."""
        self._instructions: set[str] = set()
        self._culprits = table.culprits

    def news(self) -> str:
        table, before = self._table, self.moment
        now = self.moment = Moment.of(table)
        if now.sitting != before.sitting:
            self._instructions.clear()
        moved = (now.sitting, now.game.actions) != (before.sitting, before.game.actions)
        title = now.prompt.title
        heading = f"{title}." if title[-1:].isalnum() else title
        if moved:
            # An action ends its own gesture, but a quick player may have begun the next.
            empty_handed = Moment(now.sitting, now.game)
            said = [*_progress(table, before), heading, *_gesture(table, empty_handed, now)]
        else:
            said = [*_gesture(table, before, now), heading if title != before.prompt.title else ""]
        # Each telling makes a new list, so a refusal that is earned twice is heard twice.
        told, self._culprits = table.culprits is not self._culprits, table.culprits
        if table.notice:
            said.append(table.notice if told else "")
        elif moved or now.prompt.detail != before.prompt.detail:
            said.append(self._instruction(now.prompt.detail, said))
        return sentences(*dict.fromkeys(said))

    def _instruction(self, detail: str, said: list[str]) -> str:
        """The routine ones are given once a game."""
        for sentence in said:
            detail = detail.replace(sentence, "").strip()
        table = self._table
        routine = not (table.guide.fragment or table.position.outcome or table.position.any_symbol)
        if routine and detail in self._instructions:
            return ""
        self._instructions.add(detail)
        return detail


def _progress(table: Table, before: Moment) -> Iterator[str]:
    old, new = before.game.actions, table.shown.actions
    if before.sitting == table.sitting and abs(len(new) - len(old)) <= _MOST_ACTIONS_TOLD:
        if new[: len(old)] == old:
            for count in range(len(old), len(new)):
                yield from _action(table, count)
            return
        if old[: len(new)] == new:
            for action in reversed(old[len(new) :]):
                yield tr("Taken back: {action}.", action=action)
            return
    yield pegs_in_words(table)
    if isinstance(table.last_action, Move):
        yield from _action(table, table.cursor - 1)


def _action(table: Table, index: int) -> Iterator[str]:
    action, (before, after) = table.game.actions[index], table.game.positions[index : index + 2]
    name = seat_name(table, before.turn)
    if isinstance(action, Placement):
        yield tr("{name} put a peg in {hole}.", name=name, hole=action)
    elif isinstance(action, Move):
        source, target = map(hole_name, action)
        yield tr("{name} moved {source} to {target}.", name=name, source=source, target=target)
        for number, (was, band) in enumerate(zip(before.bands, after.bands, strict=True)):
            slots = band_slots(table, number)
            if band.is_free and not was.is_free:
                yield tr("{name}’s {direction} band is free!", **slots)
            elif band.route != was.route:
                holes = listed(band.touched)
                yield tr("{name}’s {direction} band now touches {holes}.", holes=holes, **slots)
    else:
        yield band_in_words(table, len(before.bands))


def _gesture(table: Table, before: Moment, now: Moment) -> Iterator[str]:
    if now.singled is not None and now.singled != before.singled:
        yield band_in_words(table, now.singled)
    # A hint names its move in a notice of its own.
    if now.suggestion and now.suggestion != before.suggestion and not table.notice:
        source, target = map(hole_name, now.suggestion)
        yield tr("The arrow goes from {source} to {target}.", source=source, target=target)
    if now.draft != before.draft:
        yield draft_in_words(now.draft) if now.draft else tr("The band is off the board.")
    if (now.source, now.target) == (before.source, before.target):
        return
    choices = table.tool.choices if isinstance(table.tool, Moving) else frozenset()
    if now.source and choices:
        source = hole_name(now.source)
        yield tr("{hole} is chosen. It can go to {holes}.", hole=source, holes=listed(choices))
    elif now.source:
        yield tr("{hole} is chosen, but has nowhere to go.", hole=hole_name(now.source))
    elif now.target:
        yield trn(
            "The spare is in {hole}. The peg to take out is {holes}.",
            "The spare is in {hole}. Take out one of {holes}.",
            len(choices),
            hole=hole_name(now.target),
            holes=listed(choices),
        )
    else:
        yield tr("Nothing is chosen.")
