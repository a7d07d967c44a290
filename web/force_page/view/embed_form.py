"""The sheet that makes a blog snippet."""

from force_core.drawing.markup import escape
from force_core.embed import Kind
from force_page.language import tr
from force_page.view.controls import Button, paragraph, row, text_field


def embed_form_html(only_here: bool) -> str:
    """`only_here` says that the site's address means nothing on another computer."""
    labels = {Kind.PLAY: tr("Playable"), Kind.REPLAY: tr("Replay"), Kind.DIAGRAM: tr("Diagram")}
    kinds = "".join(
        f"<label><input type='radio' name='embed-kind' value='{kind}'"
        f"{' checked' if kind is Kind.PLAY else ''}>{escape(label)}</label>"
        for kind, label in labels.items()
    )
    warning = tr("Readers cannot reach this computer. For a real post, use a hosted copy of FORCE.")
    return (
        f"<div class='embed-kinds' role='radiogroup' aria-label='{escape(tr('Kind'))}'>"
        f"{kinds}</div>"
        + text_field("embed-title", tr("Title"), placeholder=tr("Optional"))
        + f"<label class='field'><span>{escape(tr('Paste this into your post as HTML'))}</span>"
        "<textarea id='embed-snippet' rows='2' readonly spellcheck='false'></textarea></label>"
        + (paragraph(warning, "refusal") if only_here else "")
        + row(Button("copy-embed", tr("Copy the snippet"), style="primary"))
        + "<p id='embed-copied' role='status'></p><div id='embed-preview'></div>"
    )
