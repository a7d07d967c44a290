"""Which game an address, a link or a new start puts on the board."""

import json
from contextlib import suppress

from force_core import Game, Refusal, read_link
from force_core.formats.link_tag import read_tag
from force_page.page import Page
from force_page.screens.game.receiving import receive
from force_page.screens.game.referee import would_be_rated
from force_page.screens.game.screen import GameScreen
from force_page.screens.game.start import Start
from force_page.state import commands
from force_page.state.address import GAME, STUDY, Address
from force_page.state.correspondence import Correspondence
from force_page.state.destinations import Destination, NewGame, Received
from force_page.state.details import Details
from force_page.state.history import History
from force_page.state.seats import AWAY, BOTH_HERE, Seat, Seats
from force_page.store.collection import UNREADABLE
from force_page.store.games import Games, is_blank, is_sound
from force_page.store.preferences import Preference
from force_page.store.rated_games import waiting_game
from force_page.store.saved_game import DamagedSave
from force_page.store.unfinished import unfinished_game

_HOME = Address(screen=commands.HOME.name)


def open_game(page: Page, where: Address | NewGame | Received) -> GameScreen | Destination:
    """Raises `DamagedSave`."""
    games = page.store.games
    found: Start | Address
    if isinstance(where, Received):
        found = receive(games, where.study.main_line, where.tag)
    elif isinstance(where, NewGame):
        # The other player, or an earlier press, may have begun this rematch already.
        found = _with_identity(games, where.details.correspondence.game_id) or _new(page, where)
    elif where.name == GAME:
        found = _as_left(games, where)
    else:
        found = _to_resume(page, where)
    if not isinstance(found, Start):
        return found
    linked = where.study.main_line if isinstance(where, Received) else None
    return _live_screen(page, found, linked) or GameScreen(page, found)


def _live_screen(page: Page, start: Start, linked: Game | None) -> GameScreen | None:
    """A game whose live state is damaged goes on by message."""
    game_id = start.details.correspondence.game_id
    key = page.store.live.key_for(game_id)
    if not (key and (saved := page.store.live.get(key))):
        return None
    from force_page.screens.game.live.channel import Channel
    from force_page.screens.game.live.screen import LiveScreen

    try:
        channel = Channel(page, key, saved)
    except ValueError:
        return None
    # However far a link strays from it, a live game has one save.
    if linked and channel.live.has_game and not start.key:
        start = _with_identity(page.store.games, game_id) or start
    return LiveScreen(page, start, channel, linked)


def _new(page: Page, new: NewGame) -> Start:
    if would_be_rated(new) and (waiting := waiting_game(page.store)):
        key, saved = waiting
        history = History(saved.game, len(saved.game.actions))
        return Start.saved(key, saved, history)._replace(next_game=new)
    return Start.of(new)


def _to_resume(page: Page, where: Address) -> Start | Address:
    games, own, key = page.store.games, page.navigator.last_game, where.detail
    if where.name == commands.LAST_GAME.name:
        if own:
            return own
        key = page.preferences[Preference.LAST_GAME]
    elif where.name == commands.CONTINUE.name:
        key, _ = unfinished_game(page.store, own.key if own else "") or ("", None)
    saved = games.get_or_raise(key)
    if saved and saved.is_study:
        return Address(screen=f"{STUDY}:{key}")
    if not saved or is_blank(saved):
        return _HOME
    return Start.saved(key, saved, saved.history_to_resume)


def _with_identity(games: Games, game_id: str) -> Start | None:
    sound = (each for each in games.with_identity(game_id).items() if is_sound(each[1]))
    return next((Start.saved(key, saved, saved.history_to_resume) for key, saved in sound), None)


def _as_left(games: Games, where: Address) -> Start | Address:
    """As after Back, Forward or a reload: the save as it now stands, or else the address's link."""
    if saved := games.get_or_raise(where.key):
        return Start.saved(where.key, saved, saved.history)
    try:
        game, tag = read_link(where.fragment), read_tag(where.fragment)
    except Refusal:
        return _HOME
    history = History(game, len(game.actions))
    with suppress(*UNREADABLE):  # It has not been saved yet.
        fields = json.loads(where.detail)
        seats = Seats(*map(Seat.parse, fields.get("seats", ())))
        start = Start(history, seats, Details.read(fields), where.key)
        if old_link := fields.get("old-link"):
            history = History(read_link(old_link), 0).at(history.cursor)
            return start._replace(history=history, old_link=old_link)
        return start
    # It has been deleted, or joined with another save.
    for key, other in games.with_identity(tag.game_id if tag else where.key).items():
        with suppress(DamagedSave):
            if other.game.actions[: history.cursor] == game.actions:
                return Start.saved(key, other, other.history)
    seats = Seats.against(AWAY, tag.sender) if tag and tag.sender else BOTH_HERE
    details = Details(Correspondence(tag.game_id, match=tag.match) if tag else Correspondence())
    return Start(history, seats, details, where.key)
