"""Turning the game on the board into a study."""

from force_core.rules.study import path_of
from force_page.language import tr
from force_page.page import Page
from force_page.state.address import GAME_SCREEN
from force_page.state.events import Origin
from force_page.state.mode import GAME
from force_page.state.studying import Studying, open_study, study_on_board
from force_page.store.games import is_sound
from force_page.store.studies import source_extras
from force_page.ui.names import with_seat_names


def study_this_game(page: Page) -> None:
    """The game itself stays as it is. If it has been studied before, that study goes on."""
    session = page.session
    if isinstance(session.mode, Studying):
        return
    game, shown = session.history.game, path_of(session.history.shown)
    if len(game.actions) < game.setup_length:
        page.messages.tell(tr("A study starts from a finished set-up: all pegs and four bands."))
        return
    source = page.navigator.address.screen.removeprefix(GAME_SCREEN) if session.mode is GAME else ""
    if not (source and _open_earlier_study(page, source)):
        study = study_on_board(session, whole=True).named(
            *with_seat_names(game, session.seats).names
        )
        open_study(session, study, extras=source_extras(source, game) if source else {})
    if shown != path_of(session.history.shown):
        session.seek(game.setup_length + len(shown))


def _open_earlier_study(page: Page, source: str) -> bool:
    game = page.session.history.game
    setup, path = game.actions[: game.setup_length], path_of(game)
    for found, earlier in page.store.games.studies_of(source).items():
        if is_sound(earlier) and earlier.study.setup.actions == setup:
            key, saved = page.store.catch_up_study(found, earlier)
            # Its author may have deleted the game's last moves, which the board now needs.
            open_study(page.session, saved.study, path, Origin.SAVE, key, saved.extras)
            if path not in saved.study.nodes:
                page.session.switch_line(game.named(*saved.study.setup.names), len(game.actions))
            return True
    return False
