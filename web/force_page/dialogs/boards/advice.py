"""What a board allows, and what would make it play poorly."""

from collections import Counter

from force_core.rules.board import Board, Symbol
from force_core.rules.variant import PEG_COUNTS
from force_page.language import tr, trn
from force_page.ui.controls import paragraph
from force_page.ui.names import symbol_name

_FEWEST_HOLES = 2 * PEG_COUNTS[0]


def is_playable(board: Board) -> bool:
    return len(board.holes) >= _FEWEST_HOLES


def summary(board: Board) -> str:
    return trn(
        "{files} × {ranks}, {count} hole",
        "{files} × {ranks}, {count} holes",
        len(board.holes),
        files=board.files,
        ranks=board.ranks,
    )


def advice_html(board: Board) -> str:
    if not is_playable(board):
        why = tr(
            "Too few holes to play: a game needs at least {pegs} pegs, and two holes for each."
            " Add {missing} more.",
            pegs=PEG_COUNTS[0],
            missing=_FEWEST_HOLES - len(board.holes),
        )
        return paragraph(why, "refusal" if board.holes else "")
    pegs = max(count for count in PEG_COUNTS if 2 * count <= len(board.holes))
    room = tr("{summary}: room for up to {pegs} pegs.", summary=summary(board), pegs=pegs)
    return paragraph(room) + "".join(paragraph(each, "refusal") for each in _warnings(board))


def _warnings(board: Board) -> list[str]:
    counts = Counter(board.symbols.values())
    [(commonest, most)] = counts.most_common(1)
    warnings = []
    if lone := _having(counts, 1):
        words = tr("Only one hole for: {symbols}. A peg there has nowhere to go.", symbols=lone)
        warnings.append(words)
    if pairs := _having(counts, 2):
        words = tr("Only two holes for: {symbols}. A peg there is easily trapped.", symbols=pairs)
        warnings.append(words)
    if 2 * most > len(board.holes):
        words = tr(
            "Most holes have one symbol ({symbol}), so symbols will hardly matter.",
            symbol=symbol_name(commonest),
        )
        warnings.append(words)
    files, ranks = map(set, zip(*board.holes, strict=True))
    if len(files) < board.files or len(ranks) < board.ranks:
        warnings.append(tr("A whole row or column has no hole. Is the size right?"))
    return warnings


def _having(counts: Counter[Symbol], count: int) -> str:
    return ", ".join(symbol_name(symbol) for symbol in Symbol if counts[symbol] == count)
