"""Turning the game on the board into a study."""

from contextlib import suppress

from force_core import Game
from force_core.rules.study import Study, path_of
from force_page.language import tr
from force_page.page import Page
from force_page.state.library import Library
from force_page.state.mode import GAME
from force_page.state.saved_game import STUDY_OF, DamagedSave
from force_page.state.studying import Studying, open_study, study_on_board
from force_page.ui.names import with_seat_names


def study_this_game(page: Page) -> None:
    """The game itself stays as it is. If it has been studied before, that study goes on."""
    session = page.session
    if isinstance(session.mode, Studying):
        return
    game = with_seat_names(session.history.game, session.seats)
    if len(game.actions) < game.setup_length:
        page.messages.tell(tr("A study starts from a finished set-up: all pegs and four bands."))
        return
    last_game = page.navigator.last_game
    source = last_game.screen if last_game and session.mode is GAME else ""
    fresh = study_on_board(session).named(*game.names)
    key, study = _earlier_study(page.library, source, game) or ("", fresh)
    shown, extras = path_of(session.history.shown), {STUDY_OF: source} if source else {}
    open_study(session, study, path_of(game), key=key, extras=extras)
    if shown != path_of(game):
        session.seek(game.setup_length + len(shown))


def _earlier_study(library: Library, source: str, game: Game) -> tuple[str, Study] | None:
    saves = library.readable() if source else {}
    for key in sorted(saves, key=lambda key: -saves[key].updated):
        if saves[key].extras.get(STUDY_OF) == source:
            # The set-up may have been undone since, or the study may be full.
            with suppress(DamagedSave, ValueError):
                return key, saves[key].study.with_line(game)
    return None
