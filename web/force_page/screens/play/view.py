"""The opponents, the player's record against each, and the rating."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from force_core.drawing.faces import face_svg
from force_core.drawing.markup import escape
from force_core.engine.ladder import OPPONENTS, Opponent, opponent_by_key
from force_page.language import in_use, tr, trn
from force_page.state.commands import PLAY_FULL_GAME, PLAY_OPPONENT
from force_page.store.ratings import Step
from force_page.store.results import DRAW, LOSS, WIN, LadderResult
from force_page.ui.controls import paragraph, runs
from force_page.ui.opponents import change_html, rating_figure

_GAMES_LISTED = 8
_GAMES_CHARTED = 40


def ladder_html(
    results: Mapping[str, LadderResult],
    steps: Mapping[str, Step],
    suggested: Opponent,
    date: Callable[[int], str],
) -> str:
    rungs = "".join(
        _rung(each, [r for r in results.values() if r.opponent == each.key], each == suggested)
        for each in OPPONENTS
    )
    latest = "".join(
        _past_game(results[result_id], steps.get(result_id), date)
        for result_id in reversed(list(results)[-_GAMES_LISTED:])
    )
    heading = f"<h3 class='caption'>{escape(tr('Latest games'))}</h3>"
    return (
        _own_rating(list(steps.values()))
        + f"<ol class='rungs'>{rungs}</ol>"
        + (f"{heading}<ul class='past-games'>{latest}</ul>" if latest else "")
        + paragraph(tr("A game is rated if you play it on the usual rules, with no hint or undo."))
        + paragraph(tr("In a full game you lay the bands too. To play Blue, use New game."))
    )


def _own_rating(steps: Sequence[Step]) -> str:
    if not steps:
        return paragraph(tr("Tap an opponent to play. Your first game gives you a rating."))
    rating = steps[-1].after
    note = trn("{count} rated game", "{count} rated games", len(steps))
    if rating.is_provisional:
        note = tr("Provisional, after {games}", games=note)
    charted = steps[-_GAMES_CHARTED:]
    return (
        f"<div class='own-rating'><div><h3 class='caption'>{escape(tr('Your rating'))}</h3>"
        f"<b>{rating_figure(rating)}</b></div>"
        f"{_chart([charted[0].before.value, *(step.after.value for step in charted)])}"
        f"{paragraph(note)}</div>"
    )


def _chart(values: Sequence[float]) -> str:
    low, high = min(values), max(values)
    span = max(high - low, 100)  # A few points either way must not look like a cliff.
    points = [
        f"{100 * index / (len(values) - 1):.1f} {50 - 100 * (value - (low + high) / 2) / span:.1f}"
        for index, value in enumerate(values)
    ]
    label = tr(
        "Your rating, from {first} to {last}", first=round(values[0]), last=round(values[-1])
    )
    return (
        "<svg viewBox='-3 -10 106 120' preserveAspectRatio='none' role='img'"
        f" aria-label='{escape(label)}'><path d='M{'L'.join(points)}'/>"
        f"<path class='latest' d='M{points[-1]}h.01'/></svg>"
    )


def _records(results: Sequence[LadderResult]) -> str:
    records = []
    if rated := [result for result in results if not result.unrated]:
        records.append(f"<small class='record'>{escape(_record(rated))}</small>")
    if unrated := [result for result in results if result.unrated]:
        words = tr("Unrated: {record}", record=_record(unrated))
        records.append(f"<small class='record unrated'>{escape(words)}</small>")
    return " ".join(records)


def _rung(opponent: Opponent, results: Sequence[LadderResult], is_next: bool) -> str:
    """A button for a quick start and one for a full game, each with its rating and record."""
    quick = _records([result for result in results if not result.is_full_game])
    full = _records([result for result in results if result.is_full_game])
    full_game = escape(tr("{name}: full game", name=opponent.name))
    badge = f" <b class='badge'>{escape(tr('Next up'))}</b>" if is_next else ""
    return (
        f"<li><button type='button' class='{'next' if is_next else ''}'"
        f" {runs(PLAY_OPPONENT(opponent.key))}>{face_svg(opponent.key)}<span>"
        f"<span class='who'><b translate='no'>{escape(opponent.name)}</b>{badge}"
        f" <span>{opponent.rating}</span></span> "
        f"<small>{escape(opponent.description(in_use()))}</small> {quick}"
        "</span></button>"
        f"<button type='button' {runs(PLAY_FULL_GAME(opponent.key))}><span>"
        f"<span class='who'>{full_game} <span>{opponent.full_rating}</span></span> {full}"
        "</span></button></li>"
    )


def _record(results: Iterable[LadderResult]) -> str:
    scores = [result.score for result in results]
    parts = (
        trn("{count} win", "{count} wins", scores.count(WIN)),
        trn("{count} draw", "{count} draws", scores.count(DRAW)),
        trn("{count} loss", "{count} losses", scores.count(LOSS)),
    )
    return ", ".join(parts)


def _past_game(result: LadderResult, step: Step | None, date: Callable[[int], str]) -> str:
    name = opponent_by_key(result.opponent).name
    words = {
        WIN: tr("Won against {name}", name=name),
        DRAW: tr("Drew with {name}", name=name),
        LOSS: tr("Lost to {name}", name=name),
    }[result.score]
    when = date(result.time)
    note = tr("Full game, {date}", date=when) if result.is_full_game else when
    effect = (
        f"{rating_figure(step.after)} {change_html(step.change)}" if step else escape(tr("Unrated"))
    )
    return (
        f"<li>{face_svg(result.opponent)}<span>{escape(words)} "
        f"<small>{escape(note)}</small></span> <span>{effect}</span></li>"
    )
