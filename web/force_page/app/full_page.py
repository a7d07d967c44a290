"""The features of index.html, and which of them each address opens."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from force_core import Refusal, Study
from force_core.formats.link import is_puzzle_link, read_study_link
from force_core.formats.link_tag import LinkTag, read_tag
from force_page.app.common import CommonFeatures
from force_page.features.backup.storage_note import StorageNote
from force_page.features.home.controller import HomeController
from force_page.features.home.view import PLAY_JUNIOR, QUICK_START_FOR_TWO
from force_page.features.ladder.marks import UnratedMarks
from force_page.features.ladder.referee import Referee
from force_page.features.links.controller import TRY_OUT, LinkController
from force_page.features.links.receiving import receive
from force_page.features.menu.controller import MenuController
from force_page.features.review.button import with_review_button
from force_page.features.saves.autosave import Autosave
from force_page.features.saves.notices import RefusalNotice, tell_of_copy
from force_page.features.saves.resuming import Resuming
from force_page.features.saves.studies import StudySaves, receive_study
from force_page.features.table_mode.controller import TableMode
from force_page.features.theme.controller import ThemeController
from force_page.page import Page
from force_page.state import commands
from force_page.state.address import (
    EDITOR_SCREEN,
    GAME_SCREEN,
    HOME_SCREEN,
    PROOF_SCREEN,
    STUDY_SCREEN,
    TRY_OUT_SCREEN,
    Address,
)
from force_page.state.correspondence import Correspondence
from force_page.state.events import Opened, Origin, StoreChanged
from force_page.state.studying import is_at_claim
from force_page.store import MAX_BACKUP_BYTES

if TYPE_CHECKING:
    from force_page.features.backup.controller import BackupController
    from force_page.features.boards.controller import MyBoards
    from force_page.features.boards.editor import BoardEditor
    from force_page.features.composer.editor import PositionEditor
    from force_page.features.composer.maker import PuzzleMaker
    from force_page.features.files.exporting import Exporting
    from force_page.features.files.importing import Importing
    from force_page.features.home.new_game import NewGame
    from force_page.features.ladder.controller import LadderController
    from force_page.features.lessons.controller import LessonController
    from force_page.features.links.sharing import LinkSharing
    from force_page.features.links.try_out import TryOut
    from force_page.features.match.controller import MatchController
    from force_page.features.pictures.controller import PicturesController
    from force_page.features.players.controller import PlayersController
    from force_page.features.printing.controller import Printing
    from force_page.features.publish.controller import PublishController
    from force_page.features.puzzles.daily.calendar import Calendar
    from force_page.features.saves.my_games import MyGames

_BOARD_LINK = "#b"


class FullPage:
    def __init__(self, page: Page, common: CommonFeatures) -> None:
        self._page, self._common = page, common
        RefusalNotice(page)
        page.store.start(self._store_changed, partial(tell_of_copy, page))
        self._storage_note = StorageNote(page)
        Referee(page, self._open_key)
        UnratedMarks(page)
        common.result_card.add(self._ladder_result_html)
        self._autosave, self._resuming = Autosave(page), Resuming(page)
        self._study_saves = StudySaves(page)
        self._home = HomeController(page, self._resuming.unfinished_game, self._storage_note.button)
        page.panel.add(partial(with_review_button, page.session))
        LinkController(page)
        switches = (
            TableMode(page).button,
            common.sound.button,
            common.race.button,
            common.confirmation.button,
        )
        MenuController(
            page,
            switches,
            ThemeController(page).buttons_html,
            common.language.buttons_html,
        )

        handle = page.commands.handle
        handle(commands.NEW_GAME, lambda: self.new_game.open())
        handle(commands.PLAY_COMPUTER, lambda: self.new_game.play_computer())
        handle(QUICK_START_FOR_TWO, lambda: self.new_game.play_a_friend())
        handle(PLAY_JUNIOR, lambda: self.new_game.play_junior())
        page.commands.handle_with(commands.NEW_GAME_ON, lambda rows: self.new_game.open_on(rows))
        page.commands.handle_with(
            commands.PLAY_OPPONENT, lambda key: self.new_game.play_opponent(key)
        )
        handle(commands.LADDER, lambda: self.ladder.open())
        handle(commands.PLAYERS, lambda: self.players.open())
        handle(commands.MY_GAMES, lambda: self.my_games.open())
        handle(commands.BACKUP, lambda: self.backup.open())
        handle(commands.BOARDS, lambda: self.my_boards.open())
        page.commands.handle_with(commands.BOARD_EDITOR, lambda key: self.board_editor.open(key))
        page.commands.handle_with(commands.SHOW_BOARDS, lambda links: self.my_boards.show(links))
        page.commands.handle_with(commands.PRINT_BOARD, lambda link: self.printing.open(link))
        handle(commands.LEARN, lambda: self.lessons.learn())
        handle(commands.LESSONS, lambda: self.lessons.show_list())
        handle(commands.PUZZLES, lambda: common.puzzles.show_overview())
        handle(commands.DAILY_PUZZLE, lambda: common.puzzles.open_todays())
        handle(commands.ALL_PUZZLES, lambda: common.puzzles.show_all())
        page.commands.handle_with(commands.CALENDAR, lambda day: self.calendar.show(day))
        handle(commands.COMPOSE, lambda: self.position_editor.open())
        handle(commands.MAKE_PUZZLE, lambda: self.puzzle_maker.open())
        handle(commands.SHARE, lambda: self.sharing.share())
        handle(TRY_OUT, lambda: self.try_out.begin())
        handle(commands.IMPORT, lambda: self.importing.open())
        handle(commands.PASTE_LINK, lambda: self.importing.paste())
        handle(commands.EXPORT, lambda: self.exporting.open())
        handle(commands.PICTURES, lambda: self.pictures.open())
        handle(commands.EXPORT_SVG, lambda: self.pictures.download_svg())
        handle(commands.EXPORT_PNG, lambda: self.pictures.download_png())
        handle(commands.EMBED, self._embed)
        # One byte past the limit is enough for the reader to refuse a huge file.
        page.platform.files.on_receive(lambda data: self.importing.take(data), MAX_BACKUP_BYTES + 1)
        page.platform.history.on_change(self.follow_address)
        page.add_view(self._update_address)
        self._match: MatchController | None = None
        page.events.subscribe(Opened, self._look_for_match)

    def _store_changed(self) -> None:
        self._page.events.publish(StoreChanged())
        self._page.render()

    def _look_for_match(self, event: Opened) -> None:
        """The feature is imported for the first match or rematch, and then listens for itself."""
        extras = self._page.session.extras
        if not self._match and (
            event.origin is Origin.REMATCH or Correspondence.read(extras).match
        ):
            from force_page.features.match.controller import MatchController

            self._match = MatchController(self._page)
            self._match.opened(event)

    def _update_address(self) -> None:
        page = self._page
        if page.board.view.is_animating and page.navigator.is_on_same_screen(page.sheet.opener):
            # A move is already saved, and writing the address takes longer than drawing it.
            page.draw_after_board(self._write_address)
        else:
            self._write_address()

    def _write_address(self) -> None:
        self._page.navigator.sync(self._page.sheet.opener)

    def start(self) -> None:
        self._home.take_over(partial(self.follow_address, is_first=True))

    def follow_address(self, is_first: bool = False) -> None:
        page = self._page
        fragment = page.platform.history.fragment()
        sheet = page.navigator.follow(partial(self._open_address, is_first=is_first))
        if fragment.startswith(_BOARD_LINK):
            sheet = commands.SHOW_BOARDS(fragment)
        if sheet and page.commands.can_run(sheet):
            page.commands.run(sheet)
        else:
            page.sheet.close()
        page.render()

    def _open_address(self, address: Address, is_first: bool) -> None:
        address = address._replace(screen=address.screen.removeprefix(TRY_OUT_SCREEN))
        if address.screen.startswith((GAME_SCREEN, STUDY_SCREEN)):
            self._resuming.open_address(address)
        elif address.screen == EDITOR_SCREEN:
            self.position_editor.open_address(address)
        elif address.screen.startswith(PROOF_SCREEN):
            self.puzzle_maker.open_address(address)
        elif address.fragment.startswith(_BOARD_LINK):
            if is_first:  # A board is shown in a sheet, which needs a screen beneath it.
                self._resuming.return_to_game()
        elif address.fragment:
            try:
                self._open_link(address.fragment, address.detail)
            except Refusal as refusal:
                if is_first:
                    self._resuming.return_to_game()
                self._page.messages.explain(refusal)
        elif is_first and address.screen != HOME_SCREEN:
            self._resuming.return_to_game()
        else:
            self._home.open()

    def _open_link(self, fragment: str, detail: str = "") -> None:
        """Raises a `Refusal`, and changes nothing, if the link cannot be opened."""
        if is_puzzle_link(fragment):
            self._common.puzzles.open_link(fragment, detail)
        elif fragment.startswith("#l"):
            self.lessons.open_link(fragment, detail)
        else:
            self._receive(read_study_link(fragment), read_tag(fragment))

    def _receive(self, study: Study, tag: LinkTag | None) -> None:
        if study.is_plain:
            receive(self._page, study.main_line, tag)
            return
        receive_study(self._page, study)
        if study.puzzle:
            self._page.commands.run(commands.MAKE_PUZZLE)

    def _ladder_result_html(self) -> str:
        return self.ladder.result_html() if self._page.session.seats.ladder_opponent else ""

    def _embed(self) -> None:
        if is_at_claim(self._page.session):
            self.puzzle_maker.open(once_proved=commands.EMBED)
        else:
            self.publish.open()

    def _open_key(self) -> str | None:
        return self._autosave.key or self._study_saves.key

    # Each of these is imported when it is first used.

    @cached_property
    def backup(self) -> "BackupController":
        from force_page.features.backup.controller import BackupController

        return BackupController(self._page, self._storage_note.html)

    @cached_property
    def new_game(self) -> "NewGame":
        from force_page.features.home.new_game import NewGame

        return NewGame(self._page)

    @cached_property
    def ladder(self) -> "LadderController":
        from force_page.features.ladder.controller import LadderController

        return LadderController(self._page)

    @cached_property
    def players(self) -> "PlayersController":
        from force_page.features.players.controller import PlayersController

        return PlayersController(self._page)

    @cached_property
    def my_games(self) -> "MyGames":
        from force_page.features.saves.my_games import MyGames

        return MyGames(self._page, self._open_key, self._resuming, self._storage_note.html)

    @cached_property
    def my_boards(self) -> "MyBoards":
        from force_page.features.boards.controller import MyBoards

        return MyBoards(self._page)

    @cached_property
    def board_editor(self) -> "BoardEditor":
        from force_page.features.boards.editor import BoardEditor

        return BoardEditor(self._page)

    @cached_property
    def position_editor(self) -> "PositionEditor":
        from force_page.features.composer.editor import PositionEditor

        return PositionEditor(self._page)

    @cached_property
    def puzzle_maker(self) -> "PuzzleMaker":
        from force_page.features.composer.maker import PuzzleMaker

        return PuzzleMaker(self._page, partial(self._open_address, is_first=False))

    @cached_property
    def calendar(self) -> "Calendar":
        from force_page.features.puzzles.daily.calendar import Calendar

        return Calendar(self._page)

    @cached_property
    def printing(self) -> "Printing":
        from force_page.features.printing.controller import Printing

        return Printing(self._page)

    @cached_property
    def lessons(self) -> "LessonController":
        from force_page.features.lessons.controller import LessonController

        return LessonController(self._page)

    @cached_property
    def sharing(self) -> "LinkSharing":
        from force_page.features.links.sharing import LinkSharing

        return LinkSharing(self._page)

    @cached_property
    def try_out(self) -> "TryOut":
        from force_page.features.links.try_out import TryOut

        return TryOut(self._page)

    @cached_property
    def importing(self) -> "Importing":
        from force_page.features.files.importing import Importing

        return Importing(self._page, self._open_link, self._receive, self.backup.take)

    @cached_property
    def pictures(self) -> "PicturesController":
        from force_page.features.pictures.controller import PicturesController

        return PicturesController(self._page)

    @cached_property
    def exporting(self) -> "Exporting":
        from force_page.features.files.exporting import Exporting

        return Exporting(self._page)

    @cached_property
    def publish(self) -> "PublishController":
        from force_page.features.publish.controller import PublishController

        return PublishController(self._page)
