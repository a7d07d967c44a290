"""Putting a game from elsewhere on the board."""

from force_core import Game
from force_core.formats.link_tag import LinkTag, read_tag
from force_core.rules.position import opponent
from force_page.language import tr
from force_page.screens.game.matching import FoundSave, Relation, find_save
from force_page.screens.game.start import Start
from force_page.state.correspondence import Correspondence
from force_page.state.details import Details
from force_page.state.history import History, shared_length
from force_page.state.messages import Message
from force_page.state.seats import AWAY, BOTH_HERE, SeatKind, Seats
from force_page.store.games import Games
from force_page.store.saved_game import SavedGame


def receive(games: Games, game: Game, tag: LinkTag | None) -> Start:
    """If `game` carries on from a saved game, it continues that one."""
    match = find_save(games, game, tag)
    if match and match.relation is Relation.NEWER:
        return _continue(match, game, tag)
    if match and (match.relation is Relation.SAME or match.saved.seats.has(SeatKind.AWAY)):
        return _reopen(match, game, tag)
    details = Details(Correspondence().after_receiving(game, tag))
    start = Start(History(game, len(game.actions)), _seats_in(tag), details, is_from_link=True)
    if not match:
        return start
    notice = Message(tr("You have already played on from here: see My games in the menu."))
    return start._replace(old_link=details.correspondence.received, message=notice)


def _continue(match: FoundSave, game: Game, tag: LinkTag | None) -> Start:
    saved = match.saved
    before = saved.details.correspondence
    # Moves that were never sent may be a real game at one table, so they stay to be redone.
    length = len(game.actions)
    were_only_tried = before.sent or (before.reply and saved.history.cursor <= length)
    is_news = length > shared_length(saved.game, game) or game.declared
    keeps_later_moves = not (is_news or were_only_tried)
    if not _is_own(saved, tag):
        after = before.after_receiving(game, tag)
    elif is_news:  # It was played on another device.
        after = before._replace(sent=before.link(game, saved.seats))
    else:
        after, keeps_later_moves = before, True
    kept = (saved.game if keeps_later_moves else game).named(
        *_merged_names(saved.game, before, game)
    )
    seats, details = _seats_after(saved, before, tag), saved.details._replace(correspondence=after)
    return Start(History(kept, length), seats, details, match.key, is_from_link=True)


def _reopen(match: FoundSave, game: Game, tag: LinkTag | None) -> Start:
    saved, is_older = match.saved, match.relation is Relation.OLDER
    own, correspondence = saved.game, saved.details.correspondence
    # An older link has older names, and so has one that nobody else can have sent.
    may_have_news = not is_older and (correspondence.sent or correspondence.reply)
    filled = (old or new for old, new in zip(own.names, game.names, strict=True))
    named = own.named(*(_merged_names(own, correspondence, game) if may_have_news else filled))
    if tag and tag.match and not correspondence.match:  # An earlier link had lost its end.
        correspondence = correspondence._replace(game_id=tag.game_id, match=tag.match)
    history = History(named, len((own if is_older else game).actions))
    details = saved.details._replace(correspondence=correspondence)
    start = Start(history, saved.seats, details, match.key, is_from_link=True)
    notice = Message(tr("That link is from earlier in this game. Here is how it stands now."))
    return start._replace(message=notice) if is_older else start


def _seats_in(tag: LinkTag | None) -> Seats:
    return Seats.against(AWAY, opponent(tag.sender)) if tag and tag.sender else BOTH_HERE


def _seats_after(saved: SavedGame, before: Correspondence, tag: LinkTag | None) -> Seats:
    """The first link by message fixes the seats. After that they are the player's to change."""
    earlier = map(read_tag, (before.sent, before.received))
    is_first = not any(each and each.sender for each in earlier)
    return _seats_in(tag) if is_first and saved.seats == BOTH_HERE else saved.seats


def _is_own(saved: SavedGame, tag: LinkTag | None) -> bool:
    """Whether the link comes from the player at this screen, in a game by message."""
    return bool(tag and saved.seats.has(SeatKind.AWAY) and tag.sender == saved.seats.lone_player)


def _merged_names(own: Game, correspondence: Correspondence, incoming: Game) -> list[str]:
    """A name in the link wins only if it is news: one that an earlier link had may be stale."""
    earlier = [game for game in (correspondence.sent_game, correspondence.received_game) if game]
    return [
        new if new and all(game.names[player] != new for game in earlier) else own.names[player]
        for player, new in enumerate(incoming.names)
    ]
