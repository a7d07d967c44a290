"""The ideas that a puzzle can turn on."""

from enum import StrEnum

from force_core.language import Language


class Theme(StrEnum):
    """A puzzle's idea, where "you" are its solver. docs/computer.md defines a natural move."""

    # The solution lands the peg out of your way. Each natural move lands the same peg where your
    # band catches on it.
    SAFE_LANDING = "landing"
    # The solution brings your band onto a peg in your way, which you must lift next against some
    # reply. Each natural move leaves it out of reach, and that reply refutes it.
    REACH = "reach"
    # The solution takes a peg out of your way, and gives the opponent one more to clear. Each
    # natural move clears without blocking, and loses the race.
    CLEAR_AND_BLOCK = "block"
    # The solution takes away a peg that the opponent could lift. Each natural move is refuted only
    # by moves of that peg. Or it moves a peg that is in both ways, to a hole in the opponent's
    # alone. Each natural move clears it for both, and loses.
    SHARED_PEG = "shared"
    # The solution is the only move that stops a threat to win at once, and wins in time. Each
    # natural move loses at once.
    ONLY_DEFENCE = "defence"
    # The solution opens the one hole that you need next against some reply. Each natural move
    # leaves it shut, and that reply refutes it.
    OPEN_HOLE = "open"
    # The solution fills or covers a hole. Each natural move is refuted only by moves to such a
    # hole.
    TAKE_HOLE = "take"
    # The solution leaves a hole filled or covered. Each natural move opens it, and is refuted only
    # by moves to such a hole.
    KEEP_SHUT = "shut"
    # The solution leaves a peg in the opponent's way, or gives them no new peg to lift. Each
    # natural move clears it for them and loses, or is refuted only by a peg that it gives them.
    NO_FAVOURS = "favour"
    # The solution leaves you too many pegs to clear alone, and the opponent only pegs in your way
    # to lift. Each natural move allows a reply that is no help.
    FORCED_HELP = "help"


def theme_name(theme: Theme, language: Language) -> str:
    tr = language.tr
    return {
        Theme.SAFE_LANDING: tr("A safe landing"),
        Theme.REACH: tr("A peg not yet touching"),
        Theme.CLEAR_AND_BLOCK: tr("Clear and block"),
        Theme.SHARED_PEG: tr("A shared peg"),
        Theme.ONLY_DEFENCE: tr("The only defence"),
        Theme.OPEN_HOLE: tr("Open a hole"),
        Theme.TAKE_HOLE: tr("Take away a hole"),
        Theme.KEEP_SHUT: tr("Keep a hole shut"),
        Theme.NO_FAVOURS: tr("Do no favours"),
        Theme.FORCED_HELP: tr("Make them help"),
    }[theme]
