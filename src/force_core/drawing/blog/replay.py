"""What web/replay needs to show a study: every position, worked out in advance, and the words.

Published posts hold this data for good, so a field may be added but never changed.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from force_core.drawing.markup import escape, to_svg
from force_core.drawing.symbols import symbol_id
from force_core.language import Language
from force_core.rules.actions import Action, Move
from force_core.rules.board import Hole, hole_name
from force_core.rules.position import Outcome, Phase, Position
from force_core.rules.race import pegs_to_clear
from force_core.rules.study import NO_NOTE, Note, Path, Study

SCRIPT = "replay.js"

# Until the script has run, and where it may not, the poster's link leads to embed.html.
_LOAD_WHEN_SEEN = (
    "new IntersectionObserver((seen,watch)=>{if(seen.pop().isIntersecting){watch.disconnect();"
    "let d=document,s=d.createElement('script');s.src=d.getElementById('replay').dataset.src;"
    "d.head.append(s)}}).observe(document.body)"
)


def replay_elements(study: Study, path: Path, base: str, playable: str) -> str:
    """The data, which opens at `path`, and the script. `playable` is embed.html with a query."""
    board, holes = study.setup.variant.board, defaultdict(list)
    for hole, symbol in board.symbols.items():
        holes[symbol_id(symbol)].append(hole)
    steps = _all_steps(study)
    data = {
        "holes": {name: _names(each) for name, each in holes.items()},
        "notches": [[notch, *to_svg(point)] for notch, point in board.notches.items()],
        "steps": steps,
        "opening": list(study.paths()).index(path) if study.nodes[()].moves else len(steps) - 1,
        "play": playable,
    }
    # No comment can close the element.
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return (
        f"<script type='application/json' id='replay' data-src='{escape(base + SCRIPT)}'>{text}"
        f"</script><script>{_LOAD_WHEN_SEEN}</script>"
    )


@lru_cache(maxsize=1)  # The page asks again at each letter of a title.
def _all_steps(study: Study) -> tuple[str, ...]:
    return tuple(_steps(study))


def _steps(study: Study) -> Iterator[str]:
    """Each comes after the one that it continues. With no moves to show, the set-up is shown."""
    nodes, setup = study.nodes, study.setup
    if not nodes[()].moves:
        befores, actions = (None, *setup.positions), (None, *setup.actions)
        for depth, position in enumerate(setup.positions):
            is_last = depth == len(setup.actions)
            note, declared = (nodes[()].note, study.declared) if is_last else (NO_NOTE, None)
            yield _step(depth, actions[depth], befores[depth], position, note, declared)
        return
    end = study.end_of_line(())
    for path in study.paths():
        move, before = (path[-1], nodes[path[:-1]].position) if path else (None, None)
        declared = study.declared if path == end else None
        yield _step(len(path), move, before, nodes[path].position, nodes[path].note, declared)


def _step(
    depth: int,
    action: Action | None,
    old: Position | None,
    new: Position,
    note: Note,
    declared: Outcome | None,
) -> str:
    """The fields that web/replay/steps.js reads. Holes and routes are given only if they change."""
    old_routes = {index: band.route for index, band in enumerate(old.bands if old else ())}
    routes = ("" if old_routes.get(i) == b.route else str(b.route) for i, b in enumerate(new.bands))
    is_racing = new.phase in (Phase.PLAY, Phase.OVER)
    outcome = declared or new.outcome
    fields = (
        depth,
        "" if action is None else action,
        note.judgement,
        (Phase.OVER if outcome else new.phase).value,
        (outcome.winner or 0) if outcome else new.turn,
        " ".join(str(pegs_to_clear(new, player)) for player in (1, 2) if is_racing),
        _names(new.pegs ^ old.pegs if old else new.pegs),
        _names(new.covered ^ old.covered if old else new.covered),
        ",".join(routes),
        " ".join(str(Move(*arrow)) for arrow in note.arrows),
        _names(note.rings),
        note.comment,
    )
    return "|".join(map(str, fields))


def _names(holes: Iterable[Hole]) -> str:
    return "".join(sorted(map(hole_name, holes)))


def replay_words(language: Language) -> dict[str, str]:
    """The script's sentences, which the site's builder puts into it. Their slots stay open."""
    tr, trn = language.tr, language.trn
    return {
        "start": tr("Start"),
        "back": tr("Back"),
        "next": tr("Next"),
        "end": tr("End"),
        "autoplay": tr("Play the moves"),
        "playOn": tr("Play from here"),
        "moves": tr("Moves"),
        "variation": tr("Variation"),
        "toClear": tr("to clear"),
        "pegs": tr("{name} to place a peg", name="{name}"),
        "bands": tr("{name} to lay a band", name="{name}"),
        "play": tr("{name} to move", name="{name}"),
        "over": tr("{name} wins!", name="{name}"),
        "drawn": tr("A draw"),
        "pegList": tr("Pegs: {holes}.", holes="{holes}"),
        "band": tr("Band of {name}: {route}.", name="{name}", route="{route}"),
        "arrow": tr("Arrow from {source} to {target}.", source="{source}", target="{target}"),
        "ring": trn("Ring round {holes}.", "Rings round {holes}.", 1, holes="{hole}"),
        "others": tr("Other moves here: {moves}.", moves="{moves}"),
        "!": tr("Good move"),
        "!!": tr("Brilliant move"),
        "?": tr("Mistake"),
        "??": tr("Blunder"),
        "!?": tr("Interesting move"),
        "?!": tr("Doubtful move"),
    }
