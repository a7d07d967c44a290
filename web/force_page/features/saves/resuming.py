"""Putting a saved game back on the board."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from force_core import Refusal, read_link
from force_core.formats.link_tag import read_tag
from force_page.features.saves.studies import open_saved_study, open_study_address
from force_page.language import tr
from force_page.page import Page
from force_page.state.address import GAME_SCREEN, STUDY_SCREEN, Address
from force_page.state.commands import CONTINUE, HOME, RETURN_TO_GAME
from force_page.state.correspondence import Correspondence
from force_page.state.events import Origin
from force_page.state.seats import AWAY, BOTH_HERE, Seats
from force_page.state.studying import Studying
from force_page.store.preferences import Preference
from force_page.store.saved_game import STUDY_OF, DamagedSave, SavedGame

_MOST_REPLAYED = 5  # Only a replay tells whether a game is over, and Home must not wait.


class Resuming:
    """Each tab remembers its own game in its history. A new tab takes the last one played."""

    def __init__(self, page: Page) -> None:
        self._page, self._games = page, page.store.games
        page.commands.handle(RETURN_TO_GAME, self.return_to_game)
        page.commands.handle(CONTINUE, self._continue)

    def return_to_game(self) -> None:
        """Open a study's own game, else this tab's last, else the last one played, else Home."""
        page, session = self._page, self._page.session
        source, last = session.extras.get(STUDY_OF, ""), page.navigator.last_game
        if source and not (last and last.screen == GAME_SCREEN + source):
            self.open_key(source)
        elif last:
            self.open_address(last)
        elif isinstance(session.mode, Studying):  # The last one played may be this study.
            page.commands.run(HOME)
        else:
            self.open_key(page.store.preferences[Preference.LAST_GAME])

    def unfinished_game(self) -> SavedGame | None:
        """The game that Continue opens. Between the games of a match, it is the finished first."""
        return next((saved for _, saved in self._unfinished()), None)

    def open_key(self, key: str) -> None:
        """As from a list of games."""
        try:
            saved = self._saved(key)
            if saved and saved.is_study:
                open_saved_study(self._page, key, saved)
            elif saved:
                self._page.resume(key, saved, saved.history_to_resume)
            else:
                self._page.commands.run(HOME)
        except DamagedSave:
            self._report_damage()

    def open_address(self, address: Address) -> None:
        """As after Back, Forward or a reload: the save as it now stands."""
        key = address.screen.removeprefix(GAME_SCREEN)
        try:
            if address.screen.startswith(STUDY_SCREEN):
                open_study_address(self._page, address)
            elif saved := self._saved(key):
                self._page.resume(key, saved, saved.history)
            elif address.detail:
                self._open_old_link(address)
            else:
                self._open_deleted(key, address.fragment)
        except DamagedSave:
            self._report_damage()
        except Refusal:
            self._page.commands.run(HOME)

    def _open_old_link(self, address: Address) -> None:
        game, cursor = read_link(address.detail), len(read_link(address.fragment).actions)
        extras = Correspondence().after_receiving(game, read_tag(address.detail)).extras
        self._page.session.open(game, cursor=cursor, extras=extras, origin=Origin.OLD_LINK)

    def _open_deleted(self, key: str, link: str) -> None:
        """Its link is still in the address. It may also have been joined with another save."""
        game, tag = read_link(link), read_tag(link)
        for other, saved in self._games.with_identity(tag.game_id if tag else key).items():
            if saved.game.actions[: len(game.actions)] == game.actions:
                self._page.resume(other, saved, saved.history)
                return
        seats = Seats.against(AWAY, tag.sender) if tag and tag.sender else BOTH_HERE
        extras = Correspondence(tag.game_id, match=tag.match).extras if tag else {}
        self._page.session.open(game, seats=seats, extras=extras, origin=Origin.OLD_LINK, key=key)

    def _saved(self, key: str) -> SavedGame | None:
        """Raises `DamagedSave` for an entry that is there but cannot be read."""
        saved = self._games.get(key)
        if saved is None and self._games.text(key) is not None:
            raise DamagedSave
        return saved

    def _continue(self) -> None:
        self.open_key(next((key for key, _ in self._unfinished()), ""))

    def _unfinished(self) -> Iterator[tuple[str, SavedGame]]:
        """Among this tab's last game and the latest saves, with their keys."""
        own = self._page.navigator.last_game
        keys = chain(
            [own.screen.removeprefix(GAME_SCREEN)] if own else [], self._games.latest_first()
        )
        saves = ((key, saved) for key in keys if (saved := self._games.get(key)))
        games = ((key, saved) for key, saved in saves if not saved.is_study)
        for key, saved in islice(games, _MOST_REPLAYED + bool(own)):
            with suppress(DamagedSave):
                game = saved.game
                if game.actions and (not game.position.outcome or self._awaits_second_game(saved)):
                    yield key, saved

    def _awaits_second_game(self, finished: SavedGame) -> bool:
        correspondence = Correspondence.read(finished.extras)
        if not correspondence.match or correspondence.match.first:
            return False
        return not self._games.with_identity(correspondence.second_game_id(finished.game))

    def _report_damage(self) -> None:
        self._page.commands.run(HOME)
        report = tr("That save cannot be opened. It has been kept: see My games in the menu.")
        self._page.messages.refuse(report)
