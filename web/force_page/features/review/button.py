"""Keeping Review at hand while somebody steps back through a finished game."""

from force_core.rules.position import Phase
from force_page.language import tr
from force_page.state.commands import REVIEW
from force_page.state.mode import GAME
from force_page.state.session import Session
from force_page.ui.controls import Button
from force_page.ui.panel import Panel


def with_review_button(session: Session, panel: Panel) -> Panel:
    is_looking_back = session.history.game.position.outcome and session.position.phase is Phase.PLAY
    if session.mode is GAME and is_looking_back:
        return panel.with_buttons(*panel.buttons, Button(REVIEW, tr("Review"), "graph", "round"))
    return panel
