"""Which saved game, if any, a link belongs to.

A link that names a save's identity belongs to it. Any other is compared with the saves that begin
most like it. A reply replaces only the few moves that were tried after the player's own. A link
that fits no save becomes a new one.
"""

from contextlib import suppress
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from force_core import Game, write_record
from force_core.formats.link_tag import LinkTag, read_tag
from force_page.state.correspondence import TAKE_BACK, Correspondence
from force_page.state.history import shared_length, turns_after
from force_page.state.seats import HERE, SeatKind
from force_page.store.games import Games
from force_page.store.saved_game import DamagedSave, SavedGame

_MOST_REPLAYED = 12
_LONGEST_TRY = 8
"""More turns than this are a real game, even if they have been undone."""


class Relation(IntEnum):
    """How a link stands to a save. A higher one is preferred."""

    OLDER = 1
    """The save has been played on from there."""
    SAME = 2
    NEWER = 3


class FoundSave(NamedTuple):
    relation: Relation
    key: str
    saved: SavedGame


def find_save(games: Games, game: Game, tag: LinkTag | None) -> FoundSave | None:
    """Only a link whose identity is unknown here has to be known by its moves."""
    named = games.with_identity(tag.game_id) if tag else {}
    is_certain, ranked = bool(named), []
    for key, saved in (named or _beginning_alike(games, game)).items():
        correspondence = saved.details.correspondence
        with suppress(DamagedSave):
            if saved.is_study or saved.game.variant != game.variant:
                continue
            if not (is_certain or _may_be_the_same_game(saved, correspondence, game, tag)):
                continue
            if relation := _relation(saved, correspondence, game, is_certain):
                shared = shared_length(saved.game, game)
                replaces_nothing = shared in (len(game.actions), len(saved.game.actions))
                rank = replaces_nothing, relation > Relation.OLDER, shared, saved.updated
                ranked.append((rank, FoundSave(relation, key, saved)))
    return max(ranked, key=lambda each: each[0])[1] if ranked else None


def _beginning_alike(games: Games, game: Game) -> dict[str, SavedGame]:
    """The few saves that are worth a replay, judged by the text of their records."""
    record, found = write_record(game), []
    actions = _actions_in(record)
    for key, saved in games.with_first_peg_of(record).items():
        own, reply = _actions_in(saved.record), saved.details.correspondence.reply
        # What a save has beyond the last link that it received or sent may only have been tried.
        settled = (
            len(own) - _LONGEST_TRY if reply or saved.details.correspondence.sent else len(own)
        )
        count = min(max(settled, reply - 1, 1), len(own), len(actions))
        if own[:count] == actions[:count]:
            found.append((count, saved.updated, key))
    keys = (key for *_, key in sorted(found)[-_MOST_REPLAYED:])
    return {key: fresh for key in keys if (fresh := games.get(key))}


@lru_cache(maxsize=4096)
def _actions_in(record: str) -> list[str]:
    actions = []
    for line in record.split("\n"):
        keyword, _, items = line.partition(" ")
        if keyword in ("pegs", "band", "moves"):
            actions += [items] if keyword == "band" else items.split()
    return actions


def _may_be_the_same_game(
    saved: SavedGame, correspondence: Correspondence, game: Game, tag: LinkTag | None
) -> bool:
    """For a link that does not name this save: the guess goes by the moves and the names."""
    shared = shared_length(saved.game, game)
    if not shared or saved.game.time_control != game.time_control:
        return False
    if tag and correspondence.game_id and (tag.match or correspondence.match):
        return False  # The two games of a match may well begin alike.
    if saved.seats.has(SeatKind.COMPUTER):  # It sends no replies.
        return game == correspondence.received_game
    if saved.seats.has(SeatKind.AWAY) and not _may_be_from_away(saved, correspondence, game):
        return False
    # Many games begin with one quick start, so a set-up alone is weak evidence.
    only_setup = shared == game.setup_length < len(game.actions)
    if tag and correspondence.game_id:
        has_told_its_id = read_tag(correspondence.sent) or read_tag(correspondence.received)
        if has_told_its_id or shared <= game.setup_length:
            return False
    known = [saved.game.names]
    if sent := correspondence.sent_game:
        known.append(sent.names)
    if (received := correspondence.received_game) and (any(received.names) or not only_setup):
        known.append(received.names)
    # The other player may have filled in a name, but a reply never loses or changes one.
    return any(
        all(old in ("", new) for old, new in zip(names, game.names, strict=True)) for names in known
    )


def _may_be_from_away(saved: SavedGame, correspondence: Correspondence, game: Game) -> bool:
    """The other player must have the game, and cannot have moved for the one who is here."""
    shared = shared_length(saved.game, game)
    moves_for_us = (
        shared < len(game.actions) and saved.seats.of(game.positions[shared].turn) == HERE
    )
    return bool(correspondence.sent or correspondence.reply) and not moves_for_us


def _relation(
    saved: SavedGame, correspondence: Correspondence, game: Game, is_certain: bool
) -> Relation | None:
    (own, cursor), length = saved.history, len(game.actions)
    shared, agreed = shared_length(own, game), _agreed(saved, correspondence, is_certain)
    if own.declared:  # Nothing that comes later undoes it.
        if shared == length == len(own.actions) and game.declared == own.declared:
            return Relation.SAME
        return Relation.OLDER if shared == length and not game.declared else None
    if shared == len(own.actions) < length:
        return Relation.NEWER
    if game.declared and shared == length:
        # The result may have crossed with one move from here, or with some that were only tried.
        longest = _LONGEST_TRY if len(agreed.actions) <= length else 1
        is_news = not own.outcome and turns_after(own, shared) <= longest
        return Relation.NEWER if is_news else None
    if shared_length(agreed, game) == len(agreed.actions) and length > min(
        len(agreed.actions), shared
    ):
        # What the save has beyond the link was only tried out, unless it was really played.
        longest = TAKE_BACK if own.position.outcome else _LONGEST_TRY
        is_near = turns_after(own.up_to(cursor), shared) <= TAKE_BACK
        if is_near and turns_after(own, shared) <= longest:
            return Relation.NEWER
    if shared == length:
        return Relation.SAME if length in (cursor, len(own.actions)) else Relation.OLDER
    is_unanswered = length == len(own.actions) == correspondence.reply - 1
    has_changed_their_mind = is_unanswered and turns_after(game, shared) == 1
    return Relation.NEWER if is_certain and has_changed_their_mind else None


def _agreed(saved: SavedGame, correspondence: Correspondence, is_certain: bool) -> Game:
    """The part of the save that any reply must hold."""
    history, sent, reply = saved.history, correspondence.sent_game, correspondence.reply
    if sent and len(sent.actions) >= reply:
        return sent
    if reply:  # The link that came, and the answer to it unless that was undone.
        answered = correspondence.answered_count(history.game)
        return history.game.up_to(max(reply - 1, min(answered, history.cursor)))
    return history.shown if is_certain else history.game
