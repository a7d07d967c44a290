"""The editors' work, which used to be two settings and the position editor's history entry.

The settings have no identity, so whether one goes on from a converted draft is judged by its
content. In doubt it becomes a draft of its own.
"""

import json
from collections.abc import Callable
from functools import partial
from typing import Protocol, TypeVar

from force_core.rules.board import NO_HOLE
from force_page.store.collection import UNREADABLE
from force_page.store.drafts import (
    BoardDraft,
    BoardDrafts,
    Drafts,
    Outline,
    PositionDraft,
    PositionDrafts,
    Version,
)
from force_page.store.preferences import Preferences
from force_page.store.revision import digest, next_revision

T = TypeVar("T")

_BOARD, _POSITION = "board-draft", "composition"
_OLD = "old:"
"""In a revision, it comes before the digest of each text that was converted."""
_POINTS_IN_A_STROKE = 8
_HOLES_IN_A_MOVE = 2


class _Store(Protocol):
    preferences: Preferences
    board_drafts: BoardDrafts
    position_drafts: PositionDrafts


def convert_drafts(store: _Store, by_other_tab: bool = False) -> None:
    """Only a tab that is still editing may take paint or pegs away. A backup might be older."""
    if text := store.preferences.text(_BOARD):
        _convert_board(store, text, by_other_tab)
    if text := store.preferences.text(_POSITION):
        _convert_position(store, text, by_other_tab)


def convert_editor_detail(store: _Store, detail: str) -> str:
    """Returns the key of a draft that holds the entry's work. Any other detail stays as it is."""
    drafts = store.position_drafts
    try:
        fields = dict(zip(PositionDraft._fields, json.loads(detail), strict=True))
        draft = drafts.read_content(fields | {"band": fields["band"].get("drafts", "")})
    except UNREADABLE:
        return detail
    if not draft.last_composed and draft.laying is None:
        return ""
    bare = PositionDraft(draft.present)
    for key, version in drafts.all().items():
        is_same = version.content.present == draft.present and draft.laying is None
        # One that came from the setting has yet to get the entry's steps to undo.
        if is_same and not (version.content == bare and _is_untouched(version)):
            return key
    return _keep(drafts, detail, draft, lambda before: before == bare)


def _convert_board(store: _Store, text: str, by_other_tab: bool) -> None:
    drafts = store.board_drafts
    try:
        *fields, is_changed = json.loads(text)
        draft = drafts.read_content(dict(zip(BoardDraft._fields, fields, strict=True)))
    except UNREADABLE:
        return
    if is_changed:
        continues = partial(_continues_board, draft, by_other_tab)
        if drafts.is_refused(_keep(drafts, text, draft, continues, by_other_tab)):
            return
    else:
        # Another board has been begun, so the strokes to come belong to none of these.
        for key, version in drafts.all().items():
            if _is_untouched(version):
                drafts.save(key, *version)
    store.preferences.remove(_BOARD)


def _convert_position(store: _Store, text: str, by_other_tab: bool) -> None:
    drafts = store.position_drafts
    try:
        continues = partial(_continues_position, Outline.of(text), by_other_tab)
    except UNREADABLE:
        return
    if not drafts.is_refused(_keep(drafts, text, PositionDraft(text), continues, by_other_tab)):
        store.preferences.remove(_POSITION)


def _continues_board(draft: BoardDraft, by_other_tab: bool, before: BoardDraft) -> bool:
    points = zip(before.paint.rows, draft.paint.rows, strict=True)
    lost = sum(old not in (NO_HOLE, new) for old, new in points)
    if before.replaces != draft.replaces:
        return False
    if by_other_tab and before.paint == draft.paint:
        return True
    most_lost = _POINTS_IN_A_STROKE if by_other_tab else 0
    return lost <= most_lost and draft.name.startswith(before.name)


def _continues_position(new: Outline, by_other_tab: bool, before: PositionDraft) -> bool:
    old = Outline.of(before.present)
    if old.rows != new.rows or before != PositionDraft(before.present):
        return False
    if by_other_tab and len(old.pegs ^ new.pegs) <= _HOLES_IN_A_MOVE:
        return True
    return old.pegs < new.pegs and old.routes == new.routes


def _keep(
    drafts: Drafts[T],
    text: str,
    content: T,
    continues: Callable[[T], bool],
    may_go_back: bool = False,
) -> str:
    """Returns the draft's key. With `may_go_back`, a repeated text is an undo."""
    source, stored = _OLD + digest(text), drafts.all()
    same = [key for key, each in stored.items() if each.content == content]
    seen = [key for key, each in stored.items() if source in each.revision]
    earlier = [
        key for key, each in stored.items() if _is_untouched(each) and continues(each.content)
    ]
    if same or (seen and not (may_go_back and earlier)):
        return (same or seen)[0]
    key, base = (earlier[0], stored[earlier[0]].revision) if earlier else (digest(text), {})
    updated = max((each.updated for each in stored.values()), default=0) + 1
    return drafts.add(key, Version(content, next_revision(base, source), updated)).key


def _is_untouched(version: Version[T]) -> bool:
    """Whether all that it holds was converted."""
    return all(writer.startswith(_OLD) for writer in version.revision)
