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

from force_core import Contact, Position, Route
from force_core.engine.fast.shapes import tables_of
from force_core.engine.fast.states import state_of
from force_core.engine.search.features import KINDS
from force_core.engine.search.ordering import move_prior
from force_core.rules.board import CLASSIC_BOARD, Symbol
from training import CACHE
from training.network import DESCRIPTION, NETWORK, read_weights, summed
from training.optimiser import Floats

SAMPLE = np.dtype(
    [
        *(("pegs", "u8"), ("bands", "u1", 164), ("best", "u1", 2)),
        *(("has_strayed", "u1"), ("plies_left", "u1"), ("score", "f4"), ("points", "f4")),
    ]
)
"""One position of a game. `best` and `score` are its search's, and `points` what its mover got."""

SCORE_TABLES = np.dtype(
    [
        *(("start_count", "i4"), ("end_count", "i4"), ("starts", "i4", 8), ("ends", "i4", 8)),
        *(("lines", "f4", (8, 8, 61)), ("touched", "f4", 60), ("per_slack", "f4")),
    ]
)
"""The tables that score a band, as `native/laying.c` describes it. Notches are given as stops."""

_SOURCES = Path(__file__).parent / "native"
_MAX_PLIES = 200
_MAX_MOVES = 1024


class Player(NamedTuple):
    """Its defaults are the constants of the engine's `alphabeta.py` and `ordering.py`."""

    network: Floats
    nodes: int
    frontier_width: int = 3
    full_depth_width: int = 2
    width_per_ply: int = 1
    futility_depth: int = 3
    futility_margin: float = 0.4
    futility_margin_per_ply: float = 0.55
    bonus_per_doubling: float = 0.3
    same_peg_penalty: float = 1.0


class _Player(ctypes.Structure):
    _fields_ = tuple(
        zip(
            Player._fields,
            (ctypes.c_void_p, *[ctypes.c_int] * 5, *[ctypes.c_float] * 4),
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
        subprocess.run(["cc", *flags, _SOURCES / "laying.c", "-o", partial, "-lm"], check=True)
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


@cache
def native_network(path: Path = NETWORK) -> Floats:
    """The network in that file and the moves' priors, laid out as the native copy reads them."""
    priors = np.array([move_prior(kind) for kind in range(KINDS)], np.float32)
    return np.append(np.vstack(summed(read_weights(path))), priors)


def moves_of(sample: NDArray[Any]) -> NDArray[np.uint16]:
    """For each legal move, the kinds of its two holes. The move that was chosen comes first."""
    found = np.zeros((_MAX_MOVES, 2), np.uint16)
    return found[: _library().describe_moves(_address(sample), _address(found))].copy()


def descriptions_of(samples: NDArray[Any]) -> NDArray[Any]:
    found = np.zeros(len(samples), DESCRIPTION)
    _library().describe_samples(len(samples), _address(samples), _address(found))
    return found


def self_play(
    seed: int, player: Player, straying: float, start: Position | None = None
) -> NDArray[Any]:
    """The positions of one game, by default on a random set-up. A share `straying` of its moves
    is random."""
    samples = np.zeros(_MAX_PLIES, SAMPLE)
    play = _library().self_play_from if start else _library().self_play
    arguments = *(_packed(start) if start else ()), ctypes.c_double(straying), _address(samples)
    return samples[: play(ctypes.c_uint64(seed), _player(player), *arguments)].copy()


def play_pair(seed: int, one: Player, other: Player) -> float:
    """The points of `one` in two games on a random set-up, with sides swapped."""
    return float(_library().play_pair(ctypes.c_uint64(seed), _player(one), _player(other)))


def play_from(position: Position, player: Player, seed: int, overlooked: float = 0.25) -> float:
    """The mover's points in one game. As in `selfplay.play_out`, some first moves go unseen."""
    arguments = _player(player), *_packed(position), ctypes.c_double(overlooked)
    return float(_library().play_from(ctypes.c_uint64(seed), *arguments))


def hardest_band(position: Position, score_tables: NDArray[Any], tries: int, seed: int) -> Route:
    key, segments = np.zeros(128, np.uint8), tables_of(CLASSIC_BOARD).segments
    arguments = _address(score_tables), _peg_mask(position), tries, _address(key)
    count = _library().hardest_band(ctypes.c_uint64(seed), *arguments)
    places: list[Any] = [*segments.peg_stops, *segments.notch_stops]
    start, *pegs, end = (places[stop] for stop in key[:count])
    turns = key[count + 1 : 2 * count - 1].tolist()
    contacts = (Contact(peg, side, n) for (peg, side), n in zip(pegs, turns, strict=True))
    return Route(start, tuple(contacts), end)


def perft(position: Position, depth: int) -> int:
    return int(_library().perft(*_packed(position), depth))


def score_of(position: Position, network: Floats) -> float:
    return float(_library().score_of(_address(network), *_packed(position)))


def _peg_mask(position: Position) -> ctypes.c_uint64:
    if position.board != CLASSIC_BOARD:
        raise ValueError("the native engine plays only on the classic board")
    return ctypes.c_uint64(sum(1 << CLASSIC_BOARD.holes.index(peg) for peg in position.pegs))


def _packed(position: Position) -> tuple[ctypes.c_uint64, bytes]:
    keys = (bytes([len(shape.stops)]) + shape.key for shape in state_of(position)[1:])
    return _peg_mask(position), b"".join(keys)


def _player(player: Player) -> Any:
    return ctypes.byref(_Player(_address(player.network), *player[1:]))


def _address(array: NDArray[Any]) -> ctypes.c_void_p:
    if not array.flags.c_contiguous or array.dtype == np.float64:
        raise ValueError("the native engine takes contiguous arrays, and floats of 32 bits")
    return ctypes.c_void_p(array.ctypes.data)
