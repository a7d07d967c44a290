"""The sheets that choose and change profiles."""

from force_core.drawing.markup import escape
from force_page.language import tr
from force_page.state.commands import ADD_PROFILE, MANAGE_PROFILES, PROGRESS, Command, CommandWith
from force_page.store.profiles import LONGEST_NAME, Profile
from force_page.ui.controls import Button, group, paragraph, row, text_field
from force_page.ui.faces import face_names, face_svg, face_tiles, named_face

CHOOSE = CommandWith("choose-profile", str)
EDIT = CommandWith("edit-profile", str)
BRING_BACK = CommandWith("bring-back-profile", str)
ASK_TO_ERASE = CommandWith("ask-to-erase-profile", str)
ERASE = CommandWith("erase-profile", str)
SAVE = Command("save-profile")
RESET = Command("reset-profile")
DELETE = Command("delete-profile")


def add_button() -> Button:
    return Button(ADD_PROFILE, tr("Add a player"), "plus")


def choice_html(profiles: list[Profile], active_id: str) -> str:
    manage = Button(MANAGE_PROFILES, tr("Manage players"), "people")
    progress = Button(PROGRESS, tr("Everyone’s progress"), "graph")
    return face_tiles(CHOOSE, profiles, active_id) + row(manage, progress)


def list_html(profiles: list[Profile], deleted: list[Profile]) -> str:
    markup = paragraph(tr("Choose a player to rename, reset or delete."))
    markup += face_tiles(EDIT, profiles) + row(add_button())
    if deleted:
        markup += group(tr("Deleted or reset"), "deleted-profiles", *map(_deleted_html, deleted))
    return markup


def _deleted_html(profile: Profile) -> str:
    buttons = row(
        Button(BRING_BACK(profile.id), tr("Bring back"), "undo"),
        Button(ASK_TO_ERASE(profile.id), tr("Erase"), "bin"),
    )
    return f"<div>{named_face(profile)}</div>{buttons}"


def form_html(name: str, face: int) -> str:
    faces = "".join(
        f"<label title='{escape(label)}'><input type='radio' name='profile-face' value='{number}'"
        f" aria-label='{escape(label)}'{' checked' if number == face else ''}>"
        f"<span>{face_svg(number)}</span></label>"
        for number, label in enumerate(face_names())
    )
    return (
        text_field("profile-name", tr("Name"), name, longest=LONGEST_NAME)
        + f"<fieldset class='choices face-choices'><legend>{escape(tr('Picture'))}</legend>"
        + f"{faces}</fieldset>{row(Button(SAVE, tr('Save'), style='primary'))}"
    )


def removal_html(can_delete: bool) -> str:
    return "<hr>" + row(
        Button(RESET, tr("Reset progress"), "again"),
        Button(DELETE, tr("Delete"), "bin") if can_delete else "",
    )


def erasure_html(profile: Profile) -> str:
    return (
        f"<div>{named_face(profile)}</div>"
        + paragraph(tr("Erasing frees the room that their games take. It cannot be undone."))
        + row(
            Button(MANAGE_PROFILES, tr("Keep"), style="primary"),
            Button(ERASE(profile.id), tr("Erase for good"), "bin"),
        )
    )
