"""Whole pictures: a position on its own, the page's empty board, and the icon."""

from force_core.drawing import pieces, symbols
from force_core.drawing.backdrop import VIEW_BOX, backdrop
from force_core.drawing.markup import FONT, at, document, escape, shortened
from force_core.drawing.palette import BRASS, IVORY, NEBULA, NIGHT
from force_core.rules.actions import Action
from force_core.rules.board import HOLES, NOTCHES, hole_name
from force_core.rules.game import Game
from force_core.rules.position import Position

HEIGHT_TO_WIDTH = 1.09
"""The shape of `position_svg`."""

_LONGEST_NAME = 16


def position_layers(position: Position, last_action: Action | None = None) -> str:
    """The map with a position on it, to go inside an `<svg>`."""
    bands = (
        pieces.band(position, index, [track])
        for index, track in enumerate(pieces.tracks_of(position))
    )
    return (
        backdrop()
        + pieces.covered_marks(position)
        + pieces.last_action_marks(last_action)
        + "".join(bands)
        + "".join(map(pieces.peg, sorted(position.pegs)))
    )


def board_svg(game: Game) -> str:
    """The game's last position as a square picture, with no words."""
    return document(VIEW_BOX, _last_position(game))


def position_svg(game: Game, unnamed: tuple[str, str] = ("Red", "Blue")) -> str:
    """The game's last position as a standalone picture, above a key to the players."""
    names = [name or default for name, default in zip(game.names, unnamed, strict=True)]
    keys = (_key(game.position, player, name) for player, name in enumerate(names, start=1))
    return document(
        "-50 -50 1000 1090",
        f"<title>FORCE: {escape(' – '.join(names))}</title>"
        f"<rect x='-50' y='-50' width='1000' height='1090' rx='37' fill='{NIGHT}'/>"
        f"{_last_position(game)}{''.join(keys)}",
        "role='img'",
    )


def _last_position(game: Game) -> str:
    return position_layers(game.position, game.actions[-1] if game.actions else None)


def _key(position: Position, player: int, name: str) -> str:
    """A player's band and name, after the spare if it is their turn or a star if they won."""
    index = player % 2
    badge = ""
    if position.outcome and position.outcome.winner == player:
        badge = f"<use href='#star' color='{BRASS}' transform='scale(1.3)'/>"
    elif not position.outcome and position.turn == player:
        badge = "<use href='#peg'/>"
    return (
        f"<g transform='translate({490 * player - 490} 993)'>{badge}"
        f"{pieces.elastic(index, 'M50 0H110')}<g transform='translate(50)'>{pieces.knob(index)}</g>"
        f"<text x='128' y='10' {FONT} font-size='30' font-weight='600' fill='{IVORY}'>"
        f"{escape(shortened(name, _LONGEST_NAME))}</text></g>"
    )


def live_board(element_id: str = "board") -> str:
    """The page's board: the map, empty layers to draw in, and a target for each hole and notch."""
    target = "<rect class='target' x='-50' y='-50' width='100' height='100' fill='none'/>"
    holes = (at(hole, f"{target}<g/>", f"data-hole='{hole_name(hole)}'") for hole in HOLES)
    notches = (at(point, target, f"data-notch='{notch}'") for notch, point in NOTCHES.items())
    below = "".join(
        f"<g data-layer='{layer}'/>" for layer in ("marks", "cues", "bands", "ghost", "draft")
    )
    return document(
        VIEW_BOX,
        f"<g class='art' aria-hidden='true'>{backdrop()}{below}</g>"
        f"<g>{''.join((*holes, *notches))}</g>"
        "<g class='art' aria-hidden='true'><g data-layer='lifted'/><g data-layer='hand'/></g>",
        f"id='{element_id}' class='board' role='application'",
    )


def icon_svg() -> str:
    """Two bands caught on one peg. The middle four fifths hold all that matters."""
    return document(
        "-64 -64 128 128",
        f"<defs>{symbols.definitions()}<radialGradient id='glow' r='.7'>"
        f"<stop stop-color='{NEBULA}'/><stop offset='1' stop-color='{NIGHT}'/></radialGradient>"
        "</defs><rect x='-64' y='-64' width='128' height='128' fill='url(#glow)'/>"
        f"{pieces.elastic(0, 'M70 -28L11 31A33 33 0 0 1-31 11L-48-70')}"
        f"{pieces.elastic(1, 'M-70 42L-20-16A25.5 25.5 0 0 1 23-11L58 70')}"
        "<use href='#peg-moon'/>",
    )
