"""The sheet that backs up and restores."""

from collections import Counter

from force_page.language import tr, trn
from force_page.state.commands import MY_GAMES, Command, CommandWith
from force_page.store import MAX_BACKUP_BYTES
from force_page.store.backup import Restored
from force_page.store.backup_file import BadBackup, LaterBackup, NotABackup, OversizedBackup
from force_page.store.profiles import Profile
from force_page.ui.controls import Button, paragraph, row
from force_page.ui.faces import face_tiles, named_face

DOWNLOAD = Command("download-backup")
DOWNLOAD_ALL = Command("download-all-profiles")
CHOOSE = Command("choose-backup")
RESTORE_FOR = CommandWith("restore-for", str)
RESTORE_AS_NEW = Command("restore-as-new")


def backup_html(report: str, owner: Profile | None) -> str:
    """`owner` is the active profile, if there are several."""
    return (
        report
        + (f"<div>{named_face(owner)}</div>" if owner else "")
        + paragraph(tr("A backup is one file with all your games, boards, settings and progress."))
        + paragraph(tr("Restoring adds to what is here, and never overwrites newer play."))
        + "<input type='file' hidden>"
        + row(
            Button(CHOOSE, tr("Restore"), "upload"),
            Button(DOWNLOAD, tr("Back up"), "download", "primary"),
        )
        + (row(Button(DOWNLOAD_ALL, tr("Back up all players"), "people")) if owner else "")
    )


def whose_html(profiles: list[Profile]) -> str:
    return _report(
        paragraph(tr("Whose backup is this?"), "lead")
        + face_tiles(RESTORE_FOR, profiles)
        + row(Button(RESTORE_AS_NEW, tr("New player"), "plus"))
    )


def downloaded_html(name: str) -> str:
    return _report(paragraph(tr("Look for {name} in your downloads.", name=name), "lead"))


def refusal_html(fault: BadBackup | None) -> str:
    """`None` stands for a file that could not be read."""
    match fault:
        case None:
            why = tr("That file could not be read.")
        case NotABackup():
            why = tr("That is not a FORCE backup. To open a single game, use Import.")
        case OversizedBackup():
            why = tr(
                "That file is over {size} MB, the limit for a backup.", size=MAX_BACKUP_BYTES >> 20
            )
        case LaterBackup():
            why = tr("That backup was made by a later version of FORCE. Update, then try again.")
        case _:
            why = tr("That backup is damaged: it has been cut short or altered.")
    return _report(paragraph(why, "refusal") + paragraph(tr("Nothing has been changed."), "lead"))


def changes_html(changes: Counter[Restored]) -> str:
    if not changes:
        words = tr("Everything in that backup is here already, so nothing has changed.")
        return _report(paragraph(words, "lead"))
    lines = (
        paragraph(_words(kind, changes[kind]), "refusal" if kind is Restored.NOT_STORED else "lead")
        for kind in Restored
        if changes[kind]
    )
    return _report("".join(lines) + row(Button(MY_GAMES, tr("My games"), "shelf")))


def _words(change: Restored, count: int) -> str:
    match change:
        case Restored.PROFILE_ADDED:
            return trn("{count} player added.", "{count} players added.", count)
        case Restored.GAME_ADDED:
            return trn("{count} game added.", "{count} games added.", count)
        case Restored.GAME_UPDATED:
            return trn(
                "{count} game brought up to date.", "{count} games brought up to date.", count
            )
        case Restored.GAME_COPIED:
            return trn(
                "{count} game went differently here: both versions are kept.",
                "{count} games went differently here: both versions are kept.",
                count,
            )
        case Restored.BOARD_ADDED:
            return trn("{count} board added.", "{count} boards added.", count)
        case Restored.DRAFT:
            return tr("Unfinished boards and positions added.")
        case Restored.RESULT_ADDED:
            return trn("{count} ladder result added.", "{count} ladder results added.", count)
        case Restored.PROGRESS:
            return tr("Progress in lessons and puzzles added.")
        case Restored.SETTING:
            return tr("Settings added. Some apply the next time you open FORCE.")
        case Restored.NOT_STORED:
            return tr(
                "Part of the backup could not be stored: storage is full or blocked. "
                "Nothing is lost. Keep the file, make room, and restore it again."
            )


def _report(markup: str) -> str:
    return f"<div id='backup-report' role='status' tabindex='-1'>{markup}</div>"
