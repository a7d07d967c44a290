"""Reading a record: lenient about how it was typed, strict about the game."""

from force_core.formats.record.decoding import decode
from force_core.formats.record.layout import find_layout
from force_core.formats.record.notation import read_actions, read_loose_actions
from force_core.formats.record.typography import excerpt, plain
from force_core.rules.actions import Action
from force_core.rules.game import Game
from force_core.rules.refusal import MalformedInput, Reason, Refusal


def read_record(data: str | bytes) -> Game:
    r"""The game that a record holds. Raises a `Refusal` that gives the line and the item at fault.

    >>> [str(action) for action in read_record("FORCE 1\nPegs: D4, E5").actions]
    ['d4', 'e5']
    >>> read_record("force 1\npegs d4 d4")
    Traceback (most recent call last):
    force_core.rules.refusal.IllegalAction: line 2: d4: that hole is taken: d4 already holds a peg
    """
    names, body = find_layout(decode(data))
    game = Game().named(*names)
    for action, line, text in read_actions(body):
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
