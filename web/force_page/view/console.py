"""The prompt, the buttons for this turn, and the list of moves."""

from functools import lru_cache

from force_core import Game, Route
from force_core.band import MAX_LENGTH
from force_core.board import SIZE
from force_core.drawing.markup import escape
from force_core.position import PEG_COUNT, SETUP_LENGTH, Phase
from force_page.gestures.laying import Laying
from force_page.language import tr
from force_page.table import Table
from force_page.view.controls import Button, paragraph
from force_page.view.prompts import prompt


def prompt_html(table: Table) -> str:
    title, detail = prompt(table)
    style = "refusal" if table.refused else ""
    return f"<h2>{escape(title)}</h2>{paragraph(table.notice or detail, style)}"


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
        f"<i><b style='width:{share:.1%}'></b></i><span>{left:.1f}</span></div>"
    )


def actions_html(table: Table) -> str:
    if not table.game.actions:
        return str(Button("quick-start", tr("Quick start"), "bolt", "primary"))
    undo = Button("undo", tr("Undo"), "undo", "round", table.can_undo)
    redo = Button("redo", tr("Redo"), "redo", "round", table.can_redo)
    return f"{undo}<div class='row'>{''.join(map(str, _turn_buttons(table)))}</div>{redo}"


def _turn_buttons(table: Table) -> list[Button]:
    if isinstance(table.tool, Laying):
        draft = table.tool.draft
        return [
            Button("clear-band", tr("Clear"), enabled=bool(draft)),
            Button("unhook", tr("Unhook"), enabled=bool(draft and draft.shape.contacts)),
            Button("lay-band", tr("Done"), style="primary", enabled=bool(table.tool.route)),
        ]
    if table.position.phase is Phase.OVER:
        return [Button("rematch", tr("Rematch"), "swap", "primary")]
    return []


@lru_cache(maxsize=2)
def moves_html(game: Game, cursor: int) -> str:
    items = []
    for count, action in enumerate(game.actions, start=1):
        kind, text = "placement", str(action)
        if isinstance(action, Route):
            kind, text = "route", f"{action.start}⋯{action.end}"
        elif count > PEG_COUNT:
            kind, text = "move", f"<small>{count - SETUP_LENGTH}</small>{action}"
        current = " aria-current='step'" if count == cursor else " tabindex='-1'"
        items.append(
            f"<li class='{kind} by-{2 - count % 2}'><button type='button' data-do='seek'"
            f" data-with='{count}' title='{action}'{current}>{text}</button></li>"
        )
    return "".join(items)
