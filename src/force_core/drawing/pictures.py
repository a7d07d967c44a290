"""Whole pictures: a position on its own, the page's empty board, and the icon."""

from force_core.drawing import backdrop, bands, pegs, race, symbols
from force_core.drawing.arrows import last_action_marks, note_marks
from force_core.drawing.markup import FONT, document, escape, to_svg
from force_core.drawing.theme import Theme, system_style
from force_core.geometry import Point
from force_core.names import shown_name
from force_core.rules.actions import Action
from force_core.rules.board import CLASSIC_BOARD, Board, hole_name
from force_core.rules.game import Game
from force_core.rules.position import Phase, Position
from force_core.rules.race import pegs_to_clear
from force_core.rules.study import NO_NOTE, Note

HEIGHT_TO_WIDTH, CAPTIONED_HEIGHT_TO_WIDTH = 1.09, 1.17
"""The shapes of `position_svg`."""

_LONGEST_NAME = 14
_CAPTION_HEIGHT = 80


def leading_player(position: Position) -> int | None:
    """Whose bands lie on top: the winner's, or those of the player to move."""
    return position.outcome.winner if position.outcome else position.turn


def stacking_order(position: Position) -> list[int]:
    """The indices of the bands, from the lowest up."""
    leader, laid = leading_player(position), position.bands_by_index
    return sorted(laid, key=lambda index: laid[index].owner == leader)


def is_thin(position: Position, index: int) -> bool:
    """Whether a band gives way to the leading player's. None does until all are laid."""
    owner = position.bands_by_index[index].owner
    return position.phase is not Phase.BANDS and leading_player(position) not in (None, owner)


def position_layers(
    position: Position,
    last_action: Action | None = None,
    shows_race: bool = False,
    note: Note = NO_NOTE,
) -> str:
    """The map with a position on it, to go inside an `<svg>`."""
    stack = [(index, position.bands[index]) for index in stacking_order(position)]
    aids = ""
    if shows_race and position.phase is Phase.PLAY:
        aids = race.areas_to_clear(position, position.turn)
    return (
        backdrop.plate(position.board)
        + pegs.closed_holes(position)
        + backdrop.labels(position.board, position.phase is Phase.BANDS)
        + last_action_marks(last_action)
        + aids
        + pegs.plates(position.pegs)
        + pegs.lit_symbols(position)
        + "".join(bands.laid_band(index, band, is_thin(position, index)) for index, band in stack)
        + bands.twists(*((index, band.route.contacts) for index, band in stack))
        + pegs.pins(position.pegs)
        + pegs.held_marks(*(band.touched for band in position.bands))
        + note_marks(note)
    )


def themed(view_box: str, content: str, theme: Theme | None = None, attributes: str = "") -> str:
    """A standalone SVG. Without a `theme`, it follows the system on which it is seen."""
    if theme is None:
        return document(view_box, f"<style>{system_style(content)}</style>{content}", attributes)
    return document(view_box, theme.painted(content), attributes)


def board_svg(
    game: Game, theme: Theme | None = None, shows_race: bool = False, note: Note = NO_NOTE
) -> str:
    """The game's last position as a square picture, with no words."""
    layers = _last_position(game, shows_race, note)
    return themed(backdrop.view_box(game.variant.board), layers, theme)


def position_svg(
    game: Game,
    unnamed: tuple[str, str] = ("Red", "Blue"),
    theme: Theme = Theme.DARK,
    race_label: str = "to clear",
    note: Note = NO_NOTE,
    description: str = "",
    caption: str = "",
) -> str:
    """The game's last position, above a key to the players. An empty label leaves the race out."""
    names = [name or default for name, default in zip(game.names, unnamed, strict=True)]
    keys = (_key(game, player, name, race_label) for player, name in enumerate(names, 1))
    top, height = (-50 - _CAPTION_HEIGHT, 1090 + _CAPTION_HEIGHT) if caption else (-50, 1090)
    return themed(
        f"-50 {top} 1000 {height}",
        f"<title>FORCE: {escape(' – '.join(map(shown_name, names)))}</title>"
        + (description and f"<desc>{escape(description)}</desc>")
        + f"<rect x='-50' y='{top}' width='1000' height='{height}' rx='15' fill='var(--ground)'/>"
        f"<svg x='-50' y='-50' width='1000' height='1000'"
        f" viewBox='{backdrop.view_box(game.variant.board)}'>"
        f"{_last_position(game, bool(race_label), note)}</svg>{''.join(keys)}"
        + (caption and _caption(caption)),
        theme,
        "role='img'",
    )


