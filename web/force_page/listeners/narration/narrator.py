"""What to say aloud: only what has changed since the last time."""

from collections.abc import Iterator
from typing import NamedTuple

from force_core import Game, Move, Placement
from force_core.rules.board import Hole, hole_name
from force_core.rules.position import Phase
from force_page.board.gestures.draft import Draft
from force_page.board.gestures.moving import Moving
from force_page.board.gestures.tool import Tool
from force_page.board_screen.effects import marked_holes
from force_page.language import tr, trn
from force_page.listeners.narration import race
from force_page.listeners.narration.descriptions import (
    band_in_words,
    band_slots,
    draft_in_words,
    pegs_in_words,
)
from force_page.page import Page
from force_page.screen import Screen
from force_page.state.history import turns_after
from force_page.state.messages import Message
from force_page.state.session import Session
from force_page.ui.names import listed, seat_name
from force_page.ui.news import sentences

_MOST_TURNS_TOLD = 2  # A player's and the computer's. Any more are summed up.


class Snapshot(NamedTuple):
    """All that the board's words depend on, but for the language."""

    game: Game
    source: Hole | None = None
    target: Hole | None = None
    draft: Draft | None = None
    band_shown_alone: int | None = None
    arrow: Move | None = None
    title: str = ""
    detail: str = ""
    warning: str = ""
    """Kept apart from `detail`, so that it is not repeated each time a peg is put down."""
    tells_race: bool = False

    @classmethod
    def of(cls, page: Page, screen: Screen) -> "Snapshot":
        board, panel = page.board.state, screen.panel()
        tool = board.tool
        source, target = (tool.source, tool.target) if isinstance(tool, Moving) else (None, None)
        gesture = source, target, board.draft, board.band_shown_alone
        session, advice = page.session, page.messages.advice
        arrow = (advice and advice.arrow) or screen.marks().arrow
        tells_race = session.history.phase in (Phase.BANDS, Phase.PLAY) and screen.shows_race
        detail, warning = ("", panel.detail) if panel.is_warning else (panel.detail, "")
        return cls(session.history.shown, *gesture, arrow, panel.title, detail, warning, tells_race)


class Narrator:
    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        self._last = Snapshot(Game())
        self._is_new_game = True
        self._instructions_given: set[str] = set()
        self._last_message: Message | None = None

    def start_afresh(self) -> None:
        self._is_new_game = True
        self._instructions_given.clear()

    def news(self, now: Snapshot, screen: Screen) -> str:
        before = self._last
        is_new_game, self._last, self._is_new_game = self._is_new_game, now, False
        message = self._page.messages.in_words(self._page.board.state.tool.under_way)
        moved = is_new_game or now.game.actions != before.game.actions
        heading = f"{now.title}." if now.title[-1:].isalnum() else now.title
        standing = []
        if now.tells_race and now.game.position.bands and (moved or not before.tells_race):
            standing = [race.counts(self._session), now.warning or race.threat(self._session)]
        if moved:
            progress = _progress(self._session, None if is_new_game else before.game)
            # An action ends its own gesture, but a quick player may have begun the next.
            gesture = self._gesture(Snapshot(now.game), now, message)
            said = [*progress, heading, *standing, *gesture]
        else:
            gesture = self._gesture(before, now, message)
            said = [*standing, *gesture, heading * (now.title != before.title)]
        if message:
            # Compared by identity, so that a refusal that is earned twice is heard twice.
            said.append("" if message is self._last_message else message.text)
        elif moved or now.detail != before.detail:
            said.append(self._instruction(now.detail, said, screen.repeats_instructions))
        self._last_message = message
        return sentences(*dict.fromkeys(said))

    def _instruction(self, detail: str, said: list[str], repeats: bool) -> str:
        """The routine ones are given once a game."""
        for sentence in said:
            detail = detail.replace(sentence, "").strip()
        history = self._session.history
        is_routine = not (repeats or history.outcome or history.position.any_symbol)
        if is_routine and detail in self._instructions_given:
            return ""
        self._instructions_given.add(detail)
        return detail

    def _gesture(self, before: Snapshot, now: Snapshot, message: Message | None) -> Iterator[str]:
        if now.band_shown_alone is not None and now.band_shown_alone != before.band_shown_alone:
            yield band_in_words(self._session, now.band_shown_alone)
        # A hint names its move in a message of its own.
        if now.arrow and now.arrow != before.arrow and not message:
            source, target = map(hole_name, now.arrow)
            yield tr("The arrow goes from {source} to {target}.", source=source, target=target)
        if now.draft != before.draft:
            yield draft_in_words(now.draft) if now.draft else tr("The band is off the board.")
            if now.draft and now.tells_race and (laying := self._page.board.state.laying):
                yield race.draft_count(self._session, laying)
        if (now.source, now.target) != (before.source, before.target):
            yield _choice(self._session, now, self._page.board.state.tool)


def _choice(session: Session, now: Snapshot, tool: Tool) -> str:
    choices = tool.choices if isinstance(tool, Moving) else frozenset()
    if now.source and choices:
        source = hole_name(now.source)
        if now.tells_race and marked_holes(tool):
            chosen = tr("{hole} is chosen.", hole=source)
            return sentences(chosen, race.targets_by_effect(session, tool, choices))
        return tr("{hole} is chosen. It can go to {holes}.", hole=source, holes=listed(choices))
    if now.source:
        return tr("{hole} is chosen, but has nowhere to go.", hole=hole_name(now.source))
    if now.target:
        return trn(
            "The spare is in {hole}. The peg to take out is {holes}.",
            "The spare is in {hole}. Take out one of {holes}.",
            len(choices),
            hole=hole_name(now.target),
            holes=listed(choices),
        )
    return tr("Nothing is chosen.")


def _progress(session: Session, before: Game | None) -> Iterator[str]:
    """`before` is the game as it was last spoken of, unless another has been opened."""
    shown = session.history.shown
    new = shown.actions
    if before:
        old = before.actions
        if new[: len(old)] == old and turns_after(shown, len(old)) <= _MOST_TURNS_TOLD:
            for count in range(len(old), len(new)):
                yield from _action(session, count)
            return
        if old[: len(new)] == new and turns_after(before, len(new)) <= _MOST_TURNS_TOLD:
            for action in reversed(old[len(new) :]):
                yield tr("Taken back: {action}.", action=action)
            return
    yield pegs_in_words(session)
    if isinstance(session.history.last_action, Move):
        yield from _action(session, len(new) - 1)


def _action(session: Session, index: int) -> Iterator[str]:
    game = session.history.game
    action, (before, after) = game.actions[index], game.positions[index : index + 2]
    name = seat_name(session, before.turn)
    if isinstance(action, Placement):
        yield tr("{name} put a peg in {hole}.", name=name, hole=action)
    elif isinstance(action, Move):
        source, target = map(hole_name, action)
        yield tr("{name} moved {source} to {target}.", name=name, source=source, target=target)
        for number, (was, band) in enumerate(zip(before.bands, after.bands, strict=True)):
            slots = band_slots(session, number)
            if band.is_free and not was.is_free:
                yield tr("{name}’s {direction} band is free!", **slots)
            elif band.route != was.route:
                holes = listed(band.touched)
                yield tr("{name}’s {direction} band now touches {holes}.", holes=holes, **slots)
    else:
        yield band_in_words(session, len(before.bands))
