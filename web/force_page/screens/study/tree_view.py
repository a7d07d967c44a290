"""The tree of moves, set as running text with the side lines indented."""

from force_core.drawing.markup import escape
from force_core.rules.study import Path, Study
from force_page.language import tr
from force_page.state.commands import CommandWith
from force_page.ui.controls import runs

GO_TO = CommandWith("go-to", int)
"""Takes the place of a path in `Study.paths`."""
CURRENT_COMMENT = "#current-comment"


def tree_html(study: Study, current: Path) -> str:
    places = {path: place for place, path in enumerate(study.paths())}

    def entry(path: Path) -> str:
        note = study.nodes[path].note
        state = "aria-current='step'" if path == current else "tabindex='-1'"
        if path:
            style = f"class='by-{study.nodes[path[:-1]].position.turn}' translate='no'"
            label = f"<small>{len(path)}</small>{path[-1]}{note.judgement}"
        else:
            style, label = "class='start'", escape(tr("Start"))
        marked = "<i aria-hidden='true'></i>" if note.arrows or note.rings else ""
        comment = f"<span dir='auto'>{escape(note.comment)}</span>" if note.comment else ""
        if path == current:
            comment = f"<span id='current-comment' dir='auto'>{escape(note.comment)}</span>"
        button = f"<button type='button' {style} {runs(GO_TO(places[path]))} {state}>"
        return f"{button}{label}{marked}</button>{comment}"

    def line(path: Path) -> str:
        """It calls itself only for a variation, and their nesting is limited."""
        parts = [entry(path)]
        while moves := study.nodes[path].moves:
            sides = (f"{side_line}{line((*path, move))}</div>" for move in moves[1:])
            parts += [entry((*path, moves[0])), *sides]
            path = (*path, moves[0])
        return "".join(parts)

    side_line = f"<div role='group' aria-label='{escape(tr('Side line'))}'>"
    return f"<div role='group' aria-label='{escape(tr('Moves'))}'>{line(())}</div>"
