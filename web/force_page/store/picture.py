"""A picture of the last game, which web/boot/position.js shows until Python is up."""

import json
from contextlib import suppress

from force_core.drawing.backdrop import view_box
from force_core.drawing.markup import document
from force_core.drawing.pictures import position_layers
from force_page.platform.storage import Storage, StorageError
from force_page.store.games import Games, is_sound

_NAME = "device:picture"


def keep_picture(storage: Storage, games: Games, key: str) -> None:
    """It is kept with the text of its save, so that any later change to that makes it void.

    It can be drawn again, so a refused write is not tried again or told of.
    """
    saved = games.get(key)
    is_game = saved and is_sound(saved) and saved.has_actions and not saved.is_study
    # A reload and a fresh visit open an undone game at different moves.
    if not (saved and is_game and saved.history == saved.history_to_resume):
        storage.remove(_NAME)
        return
    position, last_action = saved.history.position, saved.history.last_action
    markup = document(
        view_box(position.board),
        position_layers(position, last_action),
        "id='early-position' class='board' aria-hidden='true'",
    )
    with suppress(StorageError):
        storage.write(_NAME, json.dumps({"key": key, "save": games.text(key), "markup": markup}))
