"""The editor's words and buttons."""

from force_core.drawing.markup import escape
from force_core.rules.position import opponent
from force_core.rules.variant import PEG_COUNTS
from force_page.board.gestures.draft import Draft
from force_page.language import tr, trn
from force_page.screens.editor.composition import Composition, owner_of
from force_page.screens.editor.edits import Edits
from force_page.state import commands
from force_page.state.commands import Command, CommandWith
from force_page.ui.controls import Button, row
from force_page.ui.names import colour_names, direction_name
from force_page.ui.news import sentences
from force_page.ui.opponents import faces_html
from force_page.ui.panel import Panel

CHOOSE_BAND = CommandWith("choose-band", int)
CHOOSE_TURN = CommandWith("choose-turn", int)
FINISH_BAND = Command("finish-band")
CLEAR_BOARD = Command("clear-position")
PLAY_FROM_HERE = Command("play-position")
PLAY_A_FRIEND = Command("play-position-with-friend")
PLAY_COMPUTER_AS = CommandWith("play-position-as", int)


def _name(player: int) -> str:
    return colour_names()[player - 1]


def _band_name(index: int) -> str:
    name, direction = _name(owner_of(index)), direction_name(index)
    return tr("{name}’s {direction} band", name=name, direction=direction)


def finish_band_first() -> str:
    return tr("First finish this band, or clear it.")


def what_is_missing(composition: Composition) -> str:
    """Empty once the position can be played."""
    if composition.game is None:
        return sentences(_missing_pegs(composition), _missing_bands(composition))
    outcome = composition.game.position.outcome
    if outcome is None:
        return ""
    if outcome.winner is None:
        return tr("No hole is open, so nobody can move.")
    name = _name(outcome.winner)
    return tr("{name} has already won. Hook one of their bands on a peg.", name=name)


def why_no_tangle(composition: Composition) -> str:
    return _missing_pegs(composition) or tr(
        "A tangle needs a band still to lay. Take off the last bands, or all four."
    )


def _missing_pegs(composition: Composition) -> str:
    count = len(composition.pegs)
    if (short := PEG_COUNTS[0] - count) > 0:
        return trn("Put in at least {count} more peg.", "Put in at least {count} more pegs.", short)
    if count not in PEG_COUNTS:
        return tr("{count} pegs: add or remove one, to make it even.", count=count)
    return ""


def _missing_bands(composition: Composition) -> str:
    count = len(composition.missing_bands)
    return trn("{count} band is missing.", "{count} bands are missing.", count) if count else ""


def pegs_panel(edits: Edits) -> Panel:
    composition = edits.present
    missing, how = (
        what_is_missing(composition),
        tr("Tap a hole to fill or empty it, or drag a peg."),
    )
    if composition.is_empty:
        detail = tr("Tap holes to put pegs in. Then lay the four bands.")
    else:
        detail = missing or sentences(tr("{count} pegs.", count=len(composition.pegs)), how)
    if composition.missing_bands:
        first = CHOOSE_BAND(composition.missing_bands[0])
        main = Button(first, tr("Lay a band"), style="primary")
    else:
        main = Button(commands.MAKE_PUZZLE, tr("Make a puzzle"), "puzzle", "primary", not missing)
    buttons = (
        Button(commands.UNDO, tr("Undo"), "undo", "round", bool(edits.past), repeats=True),
        Button(commands.REDO, tr("Redo"), "redo", "round", bool(edits.future), repeats=True),
        Button(CLEAR_BOARD, tr("Clear the board"), "bin", "round", not composition.is_empty),
        main,
    )
    return Panel(tr("Position editor"), detail, buttons)


def band_panel(usual: Panel, index: int, draft: Draft | None) -> Panel:
    """It keeps a game's buttons for laying. Undo can always leave the band as it was."""
    if draft is None:
        step = tr("Start at a lit notch, or press Done to leave it off.")
    elif draft.too_long:
        step = tr("The band cannot stretch that far. Go back, or unhook a peg.")
    elif draft.end is None:
        step = tr("Weave round the pegs, or tap them. End in a lit notch on the far edge.")
    else:
        step = tr("Pull it over pegs, tap them, or move its ends. Then press Done.")
    can_finish = draft is None or draft.end is not None
    buttons = [
        button._replace(enabled=True) if button.command == commands.UNDO else button
        for button in usual.buttons
        if button.command not in (commands.LAY_BAND, commands.HINT)
    ]
    done = Button(FINISH_BAND, tr("Done"), style="primary", enabled=can_finish)
    return Panel(_band_name(index), step, (*buttons, done))


def sides_html(composition: Composition, laying: int | None) -> str:
    """For each player: whether they move first, and their two bands."""
    return "".join(_side_html(composition, laying, player) for player in (1, 2))


def _side_html(composition: Composition, laying: int | None, player: int) -> str:
    label, moves = tr("{name} to move", name=_name(player)), composition.turn == player
    buttons = [Button(CHOOSE_TURN(player), label, style="mover", pressed=moves)]
    for index in (player % 2, player % 2 + 2):
        name, style = _band_name(index), f"round band-{index}"
        if composition.bands[index] is None:
            name, style = tr("{band}, not laid", band=name), f"{style} missing"
        picture = "upright" if index < 2 else "across"
        buttons.append(Button(CHOOSE_BAND(index), name, picture, style, pressed=index == laying))
    return (
        f"<div class='side by-{player}' role='group' aria-label='{escape(_name(player))}'>"
        f"{''.join(map(str, buttons))}</div>"
    )


def uses_html() -> str:
    return row(
        Button(PLAY_FROM_HERE, tr("Play"), "play"),
        Button(commands.STUDY, tr("Study"), "book"),
        Button(commands.SHARE, tr("Share"), "share"),
    )


def who_plays_html(turn: int, chosen: str) -> str:
    sides = (
        Button(PLAY_COMPUTER_AS(player), tr("Play as {name}", name=_name(player)), "robot")
        for player in (turn, opponent(turn))
    )
    return (
        row(Button(PLAY_A_FRIEND, tr("Play a friend"), "people", "primary"))
        + faces_html("computer", chosen)
        + row(*sides)
    )
