"""The names of things, as players read them."""

from force_core import Game
from force_core.board import Symbol
from force_page.language import tr


def colour_names() -> tuple[str, str]:
    return tr("Red"), tr("Blue")


def player_name(game: Game, player: int) -> str:
    return game.names[player - 1] or colour_names()[player - 1]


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
