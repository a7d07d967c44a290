"""The score in the header, and the sheet behind it."""

from force_core.drawing import bands
from force_core.drawing.markup import escape
from force_core.rules.match import Match, Result, Score
from force_core.rules.position import opponent
from force_page.language import tr, trn
from force_page.state.commands import Command
from force_page.state.session import Session
from force_page.ui.controls import Button, paragraph, runs
from force_page.ui.match_news import match_verdict, what_it_takes
from force_page.ui.names import seat_name
from force_page.ui.news import sentences
from force_page.ui.text import text_html

SHOW_SCORE = Command("match-score")
MAKE_MATCH = Command("make-match")


def offer_html() -> str:
    return str(Button(MAKE_MATCH, tr("Make it a match")))


def score_html(session: Session, match: Match) -> str:
    """Each player's wins stand by the end of their band. The leader's have their lead in pegs."""
    score = match.score(session.history.shown)
    red, blue = (_tally(score, player) for player in (1, 2))
    first, second = (_knob(player, _person(session, player)) for player in (1, 2))
    game = escape(tr("Game {number} of 2", number=match.game_number))
    return (
        f"<button type='button' {runs(SHOW_SCORE)}><span>{game}</span> "
        f"<span class='tally'>{first}{red}–{blue}{second}</span></button>"
    )


def sheet_html(session: Session, match: Match) -> str:
    game, score = session.history.game, match.score(session.history.shown)
    results = (*score.results, None, None)[:2]
    heads = "".join(f"<th scope='col'>{escape(head)}</th>" for head in (tr("Game 1"), tr("Game 2")))
    rows = "".join(
        f"<tr><th scope='row'>{_knob(player)}"
        f"<bdi>{text_html(_person(session, player), game.names)}</bdi></th>"
        + "".join(f"<td>{escape(_cell(result, player))}</td>" for result in results)
        + "</tr>"
        for player in (1, 2)
    )
    standing = ""
    if score.is_final:
        verdict = match_verdict(score, game, session.seats)
        standing = paragraph(verdict.title, "standing", game.names)
        standing += paragraph(verdict.detail, names=game.names)
    elif score.results:
        task = what_it_takes(score.results[0], game, session.seats)
        standing = paragraph(task, "standing", game.names)
    rules = sentences(
        tr("Two full games, with the sides swapped.")
        if game.variant.is_full_game
        else tr("Two games on one set-up, with the sides swapped."),
        tr("With one win each, the greater margin takes the match."),
        tr("A win’s margin is the number of pegs that the loser still had to clear."),
    )
    table = f"<table class='match-score'><tr><td></td>{heads}</tr>{rows}</table>"
    return table + standing + paragraph(rules)


def _tally(score: Score, player: int) -> str:
    lead = score.margin(player) - score.margin(opponent(player))
    margin = f"<span> (+{lead})</span>" if score.leader == player else ""
    return f"<b class='side-{player}'>{score.wins(player)}</b>{margin}"


def _person(session: Session, player: int) -> str:
    return tr("You") if session.seats.lone_player == player else seat_name(session, player)


def _knob(player: int, name: str = "") -> str:
    role = f"role='img' aria-label='{escape(name)}'" if name else "aria-hidden='true'"
    return f"<svg viewBox='-20 -20 40 40' {role}>{bands.knob(player % 2)}</svg>"


def _cell(result: Result | None, player: int) -> str:
    if not result:
        return "–"
    if result.winner == player:
        return trn("Won by {count} peg", "Won by {count} pegs", result.margin)
    return tr("Lost") if result.winner else tr("A draw")
