"""Whoever plays a side. Each kind has the same protocol, so no screen asks who is playing."""

from collections.abc import Awaitable, Callable
from typing import Protocol

from force_core.play.offers import OfferKind
from force_core.rules.actions import Action
from force_page.page import Page
from force_page.seats.computer import ComputerPlayer
from force_page.seats.here import PlayerHere
from force_page.seats.message import MessagePlayer
from force_page.state.seats import Seat, SeatKind
from force_page.ui.panel import Panel

Chooser = Callable[[], Awaitable[Action | None]]


class Player(Protocol):
    def get_ready(self) -> None:
        """Called at each change of turn, whoever's it is."""

    def chooser(self) -> Chooser | None:
        """What finds its action in the position shown, or `None` if that comes by board or link."""

    def panel(self, usual: Panel) -> Panel:
        """The words and buttons that suit a game against it."""

    @property
    def final_count(self) -> int:
        """How many of the game's actions it has, so that they can no longer be changed."""

    @property
    def awaits_move(self) -> bool:
        """Whether the position shown has yet to be sent to it."""

    def take_resignation(self, player: int) -> None:
        """`player`, who is at this screen, resigns against it."""

    @property
    def offers(self) -> tuple[OfferKind, ...]:
        """What it can be asked for just now."""

    def offer(self, offer: OfferKind) -> None:
        """Put one of `offers` to it. The menu is still open, for it to close or replace."""


def player_in(page: Page, seat: Seat) -> Player:
    if seat.kind is SeatKind.COMPUTER:
        return ComputerPlayer(page, seat)
    return MessagePlayer(page) if seat.kind is SeatKind.AWAY else PlayerHere(page)
