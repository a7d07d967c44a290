"""The prompt, the buttons for this turn, and the list of moves."""

from force_core import Game, Move, Route
from force_core.drawing.markup import escape
from force_core.rules.band import MAX_LENGTH
from force_core.rules.board import SIZE
from force_core.rules.position import SETUP_LENGTH, Phase
from force_page.gestures.laying import Laying
from force_page.language import decimal, tr
from force_page.table import Table
from force_page.view.controls import Button, paragraph, steps_among
from force_page.view.prompts import prompt, waiting_prompt


def prompt_html(table: Table, waiting: bool = False) -> str:
    """`waiting` is for a console of its own in front of the player whose turn it is not."""
    title, detail = waiting_prompt(table) if waiting else prompt(table)
    if table.notice and not waiting:
        words = paragraph(table.notice, "refusal" if table.refused else "")
    else:
        words = paragraph(detail)
    return f"<h2>{escape(title)}</h2>{words}"


def meter_html(table: Table) -> str:
    """How much further the band being laid can stretch."""
    if not isinstance(table.tool, Laying):
        return ""
    draft, most = table.tool.draft, MAX_LENGTH - SIZE
    left = draft.stretch_left if draft else most
    label = escape(tr("Stretch left"))
    share = max(left, 0) / most
    return (
        f"<div class='meter band-{len(table.position.bands)} {'spent' if left < 0 else ''}'"
        f" role='meter' aria-label='{label}' aria-valuemin='0' aria-valuemax='{most}'"
        f" aria-valuenow='{max(left, 0):.1f}'><span>{label}</span>"
        f"<i><b style='width:{share:.1%}'></b></i><span>{decimal(left)}</span></div>"
    )


def actions_html(table: Table, waiting: bool = False) -> str:
    buttons = table.guide.buttons(table, _usual_buttons(table))
    return "".join(map(str, steps_among(buttons) if waiting else buttons))


def _usual_buttons(table: Table) -> list[Button]:
    return [
        Button("undo", tr("Undo"), "undo", "round", table.can_undo),
        Button("redo", tr("Redo"), "redo", "round", table.can_redo),
        *_turn_buttons(table),
    ]


def _turn_buttons(table: Table) -> list[Button]:
    tool, phase = table.tool, table.position.phase
    if isinstance(tool, Laying):
        done = Button("lay-band", tr("Done"), style="primary", enabled=bool(tool.route))
        if tool.draft is None:
            return [Button("lay-for-me", tr("Lay it for me")), done]
        unhook = Button("unhook", tr("Unhook"), enabled=bool(tool.draft.shape.contacts))
        return [Button("clear-band", tr("Clear")), unhook, done]
    if phase is Phase.OVER:
        return [Button("review", tr("Review")), Button("rematch", tr("Rematch"), style="primary")]
    if table.computers_turn and not table.playing_on:
        return [Button("play-on", tr("Play on from here"))]
    if phase is Phase.PLAY:
        return [Button("hint", tr("Hint"), "bulb", enabled=not table.computers_turn)]
    if phase is Phase.PEGS:
        return [Button("place-for-me", tr("Place the rest"), enabled=not table.computers_turn)]
    return []


def moves_html(game: Game, cursor: int) -> str:
    """Once play has begun the set-up folds into one entry, until somebody steps back into it."""
    folded = cursor > SETUP_LENGTH or cursor == SETUP_LENGTH == len(game.actions)
    items = [_entry("setup", SETUP_LENGTH, escape(tr("Set-up")), cursor)] if folded else []
    for count, action in enumerate(game.actions, start=1):
        if isinstance(action, Move):
            text = f"<small>{count - SETUP_LENGTH}</small>{action}"
            items.append(_entry("move", count, text, cursor))
        elif isinstance(action, Route) and not folded:
            items.append(_entry("route", count, f"{action.start}–{action.end}", cursor))
        elif not folded:
            items.append(_entry("placement", count, str(action), cursor))
    return "".join(items)


def _entry(kind: str, count: int, label: str, cursor: int) -> str:
    current = "aria-current='step'" if count == cursor else "tabindex='-1'"
    return (
        f"<li class='{kind} by-{2 - count % 2}'><button type='button' data-do='seek'"
        f" data-with='{count}' {current}>{label}</button></li>"
    )
