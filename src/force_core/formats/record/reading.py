"""Reading a record: lenient about how it was typed, strict about the game."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from force_core.formats.record.clock_and_result import EXACT_LINE, take_out_clock, take_out_result
from force_core.formats.record.comments import Comment, Comments
from force_core.formats.record.decoding import decode
from force_core.formats.record.keywords import CLASSIC_VERSION, COMMENT, LATEST_VERSION
from force_core.formats.record.layout import Record
from force_core.formats.record.notation import Written, read_actions, read_loose_actions
from force_core.formats.record.settings import (
    Claim,
    Place,
    Settings,
    find_first_mover,
    find_line,
    find_setting,
    read_settings,
    take_out_puzzle,
    take_out_tangle,
)
from force_core.formats.record.typography import excerpt, plain
from force_core.formats.record.variations import TreeReader, refusing_at
from force_core.rules.actions import Action
from force_core.rules.game import Game
from force_core.rules.refusal import IllegalAction, MalformedInput, Reason, Refusal
from force_core.rules.study import Study


def play_record(record: Record, comments: Comments) -> Study:
    if record.version < LATEST_VERSION:
        if place := find_line(EXACT_LINE, record.body, record.line):
            raise MalformedInput(Reason.NEEDS_FORMAT_3).at(*place)
        return _play_on_board(record, comments)
    body, clock = take_out_clock(record.body, record.line)
    body, result = take_out_result(body, record.line)
    study = _play_on_board(record._replace(body=body), comments, result[1] if result else None)
    if clock:
        with refusing_at(*clock[1]):
            study = replace(study, setup=study.setup.timed(clock[0]))
    if result:
        with refusing_at(*result[1]):
            study = study.ended(result[0])
    return study


def _play_on_board(record: Record, comments: Comments, result: Place | None = None) -> Study:
    body, tangle = take_out_tangle(record.body, record.line)
    if tangle and record.version < LATEST_VERSION:
        raise MalformedInput(Reason.NEEDS_FORMAT_3).at(*tangle.place)
    settings, claim = _settings(record._replace(body=body))
    study = _play(record, settings, claim, comments)
    if result:
        _check_no_action_after(result, read_actions(settings.rest, record.line))
    if settings.variant.composed_turn and not study.has_whole_setup:
        refusal = IllegalAction(Reason.COMPOSED_UNFINISHED, count=settings.variant.pegs)
        raise refusal.at(*settings.places["turn"])
    if tangle is None:
        return study
    with refusing_at(*tangle.place):
        return replace(study, tangle=tangle.number)


def _check_no_action_after(result: Place, items: Iterable[Written]) -> None:
    """A result may head the game or follow it. An action added below it would change its sense."""
    actions = [item for item in items if item.action is not None]
    later = [item for item in actions if item.line > result.line]
    if 0 < len(later) < len(actions):
        raise IllegalAction(Reason.GAME_OVER).at(later[0].line, later[0].text)


def _settings(record: Record) -> tuple[Settings, Claim | None]:
    body, claim = take_out_puzzle(record.body, record.line)
    if record.version < LATEST_VERSION and (place := find_first_mover(body, record.line)):
        raise MalformedInput(Reason.NEEDS_FORMAT_3).at(*place)
    if record.version == CLASSIC_VERSION:
        if place := find_setting(body, record.line):
            raise MalformedInput(Reason.NEEDS_FORMAT_2).at(*place)
        if claim:
            raise MalformedInput(Reason.STUDY_NOT_READ).at(*claim.place)
    return read_settings(body, record.line), claim


def _play(record: Record, settings: Settings, claim: Claim | None, comments: Comments) -> Study:
    items = _items(record, settings, comments)
    setup, early_comments = _play_setup(Game.of(settings.variant).named(*record.names), items)
    tree = TreeReader(setup)
    for item in chain(early_comments, items):
        if isinstance(item, Comment):
            tree.add_comment(item)
        elif item.action is None:
            tree.add_sign(item)
        else:
            tree.add_action(item.action, item)
    study = tree.study()
    if claim is None:
        return study
    with refusing_at(*claim.place):
        return replace(study, puzzle=claim.number)


def _play_setup(game: Game, items: Iterator[Written | Comment]) -> tuple[Game, list[Comment]]:
    """Takes no more items than the set-up has. Comments among them are on the start."""
    comments = []
    for item in items:
        if isinstance(item, Comment):
            comments.append(item)
            continue
        with refusing_at(item.line, item.text):
            if item.action is None:
                raise IllegalAction(Reason.NOTE_BEFORE_PLAY)
            game = game.play(item.action)
        if len(game.actions) == game.setup_length:
            break
    return game, comments


def _items(record: Record, settings: Settings, comments: Comments) -> Iterator[Written | Comment]:
    """The record's actions, signs and comments, in order."""
    unread: dict[int, Iterator[Comment]] = {}
    for item in read_actions(settings.rest, record.line):
        action, line, text = item
        if action is None and record.version == CLASSIC_VERSION:
            raise MalformedInput(Reason.STUDY_NOT_READ).at(line, text)
        on_line = unread.setdefault(line, iter(comments.get(line, ())))
        if text == COMMENT and (comment := next(on_line, None)):
            yield comment
        elif text in (COMMENT, "{", "}"):
            raise MalformedInput(Reason.NOTHING_TO_CLOSE).at(line, text)
        else:
            yield item


def parse_action(text: str) -> Action:
    """One hole, route or move, typed as in a record. Only a position can tell if it is legal.

    >>> str(parse_action("12. D4 - E5")), str(parse_action("7, d8+, e4-1, 18"))
    ('d4-e5', '7 d8+ e4-1 18')
    """
    text = "\n".join(plain(line).partition("#")[0] for line in decode(text).splitlines())
    try:
        actions = read_loose_actions(text)
    except Refusal as refusal:
        refusal.line = None
        if refusal.reason is not Reason.NOT_A_HOLE:  # A hole is only the guess of last resort.
            raise
        actions = []
    if len(actions) != 1:
        raise MalformedInput(Reason.NOT_AN_ACTION).at(None, excerpt(text, 40))
    return actions[0]
