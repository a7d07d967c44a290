"""How good a position looks to the player to move, as the log-odds of winning."""

import json
from math import exp

from force_core.data import read_text
from force_core.engine.fast.states import State
from force_core.engine.search.network import Network
from force_core.engine.search.terms import TERMS, terms

_ROWS = json.loads(read_text("network.json"))
_NETWORK = Network([_ROWS[name] for name in TERMS], _ROWS["bias"])


def evaluate(state: State) -> float:
    return _NETWORK.score(terms(state))


def chance_of(score: float) -> float:
    return 1 / (1 + exp(-max(-30.0, min(30.0, score))))
