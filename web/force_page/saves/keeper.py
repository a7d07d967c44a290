"""Saving the game on the table after every change, and never over anything that would be lost."""

from collections.abc import Callable
from dataclasses import replace
from time import time

from force_core import Game, write_record
from force_page.guide import Guide
from force_page.saves.saved_game import DamagedSave, SavedGame
from force_page.saves.shelf import Shelf
from force_page.saves.store import StorageError
from force_page.table import Table

_TAKE_BACK = 2
"""Playing on after undoing this many actions is a change of mind. More is a new line of play."""


class Keeper:
    def __init__(self, table: Table, shelf: Shelf, new_key: Callable[[], str]) -> None:
        self.key: str | None = None
        """Where the game on the table is saved, if anywhere."""
        self.failing = False
        """Whether the game on the table is not safely stored."""
        self._table = table
        self._shelf = shelf
        self._new_key = new_key
        self._stored = Game()
        self._borrowed: Game | None = None
        self._sitting = table.sitting
        table.watchers.append(self.save)

    @property
    def only_looking(self) -> bool:
        """Whether the game on the table is a borrowed one, and so has no save of its own."""
        return self._borrowed is not None

    def borrow(self, game: Game, guide: Guide) -> None:
        """Put on the table the beginning of a saved game. It needs saving only once played on."""
        self.key, self._borrowed = None, game
        self._sitting = self._table.sitting + 1
        self._table.open(game, guide=guide)

    def open(self, key: str, game: Game, cursor: int | None, guide: Guide) -> None:
        """Put `game` on the table as the continuation of the save at `key`."""
        saved = self._shelf.get(key)
        self.key, self._stored = (key, saved.game) if saved else (None, Game())
        names = zip(game.names, self._stored.names, strict=True)
        game = game.named(*(new or old for new, old in names))
        self._sitting, self._borrowed = self._table.sitting + 1, None
        self._table.open(game, cursor, guide, saved.opponent if saved else None)

    def save(self) -> None:
        table = self._table
        if self._sitting != table.sitting:
            self._sitting, self.key, self._borrowed = table.sitting, None, None
        if self._borrowed != table.game:
            self._borrowed = None
        self.failing = False
        if not table.game.actions or table.guide.fragment or self.only_looking:
            return
        key, saved = self.key, self._own_save()
        now, opponent = round(time() * 1000), table.computer or (0, 0)
        record = write_record(table.game)
        fresh = SavedGame(record, table.cursor, now, "", *opponent, *table.guide.post)
        if key and saved and saved.record != write_record(self._stored):
            if table.game == self._stored:
                return  # Another tab has played on, and this one is only looking.
            key = key if saved.record == fresh.record else None
        if saved is None or self._would_lose_play():
            key = None
        key = key or self._new_key()
        try:
            self._shelf.put(key, replace(fresh, title=saved.title if saved else ""))
        except StorageError:
            self.failing = True
        else:
            self.key, self._stored = key, table.game

    def _own_save(self) -> SavedGame | None:
        try:
            return self._shelf.get(self.key) if self.key else None
        except DamagedSave:
            return None

    def _would_lose_play(self) -> bool:
        old, new = self._stored.actions, self._table.game.actions
        if new[: len(old)] == old:
            return False
        kept = max(len(old) - _TAKE_BACK, 0)
        return self._stored.position.outcome is not None or new[:kept] != old[:kept]
