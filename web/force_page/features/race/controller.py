"""The race aids and their switch."""

from force_core import Position
from force_core.rules.position import Phase, opponent
from force_core.rules.race import threats, winning_moves
from force_page.board.gestures.moving import Moving
from force_page.features.race import board_marks
from force_page.features.race.view import TINT, count_html, legend_html
from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import Command
from force_page.state.events import Opened, TableTurned
from force_page.state.mode import Exercise
from force_page.store.preferences import Preference
from force_page.ui import aids
from force_page.ui.controls import Button
from force_page.ui.names import seat_name
from force_page.ui.news import freed_news, sentences
from force_page.ui.panel import Panel

SWITCH_AIDS = Command("race-aids")


class RaceAids:
    def __init__(self, page: Page) -> None:
        self._page, self._session, self._board = page, page.session, page.board.state
        find = page.document.find
        self._seats = {player: find(f"#seat-{player}") for player in (1, 2)}
        self._counts = {player: seat.find(".race") for player, seat in self._seats.items()}
        self._legends = find("#console .legend-slot"), find("#far-console .legend-slot")
        self._near_player: int | None = None
        self._is_on = False
        self._tints_both = False
        page.commands.handle(SWITCH_AIDS, self._switch)
        page.commands.handle_with(TINT, self._tint)
        page.events.subscribe(Opened, self._opened)
        page.events.subscribe(TableTurned, self._table_turned)
        page.board.view.add_painter("underlay", self._areas)
        page.board.view.add_painter("overlay", self._badges)
        page.board.view.add_painter("note", self._preview)
        page.panel.add(self._with_warning)
        page.add_view(self._draw)

    def button(self) -> Button:
        is_on = aids.is_switched_on(self._page.preferences)
        return Button(SWITCH_AIDS, tr("Race aids"), "flag", pressed=is_on)

    def _switch(self) -> None:
        preferences = self._page.preferences
        preferences[Preference.RACE_AIDS] = "off" if aids.is_switched_on(preferences) else ""
        self._is_on = aids.shows_race(self._session, preferences)

    def _opened(self, _: Opened) -> None:
        self._is_on = aids.shows_race(self._session, self._page.preferences)
        self._tints_both = False

    def _table_turned(self, event: TableTurned) -> None:
        self._near_player = event.near_player

    def _tint(self, player: int) -> None:
        self._tints_both = player != self._session.position.turn and not self._tints_both

    @property
    def _position(self) -> Position:
        return self._board.data.position

    @property
    def _tinted(self) -> frozenset[int]:
        if not self._is_on or self._position.phase is not Phase.PLAY:
            return frozenset()
        if self._tints_both:
            return frozenset((1, 2))
        return self._session.mode.also_tinted | {self._position.turn}

    @property
    def _moving(self) -> Moving | None:
        tool = self._board.tool
        return tool if self._is_on and isinstance(tool, Moving) else None

    @property
    def _threatening_player(self) -> int | None:
        is_over = isinstance(self._session.mode, Exercise) and not self._session.takes_input
        is_threat = self._is_on and not is_over and threats(self._position)
        return opponent(self._position.turn) if is_threat else None

    def _areas(self) -> str:
        if not self._is_on:
            return ""
        return board_marks.areas(self._position, self._tinted, self._board.band_shown_alone)

    def _badges(self) -> str:
        tool = self._moving
        if tool is None:
            return ""
        if tool.target:
            return board_marks.badges(self._position, frozenset((tool.target,)))
        is_lifted = tool.source or tool.carried
        return board_marks.badges(self._position, tool.choices) if is_lifted else ""

    def _preview(self) -> str:
        move = self._moving.preview if self._moving else None
        is_upside_down = self._near_player == opponent(self._position.turn)
        return board_marks.counts_after(self._position, move, is_upside_down) if move else ""

    def _with_warning(self, panel: Panel) -> Panel:
        """A lesson has words of its own, and whoever is choosing a hole needs the instruction."""
        session, tool, player = self._session, self._moving, self._threatening_player
        if not (tool and player) or tool.under_way or isinstance(session.mode, Exercise):
            return panel
        if winning_moves(self._position):
            warning = tr(
                "{name} can win next move, but you can win now!", name=seat_name(session, player)
            )
        else:
            warning = tr(
                "Careful: {name} can win next move! Put a peg in their way.",
                name=seat_name(session, player),
            )
        return panel._replace(detail=sentences(freed_news(session), warning), is_warning=True)

    def _draw(self) -> None:
        self._draw_counts()
        threatening = self._threatening_player
        for player, seat in self._seats.items():
            seat.set("data-threat", "" if player == threatening else None)
        if self._board.tool.carried or self._page.board.view.is_animating:
            self._page.draw_after_board(self._draw_legend)
        else:
            self._draw_legend()

    def _draw_legend(self) -> None:
        tool, turn = self._moving, self._position.turn
        legend = legend_html(turn) if tool and tool.under_way and tool.choices else ""
        near, far = self._legends
        is_far = self._near_player == opponent(turn)
        near.show("" if is_far else legend)
        far.show(legend if is_far else "")

    def _draw_counts(self) -> None:
        position, tinted = self._position, self._tinted
        is_shown = self._is_on and position.phase in (Phase.PLAY, Phase.OVER)
        for player, slot in self._counts.items():
            slot.show_controls(count_html(position, player, player in tinted) if is_shown else "")
