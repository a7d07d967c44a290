"""Joining two versions of one game or study, part by part. docs/saving.md gives the rules."""

from force_core import Game, Refusal, write_study
from force_core.formats.record import written_names
from force_page.state.details import Details
from force_page.state.history import shared_length
from force_page.store.revision import has_seen, joined
from force_page.store.saved_game import DamagedSave, SavedGame


def merge_games(ours: SavedGame, theirs: SavedGame) -> SavedGame | None:
    """`None` if each has a change that the other has not seen, and that one would undo."""
    if ours.is_study != theirs.is_study:
        return None
    try:
        return _Merge(ours, theirs).result()
    except (DamagedSave, Refusal):
        return None


class _Merge:
    def __init__(self, ours: SavedGame, theirs: SavedGame) -> None:
        self._ours, self._theirs = ours, theirs
        our_parts = ours.parts
        self._differing = {part for part, value in theirs.parts.items() if value != our_parts[part]}

    def result(self) -> SavedGame | None:
        ours, theirs, leader = self._ours, self._theirs, self._leader()
        if leader is None:
            return None
        first, second, title, seats = (
            self._source_of(part, leader) for part in ("name1", "name2", "title", "seats")
        )
        if not (first and second and title and seats):
            return None
        record, names = leader.record, (first.parts["name1"], second.parts["name2"])
        if names != written_names(record):
            record = write_study(leader.study.named(*names))
        other = theirs if leader is ours else ours
        is_up_to_date = has_seen(leader.revision("place"), other.revision("place"))
        return SavedGame(
            record,
            leader.cursor,
            max(ours.updated, theirs.updated),
            title.title,
            seats.seats,
            leader.details
            if is_up_to_date
            else Details.read(other.details.write() | leader.details.write()),
            {
                part: joined(ours.revision(part), theirs.revision(part))
                for part in {**ours.revisions, **theirs.revisions}
            },
        )

    def _leader(self) -> SavedGame | None:
        """The version whose moves go on, together with its place in them."""
        ours, theirs = self._ours, self._theirs
        if "play" not in self._differing:
            return self._later("place") or max(ours, theirs, key=_progress)
        if (later := self._later("play")) or ours.is_study:
            return later
        shorter, longer = sorted((ours, theirs), key=_length)
        return longer if _goes_on_from(shorter.game, longer.game) else None

    def _source_of(self, part: str, leader: SavedGame) -> SavedGame | None:
        # With no revision on either side, both came by link, and the leader's is the later link.
        is_unchanged = not (self._ours.revision(part) or self._theirs.revision(part))
        return leader if part not in self._differing or is_unchanged else self._later(part)

    def _later(self, part: str) -> SavedGame | None:
        """The version that was based on the other, as far as this part goes."""
        ours, theirs = self._ours.revision(part), self._theirs.revision(part)
        if ours == theirs:
            return None
        if has_seen(ours, theirs):
            return self._ours
        return self._theirs if has_seen(theirs, ours) else None


def _length(saved: SavedGame) -> tuple[int, bool]:
    """An ended game is later than the same moves unended."""
    return len(saved.game.actions), bool(saved.game.declared)


def _goes_on_from(earlier: Game, later: Game) -> bool:
    has_same_terms = (earlier.variant, earlier.time_control) == (later.variant, later.time_control)
    has_same_start = shared_length(earlier, later) == len(earlier.actions)
    return has_same_terms and has_same_start and not earlier.declared


def _progress(saved: SavedGame) -> tuple[int, int, int]:
    correspondence = saved.details.correspondence
    return correspondence.reply, len(correspondence.sent), saved.updated
