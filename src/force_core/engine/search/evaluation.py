"""How good a position looks to the player to move, as the log-odds of winning."""

import json
from math import exp

from force_core.data import read_text
from force_core.engine.fast.states import State
from force_core.engine.search.network import Network

_NETWORK = Network(json.loads(read_text("network.json")))


def evaluate(state: State) -> float:
    return _NETWORK.score(state)


def chance_of(score: float) -> float:
    return 1 / (1 + exp(-max(-30.0, min(30.0, score))))
