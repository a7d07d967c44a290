"""The board in words, for somebody who cannot see it."""

from collections.abc import Iterable

from force_core.drawing.markup import escape
from force_core.geometry import ANTICLOCKWISE, Contact
from force_core.rules.board import Board, Edge, Hole, hole_name
from force_page.board.gestures.draft import Draft
from force_page.board.gestures.laying import Laying
from force_page.board.gestures.moving import Moving
from force_page.board.gestures.tool import Tool
from force_page.language import tr, trn
from force_page.listeners.narration import race
from force_page.state.session import Session
from force_page.ui.names import direction_name, listed, seat_name, symbol_name
from force_page.ui.news import sentences
from force_page.ui.text import text_html


def band_slots(session: Session, index: int) -> dict[str, str]:
    """What names the band laid `index`th in a sentence."""
    return {"name": seat_name(session, 2 - index % 2), "direction": direction_name(index)}


def labels(session: Session, tool: Tool, tells_race: bool) -> dict[Hole, str]:
    """What each hole and notch is called, by where it is."""
    offered = tool.choices if isinstance(tool, Moving) else frozenset()
    holes = {
        hole: sentences(
            _contents(session, hole),
            _part_in_race(session, tool, hole) if tells_race else "",
            _part_in_move(tool, hole, hole in offered),
        )
        for hole in tool.board.holes
    }
    free = tool.choices if isinstance(tool, Laying) else []
    return holes | {
        point: sentences(
            _notch_place(tool.board, notch), _notch_state(session, tool, notch, notch in free)
        )
        for notch, point in tool.board.notches.items()
    }


def _contents(session: Session, hole: Hole) -> str:
    position, name, symbol = (
        session.position,
        hole_name(hole),
        symbol_name(session.position.board.symbols[hole]),
    )
    if hole in position.covered:
        return tr("{hole}, {symbol}, covered.", hole=name, symbol=symbol)
    if hole not in position.pegs:
        return tr("{hole}, {symbol}, open.", hole=name, symbol=symbol)
    held = (
        tr("Holds {name}’s {direction} band.", **band_slots(session, index))
        for index, band in position.bands_by_index.items()
        if hole in band.touched
    )
    return sentences(tr("{hole}, {symbol}, peg.", hole=name, symbol=symbol), *held)


def _part_in_race(session: Session, tool: Tool, hole: Hole) -> str:
    whose = race.whose_way(session, tool, hole) if hole in session.position.pegs else ""
    return sentences(whose, race.mark_in_words(session, tool, hole))


def _part_in_move(tool: Tool, hole: Hole, offered: bool) -> str:
    if not isinstance(tool, Moving):
        return ""
    if hole == tool.source:
        return tr("Chosen.")
    if hole == tool.target:
        return tr("The spare is here.")
    if not offered:
        return ""
    return tr("Can be taken out.") if hole in tool.position.pegs else tr("Can take the spare.")


def _notch_place(board: Board, notch: int) -> str:
    x, rank = board.notches[notch]
    file = hole_name((x, rank))[0]
    match board.edge_of(notch):
        case Edge.TOP:
            return tr("Notch {notch}, above column {column}.", notch=notch, column=file)
        case Edge.BOTTOM:
            return tr("Notch {notch}, below column {column}.", notch=notch, column=file)
        case Edge.LEFT:
            return tr("Notch {notch}, left of row {row}.", notch=notch, row=rank)
        case Edge.RIGHT:
            return tr("Notch {notch}, right of row {row}.", notch=notch, row=rank)


def _notch_state(session: Session, tool: Tool, notch: int, offered: bool) -> str:
    for index, band in session.position.bands_by_index.items():
        if notch in (band.route.start, band.route.end):
            return tr("Holds {name}’s {direction} band.", **band_slots(session, index))
    draft = tool.draft if isinstance(tool, Laying) else None
    if draft and notch in (draft.start, draft.end):
        return tr("Holds the band being laid.")
    if not offered:
        return ""
    return tr("The band can end here.") if draft else tr("The band can start here.")


def band_in_words(session: Session, index: int) -> str:
    start, contacts, end = session.position.bands_by_index[index].route
    slots = {**band_slots(session, index), "start": start, "end": end}
    if not contacts:
        return tr("{name}’s {direction} band is free, from notch {start} to notch {end}.", **slots)
    return tr(
        "{name}’s {direction} band runs from notch {start}, {way}, to notch {end}.",
        way=_way(contacts),
        **slots,
    )


def draft_in_words(draft: Draft) -> str:
    start, way, end = draft.start, _way(draft.shape.contacts), draft.end
    if end is None and way:
        route = tr("So far the band runs from notch {start}, {way}.", start=start, way=way)
    elif end is None:
        route = tr("The band starts at notch {start}, and touches no peg yet.", start=start)
    elif way:
        route = tr(
            "The band runs from notch {start}, {way}, to notch {end}.",
            start=start,
            way=way,
            end=end,
        )
    else:
        route = tr("The band runs straight from notch {start} to {end}.", start=start, end=end)
    if draft.too_long:
        return sentences(route, tr("It is too long."))
    return sentences(route, tr("Stretch left: {length}.", length=int(draft.stretch_left)))


def _way(contacts: Iterable[Contact]) -> str:
    return ", ".join(map(_contact, contacts))


def _contact(contact: Contact) -> str:
    hole = hole_name(contact.peg)
    if contact.side == ANTICLOCKWISE:
        bend = tr("anticlockwise round {hole}", hole=hole)
    else:
        bend = tr("clockwise round {hole}", hole=hole)
    if not contact.turns:
        return bend
    return trn(
        "{bend} with {count} whole turn",
        "{bend} with {count} whole turns",
        contact.turns,
        bend=bend,
    )


def pegs_in_words(session: Session) -> str:
    pegs = session.position.pegs
    if not pegs:
        return tr("The board is empty.")
    return trn("{count} peg: {holes}.", "{count} pegs: {holes}.", len(pegs), holes=listed(pegs))


def position_html(session: Session, tool: Tool, tells_race: bool) -> str:
    """The whole position, to be read at leisure."""
    lines = [pegs_in_words(session)]
    lines += (band_in_words(session, index) for index in session.position.bands_by_index)
    if tells_race:
        lines += race.race_in_words(session, tool)
    if isinstance(tool, Laying) and tool.draft:
        lines.append(draft_in_words(tool.draft))
    items = "".join(f"<li>{text_html(line)}</li>" for line in lines)
    keys = tr("Arrows go from hole to hole, and Enter chooses. Press / to type a move.")
    return (
        f"<h2 id='position-title'>{escape(tr('The position in words'))}</h2><ul>{items}</ul>"
        f"<p id='board-keys'>{escape(keys)}</p>"
    )
