"""Saves of version 1, and the one half-laid band that the first release kept in a setting.

A save is converted as it is read, and rewritten only when it changes. So nothing is left half done,
and a tab of an earlier release can go on with every game that this one has not touched.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from itertools import product
from typing import Any

from force_core import read_link, write_link, write_record
from force_page.state.seats import LADDER_SEATS
from force_page.store.collection import UNREADABLE
from force_page.store.games import Games, is_sound
from force_page.store.open_save import OpenSave
from force_page.store.preferences import Preference, Preferences
from force_page.store.revision import first_revision
from force_page.store.saved_game import VERSION, SavedGame, field

_OLD_DRAFT = "draft"


def upgrade_save(stored: dict[str, Any]) -> SavedGame:
    """Raises one of `UNREADABLE`."""
    reply, sent = field(stored, "reply", int, 0), field(stored, "sent", str, "")
    extras = {"reply": str(reply or ""), "sent": sent} | field(stored, "extras", dict, {})
    if isinstance(source := extras.get("study-of"), str):
        extras["study-of"] = source.removeprefix("game:")
    saved = SavedGame.from_fields(stored | {"seats": _seats(stored), "extras": extras})
    # Nobody knows what it was based on, so each part is known by its content alone.
    parts = saved.parts.items()
    return saved._replace(revisions={part: first_revision(value) for part, value in parts if value})


def _seats(stored: dict[str, Any]) -> list[str]:
    if "seats" in stored:
        pairs = zip(stored["seats"], field(stored, "opponents", list, ["", ""]), strict=True)
        return [
            str(LADDER_SEATS[key]) if key in LADDER_SEATS and seat.startswith("computer") else seat
            for seat, key in pairs
        ]
    computer = f"computer{field(stored, 'level', int, 0)}"
    choices = {0: ["here", "here"], 1: [computer, "here"], 2: ["here", computer]}
    return choices[field(stored, "computer", int, 0)]


def join_old_tabs_saves(games: Games, preferences: Preferences) -> None:
    """An earlier release leaves a save of version 2 alone, and goes on under a key of its own."""
    for identity in games.shared_identities():
        saves = games.with_identity(identity)
        old_keys = [key for key in saves if json.loads(games.text(key) or "")["version"] < VERSION]
        for old_key, key in product(old_keys, saves.keys() - old_keys):
            ours, theirs = games.get(key), games.get(old_key)
            both = ours and theirs and games.merge(ours, theirs)
            if both and games.add(key, both).key == key and not games.is_refused(key):
                if preferences[Preference.LAST_GAME] == old_key:
                    preferences[Preference.LAST_GAME] = key
                games.remove(old_key)


def move_band_draft(games: Games, preferences: Preferences, new_id: Callable[[], str]) -> None:
    """The setting stays until a save has the band, since a later restore may bring the game."""
    with suppress(*UNREADABLE):
        link, *draft = json.loads(preferences.text(_OLD_DRAFT) or "")
        game = read_link(link)
        place = write_link(game.named("", ""))
        for key, saved in games.with_first_peg_of(write_record(game)).items():
            if not is_sound(saved) or saved.game.up_to(len(game.actions)) != game:
                continue
            drafts = json.loads(saved.details.drafts or "[]")
            save = OpenSave(games, new_id, key, saved)
            if all(each[0] != place for each in drafts):
                details = saved.details._replace(drafts=json.dumps([*drafts, [place, *draft]]))
                save.write(saved._replace(details=details))
            if not games.is_refused(save.key):
                preferences.remove(_OLD_DRAFT)
            return
