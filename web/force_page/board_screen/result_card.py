"""The result card. It never takes the focus: the result is in the news, and Tab leads here."""

from collections.abc import Iterable, Iterator

from force_core.drawing.markup import escape
from force_core.rules.race import pegs_to_clear
from force_page.language import tr, trn
from force_page.state.messages import Message
from force_page.state.session import Session
from force_page.ui.controls import Button, paragraph, row
from force_page.ui.names import seat_name
from force_page.ui.panel import Panel
from force_page.ui.text import text_html

_STAR = (
    "<svg viewBox='-10 -10 20 20' aria-hidden='true'>"
    "<path d='M0-10 1.4-3.4 5-5 3.4-1.4 10 0 3.4 1.4 5 5 1.4 3.4 0 10-1.4 3.4-5 5-3.4 1.4-10 0"
    "-3.4-1.4-5-5-1.4-3.4z'/></svg>"
)


def card_html(
    session: Session,
    result: Panel,
    buttons: Iterable[Button],
    notice: Message | None,
    more_html: str,
) -> str:
    """The card takes the prompt's place, so it also gives any `notice`."""
    outcome = session.history.outcome
    assert outcome
    names = session.history.game.names
    if notice:
        words = paragraph(notice.text, "refusal" if notice.is_refusal else "", names)
    else:
        words = paragraph(result.detail, names=names)
    figures = "".join(f"<li>{text_html(figure, names)}</li>" for figure in _figures(session))
    return (
        f"<section class='result winner-{outcome.winner or 0}' aria-label='{escape(tr('Result'))}'>"
        f"<h2>{_STAR}<span>{text_html(result.title, names)}</span>{_STAR}</h2>"
        f"{words}<ul>{figures}</ul></section>{more_html}{row(*buttons)}"
    )


def _figures(session: Session) -> Iterator[str]:
    game, cursor = session.history
    if cursor < game.setup_length:
        return
    yield trn("{count} move", "{count} moves", cursor - game.setup_length)
    for player in 1, 2:
        if left := pegs_to_clear(session.position, player):
            name = seat_name(session, player)
            yield trn(
                "{name}: {count} peg to clear", "{name}: {count} pegs to clear", left, name=name
            )
