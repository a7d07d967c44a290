"""Games and steps that the tests of saves, links and seats share."""

import json

from core.samples import RECORD, vectors
from force_core import read_record

GAME = read_record(RECORD)
FINISHED = read_record(vectors("games")[0]["record"])


def another_action(game, count):
    """A legal action after `count` of the game's own, other than the one that was played."""
    position = game.positions[count]
    if count < 12:
        return next(peg for peg in game.actions[count + 1 : 12] if peg != game.actions[count])
    return next(move for move in position.legal_moves if move != game.actions[count])


def play_on(tab, count):
    for _ in range(count):
        moves = tab.game.position.legal_moves
        tab.play(next(move for move in moves if not tab.game.play(move).position.outcome))


def undo(tab, count):
    for _ in range(count):
        tab.press("undo")


def set_players(tab, **fields):
    tab.from_menu("players")
    tab.fill(**fields)
    tab.press("save-players")


def leave_place(tab):
    """Back to the board, or to Home if there has been none."""
    if tab.sheet:
        tab.press("close")
    if tab.buttons("last-board"):
        tab.press("last-board")
    else:
        tab.from_menu("home")


def resume(tab, key):
    tab.visit("games")
    tab.press("resume", key)


def rename_in_list(tab, key, **fields):
    tab.visit("games")
    tab.press("rename", key)
    tab.fill(**fields)
    tab.press("save-name")
    leave_place(tab)


def saved_games(tab):
    return {saved.game for saved in tab.saves.values()}


def only_key(tab):
    [key] = tab.saves
    return key


def seats(tab):
    return tuple(map(str, tab.page.session.seats))


def alter_save(storage, key, **fields):
    storage[f"game:{key}"] = json.dumps(json.loads(storage[f"game:{key}"]) | fields)


def fill_storage(tab):
    """The page has given its warning by the time this returns, so the prompt is free again."""
    tab.storage.is_full = True
    tab.visit("settings")
    tab.press("sound")
    assert "not being saved" in tab.text("#place-notice")
    leave_place(tab)
