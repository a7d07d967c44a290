"""Showing an embed's link. web/embed.js has prepared the page by the time that this runs."""

from collections.abc import Callable

from force_core import Game, Note, Refusal, Study, write_link
from force_core.drawing.arrows import note_marks
from force_core.drawing.blog.words import Kind
from force_core.drawing.markup import escape
from force_core.formats.link import is_puzzle_link, read_study_link
from force_core.rules.study import NO_NOTE, path_of
from force_page.features.embed import panels
from force_page.features.embed.places import game_at
from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import RETURN_TO_GAME, RULES
from force_page.state.events import PositionChanged, SessionChanged
from force_page.state.history import History
from force_page.state.mode import Exercise, Mode
from force_page.state.seats import BOTH_HERE, Seats, computer
from force_page.ui.controls import Button
from force_page.ui.panel import Panel

_LEVEL = 3


class _Replay(Mode):
    def lets_play(self, history: History) -> bool:
        return False


class _Diagram(_Replay):
    can_step = False


class EmbedController:
    """An embed saves nothing, and adds nothing to the history of the post that holds it."""

    def __init__(self, page: Page, kind: Kind, open_puzzle: Callable[[str], None]) -> None:
        self._page, self._session, self._kind = page, page.session, kind
        self._open_puzzle = open_puzzle
        self._mode = {Kind.PLAY: Mode, Kind.REPLAY: _Replay, Kind.DIAGRAM: _Diagram}[kind]()
        self._study = Study.of(Game())
        self._posted = Game()
        self._place = page.document.find("html").get("data-at") or ""
        self._before_study = History(self._posted, 0), BOTH_HERE
        self._full_game = page.document.find("#full-game")
        self._full_game.show(escape(tr("Full game")))
        self._full_page = (self._full_game.get("href") or "").partition("#")[0]
        page.document.find("header nav").show(str(Button(RULES, tr("Rules"), "help", "round")))
        page.commands.handle(panels.RESET, self._reset)
        page.commands.handle(RETURN_TO_GAME, self._return_to_game)
        page.commands.handle(panels.SWITCH_COMPUTER, self._switch_computer)
        page.events.subscribe(PositionChanged, self._update_full_game_link)
        page.events.subscribe(SessionChanged, self._remember_game)
        page.platform.history.on_change(self.open_link)
        page.panel.add(self._panel)
        if kind is not Kind.PLAY:
            page.board.view.add_painter("study", lambda: note_marks(self._note))
        self._reset()

    @property
    def _note(self) -> Note:
        shown = self._session.history.shown
        is_posted = self._session.mode is self._mode and len(shown.actions) >= shown.setup_length
        node = self._study.nodes.get(path_of(shown)) if is_posted else None
        return node.note if node else NO_NOTE

    def open_link(self) -> None:
        fragment = self._page.platform.history.fragment()
        try:
            if is_puzzle_link(fragment):
                self._open_puzzle(fragment)
            elif fragment:
                self._study = read_study_link(fragment)
                self._posted, self._place = game_at(self._study, self._place), ""
                self._reset()
        except Refusal as refusal:
            self._page.messages.explain(refusal)
        self._page.render()

    def _reset(self) -> None:
        self._session.open(self._posted, mode=self._mode)

    def _remember_game(self, _: SessionChanged) -> None:
        if self._session.mode is self._mode:
            self._before_study = self._session.history, self._session.seats

    def _return_to_game(self) -> None:
        (game, cursor), seats = self._before_study
        self._session.open(game, cursor=cursor, seats=seats, mode=self._mode)

    def _switch_computer(self) -> None:
        """The reader keeps the side that is to move."""
        session = self._session
        against = Seats.against(computer(_LEVEL), session.position.turn)
        session.change_seats(against if session.seats == BOTH_HERE else BOTH_HERE)

    def _update_full_game_link(self, event: PositionChanged) -> None:
        mode = self._session.mode
        fragment = mode.link if isinstance(mode, Exercise) else write_link(event.after.shown)
        if self._kind is Kind.REPLAY and not self._study.is_plain:
            fragment = self._page.platform.history.fragment()  # Which keeps the notes.
        self._full_game.set("href", self._full_page + fragment)

    def _panel(self, usual: Panel) -> Panel:
        history = self._session.history
        if self._session.mode is not self._mode:
            return usual
        if self._kind is Kind.PLAY:
            return panels.playable_panel(usual, self._session, history.shown != self._posted)
        if self._kind is Kind.REPLAY:
            return panels.replay_panel(usual, history, self._note)
        return panels.diagram_panel(history)
