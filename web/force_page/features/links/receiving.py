"""Putting a game from elsewhere on the board."""

from force_core import Game
from force_core.formats.link_tag import LinkTag, read_tag
from force_core.rules.position import opponent
from force_page.features.links.matching import Match, Relation, find_save
from force_page.language import tr
from force_page.page import Page
from force_page.state.correspondence import Correspondence
from force_page.state.events import Origin
from force_page.state.history import shared_length
from force_page.state.seats import AWAY, BOTH_HERE, SeatKind, Seats
from force_page.store.saved_game import SavedGame


def receive(page: Page, game: Game, tag: LinkTag | None = None) -> None:
    """If `game` carries on from a saved game, it continues that one."""
    match = find_save(page.store.games, game, tag)
    if match and match.relation is Relation.NEWER:
        _continue(page, match, game, tag)
    elif match and (match.relation is Relation.SAME or match.saved.seats.has(SeatKind.AWAY)):
        _reopen(page, match, game, tag)
    else:
        extras = Correspondence().after_receiving(game, tag).extras
        origin = Origin.OLD_LINK if match else Origin.LINK
        page.session.open(game, seats=_seats_in(tag), extras=extras, origin=origin)
        if match:
            page.messages.tell(
                tr("You have already played on from here: see My games in the menu.")
            )


def _continue(page: Page, match: Match, game: Game, tag: LinkTag | None) -> None:
    saved = match.saved
    before = Correspondence.read(saved.extras)
    # Moves that were never sent may be a real game at one table, so they stay to be redone.
    length = len(game.actions)
    were_only_tried = before.sent or (before.reply and saved.history.cursor <= length)
    keeps_later_moves = shared_length(saved.game, game) == length and not were_only_tried
    if not _is_own(saved, tag):
        after = before.after_receiving(game, tag)
    elif length > shared_length(saved.game, game):  # It was played on another device.
        after = before._replace(sent=before.link(game, saved.seats))
    else:
        after, keeps_later_moves = before, True
    page.session.open(
        (saved.game if keeps_later_moves else game).named(*_merged_names(saved.game, before, game)),
        cursor=length,
        seats=_seats_after(saved, before, tag),
        extras={**saved.extras, **after.extras},
        origin=Origin.LINK,
        key=match.key,
    )


def _reopen(page: Page, match: Match, game: Game, tag: LinkTag | None) -> None:
    saved, is_older = match.saved, match.relation is Relation.OLDER
    own, correspondence = saved.game, Correspondence.read(saved.extras)
    # An older link has older names, and so has one that nobody else can have sent.
    may_have_news = not is_older and (correspondence.sent or correspondence.reply)
    filled = (old or new for old, new in zip(own.names, game.names, strict=True))
    extras = saved.extras
    if tag and tag.match and not correspondence.match:  # An earlier link had lost its end.
        whole = correspondence._replace(game_id=tag.game_id, match=tag.match)
        extras = {**extras, **whole.extras}
    page.session.open(
        own.named(*(_merged_names(own, correspondence, game) if may_have_news else filled)),
        cursor=len((own if is_older else game).actions),
        seats=saved.seats,
        extras=extras,
        origin=Origin.LINK,
        key=match.key,
    )
    if is_older:
        page.messages.tell(tr("That link is from earlier in this game. Here is how it stands now."))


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