def _last_position(game: Game, shows_race: bool, note: Note) -> str:
    last_action = game.actions[-1] if game.actions else None
    return position_layers(game.position, last_action, shows_race, note)


def _caption(text: str) -> str:
    return (
        f"<text x='450' y='-76' {FONT} font-size='{42 if len(text) < 36 else 32}' font-weight='500'"
        f" text-anchor='middle' fill='var(--text)'>{escape(text)}</text>"
    )


def _key(game: Game, player: int, name: str, race_label: str) -> str:
    """A player's band and name, after the spare if it is their turn or a star if they won."""
    position, outcome, index, badge = game.position, game.outcome, player % 2, ""
    if (outcome.winner if outcome else position.turn) == player:
        star = "<use href='#star' transform='scale(.8)'/>"
        badge = star if outcome else f"<g transform='scale(1.3)'>{pegs.pin()}</g>"
    count = ""
    if race_label and position.phase is Phase.PLAY:
        words = f"{pegs_to_clear(position, player)} {escape(race_label)}"
        count = f"<text x='128' y='32' font-size='28' fill='var(--muted)'>{words}</text>"
    return (
        f"<g transform='translate({490 * player - 490} 993)' {FONT}>{badge}"
        f"{bands.elastic(index, 'M50 0H110')}<g transform='translate(50)'>{bands.knob(index)}</g>"
        f"{count}<text x='128' y='{-2 if count else 10}' font-size='32' font-weight='600'"
        f" fill='var(--text)'>{escape(shown_name(name, _LONGEST_NAME))}</text></g>"
    )


def live_board(element_id: str = "board") -> str:
    """The page's board, with empty layers to draw in. It starts as the classic one."""
    filled = board_layers(CLASSIC_BOARD) | {"labels": backdrop.labels(CLASSIC_BOARD, False)}

    def layers(names: str) -> str:
        return "".join(
            f"<g data-layer='{name}'>{filled.get(name, '')}</g>" for name in names.split()
        )

    return document(
        backdrop.view_box(CLASSIC_BOARD),
        "<g class='art' aria-hidden='true'>"
        f"{layers('plate closed labels marks underlay cues symbols twang')}"
        f"<g data-layer='bands'>{layers('still moving draft twists')}</g>{layers('ghost')}</g>"
        f"{layers('targets')}<g class='art' aria-hidden='true'>"
        f"{layers('held lifted defence puzzle')}"
        f"<g data-layer='hand'>{layers('aim carried')}</g>"
        f"{layers('overlay note engine review study pointing')}</g>",
        f"id='{element_id}' class='board' role='application' translate='no'",
    )


def board_layers(board: Board) -> dict[str, str]:
    """The live board's layers that depend on the board alone. Each hole and notch has a target."""
    holes = (f"<g data-hole='{hole_name(hole)}'>{_target(hole)}<g/></g>" for hole in board.holes)
    notches = (f"<g data-notch='{n}'>{_target(point)}</g>" for n, point in board.notches.items())
    name = board.rows.replace("/", "-")  # Two boards on a page share an id only if they are alike.
    return {
        "plate": _as_one_shape(f"plate-{name}", backdrop.plate(board)),
        "targets": "".join((*holes, *notches)),
    }


def _target(point: Point) -> str:
    """Placed without a transform, each of which adds to the browser's work on every frame."""
    x, y = to_svg(point)
    return f"<rect class='target' x='{x - 50}' y='{y - 50}' width='100' height='100' fill='none'/>"


def _as_one_shape(name: str, content: str) -> str:
    """A browser records a marker once, as one item. Loose parts it goes through on every frame."""
    return (
        f"<marker id='{name}' markerUnits='userSpaceOnUse' overflow='visible'>{content}</marker>"
        f"<path d='M0 0h1' fill='none' marker-start='url(#{name})'/>"
    )


def icon_svg() -> str:
    """Two bands caught on one peg. The middle four fifths hold all that matters."""
    return themed(
        "-50 -50 100 100",
        f"<defs>{symbols.definitions()}</defs>"
        "<rect x='-50' y='-50' width='100' height='100' fill='var(--sky)'/><use href='#sun'/>"
        f"{bands.elastic(0, 'M62-22L9.5 15.3A18 18 0 0 1-17.2 5.3L-37-58')}"
        f"{bands.elastic(1, 'M-62 32L-11.8-13.6A18 18 0 0 1 16.4-7.4L46 58')}{pegs.pin()}",
        Theme.DARK,
    )
