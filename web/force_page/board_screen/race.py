"""Pointing out the race: who has what to clear, and what each move would do about it."""

from force_core import Position
from force_core.rules.position import Phase, opponent
from force_core.rules.race import threats
from force_page.board.gestures.moving import Moving
from force_page.board.gestures.outlook import Outlook
from force_page.board_screen import race_marks
from force_page.board_screen.effects import marked_holes, target_effects
from force_page.board_screen.race_view import count_html, legend_html
from force_page.page import Page
from force_page.platform.dom import Element
from force_page.screen import Screen


class RaceAids:
    def __init__(self, page: Page) -> None:
        self._page, self._board = page, page.board.state
        find = page.document.find
        self._seats = {player: find(f"#seat-{player}") for player in (1, 2)}
        self._counts = {player: seat.find(".race") for player, seat in self._seats.items()}
        self._legends = find("#console .legend-slot"), find("#far-console .legend-slot")
        # As the screen had them at the last draw: a move of the finger must not wait for storage.
        self._is_on, self._also_tinted = False, frozenset[int]()
        self._near_player: int | None = None
        self._tints_both = False
        self._counted: Outlook | None = None
        self._labelled: list[Element] = []

    def reset(self) -> None:
        self._tints_both = False

    def tint(self, player: int) -> None:
        self._tints_both = player != self._first_tinted and not self._tints_both

    def layers(self) -> dict[str, str]:
        return {"underlay": self._areas(), "overlay": self._badges(), "note": self._preview()}

    @property
    def _position(self) -> Position:
        return self._board.data.position

    @property
    def _outlook(self) -> Outlook:
        laying = self._board.laying
        return laying.outlook if laying else Outlook.of(self._position, None)

    @property
    def _first_tinted(self) -> int:
        """The player to move, or the owner of the band being laid."""
        position = self._position
        return opponent(position.turn) if position.phase is Phase.BANDS else position.turn

    @property
    def _tinted(self) -> frozenset[int]:
        if not self._is_on or self._position.phase not in (Phase.BANDS, Phase.PLAY):
            return frozenset()
        if self._tints_both:
            return frozenset((1, 2))
        return self._also_tinted | {self._first_tinted}

    @property
    def _moving(self) -> Moving | None:
        tool = self._board.tool
        return tool if self._is_on and isinstance(tool, Moving) else None

    def _areas(self) -> str:
        if not self._is_on:
            return ""
        return race_marks.areas(self._outlook.likely, self._tinted, self._board.band_shown_alone)

    def _badges(self) -> str:
        return race_marks.badges(marked_holes(self._moving)) if self._moving else ""

    def _preview(self) -> str:
        move = self._moving.preview if self._moving else None
        is_upside_down = self._near_player == opponent(self._position.turn)
        return race_marks.counts_after(self._position, move, is_upside_down) if move else ""

    def draw(self, screen: Screen) -> None:
        self._is_on, self._also_tinted = screen.shows_race, screen.also_tinted
        self._near_player = screen.near_player
        self._draw_counts()
        self._label_targets()
        is_threat = self._is_on and screen.shows_threat and threats(self._position)
        threatening = opponent(self._position.turn) if is_threat else None
        for player, seat in self._seats.items():
            seat.set("data-threat", "" if player == threatening else None)
        if self._board.tool.carried or self._page.board.view.is_animating:
            self._page.draw_after_board(self._draw_legend)
        else:
            self._draw_legend()

    def follow(self) -> None:
        """Keep the counts in step with a band that is under the finger."""
        if self._is_on and (laying := self._board.laying) and laying.outlook is not self._counted:
            self._counted = outlook = laying.outlook
            owner = self._first_tinted
            self._counts[owner].show_controls(count_html(outlook, owner, is_tinted=True))

    def _label_targets(self) -> None:
        effects = target_effects(self._board.tool) if self._is_on else {}
        targets = self._page.board.view.targets
        labels = {targets[hole]: effect.value for hole, effect in effects.items()}
        for target in (*self._labelled, *labels):
            target.set("data-effect", labels.get(target))
        self._labelled = list(labels)

    def _draw_legend(self) -> None:
        tool, turn = self._moving, self._position.turn
        marked = marked_holes(tool) if tool else {}
        legend = legend_html(marked.values()) if marked else ""
        near, far = self._legends
        is_far = self._near_player == opponent(turn)
        near.show("" if is_far else legend)
        far.show(legend if is_far else "")

    def _draw_counts(self) -> None:
        is_shown = self._is_on and self._position.phase is not Phase.PEGS
        self._counted = outlook = self._outlook if is_shown else None
        tinted = self._tinted
        for player, slot in self._counts.items():
            slot.show_controls(count_html(outlook, player, player in tinted) if outlook else "")
