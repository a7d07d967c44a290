"""One player's end of a live game: its state, its save and its connection."""

from collections.abc import Callable
from contextlib import suppress

from force_core import Game
from force_core.play.live import LiveGame
from force_page.page import Page
from force_page.platform.relay import Connection, RelayError
from force_page.state.correspondence import Correspondence
from force_page.store.live_games import LiveSave


class Channel:
    """Making one changes nothing. It raises `ValueError` if the save is damaged."""

    def __init__(self, page: Page, key: str, saved: LiveSave) -> None:
        self._page, self._key, self.saved = page, key, saved
        self.live = LiveGame.read(saved.state)
        self.is_up: bool | None = None
        """`None` during the first try."""
        self.is_friend_here = False
        self._connection: Connection | None = None
        self._on_change: Callable[[LiveGame], None] = lambda before: None

    @property
    def now(self) -> int:
        return self._page.platform.clock.now()

    def open(self, on_change: Callable[[LiveGame], None], on_taken: Callable[[], None]) -> None:
        """`on_change` gets the game as it was."""
        self._on_change = on_change
        try:
            self._connection = self._page.platform.relay.connect(
                self.saved.relay,
                self.saved.secrets,
                on_message=self._message_came,
                on_presence=self._presence_changed,
                on_status=self._status_changed,
                on_secrets=lambda secrets: self._keep(self.saved._replace(secrets=secrets)),
                on_seat_taken=on_taken,
            )
        except RelayError:
            self.is_up = False
        self._publish()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def forget(self) -> None:
        self.close()
        self._page.store.live.remove(self._key)

    def change(self, live: LiveGame) -> None:
        """It is saved before it is sent, so a reload never takes back what the friend has."""
        before, self.live = self.live, live
        if live != before:
            game_id = self.saved.game_id
            if before.has_game and live.game_number > before.game_number:
                game_id = _next_identity(game_id, before)
            self._keep(self.saved._replace(game_id=game_id, state=live.write()))
            if live.message() != before.message():
                self._publish()
            self._on_change(before)

    def follow_store(self) -> None:
        """Take up what another tab has done in this game."""
        stored = self._page.store.live.get(self._key)
        if stored and stored != self.saved:
            with suppress(ValueError):
                self.live, self.saved = LiveGame.read(stored.state), stored
                self._publish()

    def _keep(self, saved: LiveSave) -> None:
        self.saved = saved
        self._page.store.live.add(self._key, saved)

    def _publish(self) -> None:
        if self._connection and (message := self.live.message()):
            self._connection.publish(message)

    def _message_came(self, seat: int, text: str) -> None:
        live = self.live.receive(seat, text, self.now)
        if live.has_game and not self.live.has_game:
            live = _caught_up(live, self._page.session.history.game, self.now)
        self.change(live)
        self._page.render()

    def _presence_changed(self, seat: int, is_there: bool) -> None:
        self.is_friend_here = is_there
        self._page.render()

    def _status_changed(self, is_up: bool) -> None:
        self.is_up = is_up
        self._page.render()


def _next_identity(game_id: str, finished: LiveGame) -> str:
    """The one that the next game would have by message, which both devices find."""
    shared, match = Correspondence(game_id), finished.match
    is_halfway = match and not match.first
    return (shared.second_game_id if is_halfway else shared.rematch_id)(finished.game)


def _caught_up(live: LiveGame, game: Game, now: int) -> LiveGame:
    """With what a guest played, perhaps by link, before the relay first brought the game."""
    for count, action in enumerate(game.actions):
        if live.game.actions == game.actions[:count] and live.game.variant == game.variant:
            is_own = live.can_act
            live = live.act(action, now) if is_own else live.take_link(game.up_to(count + 1), now)
    has_resigned = game.declared and game.declared.winner not in (live.side, None)
    return live.resign(now) if has_resigned else live
