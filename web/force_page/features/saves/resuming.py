"""Putting a saved game back on the board."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress

from force_core import Refusal, read_link
from force_page.features.saves.studies import open_saved_study, open_study_address
from force_page.language import tr
from force_page.page import Page
from force_page.state.address import GAME_SCREEN, STUDY_SCREEN, Address
from force_page.state.commands import CONTINUE, HOME, RETURN_TO_GAME
from force_page.state.correspondence import Correspondence
from force_page.state.events import Origin
from force_page.state.history import History
from force_page.state.saved_game import STUDY_OF, DamagedSave, SavedGame
from force_page.state.studying import Studying

_MOST_REPLAYED = 5  # Only a replay tells whether a game is over, and Home must not wait.


class Resuming:
    """Each tab remembers its own game in its history. A new tab takes the last one played."""

    def __init__(self, page: Page) -> None:
        self._page = page
        page.commands.handle(RETURN_TO_GAME, self.return_to_game)
        page.commands.handle(CONTINUE, self._continue)

    def return_to_game(self) -> None:
        """Open this tab's last game, else the last one played, else Home."""
        if address := self._page.navigator.last_game:
            self.open_address(address)
        elif isinstance(self._page.session.mode, Studying):  # The last one may be this study.
            self._leave_study()
        else:
            self.open_key(self._page.settings["last-game"])

    def _leave_study(self) -> None:
        source = self._page.session.extras.get(STUDY_OF, "")
        self.open_key(source.removeprefix(GAME_SCREEN))

    def unfinished_game(self) -> SavedGame | None:
        """The game that Continue opens. Between the games of a match, it is the finished first."""
        return next((saved for _, saved in self._unfinished()), None)

    def open_key(self, key: str) -> None:
        """As from a list of games."""
        try:
            saved = self._latest_version(key)
            if saved and saved.is_study:
                open_saved_study(self._page, key, saved)
            elif saved:
                self._open(key, saved, saved.history_to_resume)
            else:
                self._page.commands.run(HOME)
        except DamagedSave:
            self._report_damage()

    def open_address(self, address: Address) -> None:
        """As after Back, Forward or a reload: exactly as it was left."""
        key = address.screen.removeprefix(GAME_SCREEN)
        try:
            if address.screen.startswith(STUDY_SCREEN):
                open_study_address(self._page, address)
            elif address.detail:
                text, is_only_looking = json.loads(address.detail)
                unstored = SavedGame.parse(text)
                origin = Origin.OLD_LINK if is_only_looking else Origin.SAVE
                self._open(key, unstored, unstored.history, origin)
            elif saved := self._page.library.get(key):
                self._open(key, saved, saved.history)
            else:  # It has been deleted, but its link is still in the address.
                self._page.session.open(read_link(address.fragment), origin=Origin.OLD_LINK)
        except DamagedSave:
            self._report_damage()
        except Refusal:
            self._page.commands.run(HOME)

    def _continue(self) -> None:
        self.open_key(next((key for key, _ in self._unfinished()), ""))

    def _unfinished(self) -> Iterator[tuple[str, SavedGame]]:
        """Among this tab's last game and the latest saves, with their keys."""
        own = self._page.navigator.last_game
        keys = [own.screen.removeprefix(GAME_SCREEN)] if own else []
        saves = self._page.library.games()
        keys += sorted(saves, key=lambda key: -saves[key].updated)[:_MOST_REPLAYED]
        for key in keys:
            with suppress(DamagedSave):
                saved = self._latest_version(key)
                if not (saved and saved.game.actions):
                    continue
                if not saved.game.position.outcome or _awaits_second_game(saved, saves.values()):
                    yield key, saved

    def _latest_version(self, key: str) -> SavedGame | None:
        """If storage was blocked or full, the game's address is further on than its save."""
        saved = self._page.library.get(key)
        address = self._page.navigator.latest(GAME_SCREEN + key)
        if address and address.detail:
            text, is_only_looking = json.loads(address.detail)
            unstored = SavedGame.parse(text)
            if unstored.updated >= saved.updated if saved else not is_only_looking:
                return unstored
        return saved

    def _open(
        self, key: str, saved: SavedGame, history: History, origin: Origin = Origin.SAVE
    ) -> None:
        game, cursor = history
        self._page.session.open(
            game, cursor=cursor, seats=saved.seats, extras=saved.extras, origin=origin, key=key
        )

    def _report_damage(self) -> None:
        self._page.commands.run(HOME)
        report = tr("That save cannot be opened. It has been kept: see My games in the menu.")
        self._page.messages.refuse(report)


def _awaits_second_game(finished: SavedGame, saves: Iterable[SavedGame]) -> bool:
    correspondence = Correspondence.read(finished.extras)
    if not correspondence.match or correspondence.match.first:
        return False
    second = correspondence.second_game_id(finished.game)
    return all(Correspondence.read(saved.extras).game_id != second for saved in saves)
