"""Reading a record: lenient about how it was typed, strict about the game."""

from force_core.formats.record.decoding import decode
from force_core.formats.record.keywords import CLASSIC_VERSION
from force_core.formats.record.layout import Record, find_layout
from force_core.formats.record.notation import read_actions, read_loose_actions
from force_core.formats.record.settings import Settings, find_setting, read_settings
from force_core.formats.record.typography import excerpt, plain
from force_core.rules.actions import Action, Move
from force_core.rules.game import Game
from force_core.rules.refusal import IllegalAction, MalformedInput, Reason, Refusal


def read_written_record(text: str) -> Game:
    """The game in what `write_record` gave, in any release. No name is doubted, however odd."""
    layout = find_layout(decode(text).splitlines(), needs_record=True, names_as_typed=True)
    record, *others = layout.records
    if others:
        raise MalformedInput(Reason.SECOND_RECORD).at(others[0].line, f"force {others[0].version}")
    if layout.talk:
        raise layout.talk[0].refusal(Reason.UNKNOWN_LINE)
    return _play(record, _settings(record))  # A save may stop in a composed position's set-up.


def play_record(record: Record) -> Game:
    settings = _settings(record)
    game = _play(record, settings)
    if game.variant.composed_turn and len(game.actions) < game.setup_length:
        refusal = IllegalAction(Reason.COMPOSED_UNFINISHED, count=game.variant.pegs)
        raise refusal.at(*settings.places["turn"])
    return game


def _settings(record: Record) -> Settings:
    if record.version == CLASSIC_VERSION and (place := find_setting(record.body, record.line)):
        raise MalformedInput(Reason.NEEDS_FORMAT_2).at(*place)
    return read_settings(record.body, record.line)


def _play(record: Record, settings: Settings) -> Game:
    game = Game.of(settings.variant).named(*record.names)
    last_setting = max(settings.places.values(), default=None)
    for action, line, text in read_actions(settings.rest, record.line):
        # Among moves, "turn 2" may well be a heading.
        if isinstance(action, Move) and last_setting and last_setting.line > line:
            raise MalformedInput(Reason.SETTING_MISPLACED).at(*last_setting)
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
