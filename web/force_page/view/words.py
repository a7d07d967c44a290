"""The names of things, as players read them."""

from force_core import Game
from force_core.rules.board import Symbol
from force_page.language import tr
from force_page.table import Computer, Table


def colour_names() -> tuple[str, str]:
    return tr("Red"), tr("Blue")


def player_name(game: Game, player: int) -> str:
    return game.names[player - 1] or colour_names()[player - 1]


def level_name(level: int) -> str:
    return (tr("Cadet"), tr("Pilot"), tr("Captain"), tr("Admiral"), tr("Oracle"))[level - 1]


def with_seat_names(game: Game, computer: Computer | None) -> Game:
    """`game` with the computer's seat named after its level. That name is never stored."""
    if computer is None:
        return game
    names = list(game.names)
    names[computer.player - 1] = level_name(computer.level)
    return game.named(*names)


def seat_name(table: Table, player: int) -> str:
    return player_name(with_seat_names(table.game, table.computer), player)


def direction_name(band_index: int) -> str:
    return tr("top–bottom") if band_index < 2 else tr("left–right")


def symbol_name(symbol: Symbol) -> str:
    return {
        Symbol.MOON: tr("moon"),
        Symbol.PLANET: tr("planet"),
        Symbol.EARTH: tr("earth"),
        Symbol.SUN: tr("sun"),
        Symbol.STAR: tr("star"),
        Symbol.SATELLITE: tr("satellite"),
    }[symbol]
