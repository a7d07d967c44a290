"""The sheet that makes a blog snippet."""

from force_core.drawing.snippet import Destination, Kind
from force_page.language import tr
from force_page.state.commands import Command
from force_page.ui.controls import Button, choices, paragraph, row, text_area, text_field

COPY_SNIPPET = Command("copy-embed")
COPY_FRAME = Command("copy-frame")
AT_START, AT_BOARD = "start", "board"
"""Where a replay opens."""


def embed_form_html(
    destination: Destination, kind: Kind | None, opening: str, only_here: bool
) -> str:
    """A puzzle has no `kind`. `only_here` says that other computers cannot reach the site."""
    destinations: dict[str, str] = {
        Destination.HTML: tr("My own site (HTML)"),
        Destination.WORDPRESS: "WordPress",
        Destination.MARKDOWN: "Hugo (Markdown)",
        Destination.BBCODE: tr("A forum (BBCode)"),
    }
    kinds: dict[str, str] = {
        Kind.PLAY: tr("Playable"),
        Kind.REPLAY: tr("Replay"),
        Kind.DIAGRAM: tr("Diagram"),
    }
    openings = {AT_START: tr("The start"), AT_BOARD: tr("This position")}
    warning = tr("Readers cannot reach this computer. For a real post, use a hosted copy of FORCE.")
    picture = tr("Address of a picture that you have uploaded")
    return (
        "<div id='embed-sheet'><div id='embed-preview'></div>"
        "<div id='embed-form'><div id='embed-destinations'>"
        + choices("embed-destination", tr("Where will the post go?"), destinations, destination)
        + "</div>"
        + (choices("embed-kind", tr("Kind"), kinds, kind) if kind else "")
        + "<div id='embed-openings'>"
        + choices("embed-opening", tr("Opens at"), openings, opening)
        + "</div>"
        + text_field("embed-title", tr("Title"), placeholder=tr("Optional"))
        + "<div id='embed-picture'>"
        + text_field("embed-picture", picture, placeholder=tr("Optional"), longest=2000)
        + "</div><div id='embed-advice' aria-live='polite'></div>"
        + row(Button(COPY_SNIPPET, tr("Copy the snippet"), style="primary"))
        + "<p id='embed-copied' role='status'></p>"
        + text_area("snippet", tr("Snippet"), readonly=True)
        + "<div id='embed-frame'>"
        + text_area("frame", tr("One-line frame: shorter to paste, slower to load"), readonly=True)
        + row(Button(COPY_FRAME, tr("Copy a one-line frame")))
        + "</div>"
        + (paragraph(warning, "refusal") if only_here else "")
        + "</div></div>"
    )


def advice(destination: Destination) -> str:
    return {
        Destination.HTML: tr("Paste it into your post as HTML."),
        Destination.WORDPRESS: tr(
            "Paste it into a Custom HTML block. If WordPress removes the frame, readers get a "
            "picture and a link."
        ),
        Destination.MARKDOWN: tr(
            "Paste it between two paragraphs. If your site allows no HTML, readers get a link, "
            "and your picture or the board in letters."
        ),
        Destination.BBCODE: tr(
            "Readers get a link, and your picture. Without one, the board is typed out in letters."
        ),
    }[destination]
