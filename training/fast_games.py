"""Games on the classic board, played by the copy of the engine in `native/`. It needs `cc`."""

import ctypes
import os
import subprocess
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from force_core import Position
from force_core.engine.fast.states import state_of
from force_core.rules.board import CLASSIC_BOARD, Symbol
from training import CACHE

Weights = NDArray[np.float32]
"""A row for each term and a last one of biases, and a column for each unit."""

_SOURCES = Path(__file__).parent / "native"
_MAX_PLIES = 200


class Player(NamedTuple):
    """Its defaults are the constants of `force_core/engine/search/alphabeta.py`."""

    weights: Weights
    nodes: int
    frontier_width: int = 5
    full_depth_width: int = 3
    width_per_ply: int = 2
    futility_depth: int = 3
    futility_margin: float = 0.4
    futility_margin_per_ply: float = 0.55


class _Player(ctypes.Structure):
    _fields_ = tuple(
        zip(
            Player._fields,
            (ctypes.c_void_p, *[ctypes.c_int] * 5, *[ctypes.c_float] * 2),
            strict=True,
        )
    )


@cache
def _library() -> ctypes.CDLL:
    sources = b"".join(path.read_bytes() for path in sorted(_SOURCES.iterdir()))
    built = CACHE / f"games-{sha256(sources).hexdigest()[:12]}.so"
    if not built.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        partial = built.with_suffix(f".{os.getpid()}")
        flags = "-O3", "-march=native", "-fno-math-errno", "-shared", "-fPIC"
        subprocess.run(["cc", *flags, _SOURCES / "games.c", "-o", partial, "-lm"], check=True)
        partial.replace(built)
    library = ctypes.CDLL(str(built))
    library.perft.restype = ctypes.c_long
    for function in library.score_of, library.play_pair, library.play_from:
        function.restype = ctypes.c_float
    board = CLASSIC_BOARD
    holes = np.array([(*h, list(Symbol).index(board.symbols[h])) for h in board.holes], np.int32)
    notches = np.array(list(board.notches.values()), np.int32)
    library.set_board(len(holes), _address(holes), len(notches), _address(notches))
    return library


def sample_type() -> np.dtype[Any]:
    """One position of a game. `score` is its search's, and `points` what its mover got."""
    numbers = ("score", "f4"), ("points", "f4"), ("has_strayed", "i4"), ("plies_left", "i4")
    return np.dtype([("terms", "u1", _library().term_count()), *numbers], align=True)


def self_play(seed: int, player: Player, straying: float) -> NDArray[Any]:
    """The positions of one game on a random set-up. A share `straying` of its moves is random."""
    samples = np.zeros(_MAX_PLIES, sample_type())
    arguments = ctypes.c_uint64(seed), _player(player), ctypes.c_double(straying), _address(samples)
    return samples[: _library().self_play(*arguments)].copy()


def play_pair(seed: int, one: Player, other: Player) -> float:
    """The points of `one` in two games on a random set-up, with sides swapped."""
    return float(_library().play_pair(ctypes.c_uint64(seed), _player(one), _player(other)))


def play_from(position: Position, player: Player, seed: int, overlooked: float = 0.25) -> float:
    """The mover's points in one game. As in `selfplay.play_out`, some first moves go unseen."""
    arguments = _player(player), *_packed(position), ctypes.c_double(overlooked)
    return float(_library().play_from(ctypes.c_uint64(seed), *arguments))


def perft(position: Position, depth: int) -> int:
    return int(_library().perft(*_packed(position), depth))


def terms_and_score(position: Position, weights: Weights) -> tuple[tuple[int, ...], float]:
    terms = np.zeros(_library().term_count(), np.uint8)
    score = _library().score_of(_address(weights), *_packed(position), _address(terms))
    return tuple(terms.tolist()), score


def _packed(position: Position) -> tuple[ctypes.c_uint64, bytes]:
    if position.board != CLASSIC_BOARD:
        raise ValueError("the native engine plays only on the classic board")
    pegs = sum(1 << CLASSIC_BOARD.holes.index(peg) for peg in position.pegs)
    keys = (bytes([len(shape.stops)]) + shape.key for shape in state_of(position)[1:])
    return ctypes.c_uint64(pegs), b"".join(keys)


def _player(player: Player) -> Any:
    return ctypes.byref(_Player(_address(player.weights), *player[1:]))


def _address(array: NDArray[Any]) -> ctypes.c_void_p:
    if not array.flags.c_contiguous or array.dtype == np.float64:
        raise ValueError("the native engine takes contiguous arrays, and floats of 32 bits")
    return ctypes.c_void_p(array.ctypes.data)
