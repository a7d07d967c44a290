"""A turning point's reason, in words."""

from force_core.engine.coach.mistakes import Fault, Mistake
from force_core.rules.board import hole_name
from force_core.rules.position import opponent
from force_page.board_screen.band_words import band_reason_sentence
from force_page.language import tr, trn
from force_page.screens.study.review.findings import PoorBand, TurningPoint
from force_page.thinking.protocol import write_moves
from force_page.ui.names import player_name
from force_page.ui.news import sentences

_MOST_REASONS = 2


def reason(point: TurningPoint) -> str:
    if not point.mistakes:
        return tr(
            "The race does not show it yet, but the engine finds {best} stronger.",
            best=point.judgement.best,
        )
    return sentences(*(_sentence(point, mistake) for mistake in point.mistakes[:_MOST_REASONS]))


def band_reason(point: PoorBand) -> str:
    why = [band_reason_sentence(each) for each in point.reasons[:_MOST_REASONS]]
    why = why or [tr("No count shows it, but it did better in the engine’s trials.")]
    return sentences(tr("The dashed band was harder to free."), *why)


def _sentence(point: TurningPoint, mistake: Mistake) -> str:
    game, mover, judgement = point.before, point.position.turn, point.judgement
    items = {
        "name": player_name(game, mover),
        "other": player_name(game, opponent(mover)),
        "played": point.played,
        "best": judgement.best,
        "hole": hole_name(mistake.hole) if mistake.hole else "",
        "reply": mistake.reply,
        "line": write_moves(judgement.after_played[: mistake.moves]),
    }
    match mistake.fault:
        case Fault.MISSED_WIN:
            return trn(
                "{best} would have won at once.",
                "{best} would have forced a win in {count} moves.",
                mistake.moves,
                **items,
            )
        case Fault.ALLOWED_WIN:
            return trn(
                "{played} lets {other} win at once.",
                "{played} lets {other} force a win in {count} moves.",
                mistake.moves,
                **items,
            )
    return {
        Fault.FREED_OPPONENT: tr("{played} frees {other}’s bands, which loses.", **items),
        Fault.OWN_WAY: tr("{played} puts a peg in {name}’s own way.", **items),
        Fault.CLEARED_FOR_OPPONENT: tr("Lifting {hole} clears a peg for {other}.", **items),
        Fault.MISSED_CLEAR: tr("{best} would have left {name} one peg fewer to clear.", **items),
        Fault.MISSED_BLOCK: tr("{best} would have blocked, with a peg in {other}’s way.", **items),
        Fault.OPENED_HOLE: tr("{played} opens {hole}, and {other} can play {reply}.", **items),
        Fault.ALLOWED_BLOCK: tr("{played} lets {other} block with {reply}.", **items),
        Fault.MISSED_REACH: tr(
            "{best} would have let {name} reach {hole}, a peg to clear.", **items
        ),
        Fault.GAVE_REACH: tr("{played} lets {other} reach {hole}, a peg to clear.", **items),
        Fault.LEFT_HOLE: tr("{best} would have filled {hole} before {other} could.", **items),
        Fault.FALLS_BEHIND: tr(
            "After {played} {line}, {name} stands worse in the race than in the better line.",
            **items,
        ),
        Fault.LEFT_SLACK: tr("{best} would have left {name}’s bands shorter.", **items),
    }[mistake.fault]
