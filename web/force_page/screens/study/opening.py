"""Which study an address, a link or the game on the board leads to."""

import json
from contextlib import suppress

from force_core import Refusal, Study, write_study
from force_core.formats.link import read_study_link
from force_core.rules.study import Path, path_of
from force_page.page import Page
from force_page.screens.study.saving import StudyStart
from force_page.screens.study.screen import StudyScreen
from force_page.state.address import GAME, Address
from force_page.state.commands import HOME, MY_GAMES
from force_page.state.destinations import NewStudy, Received
from force_page.state.details import Details
from force_page.store.collection import UNREADABLE
from force_page.store.games import is_sound
from force_page.store.studies import seen
from force_page.ui.names import with_seat_names


def open_study(page: Page, where: Address | NewStudy | Received) -> StudyScreen | Address:
    """Raises `DamagedSave`."""
    if isinstance(where, NewStudy):
        return StudyScreen(page, _of_board(page, where))
    if isinstance(where, Received):  # One that is already saved, word for word, is not saved twice.
        study, key = where.study, page.store.games.study_with_record(write_study(where.study)) or ""
        details = saved.details if (saved := page.store.games.get(key)) else Details()
        start = StudyStart(study, study.end_of_line(()), details, key, is_received=True)
        return StudyScreen(page, _with_its_game(page, start))
    try:
        return StudyScreen(page, _with_its_game(page, _as_left(page, where)))
    except Refusal:
        return Address(screen=HOME.name)


def _of_board(page: Page, new: NewStudy) -> StudyStart:
    """The game itself stays as it is. If it has been studied before, that study goes on."""
    game, key = new.history.game, ""
    study = new.study.named(*with_seat_names(game, new.seats).names)
    details = Details(study_of=new.game_key, game_seen=seen(game) if new.game_key else "")
    for found, earlier in page.store.games.studies_of(new.game_key).items() if new.game_key else ():
        if is_sound(earlier) and earlier.study.setup.actions == study.setup.actions:
            key, saved = page.store.catch_up_study(found, earlier)
            study, details = saved.study, saved.details
            break
    start = StudyStart(study, path_of(new.history.shown), details, key, new.came_from, game)
    start = start._replace(has_ready_setup=page.session.has_ready_setup)
    return start._replace(seats=new.seats, names=game.names, starts_review=new.starts_review)


def _as_left(page: Page, where: Address) -> StudyStart:
    """The save as it now stands, or else the address's link, at the place that it names."""
    details, came_from, starts_review = Details(), None, False
    with suppress(*UNREADABLE):
        fields = json.loads(where.detail)
        details, starts_review = Details.read(fields), bool(fields.get("review"))
        came_from = Address(*map(str, fields["from"]))
    key, place = where.key, details.study_at
    if key and (stored := page.store.games.get_or_raise(key)):
        key, saved = page.store.catch_up_study(key, stored)
        study, details = saved.study, saved.details
    else:  # It was never changed, or has been deleted.
        study = read_study_link(where.fragment)
    place = place or details.study_at
    cursors = {str(cursor): cursor for cursor in range(study.setup.setup_length)}
    start = StudyStart(study, _path(study, place), details, key, came_from)
    return start._replace(starts_review=starts_review, setup_cursor=cursors.get(place))


def _with_its_game(page: Page, start: StudyStart) -> StudyStart:
    """A study forgets who played, so that comes from the saved game that it was begun from."""
    key, start = start.details.study_of, start._replace(names=start.study.setup.names)
    if key and (game := page.store.games.get(key)) and is_sound(game):
        own = Address(screen=f"{GAME}:{key}")
        start = start._replace(has_ready_setup=game.details.has_ready_setup)
        return start._replace(came_from=own, seats=game.seats, names=game.game.names)
    return start._replace(came_from=start.came_from or Address(screen=MY_GAMES.name))


def _path(study: Study, place: str) -> Path:
    """As far as the study has those moves."""
    path: Path = ()
    for name in place.split()[1:]:
        moves = tuple(move for move in study.nodes[path].moves if str(move) == name)
        if not moves:
            break
        path += moves
    return path if place else study.end_of_line(())
