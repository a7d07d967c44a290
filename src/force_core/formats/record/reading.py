"""Reading a record: lenient about how it was typed, strict about the game."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from force_core.formats.record.comments import Comment, Comments
from force_core.formats.record.decoding import decode
from force_core.formats.record.keywords import CLASSIC_VERSION, COMMENT
from force_core.formats.record.layout import Record
from force_core.formats.record.notation import Written, read_actions, read_loose_actions
from force_core.formats.record.settings import read_settings
from force_core.formats.record.statements import Place, Statement, split_statements
from force_core.formats.record.typography import excerpt, plain
from force_core.formats.record.variations import TreeReader, refusing_at
from force_core.rules.actions import Action
from force_core.rules.game import Game
from force_core.rules.refusal import IllegalAction, MalformedInput, Reason, Refusal
from force_core.rules.study import Study


def play_record(record: Record, comments: Comments) -> Study:
    statements = list(split_statements(record.body, record.line))
    settings = read_settings(statements, record.version)
    variant, places = settings.variant(), settings.places
    items = _items(statements, record.version, comments, places.get("result"))
    study = _play(Game.of(variant).named(*record.names), items)
    if variant.composed_turn and not study.has_whole_setup:
        raise IllegalAction(Reason.COMPOSED_UNFINISHED, count=variant.pegs).at(*places["turn"])
    if puzzle := settings.number("puzzle", 0):
        with refusing_at(*places["puzzle"]):
            study = replace(study, puzzle=puzzle)
    if tangle := settings.number("tangle", 0):
        with refusing_at(*places["tangle"]):
            study = replace(study, tangle=tangle)
    if settings.clock:
        with refusing_at(*places["clock"]):
            study = replace(study, setup=study.setup.timed(settings.clock))
    if settings.result:
        with refusing_at(*places["result"]):
            study = study.ended(settings.result)
    return study


def _play(start: Game, items: Iterator[Written | Comment]) -> Study:
    setup, early_comments = _play_setup(start, items)
    tree = TreeReader(setup)
    for item in chain(early_comments, items):
        if isinstance(item, Comment):
            tree.add_comment(item)
        elif item.action is None:
            tree.add_sign(item)
        else:
            tree.add_action(item.action, item)
    return tree.study()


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


def _items(
    statements: list[Statement], version: int, comments: Comments, result: Place | None
) -> Iterator[Written | Comment]:
    """The record's actions, signs and comments, in order."""
    unread: dict[int, Iterator[Comment]] = {}
    first_line = 0
    for item in read_actions(statements):
        action, line, text = item
        if action is not None:
            first_line = first_line or line
            # A result may head the game or follow it. An action added below would change its sense.
            if result and first_line <= result.line < line:
                raise IllegalAction(Reason.GAME_OVER).at(line, text)
        elif version == CLASSIC_VERSION:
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
