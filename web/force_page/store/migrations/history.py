"""History entries of earlier releases. Those could hold work that storage had refused."""

import json
from collections.abc import Callable
from contextlib import suppress

from force_core import write_link, write_study
from force_core.formats.link import read_study_link
from force_page.state.address import EDITOR, GAME, STUDY, Address, Entry
from force_page.state.commands import Command
from force_page.store.collection import UNREADABLE
from force_page.store.games import Games
from force_page.store.migrations.games import upgrade_save


def upgrade_entry(
    games: Games, upgrade_editor: Callable[[str], str], fragment: str, state: str, number: int
) -> Entry:
    """Its work goes into the store, through the usual merge, and the entry only points there."""
    try:
        screen, detail, sheet, number, is_reusable = json.loads(state)
        entry = Entry(
            Address(fragment), Command(*sheet) if sheet else None, int(number), is_reusable
        )
        screen, detail = str(screen), str(detail)
    except UNREADABLE:  # The first release kept the key of the tab's save, and nothing else.
        return Entry(Address(fragment, "" if fragment else f"{GAME}:{state}"), number=number)
    kind, _, key = screen.removeprefix("try:").partition(":")
    with suppress(*UNREADABLE):
        if kind == GAME and detail:
            old, detail = detail, ""
            detail = _game_detail(games, key, old)
        elif kind == STUDY:
            old, detail = detail, ""
            detail = _study_detail(games, key, fragment, old)
        elif screen == EDITOR:
            detail = upgrade_editor(detail)
    return entry._replace(address=Address(fragment, screen, detail))


def _game_detail(games: Games, key: str, detail: str) -> str:
    text, is_only_looking = json.loads(detail)
    saved = games.parse(text)
    if is_only_looking:
        return json.dumps({"old-link": write_link(saved.game)})
    if saved.game.actions:
        games.add(key, saved)
    return ""


def _study_detail(games: Games, key: str, fragment: str, detail: str) -> str:
    is_stored, extras = json.loads(detail)
    study = read_study_link(fragment)
    fields = {"record": write_study(study), "cursor": len(study.main_line.actions), "updated": 0}
    saved = upgrade_save(fields | {"extras": extras})
    if not (is_stored or study.is_plain):
        games.add(key, saved._replace(updated=(games.get(key) or saved).updated))
    return json.dumps(saved.details.write())
