"""The sheet that backs up and restores, and the note on storage in My games."""

from collections import Counter

from force_page.features.backup import MAX_BYTES
from force_page.features.backup.file import BadBackup, LaterBackup, NotABackup, OversizedBackup
from force_page.features.backup.merging import Change
from force_page.language import tr, trn
from force_page.platform.services import Installing
from force_page.state.commands import MY_GAMES, Command
from force_page.ui.controls import Button, paragraph, row

DOWNLOAD = Command("download-backup")
CHOOSE = Command("choose-backup")
INSTALL = Command("install")


def backup_html(report: str = "") -> str:
    return (
        report
        + paragraph(tr("A backup is one file with all your games, boards, settings and progress."))
        + paragraph(tr("Restoring adds to what is here, and never overwrites newer play."))
        + "<input type='file' hidden>"
        + row(
            Button(CHOOSE, tr("Restore"), "upload"),
            Button(DOWNLOAD, tr("Back up"), "download", "primary"),
        )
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
            why = tr("That file is over {size} MB, the limit for a backup.", size=MAX_BYTES >> 20)
        case LaterBackup():
            why = tr("That backup was made by a later version of FORCE. Update, then try again.")
        case _:
            why = tr("That backup is damaged: it has been cut short or altered.")
    return _report(paragraph(why, "refusal") + paragraph(tr("Nothing has been changed."), "lead"))


def changes_html(changes: Counter[Change]) -> str:
    if not changes:
        words = tr("Everything in that backup is here already, so nothing has changed.")
        return _report(paragraph(words, "lead"))
    lines = (
        paragraph(_words(kind, changes[kind]), "refusal" if kind is Change.NOT_STORED else "lead")
        for kind in Change
        if changes[kind]
    )
    return _report("".join(lines) + row(Button(MY_GAMES, tr("My games"), "shelf")))


def _words(change: Change, count: int) -> str:
    match change:
        case Change.GAME_ADDED:
            return trn("{count} game added.", "{count} games added.", count)
        case Change.GAME_UPDATED:
            return trn(
                "{count} game brought up to date.", "{count} games brought up to date.", count
            )
        case Change.GAME_COPIED:
            return trn(
                "{count} game went differently here: both versions are kept.",
                "{count} games went differently here: both versions are kept.",
                count,
            )
        case Change.BOARD_ADDED:
            return trn("{count} board added.", "{count} boards added.", count)
        case Change.RESULT_ADDED:
            return trn("{count} ladder result added.", "{count} ladder results added.", count)
        case Change.PROGRESS:
            return tr("Progress in lessons and puzzles added.")
        case Change.SETTING:
            return tr("Settings added. Some apply the next time you open FORCE.")
        case Change.NOT_STORED:
            return tr(
                "Part of the backup could not be stored: storage is full or blocked. "
                "Nothing is lost. Keep the file, make room, and restore it again."
            )


def _report(markup: str) -> str:
    return f"<div id='backup-report' role='status' tabindex='-1'>{markup}</div>"


def storage_note_html(way: Installing) -> str:
    """For a browser that has not promised to keep the storage."""
    risk = tr(
        "This browser may clear your games if you stay away or space runs low. Keep a backup."
    )
    match way:
        case Installing.PROMPT:
            advice = paragraph(tr("Installing FORCE helps to keep them."))
            advice += row(Button(INSTALL, tr("Install FORCE"), "plus"))
        case Installing.HOME_SCREEN:
            advice = _with_move(tr("To keep them, install FORCE: Share, then Add to Home Screen."))
        case Installing.DOCK:
            advice = _with_move(tr("To keep them, install FORCE: File, then Add to Dock."))
        case Installing.UNAVAILABLE:
            advice = ""
    return paragraph(risk) + advice


def _with_move(steps: str) -> str:
    """Safari gives an installed app a storage of its own."""
    return paragraph(f"{steps} {tr('The app starts empty: back up here, and restore there.')}")
