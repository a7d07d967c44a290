"""The games in a whole message: its records and its links, among other words."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from force_core.formats.link import (
    is_same_study,
    read_puzzle_link,
    read_study_link,
    read_tangle_link,
)
from force_core.formats.link_search import Link, find_links, whole_links
from force_core.formats.link_tag import LinkTag
from force_core.formats.patterns import lazy_pattern
from force_core.formats.record.comments import Comments, take_out_comments
from force_core.formats.record.decoding import decode
from force_core.formats.record.keywords import CLASSIC_VERSION
from force_core.formats.record.layout import Layout, find_layout
from force_core.formats.record.lines import NAME, split_lines
from force_core.formats.record.reading import play_record
from force_core.formats.record.surrounding_text import (
    check_names,
    check_no_setting_in_names,
    check_surrounding_text,
)
from force_core.formats.record.typography import plain
from force_core.formats.record.writing import study_version
from force_core.rules.game import Game
from force_core.rules.refusal import MalformedInput, Reason
from force_core.rules.study import Study

_MOST_GAMES = 12  # More than anybody would choose among.
_COMMENT = lazy_pattern(r"(?<!\S)# +(?![gpt]\d)")


class Found(NamedTuple):
    study: Study
    """For a puzzle, its main line ends at the puzzle's position."""
    line: int
    link: str = ""
    """The fragment, without its tag. Empty if only a record holds the game."""
    tag: LinkTag | None = None

    @property
    def game(self) -> Game:
        return self.study.main_line

    @property
    def is_puzzle(self) -> bool:
        return self.link.startswith("#p")

    @property
    def is_tangle(self) -> bool:
        return self.link.startswith("#t")


def read_record(data: str | bytes) -> Game:
    r"""The one game in a record or a message. A `Refusal` gives the line and the item at fault.

    >>> [str(action) for action in read_record("FORCE 1\nPegs: D4, E5\nYour turn!").actions]
    ['d4', 'e5']
    >>> read_record("force 1\npegs d4 d4")
    Traceback (most recent call last):
    force_core.rules.refusal.IllegalAction: line 2: d4: that hole is taken: d4 already holds a peg
    """
    return find_one_game(data).game


def read_study(data: str | bytes) -> Study:
    """Like `read_record`, with every variation and note. A claim is not proved."""
    return find_one_game(data).study


def find_one_game(data: str | bytes) -> Found:
    first, *others = find_games(data)
    if not others:
        return first
    second = others[0]
    if first.link or second.link:
        raise MalformedInput(Reason.SEVERAL_GAMES).at(second.line, "")
    version = study_version(second.study, second.study.is_plain)
    raise MalformedInput(Reason.SECOND_RECORD).at(second.line, f"force {version}")


def find_games(data: str | bytes) -> list[Found]:
    """Each different game or puzzle, in the order written. There is at least one."""
    typed, comments = take_out_comments(decode(data).splitlines())
    text = "\n".join(map(plain, typed))
    links = list(find_links(text))
    if any(line.version for line in split_lines(typed)):
        links = list(_outside_names_and_comments(links, text))
    whole = whole_links(links, text, must_have_one=False)
    layout = find_layout(_without(whole, text, typed), needs_record=not whole)

    games: list[Found] = []
    for found in (*_in_records(layout, comments), *_in_links(whole, text)):
        _add(found, games)
    if played := [found.game for found in games if not (found.is_puzzle or found.is_tangle)]:
        check_surrounding_text(layout.surrounding_text, played, only_next_action=not layout.records)
    return sorted(games, key=lambda found: found.line)


def _in_records(layout: Layout, comments: Comments) -> Iterator[Found]:
    for record in layout.records:
        if record.version != CLASSIC_VERSION:
            check_no_setting_in_names(record.name_lines)
        study = play_record(record, comments)
        check_names(record.name_lines, study.main_line)
        yield Found(study, record.line)


def _in_links(links: list[Link], text: str) -> Iterator[Found]:
    line, index = 1, 0
    for link in links:
        line, index = line + text.count("\n", index, link.start), link.start
        yield Found(_study_in(link.fragment), line, link.fragment, link.tag)


def _study_in(fragment: str) -> Study:
    if fragment.startswith("#t"):
        game, best, _ = read_tangle_link(fragment)
        return replace(Study.of(game), tangle=best)
    if not fragment.startswith("#p"):
        return read_study_link(fragment)
    game, length, _, notes = read_puzzle_link(fragment)
    return replace(notes or Study.of(game), puzzle=length)


def _add(new: Found, games: list[Found]) -> None:
    """A game that is there already only gains the names, the notes or the tag that it lacked."""
    for index, old in enumerate(games):
        is_same_kind = old.is_puzzle == new.is_puzzle or old.study.puzzle == new.study.puzzle
        is_same_kind &= old.is_tangle == new.is_tangle or old.study.tangle == new.study.tangle
        if is_same_kind and is_same_study(old.study, new.study):
            names = zip(old.study.setup.names, new.study.setup.names, strict=True)
            fuller = new if old.study.is_plain else old
            study = fuller.study.named(*(a or b for a, b in names))
            games[index] = Found(study, old.line, old.link or new.link, old.tag or new.tag)
            return
    if len(games) == _MOST_GAMES:
        raise MalformedInput(Reason.SEVERAL_GAMES).at(new.line, "")
    games.append(new)


def _outside_names_and_comments(links: list[Link], text: str) -> Iterator[Link]:
    """A link in a name or in a comment belongs to the record, and is not another game."""
    line_end = cutoff = -1
    for link in links:
        if link.start > line_end:
            line_start = text.rfind("\n", 0, link.start) + 1
            line_end = found if (found := text.find("\n", link.start)) >= 0 else len(text)
            own = NAME.match(text, line_start, line_end) or _COMMENT.search(
                text, line_start, line_end
            )
            cutoff = own.start() if own else line_end
        if link.start < cutoff:
            yield link


def _without(links: list[Link], text: str, typed: list[str]) -> list[str]:
    """The typed lines with the links rubbed out, whose pieces could be taken for holes."""
    parts, index = [], 0
    for link in links:
        parts += [text[index : link.start], " ", "\n" * text.count("\n", link.start, link.end)]
        index = link.end
    rubbed = "".join((*parts, text[index:])).split("\n")
    lines = zip(typed, text.split("\n"), rubbed, strict=False)
    return [line if before == after else after for line, before, after in lines]
