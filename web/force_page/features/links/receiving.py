"""Putting a game from elsewhere on the board."""

from force_core import Game, write_link
from force_core.formats.link_tag import LinkTag, write_tag
from force_core.rules.position import opponent
from force_page.features.links.matching import Match, Relation, find_save
from force_page.language import tr
from force_page.page import Page
from force_page.state.correspondence import Correspondence
from force_page.state.events import Origin
from force_page.state.history import shared_length
from force_page.state.seats import AWAY, BOTH_HERE, SeatKind, Seats


def receive(page: Page, game: Game, tag: LinkTag | None = None) -> None:
    """If `game` carries on from a saved game, it continues that one."""
    match = find_save(page.library, game, tag)
    if match and match.relation is Relation.NEWER:
        _continue(page, match, game, tag)
    elif match and (match.relation is Relation.SAME or match.saved.seats.has(SeatKind.AWAY)):
        _reopen(page, match, game)
    else:
        seats = Seats.against(AWAY, opponent(tag.sender)) if tag and tag.sender else BOTH_HERE
        extras = _after_receiving(Correspondence(), game, tag).extras
        origin = Origin.OLD_LINK if match else Origin.LINK
        page.session.open(game, seats=seats, extras=extras, origin=origin)
        if match:
            page.messages.tell(
                tr("You have already played on from here: see My games in the menu.")
            )


def _continue(page: Page, match: Match, game: Game, tag: LinkTag | None) -> None:
    saved = match.saved
    before = Correspondence.read(saved.extras)
    # Moves that were never sent may be a real game at one table, so they stay to be redone.
    keeps_later_moves = shared_length(saved.game, game) == len(game.actions) and not before.sent
    page.session.open(
        (saved.game if keeps_later_moves else game).named(*_merged_names(saved.game, before, game)),
        cursor=len(game.actions),
        seats=saved.seats,
        extras={**saved.extras, **_after_receiving(before, game, tag).extras},
        origin=Origin.LINK,
        key=match.key,
    )


def _reopen(page: Page, match: Match, game: Game) -> None:
    saved, is_older = match.saved, match.relation is Relation.OLDER
    own = saved.game
    page.session.open(
        own.named(*_merged_names(own, Correspondence.read(saved.extras), game)),
        cursor=len((own if is_older else game).actions),
        seats=saved.seats,
        extras=saved.extras,
        origin=Origin.LINK,
        key=match.key,
    )
    if is_older:
        page.messages.tell(tr("That link is from earlier in this game. Here is how it stands now."))


def _after_receiving(before: Correspondence, game: Game, tag: LinkTag | None) -> Correspondence:
    return before._replace(
        game_id=tag.game_id if tag else before.game_id,
        reply=len(game.actions) + 1,
        received=write_link(game) + (write_tag(tag) if tag else ""),
    )


def _merged_names(own: Game, correspondence: Correspondence, incoming: Game) -> list[str]:
    """A name in the link wins only if it is news: one that an earlier link had may be stale."""
    earlier = [game for game in (correspondence.sent_game, correspondence.received_game) if game]
    return [
        new if new and all(game.names[player] != new for game in earlier) else own.names[player]
        for player, new in enumerate(incoming.names)
    ]
