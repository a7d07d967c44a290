"""The tree of moves, set as running text with the side lines indented."""

from force_core.drawing.markup import escape
from force_core.rules.study import Path, Study
from force_page.language import tr
from force_page.state.commands import SEEK, CommandWith
from force_page.ui.controls import runs

GO_TO = CommandWith("go-to", int)
"""Takes the place of a path in `Study.paths`."""
CURRENT_COMMENT = "#current-comment"


def tree_html(study: Study, current: Path, first_listed: int, cursor: int) -> str:
    """The bands from the index `first_listed` come first. `cursor` counts the actions shown."""
    setup = study.setup
    places = {path: place for place, path in enumerate(study.paths())}

    def entry(path: Path) -> str:
        note = study.nodes[path].note
        state = _state(path == current and cursor >= setup.setup_length)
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

    def band(index: int) -> str:
        label = escape(tr("Band {number}", number=index - setup.variant.pegs + 1))
        is_shown = cursor == index + 1 < setup.setup_length  # After the last, "Start" is.
        style = f"class='band by-{setup.positions[index].turn}'"
        state = _state(is_shown or cursor <= index == first_listed)
        return f"<button type='button' {style} {runs(SEEK(index + 1))} {state}>{label}</button>"

    def line(path: Path) -> str:
        """It calls itself only for a variation, and their nesting is limited."""
        parts = [entry(path)]
        while moves := study.nodes[path].moves:
            sides = (f"{side_line}{line((*path, move))}</div>" for move in moves[1:])
            parts += [entry((*path, moves[0])), *sides]
            path = (*path, moves[0])
        return "".join(parts)

    side_line = f"<div role='group' aria-label='{escape(tr('Side line'))}'>"
    bands = "".join(map(band, range(first_listed, setup.setup_length)))
    return f"<div role='group' aria-label='{escape(tr('Moves'))}'>{bands}{line(())}</div>"


def _state(is_current: bool) -> str:
    return "aria-current='step'" if is_current else "tabindex='-1'"
