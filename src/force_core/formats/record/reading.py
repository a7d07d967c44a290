"""Reading a record: lenient about how it was typed, strict about the game."""

from force_core.formats.record.decoding import decode
from force_core.formats.record.layout import Record, find_layout
from force_core.formats.record.notation import read_actions, read_loose_actions
from force_core.formats.record.typography import excerpt, plain
from force_core.rules.actions import Action
from force_core.rules.game import Game
from force_core.rules.refusal import MalformedInput, Reason, Refusal


def read_written_record(text: str) -> Game:
    """The game in what `write_record` gave, in any release. No name is doubted, however odd."""
    layout = find_layout(decode(text).splitlines(), needs_record=True, names_as_typed=True)
    record, *others = layout.records
    if others:
        raise MalformedInput(Reason.SECOND_RECORD).at(others[0].line, "force 1")
    if layout.talk:
        raise layout.talk[0].refusal(Reason.UNKNOWN_LINE)
    return play_record(record)


def play_record(record: Record) -> Game:
    game = Game().named(*record.names)
    for action, line, text in read_actions(record.body, record.line):
        try:
            game = game.play(action)
        except Refusal as refusal:
            refusal.at(line, text)
            raise
    return game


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
