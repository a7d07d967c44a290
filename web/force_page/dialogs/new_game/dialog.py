"""The commands that start a game."""

from collections.abc import Callable

from force_core import Game, Refusal
from force_core.engine.ladder import opponent_by_key
from force_core.formats.board_link import NamedBoard, find_boards
from force_core.rules.junior import JUNIOR
from force_core.rules.match import Match, allows_match
from force_core.rules.variant import CLASSIC, Variant
from force_core.setups import junior_setup, ready_setup
from force_page.dialogs.new_game.clock_choice import CLOCK, PRESETS
from force_page.dialogs.new_game.making import QuickStartMaker
from force_page.dialogs.new_game.partner import PARTNER, others, partners_html, seat_with
from force_page.dialogs.new_game.rules_form import RulesForm
from force_page.dialogs.new_game.view import (
    COMPUTER,
    FULL_GAME,
    QUICK_START,
    Opponent,
    first_options_html,
    new_game_html,
)
from force_page.language import explain, tr
from force_page.page import Page
from force_page.screen import Dialog, Screen
from force_page.state.commands import INVITE, NEW_GAME, Command
from force_page.state.correspondence import Correspondence
from force_page.state.destinations import NewGame
from force_page.state.details import Details
from force_page.state.seats import AWAY, BOTH_HERE, SeatKind, Seats, ladder_seat
from force_page.store.profiles import Profile
from force_page.ui.controls import paragraph
from force_page.ui.opponents import about
from force_page.ui.switches import TABLE_MODE, table_mode_button

_OF_THE_BOARD = "board", "pegs", "stretch"


class NewGameDialog(Dialog):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._rules, self._maker = RulesForm(self), QuickStartMaker(self)
        self._linked: NamedBoard | None = None
        self._partners: dict[str, Profile] = {}
        self._typed: dict[str, str] = {}
        """What has been chosen since the last game was started, by field."""
        self.commands.handle(FULL_GAME, self._full_game_as_chosen)
        self.commands.handle(QUICK_START, self._quick_start_as_chosen)
        self.commands.handle(INVITE, self._invite)
        self.commands.handle(TABLE_MODE.command, self._switch_table_mode)

    def open(self, opener: Command, screen: Screen) -> None:
        page, seats, opponent = self.page, self.session.seats, Opponent.FRIEND
        if opener != NEW_GAME:
            self._linked = next(iter(find_boards(opener.argument)), None)
            self._typed = {k: v for k, v in self._typed.items() if k not in _OF_THE_BOARD}
        if seats != BOTH_HERE:
            opponent = Opponent.MESSAGE if seats.has(SeatKind.AWAY) else Opponent.COMPUTER
        # The names stay by their sides, so a player by message must keep theirs too.
        side = seats.lone_player if opponent is Opponent.MESSAGE else None
        is_match = self.session.correspondence.match is not None
        first = first_options_html(self.session.history.game.names, side or 1, is_match)
        is_unfolded = bool(
            self._linked or is_match or self._typed.keys() - {"opponent", COMPUTER, PARTNER}
        )
        options = self._rules.html(self._linked, first, is_unfolded)
        computer, table_mode = (
            page.store.suggested_opponent().key,
            table_mode_button(page.preferences),
        )
        self._maker.abandon()
        self._partners = others(page)
        if self._typed.get(PARTNER) not in self._partners:
            self._typed.pop(PARTNER, None)
        markup = new_game_html(opponent, computer, table_mode, partners_html(page), options)
        page.sheet.show(opener, tr("New game"), markup)
        self._rules.board_changed()
        for name in sorted(self._typed, key=lambda name: name != "board"):
            page.document.set_field(name, self._typed[name])
            if name == "board":
                self._rules.board_changed()
        self._draw_choices()
        if opener != NEW_GAME:
            self._rules.bring_into_view()

    def _chosen(self, name: str) -> str:
        return self.page.document.field(name).value

    @property
    def _partner(self) -> Profile | None:
        is_offered = self._partners and self._chosen("opponent") == Opponent.FRIEND
        return self._partners.get(self._chosen(PARTNER)) if is_offered else None

    def edited(self, name: str) -> None:
        self._maker.stop()  # It was making a game that is no longer wanted.
        if name == "board":
            self._typed = {k: v for k, v in self._typed.items() if k not in _OF_THE_BOARD}
            self._rules.board_changed()
        self._typed[name] = self._chosen(name)
        self._draw_choices()

    def _draw_choices(self) -> None:
        find = self.page.document.find
        find(".new-game").set("data-opponent", self._chosen("opponent"))
        find(".new-game").set("data-partner", "" if self._partner else None)
        find("#about-opponent").show(paragraph(about(opponent_by_key(self._chosen(COMPUTER)))))
        self._rules.draw()

    def _switch_table_mode(self) -> None:
        TABLE_MODE.flip(self.page.preferences)
        button = table_mode_button(self.page.preferences)
        self.page.document.find("#table-choice").show_controls(str(button))

    def _chance(self) -> float:
        return self.page.platform.randomness.fraction()

    def _chosen_variant(self) -> Variant | None:
        """If the rules chosen cannot be played, it says why."""
        try:
            variant = self._rules.variant()
        except Refusal as refusal:
            self._maker.stop(explain(refusal))
            return None
        if self._wants_match and not allows_match(variant):
            self._maker.stop(tr("A match swaps sides, so it cannot have a handicap."))
            return None
        return variant

    @property
    def _wants_match(self) -> bool:
        return self._chosen("games") == "match"

    def _full_game_as_chosen(self) -> None:
        if variant := self._chosen_variant():
            self._start_as_chosen(Game.of(variant.for_full_game))

    def _quick_start_as_chosen(self) -> None:
        self._quick_start(self._start_as_chosen)

    def _invite(self) -> None:
        def start_and_invite(game: Game) -> None:
            self._start_as_chosen(game)
            self.page.shell.open_dialog(INVITE)

        self._quick_start(start_and_invite)

    def _quick_start(self, start: Callable[[Game], None]) -> None:
        variant = self._chosen_variant()
        if variant == CLASSIC:
            start(ready_setup(self._chance(), self._chosen("length")))
        elif variant == JUNIOR:
            start(junior_setup(self._chance()))
        elif variant:
            self._maker.start(variant, start)

    def _start_as_chosen(self, game: Game) -> None:
        opponent, side = Opponent(self._chosen("opponent")), int(self._chosen("side"))
        pairing = None
        if partner := self._partner:
            seats = BOTH_HERE
            game, pairing = seat_with(self.page.profiles.active, partner, side, game)
        elif opponent is Opponent.COMPUTER:
            seats = Seats.against(ladder_seat(self._chosen(COMPUTER)), side)
        else:
            seats = Seats.against(AWAY, side) if opponent is Opponent.MESSAGE else BOTH_HERE
            game = game.named(self._chosen("player1"), self._chosen("player2"))
        if opponent is not Opponent.MESSAGE:
            game = game.timed(PRESETS.get(self._chosen(CLOCK)))
        correspondence = Correspondence(match=Match() if self._wants_match else None)
        details = Details(
            correspondence, bool(game.actions), self.session.details.near_player, pairing=pairing
        )
        self._typed, self._linked = {}, None
        self.page.go(NewGame(game, seats, details))
