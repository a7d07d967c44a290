"""The names of things, as players read them."""

from collections.abc import Iterable

from force_core import Game
from force_core.engine.ladder import opponent_by_key
from force_core.names import shown_name
from force_core.rules.board import Hole, Symbol, hole_name
from force_page.language import tr, trn
from force_page.state.seats import Seat, SeatKind, Seats
from force_page.state.session import Session


def colour_names() -> tuple[str, str]:
    return tr("Red"), tr("Blue")


def player_name(game: Game, player: int) -> str:
    return shown_name(game.names[player - 1]) or colour_names()[player - 1]


def game_title(game: Game, title: str = "") -> str:
    return shown_name(title) or f"{player_name(game, 1)} – {player_name(game, 2)}"


def level_name(level: int) -> str:
    return (tr("Cadet"), tr("Pilot"), tr("Captain"), tr("Admiral"), tr("Oracle"))[level - 1]


def computer_name(seat: Seat) -> str:
    return opponent_by_key(seat.opponent).name if seat.opponent else level_name(seat.level)


def with_seat_names(game: Game, seats: Seats) -> Game:
    """`game` with the computer's seats named. Those names are never stored."""
    if not seats.has(SeatKind.COMPUTER):
        return game
    pairs = zip(seats, game.names, strict=True)
    return game.named(
        *(computer_name(seat) if seat.kind is SeatKind.COMPUTER else name for seat, name in pairs)
    )


def seat_name(session: Session, player: int) -> str:
    return player_name(with_seat_names(session.history.game, session.seats), player)


def direction_name(band_index: int) -> str:
    return tr("top–bottom") if band_index < 2 else tr("left–right")


def listed(holes: Iterable[Hole]) -> str:
    return ", ".join(map(hole_name, sorted(holes)))


def symbol_name(symbol: Symbol) -> str:
    # Not a table, which would translate all six for each of the board's holes.
    match symbol:
        case Symbol.MOON:
            return tr("moon")
        case Symbol.PLANET:
            return tr("planet")
        case Symbol.EARTH:
            return tr("earth")
        case Symbol.SUN:
            return tr("sun")
        case Symbol.STAR:
            return tr("star")
        case Symbol.SATELLITE:
            return tr("satellite")


def puzzle_task(game: Game, length: int) -> str:
    """A puzzle in a few words."""
    name = player_name(game, game.position.turn)
    return trn("{name} to win in {count} move", "{name} to win in {count} moves", length, name=name)


def streak_name(days: int) -> str:
    return trn("Streak: {count} day", "Streak: {count} days", days)
