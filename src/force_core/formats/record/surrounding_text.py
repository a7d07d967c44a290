"""Making sure that no part of the game hides in the words round a record, or in a name."""

from collections.abc import Iterable
from functools import lru_cache

from force_core.formats.patterns import lazy_pattern
from force_core.formats.record.keywords import BAND, FLAGS, KEYWORD, PEGS, PLAYER, SETTING
from force_core.formats.record.lines import SourceLine
from force_core.formats.record.transport import is_cut_short
from force_core.formats.record.typography import excerpt, plain
from force_core.rules.actions import Move
from force_core.rules.board import POINTS_BY_NAME
from force_core.rules.game import Game
from force_core.rules.position import Phase
from force_core.rules.refusal import MalformedInput, Reason

_HOLE = lazy_pattern(r"(?<![\w/=.-])[a-h][1-8]\b(?!-\w)", FLAGS)
_ANNOUNCEMENT = lazy_pattern(rf"^\W*\w\d|: *\w\d|\b(?:{KEYWORD}|play|place|joue|pose)\b", FLAGS)
_ROUTE = lazy_pattern(r"\b\d\d?[ ,;]{1,3}[a-h]\d ?[+-](?! ?[a-h]\d(?![+-]))", FLAGS)
_CONTACT = lazy_pattern(r"\b[a-h]\d[+-](?! ?[a-h]\d(?![+-]))", FLAGS)
# Looking ahead lets two matches share a hole, as in "h6 e4-b4".
_MOVE = lazy_pattern(
    r"(?<![a-z0-9])(?=(([a-z]\d\d?)( {0,3}(?:-{1,2}>?|[x>/\u2192\u00e0]|to|en|vers)? {0,3})"
    r"([a-z]\d\d?))(?![a-z0-9]))",
    FLAGS,
)
_PEGS_IN_NAME = lazy_pattern(rf"\b{PEGS}\b.{{0,20}}?\b[a-h][1-8]\b", FLAGS)
_BAND_IN_NAME = lazy_pattern(rf"\b{BAND}[ :,;]+\d", FLAGS)
_PLAYER_IN_NAME = lazy_pattern(rf"(?<=[ ,;]){PLAYER} ?([12])[ :,;]+\S", FLAGS)
_SETTING_IN_NAME = lazy_pattern(rf"(?<![^ ,;]){SETTING}", FLAGS)
_CLOSING = lazy_pattern(r"\W*$")


def check_surrounding_text(
    surrounding_text: Iterable[SourceLine], games: list[Game], only_next_action: bool
) -> None:
    """Refuses a line that mentions an action which none of `games` accounts for."""
    for line in surrounding_text:
        strays = [_stray_action(line.text, game, only_next_action) for game in games]
        if all(strays):
            raise MalformedInput(Reason.OUTSIDE_RECORD).at(line.number, excerpt(strays[0], 40))


def check_names(lines: Iterable[SourceLine], game: Game) -> None:
    """Refuses a name that the next lines seem to have been joined to."""
    for line in lines:
        name = plain(line.name[1]) if line.name else ""
        other = _PLAYER_IN_NAME.search(name)
        if other and not game.names[int(other[1]) - 1]:
            joined = name[other.start() :]
        elif game.position.phase is Phase.PLAY:
            joined = _stray_move(name, game, only_legal=True)
        else:
            pattern = _PEGS_IN_NAME if game.position.phase is Phase.PEGS else _BAND_IN_NAME
            joined = name[match.start() :] if (match := pattern.search(name)) else ""
        if joined:
            raise MalformedInput(Reason.JOINED_TO_NAME).at(line.number, excerpt(joined, 40))


def check_no_setting_in_names(lines: Iterable[SourceLine]) -> None:
    """Comes before the game is played, which would fail on the wrong board for no clear reason."""
    for line in lines:
        if line.name and (joined := setting_in(line.name[1])):
            raise MalformedInput(Reason.JOINED_TO_NAME).at(line.number, excerpt(joined, 40))


def setting_in(name: str) -> str:
    """The end of `name`, from where it reads as a `board`, `rules` or `turn` line."""
    match = _SETTING_IN_NAME.search(name := plain(name))
    return name[match.start() :] if match else ""


@lru_cache(maxsize=8)  # The page saves the whole game again after every move.
def may_mislead(name: str) -> bool:
    """Whether the reader might take part of `name` for something else."""
    if is_cut_short(name):
        return True
    name = plain(name)
    patterns = _PEGS_IN_NAME, _BAND_IN_NAME, _PLAYER_IN_NAME, _MOVE
    return name.lstrip().startswith(":") or any(pattern.search(name) for pattern in patterns)


def _stray_action(text: str, game: Game, only_next_action: bool) -> str:
    position = game.position
    if game.outcome:
        return ""
    if position.phase is Phase.PLAY:
        return _stray_move(text, game, only_next_action)
    if position.phase is Phase.BANDS:
        route = _ROUTE.search(text) or _CONTACT.search(text)
        laid = (str(band.route) for band in position.bands)
        return route[0] if route and not any(each in text.lower() for each in laid) else ""
    # With a capital, it is as likely to be the "room B2" of a title.
    names = _HOLE.findall(text.lower() if _ANNOUNCEMENT.search(text) else text)
    holes = (name for name in names if POINTS_BY_NAME.get(name) in position.board.symbols)
    return next((name for name in holes if POINTS_BY_NAME[name] not in position.pegs), "")


def _stray_move(text: str, game: Game, only_legal: bool) -> str:
    """A move that could come next, or one that was never played and may be a slip for such."""
    for match in _MOVE.finditer(text):
        source, target = (POINTS_BY_NAME.get(match[group].lower()) for group in (2, 4))
        move = Move(source, target) if source and target else None
        if move in game.position.legal_moves:
            return match[1]
        if only_legal or "-" not in match[3] or move in game.actions[game.setup_length :]:
            continue
        if source in game.position.pegs or _CLOSING.match(text, match.end(1)):
            return match[1]
    return ""
