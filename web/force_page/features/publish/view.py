"""The sheet that makes a blog snippet."""

from force_core.drawing.snippet import Kind
from force_page.language import tr
from force_page.state.commands import Command
from force_page.ui.controls import Button, choices, paragraph, row, text_area, text_field

COPY_SNIPPET = Command("copy-embed")


def embed_form_html(only_here: bool, is_puzzle: bool) -> str:
    """`only_here` says that the site's address means nothing on another computer."""
    kinds: dict[str, str] = {
        Kind.PLAY: tr("Playable"),
        Kind.REPLAY: tr("Replay"),
        Kind.DIAGRAM: tr("Diagram"),
    }
    warning = tr("Readers cannot reach this computer. For a real post, use a hosted copy of FORCE.")
    return (
        ("" if is_puzzle else choices("embed-kind", tr("Kind"), kinds, Kind.PLAY))
        + text_field("embed-title", tr("Title"), placeholder=tr("Optional"))
        + text_area("snippet", tr("Paste this into your post as HTML"), readonly=True)
        + (paragraph(warning, "refusal") if only_here else "")
        + row(Button(COPY_SNIPPET, tr("Copy the snippet"), style="primary"))
        + "<p id='embed-copied' role='status'></p><div id='embed-preview'></div>"
    )
