"""A game between two devices, as one of them knows it. See docs/live.md.

`now` is this device's time in milliseconds. It is only ever compared with itself.
"""

import json
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from force_core.names import LONGEST_NAME
from force_core.play.judging import (
    added,
    believed_by_watcher,
    declared_outcome,
    extended,
    fingerprint,
)
from force_core.play.offers import Offer, OfferKind, Phrase, Said
from force_core.play.report import Report, Terms, read_report, write_report
from force_core.rules.actions import Action
from force_core.rules.game import Game
from force_core.rules.match import Match, Result, allows_match
from force_core.rules.position import Ending, Outcome, opponent

GRACE = 5000
"""How long after the other's clock seems to have run out a win is claimed, in milliseconds."""


@dataclass(frozen=True)
class LiveGame:
    """Immutable. Start from `invite`, `join` or `watch`, and publish `message()` when it changes.

    A side is player 1 or 2 in the present game. A seat is the side that a person had in the first.
    Whatever is not allowed at the moment returns the game as it was.
    """

    seat: int | None = None
    reports: tuple[Report | None, Report | None] = (None, None)
    """The latest from each seat."""
    since: int = 0
    """When the present turn began here."""
    undone: tuple[int, ...] = ()
    """Fingerprints of what was taken back, which an old link must not play again."""
    guest_name: str = ""
    """Kept until the first message comes."""
    board: Game = field(default_factory=Game, compare=False, repr=False)
    """The actions alone, without names or a declared end."""

    @classmethod
    def invite(cls, game_id: str, game: Game, side: int, match: Match | None = None) -> "LiveGame":
        """The inviter's game. They play `side`, under the name that `game` gives it."""
        terms = Terms.of(game_id, game)
        actions = _spelled(game, terms)
        name = game.names[side - 1][:LONGEST_NAME]
        own = Report(terms, side, name, match=match, actions=actions, time_left=_full_time(terms))
        return cls(side, board=extended(terms.start, actions))._with_report(side, own)

    @classmethod
    def join(cls, seat: int, name: str = "") -> "LiveGame":
        """The guest's game, which is empty until the inviter's first message."""
        return cls(seat, guest_name=name[:LONGEST_NAME])

    @classmethod
    def watch(cls) -> "LiveGame":
        return cls()

    # What there is to show

    @property
    def has_game(self) -> bool:
        return any(self.reports)

    @property
    def has_both_players(self) -> bool:
        return all(self.reports)

    @property
    def side(self) -> int | None:
        """`None` for a watcher, and for a guest who has no game yet."""
        return self.side_of(self.seat) if self.seat else None

    def side_of(self, seat: int) -> int | None:
        if not self.has_game:
            return None
        side = self._followed.side
        return side if self.reports[seat - 1] is self._followed else opponent(side)

    @property
    def game_number(self) -> int:
        """It grows by one with each rematch."""
        return self._followed.game_number if self.has_game else 1

    @property
    def match(self) -> Match | None:
        return self._followed.match if self.has_game else None

    @cached_property
    def game(self) -> Game:
        names = {self.side_of(seat): r.name for seat, r in enumerate(self.reports, 1) if r}
        game = self.board.named(names.get(1, ""), names.get(2, ""))
        outcome = declared_outcome(self.board, self._present) or self._claimed
        return game.ended(outcome) if outcome else game

    @property
    def can_act(self) -> bool:
        return self.side == self.board.position.turn and not self.game.outcome

    @property
    def running(self) -> int | None:
        """The side whose clock runs. None does until both players have come."""
        is_timed = self.board.time_control and self.has_both_players
        return self.board.position.turn if is_timed and not self.game.outcome else None

    def times(self, now: int) -> tuple[int, int] | None:
        """The milliseconds left to players 1 and 2, or `None` without a clock."""
        if not self.board.time_control:
            return None
        return max(0, self._time_left(1, now)), max(0, self._time_left(2, now))

    def said(self, seat: int) -> Said | None:
        """The last phrase from `seat`."""
        report = self.reports[seat - 1]
        return report.said if report else None

    @property
    def offers_made(self) -> tuple[OfferKind, ...]:
        """This player's offers that wait for an answer."""
        return self._standing(self._own, self._other) if self._is_paired else ()

    @property
    def offers_received(self) -> tuple[OfferKind, ...]:
        """The offers that this player can accept or decline."""
        return self._standing(self._other, self._own) if self._is_paired else ()

    def can_offer(self, kind: OfferKind) -> bool:
        if not self._is_paired:
            return False
        if kind is OfferKind.REMATCH:
            return bool(self.game.outcome) and kind not in self.offers_made
        if self.game.outcome or self._own.open_offer(kind, self._other):
            return False
        if kind is OfferKind.DRAW:
            return True
        return kind not in self.offers_received and self._last_action_of(self._own.side) >= 0

    # What the player does

    def act(self, action: Action, now: int) -> "LiveGame":
        """Raises `IllegalAction` if the action breaks a rule. One made too late loses on time."""
        live = self._flagged(now)
        if not live.can_act:
            return live
        live = live._with_board(live.board.play(action), now, gain=live._increment)
        return live.decline(OfferKind.DRAW)._settled(now)

    def resign(self, now: int) -> "LiveGame":
        live = self._flagged(now)
        return live._ended(Ending.RESIGNATION, now) if live.side and not live.game.outcome else live

    def offer(self, kind: OfferKind, now: int) -> "LiveGame":
        """Offering a draw or a rematch that the other has offered accepts it."""
        if not self.can_offer(kind):
            return self
        if kind in self.offers_received:
            return self.accept(kind, now)
        own = self._own
        keeps = self._last_action_of(own.side) if kind is OfferKind.TAKE_BACK else 0
        offer = Offer(own.serial + 1, self._fingerprint, keeps)
        return self._telling(offers={**own.offers, kind: offer})

    def accept(self, kind: OfferKind, now: int) -> "LiveGame":
        live = self._flagged(now)
        if kind not in live.offers_received:
            return live
        if kind is OfferKind.REMATCH:
            return live._next_game(now)
        live = live._answered(kind)
        if kind is OfferKind.DRAW:
            return live._ended(Ending.AGREEMENT, now)
        return live._taken_back(live._other.offers[kind].keeps, now)

    def decline(self, kind: OfferKind) -> "LiveGame":
        return self._answered(kind) if kind in self.offers_received else self

    def say(self, phrase: Phrase) -> "LiveGame":
        return self._telling(said=Said(self._own.serial + 1, phrase)) if self.side else self

    def renamed(self, name: str) -> "LiveGame":
        name = name[:LONGEST_NAME]
        return self._telling(name=name) if self.side else replace(self, guest_name=name)

    def tick(self, now: int, is_connected: bool = True) -> "LiveGame":
        """Ends the game if a clock has run out. Nothing is claimed while the relay is down."""
        if not self.side or self.running != opponent(self.side):
            return self._flagged(now)
        if not is_connected:
            # The other's turn cannot have begun if the action has not reached them.
            return self if self._other.actions == self._own.actions else replace(self, since=now)
        is_late = self._time_left(opponent(self.side), now) <= -GRACE
        return self._telling(claims_time=True) if is_late else self

    # What passes between the devices

    def message(self) -> str:
        """This player's whole state. It is empty for a watcher, or a guest with no game yet."""
        return write_report(self._own) if self.side else ""

    def receive(self, seat: int, text: str, now: int) -> "LiveGame":
        """Takes in a message signed by `seat`, or returns this very game if it is no good."""
        if seat == self.seat or seat not in (1, 2):
            return self
        try:
            report = read_report(text)
            self._check_follows(seat, report)
            if not self.seat:
                return self._watched(seat, report, now)
            return self._heard(report, now) if self.side else self._joined(seat, report, now)
        except ValueError:
            return self

    def take_link(self, game: Game, now: int) -> "LiveGame":
        """Takes in the other's actions, resignation or loss on time from a link that they sent."""
        if not self.side or game.variant != self.board.variant:
            return self
        own, side = self._own, opponent(self.side)
        start = own.terms.start.actions
        if game.actions[: len(start)] != start:
            return self
        told, count = _spelled(game, own.terms), len(own.actions)
        try:
            board = extended(self.board, added(own.actions, told), only_by=side)
        except ValueError:
            return self
        live = self
        if len(told) > count:
            was_undone = {fingerprint(told[:n]) for n in (count, count + 1)} & set(self.undone)
            if was_undone or any(r.side == side and r.ending for r in self._present):
                return self
            live = live._with_board(board, now)
        if game.declared and game.declared.winner == own.side and live._is_paired:
            ending = live._other.ending or game.declared.ending
            live = live._with_other(replace(live._other, ending=ending))
        return live._settled(now)

    def write(self) -> str:
        """The text for a save."""
        reports = [report and write_report(report) for report in self.reports]
        return json.dumps([self.seat, reports, self.since, self.undone, self.guest_name])

    @classmethod
    def read(cls, text: str) -> "LiveGame":
        """Undoes `write`. Raises `ValueError` if the text is damaged."""
        match json.loads(text):
            case [
                None | 1 | 2 as seat,
                [None | str() as first, None | str() as second],
                int() | float() as since,
                list(undone),
                str(name),
            ]:
                one, two = (read_report(r) if r else None for r in (first, second))
                live = cls(seat, (one, two), int(since), tuple(undone), name)
            case _:
                raise ValueError("this is not a live game")
        if not live.has_game:
            return live
        if not live.seat:
            return replace(live, board=believed_by_watcher(live._known)[1])
        if not live.reports[live.seat - 1]:
            raise ValueError("the player's own state is missing")
        return replace(live, board=extended(live._own.terms.start, live._own.actions))

    # The two reports

    @property
    def _own(self) -> Report:
        assert self.seat
        report = self.reports[self.seat - 1]
        assert report
        return report

    @property
    def _other(self) -> Report:
        assert self.seat
        report = self.reports[2 - self.seat]
        assert report
        return report

    @property
    def _known(self) -> list[Report]:
        return [report for report in self.reports if report]

    @cached_property
    def _followed(self) -> Report:
        return self._own if self.seat else believed_by_watcher(self._known)[0]

    @property
    def _present(self) -> list[Report]:
        return [report for report in self._known if report.game_number == self.game_number]

    @property
    def _is_paired(self) -> bool:
        return bool(self.seat) and len(self._present) == 2

    def _with_report(self, seat: int, report: Report) -> "LiveGame":
        one, two = self.reports
        return replace(self, reports=(report, two) if seat == 1 else (one, report))

    def _with_other(self, report: Report) -> "LiveGame":
        assert self.seat
        return self._with_report(opponent(self.seat), report)

    def _telling(self, **changes: Any) -> "LiveGame":
        assert self.seat
        own = self._own
        return self._with_report(self.seat, replace(own, serial=own.serial + 1, **changes))

    # Clocks

    @property
    def _increment(self) -> int:
        return 1000 * self.board.time_control.increment if self.board.time_control else 0

    def _time_left(self, side: int, now: int) -> int:
        if self.game.declared == Outcome(opponent(side), Ending.TIME):
            return 0
        left = _full_time(self._followed.terms)
        for report in self._present:
            if report.side == side:
                # An action that came by link has earned an increment that no report holds yet.
                by_link = self._turns[len(report.actions) :].count(side)
                left = report.time_left + by_link * self._increment
        return left - max(0, int(now - self.since)) if side == self.running else left

    @property
    def _claimed(self) -> Outcome | None:
        """A claim does not bind the player it is against, who goes by their own clock."""
        claimant = opponent(self.board.position.turn)
        if not self.has_game or self.board.outcome or self.side not in (None, claimant):
            return None
        count = len(self._turns)
        for report in self._present:
            is_current = report.stage == self._followed.stage and len(report.actions) == count
            if report.claims_time and report.side == claimant and is_current:
                return Outcome(claimant, Ending.TIME)
        return None

    def _flagged(self, now: int) -> "LiveGame":
        if self.side and self.running == self.side and self._time_left(self.side, now) <= 0:
            return self._ended(Ending.TIME, now)
        return self

    def _ended(self, ending: Ending, now: int) -> "LiveGame":
        return self._telling(ending=ending, time_left=max(0, self._time_left(self._own.side, now)))

    # Changes to the board

    @property
    def _turns(self) -> list[int]:
        """Who made each action since the start."""
        start = len(self._followed.terms.start.actions)
        return [position.turn for position in self.board.positions[start:-1]]

    def _last_action_of(self, side: int) -> int:
        return max((index for index, turn in enumerate(self._turns) if turn == side), default=-1)

    def _with_board(self, board: Game, now: int, gain: int = 0) -> "LiveGame":
        own = self._own
        left = own.time_left
        if self.running == own.side:
            left = max(0, self._time_left(own.side, now)) + gain
        live = self._telling(actions=_spelled(board, own.terms), time_left=left, claims_time=False)
        return replace(live, board=board, since=now)

    def _taken_back(self, keeps: int, now: int) -> "LiveGame":
        own = self._own
        undone = (fingerprint(own.actions[: n + 1]) for n in range(keeps, len(own.actions)))
        live = self._with_board(self.board.up_to(len(own.terms.start.actions) + keeps), now)
        live = live._telling(take_backs=own.take_backs + 1)
        return replace(live, undone=(*self.undone, *undone))

    def _next_game(self, now: int) -> "LiveGame":
        assert self.seat
        own, match = self._own, self._own.match
        if match:
            match = Match() if match.first else Match(Result.of(self.game))
        fresh = Report(
            own.terms,
            side=opponent(own.side) if allows_match(self.board.variant) else own.side,
            name=own.name,
            serial=own.serial + 1,
            game_number=own.game_number + 1,
            match=match,
            time_left=_full_time(own.terms),
            said=own.said,
        )
        live = self._with_report(self.seat, fresh)
        return replace(live, board=own.terms.start, since=now, undone=())

    # Offers

    @property
    def _fingerprint(self) -> int:
        return fingerprint(self._own.actions, self.game.outcome)

    def _standing(self, maker: Report, taker: Report) -> tuple[OfferKind, ...]:
        def stands(kind: OfferKind) -> bool:
            offer = maker.open_offer(kind, taker)
            if not offer or bool(self.game.outcome) != (kind is OfferKind.REMATCH):
                return False
            if kind is OfferKind.TAKE_BACK and offer.keeps != self._last_action_of(maker.side):
                return False
            return kind is OfferKind.DRAW or offer.fingerprint == self._fingerprint

        return tuple(filter(stands, OfferKind))

    def _answered(self, kind: OfferKind) -> "LiveGame":
        return self._telling(answered={**self._own.answered, kind: self._other.offers[kind].number})

    def _settled(self, now: int) -> "LiveGame":
        """Answers the offers that need no player: those that crossed, or that play has passed."""
        if not self._is_paired:
            return self
        live, back = self, OfferKind.TAKE_BACK
        has_lapsed = back not in live.offers_received or live._own.open_offer(back, live._other)
        if has_lapsed and live._other.open_offer(back, live._own):
            live = live._answered(back)
        for kind in (OfferKind.DRAW, OfferKind.REMATCH):
            if kind in live.offers_made and kind in live.offers_received:
                live = live.accept(kind, now)
        return live

    # Judging a message. Each of these raises `ValueError` to refuse it.

    def _check_follows(self, seat: int, report: Report) -> None:
        _require(all(report.terms == known.terms for known in self._known))
        start = report.terms.start
        _require(not start.declared and bool(start.time_control or not report.claims_time))
        if not (known := self.reports[seat - 1]):
            return
        _require(report.serial > known.serial and report.stage >= known.stage)
        if report.game_number == known.game_number:
            most = known.time_left + self._increment * (report.serial - known.serial)
            _require(report.side == known.side and report.time_left <= most)

    def _joined(self, seat: int, report: Report, now: int) -> "LiveGame":
        own = Report(
            report.terms,
            side=opponent(report.side),
            name=self.guest_name,
            game_number=report.game_number,
            match=report.match,
            take_backs=report.take_backs,
            actions=report.actions,
            time_left=_full_time(report.terms),
        )
        _require(report.ending is not Ending.AGREEMENT)
        board = extended(report.terms.start, report.actions)
        live = LiveGame(self.seat, since=now, board=board)
        return live._with_report(seat, report)._with_report(opponent(seat), own)

    def _heard(self, report: Report, now: int) -> "LiveGame":
        if report.game_number < self.game_number:
            return self
        live = self if self.has_both_players else replace(self, since=now)
        if report.game_number > live.game_number:
            _require(OfferKind.REMATCH in live.offers_made)
            live = live._next_game(now)
        own = live._own
        _require(report.game_number == own.game_number and report.match == own.match)
        _require(report.side == opponent(own.side))
        known = live._other if live._is_paired else Report(own.terms, report.side)
        if known.ending:  # It may have come by link, ahead of the reports.
            report = replace(report, ending=known.ending)
        elif report.ending is Ending.AGREEMENT:
            _require(bool(own.open_offer(OfferKind.DRAW, known)))
        if report.take_backs > own.take_backs:
            asked = own.open_offer(OfferKind.TAKE_BACK, known)
            _require(bool(asked) and report.take_backs == own.take_backs + 1)
            live = live._taken_back(own.offers[OfferKind.TAKE_BACK].keeps, now)
        if report.stage == live._own.stage and (new := added(live._own.actions, report.actions)):
            _require(not known.ending)
            thought = known.time_left + len(new) * live._increment - report.time_left
            missed = now - live.since - max(0, thought)
            live = live._with_board(extended(live.board, new, only_by=report.side), now)
            # A player who was away for a whole turn hears of its start and of the claim at once.
            live = live._with_other(report)
            if report.claims_time and live.can_act and missed >= own.time_left + GRACE:
                live = live._ended(Ending.TIME, now)
        return live._with_other(report)._settled(now)

    def _watched(self, seat: int, report: Report, now: int) -> "LiveGame":
        extended(report.terms.start, report.actions)
        live, other = self._with_report(seat, report), self.reports[2 - seat]
        if other and other.game_number == report.game_number:
            _require(other.side != report.side)
        board = believed_by_watcher(live._known)[1]
        is_same_turn = self.has_both_players and board == self.board
        return replace(live, board=board, since=self.since if is_same_turn else now)


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError("the message does not follow from the game")


def _spelled(game: Game, terms: Terms) -> tuple[str, ...]:
    return tuple(map(str, game.actions[len(terms.start.actions) :]))


def _full_time(terms: Terms) -> int:
    control = terms.start.time_control
    return 1000 * control.seconds if control else 0
