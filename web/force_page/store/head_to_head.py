"""The results of games between two profiles.

Both profiles keep each result, as an entry that is named after its game and never rewritten.
"""

import json
from typing import NamedTuple

from force_page.store.progress import Progress


class PairResult(NamedTuple):
    red: str
    blue: str
    winner: str | None
    """One of the two identities, or `None` for a draw."""


class PairResults(Progress[PairResult]):
    prefix = "setting:head-to-head:"

    def parse(self, text: str) -> PairResult:
        result = PairResult(**json.loads(text))
        is_typed = type(result.red) is type(result.blue) is str
        if not is_typed or result.winner not in (result.red, result.blue, None):
            raise ValueError("it is no result")
        return result

    def spell(self, value: PairResult) -> str:
        return json.dumps(value._asdict())

    def all(self) -> list[PairResult]:
        """Those that are damaged are left out."""
        return list(filter(None, map(self.get, self.keys())))
