"""Keeping the SVG board in step with the table."""

from pyscript import document, window

from force_core import Game, Move
from force_core.drawing.markup import escape
from force_core.rules.board import HOLES, Hole, hole_name
from force_page.browser.dom import Region, by_id, next_frame, prefers_stillness
from force_page.table import Table
from force_page.view import scene
from force_page.view.animation import MoveAnimation
from force_page.view.prompts import headline


class BoardView:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._board = Region(by_id("board"))
        self._layers = {name: Region(by_id(name)) for name in scene.layers(table, None)}
        self._sockets = {
            hole: Region(document.querySelector(f"[data-hole='{hole_name(hole)}'] > g"))
            for hole in HOLES
        }
        self._filled: set[Hole] = set()
        self._drawn = Game()
        self._animation: MoveAnimation | None = None

    def draw(self) -> None:
        table = self._table
        if table.position is not self._drawn.position:
            self._begin_transition()
        pegs, states = scene.pegs(table), scene.peg_states(table)
        for hole in self._filled | pegs.keys():
            self._sockets[hole].show(pegs.get(hole, ""))
            self._sockets[hole].set("class", states.get(hole, ""))
        self._filled = set(pegs)
        self._draw_layers()

    def replay_last_move(self) -> None:
        """Act out the last move at the next draw, for somebody who was not there to see it."""
        if self._table.cursor:
            self._drawn = self._table.game.up_to(self._table.cursor - 1)

    def _draw_layers(self) -> None:
        for name, markup in scene.layers(self._table, self._animation).items():
            self._layers[name].show(markup)
        self._layers["bands"].set("data-released", scene.released(self._table))
        self._board.set("class", "snapping" if self._animation else "")

    def _begin_transition(self) -> None:
        """One step forward is acted out. Any other change is shown at once."""
        table, before = self._table, self._drawn
        self._drawn = table.shown
        self._animation = None
        forward = table.cursor > 0 and self._drawn.actions[:-1] == before.actions
        news = headline(table) if forward else ""
        # Written even when unchanged, since a new element is what restarts its CSS animation.
        by_id("headline").innerHTML = f"<span>{escape(news)}</span>" if news else ""
        by_id("lifted").innerHTML = ""
        move = table.last_action
        if forward and isinstance(move, Move) and not prefers_stillness():
            by_id("lifted").innerHTML = scene.lifted_peg(move.source)
            now = window.performance.now()
            self._animation = MoveAnimation(before.position, move, table.position, now)
            self._keep_animating(self._animation)

    def _keep_animating(self, animation: MoveAnimation) -> None:
        def frame(now: float) -> None:
            if animation is not self._animation:
                return
            animation.advance(now)
            if animation.pieces:
                next_frame(frame)
            else:
                self._animation = None
            self._draw_layers()

        next_frame(frame)
