"""A game's identity, its place in a match, and the links that have gone back and forth for it."""

from binascii import crc32
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from force_core import Game, Refusal, read_link, write_link
from force_core.formats.link_tag import LinkTag, is_game_id, read_match, write_match, write_tag
from force_core.rules.match import Match
from force_page.state.history import History, acts_again, shared_length
from force_page.state.seats import SeatKind, Seats

TAKE_BACK = 2
"""Replacing up to this many turns is a change of mind. More is another line of play."""

_MOST_DIGITS = 6
_MATCH = "match"


class Correspondence(NamedTuple):
    game_id: str = ""
    reply: int = 0
    """One more than the number of actions in the last link received."""
    received: str = ""
    sent: str = ""
    match: Match | None = None

    @classmethod
    def read(cls, stored: Mapping[str, str]) -> "Correspondence":
        game_id, reply = stored.get("id", ""), stored.get("reply", "")
        return cls(
            game_id if is_game_id(game_id) else "",
            int(reply) if reply.isdecimal() and len(reply) <= _MOST_DIGITS else 0,
            stored.get("received", ""),
            stored.get("sent", ""),
            read_match(stored[_MATCH]) if _MATCH in stored else None,
        )

    def write(self) -> dict[str, str]:
        return {
            "id": self.game_id,
            "reply": str(self.reply or ""),
            "received": self.received,
            "sent": self.sent,
            _MATCH: write_match(self.match) if self.match else "",
        }

    @property
    def sent_game(self) -> Game | None:
        return _game_in(self.sent)

    @property
    def received_game(self) -> Game | None:
        return _game_in(self.received)

    def exchanged_count(self, game: Game) -> int:
        """How many of the game's actions the other player is known to have."""
        sent = self.sent_game
        return max(self._received_count(game), shared_length(sent, game) if sent else 0)

    def _received_count(self, game: Game) -> int:
        if received := self.received_game:
            return shared_length(received, game)
        # The first release kept the count, from which no link can be made.
        return self.reply - 1 if 0 < self.reply <= len(game.actions) + 1 else 0

    def answered_count(self, game: Game) -> int:
        """How many actions the game holds once the last link received has been answered."""
        return self.reply + acts_again(game, self.reply)

    def goes_beyond_received(self, history: History) -> bool:
        """Whether the position shown holds anything that the last link received did not."""
        is_further = history.cursor > self._received_count(history.game)
        return not self.reply or is_further or self._has_own_end(history.shown)

    def _has_own_end(self, game: Game) -> bool:
        """Whether it was ended off the board here, and not by the last link received."""
        received = self.received_game
        return bool(game.declared) and not (received and received.declared == game.declared)

    def has_sent(self, game: Game) -> bool:
        sent = self.sent_game
        return sent is not None and (sent.actions, sent.declared) == (game.actions, game.declared)

    def is_unsent(self, history: History, seats: Seats) -> bool:
        """In a game by message, whether the other player is waiting for the position shown."""
        position, (game, cursor) = history.position, history
        was_received = cursor == self.reply - 1 == self._received_count(game)
        was_received = was_received and not self._has_own_end(history.shown)
        is_due = history.outcome or seats.of(position.turn).kind is SeatKind.AWAY
        is_latest = cursor >= self.exchanged_count(game)
        return bool(is_due and is_latest and not was_received and not self.has_sent(history.shown))

    def after_receiving(self, game: Game, tag: LinkTag | None) -> "Correspondence":
        return self._replace(
            game_id=tag.game_id if tag else self.game_id,
            reply=len(game.actions) + 1,
            received=write_link(game) + (write_tag(tag) if tag else ""),
            # A release that knows no matches leaves them out of its replies.
            match=(tag and tag.match) or self.match,
        )

    def second_game_id(self, first: Game) -> str:
        """In a match. Every device finds the same one, and another ending leads to another."""
        return self._id_after(first, "")

    def rematch_id(self, finished: Game) -> str:
        """Both players find the same one, so it is one game if both press Rematch."""
        return self._id_after(finished, "rematch")

    def _id_after(self, game: Game, kind: str) -> str:
        play = crc32((kind + write_link(game.named("", ""))).encode())
        return f"{int(self.game_id or '0', 16) ^ play:012x}"

    def link(self, game: Game, seats: Seats) -> str:
        """The fragment that opens `game`, with its identity if it has one."""
        if not self.game_id:
            return write_link(game)
        sender = seats.lone_player if seats.has(SeatKind.AWAY) else None
        return write_link(game) + write_tag(LinkTag(self.game_id, sender, self.match))


@lru_cache(maxsize=16)
def _game_in(link: str) -> Game | None:
    try:
        return read_link(link) if link else None
    except Refusal:
        return None
