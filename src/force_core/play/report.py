"""One player's whole state in a live game, and the message that holds it. See docs/live.md."""

import json
from binascii import crc32
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from force_core.formats.link import read_link, write_link
from force_core.names import LONGEST_NAME
from force_core.play.offers import Offer, OfferKind, Phrase, Said
from force_core.rules.game import Game
from force_core.rules.match import Match, Result
from force_core.rules.position import Ending

VERSION = 1
MAX_MESSAGE_BYTES = 8192
_LONGEST_ID = 64
_OWN_ENDINGS = None, Ending.RESIGNATION, Ending.TIME, Ending.AGREEMENT


class Terms(NamedTuple):
    """What the invitation fixes for every game that follows from it."""

    game_id: str
    start_link: str
    """The board, the rules, the clock and any ready set-up."""

    @classmethod
    def of(cls, game_id: str, game: Game) -> "Terms":
        is_ready = not game.variant.is_full_game and len(game.actions) >= game.setup_length
        start = game.undeclared.up_to(game.setup_length if is_ready else 0)
        return cls(game_id, write_link(start.named("", "")))

    @property
    def start(self) -> Game:
        return _game_in(self.start_link)


_game_in = lru_cache(maxsize=16)(read_link)


@dataclass(frozen=True)
class Report:
    """Only its player changes it. Each one replaces all that came before."""

    terms: Terms
    side: int
    name: str = ""
    serial: int = 1
    game_number: int = 1
    match: Match | None = None
    take_backs: int = 0
    actions: tuple[str, ...] = ()
    """Both players' actions since the start, as a record spells them."""
    time_left: int = 0
    """In milliseconds, not counting a turn that is under way."""
    ending: Ending | None = None
    """This player resigned, ran out of time or accepted a draw. It cannot be undone."""
    claims_time: bool = False
    """The other player, who is to act after `actions`, seems to have run out of time."""
    offers: Mapping[OfferKind, Offer] = field(default_factory=dict)
    answered: Mapping[OfferKind, int] = field(default_factory=dict)
    said: Said | None = None

    @property
    def stage(self) -> tuple[int, int]:
        """Within one stage, the actions only ever grow."""
        return self.game_number, self.take_backs

    def open_offer(self, kind: OfferKind, other: "Report") -> Offer | None:
        """This player's offer, if `other` has not answered it."""
        offer = self.offers.get(kind)
        return offer if offer and offer.number > other.answered.get(kind, 0) else None


def write_report(report: Report) -> str:
    fields = {"version": VERSION, **vars(report)}
    body = json.dumps(fields, separators=(",", ":"))
    return f"{crc32(body.encode()):08x}{body}"


def read_report(text: str) -> Report:
    """Raises `ValueError` for anything but a whole report. The actions are not judged here."""
    if len(text) > MAX_MESSAGE_BYTES or not text.isascii():
        raise ValueError("not a message of at most 8 KiB of ASCII")
    if text[:8] != f"{crc32(text[8:].encode()):08x}":
        raise ValueError("the message is damaged")
    try:
        return _report(json.loads(text[8:]))
    except (TypeError, LookupError, AttributeError, RecursionError) as error:
        raise ValueError("the message is not a report") from error


def _report(fields: Any) -> Report:
    _one_of(fields["version"], VERSION)
    game_id, start_link = fields["terms"]
    ending, said = fields["ending"], fields["said"]
    return Report(
        terms=Terms(_text(game_id, _LONGEST_ID), _text(start_link)),
        side=_one_of(_count(fields["side"]), 1, 2),
        name=_text(fields["name"], LONGEST_NAME),
        serial=_count(fields["serial"]),
        game_number=_count(fields["game_number"]),
        match=_match(fields["match"]),
        take_backs=_count(fields["take_backs"]),
        actions=tuple(map(_text, fields["actions"])),
        time_left=_count(fields["time_left"]),
        ending=_one_of(None if ending is None else Ending(ending), *_OWN_ENDINGS),
        claims_time=fields["claims_time"] is True,
        offers={OfferKind(k): Offer(*map(_count, v)) for k, v in fields["offers"].items()},
        answered={OfferKind(k): _count(v) for k, v in fields["answered"].items()},
        said=None if said is None else Said(_count(said[0]), Phrase(said[1])),
    )


def _match(value: Any) -> Match | None:
    if value is None:
        return None
    if value == [None]:
        return Match()
    ((winner, margin),) = value
    winner = None if winner is None else _one_of(_count(winner), 1, 2)
    return Match(Result(winner, _count(margin)))


def _count(value: object) -> int:
    if type(value) is not int or not 0 <= value < 2**53:
        raise ValueError("a count is expected")
    return value


def _text(value: object, longest: int = MAX_MESSAGE_BYTES) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise ValueError("a short text is expected")
    value.encode()  # Refuses half of a surrogate pair, which no save could hold.
    return value


def _one_of(value: Any, *allowed: object) -> Any:
    if value not in allowed:
        raise ValueError("the value is not allowed")
    return value
