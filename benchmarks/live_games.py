"""Whether two players on a bad link always end with the same record. See docs/live.md."""

import sys
from collections import Counter

from core.live_simulation import simulate

GAMES = 1000


def main() -> int:
    events: Counter[str] = Counter()
    failed = []
    for seed in range(GAMES):
        try:
            events += simulate(seed)
        except AssertionError:
            failed.append(seed)
    for event, count in sorted(events.items()):
        print(f"{count:7} {event}")
    print(f"{GAMES - len(failed)} of {GAMES} ended with the same record. Failed seeds: {failed}")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
