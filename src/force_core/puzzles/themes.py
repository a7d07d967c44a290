"""The ideas that a puzzle can turn on."""

from enum import StrEnum

from force_core.language import Language


class Theme(StrEnum):
    """docs/puzzles.md says exactly what each one claims."""

    SAFE_LANDING = "landing"
    REACH = "reach"
    CLEAR_AND_BLOCK = "block"
    SHARED_PEG = "shared"
    ONLY_DEFENCE = "defence"
    OPEN_HOLE = "open"
    TAKE_HOLE = "take"
    KEEP_SHUT = "shut"
    NO_FAVOURS = "favour"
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
