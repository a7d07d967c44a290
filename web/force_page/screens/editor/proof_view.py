"""What Make a puzzle says."""

from force_core.drawing.markup import escape
from force_core.engine.coach.tries import Try
from force_core.rules.position import opponent
from force_core.rules.study import MAX_PUZZLE_LENGTH
from force_page.language import tr, trn
from force_page.screens.editor.proof import Proof
from force_page.state.commands import SHARE, Command, CommandWith
from force_page.ui.controls import Button, runs
from force_page.ui.names import player_name, puzzle_task
from force_page.ui.news import sentences
from force_page.ui.panel import Panel

STOP = Command("stop-proof")
LOOK_FURTHER = Command("look-further")
TRY_PUZZLE = Command("try-puzzle")
GO_BACK = Command("leave-proof")
SHOW_TRY = CommandWith("show-try", int)


def proof_panel(proof: Proof) -> Panel:
    back = Button(GO_BACK, tr("Back"), "previous")
    if proof.percent is not None:
        count = proof.length + 1
        title = trn("Is there a win in {count} move?", "Is there a win in {count} moves?", count)
        detail = tr("Trying every move and every defence: {percent}%", percent=proof.percent)
        return Panel(title, detail, (back, Button(STOP, tr("Stop"), "pause")))
    if proof.winners:
        buttons = (
            back._replace(style="round"),
            Button(TRY_PUZZLE, tr("Try it"), "play", "primary"),
            Button(SHARE, tr("Share"), "share"),
        )
        return Panel(puzzle_task(proof.game, proof.length), _when_proved(proof), buttons)
    further = (
        (Button(LOOK_FURTHER, tr("Look further")),) if proof.length < MAX_PUZZLE_LENGTH else ()
    )
    if not proof.length:
        return Panel(tr("Nothing is proved yet"), "", (back, *further))
    title = trn("No win in {count} move", "No win in {count} moves or fewer", proof.length)
    is_disproved = 0 < proof.study.puzzle <= proof.length
    claim = tr("The record’s claim is false.") if is_disproved else ""
    invitation = tr("Play any move to see its answer.") if proof.shown and not claim else ""
    return Panel(title, sentences(claim, _about_try(proof), invitation), (back, *further))


def _when_proved(proof: Proof) -> str:
    if not (proof.shown and proof.shown.wins):
        return _about_try(proof)
    winners, claim = proof.winners, proof.study.puzzle
    if not claim:
        verdict = tr("Proved.")
    elif claim == proof.length:
        verdict = tr("Proved, as the record claims.")
    else:
        verdict = tr("Proved, but the record says {count}.", count=claim)
    if len(winners) == 1:
        return sentences(verdict, tr("Only one first move wins: {move}.", move=winners[0]))
    others = tr("{count} first moves win, and the puzzle accepts any.", count=len(winners))
    return sentences(verdict, others)


def _about_try(proof: Proof) -> str:
    if proof.shown is None:
        return tr("Thinking…")
    move, _, reply = proof.shown
    defender = player_name(proof.game, opponent(proof.game.position.turn))
    outcome = proof.game.play_all((move, reply) if reply else (move,)).position.outcome
    slots = {"move": move, "name": defender, "reply": reply}
    if reply is None and outcome and outcome.winner:
        return tr("{move} frees {name}’s bands first.", move=move, name=defender)
    if reply is None:
        return tr("After {move}, no hole is open: a draw.", move=move)
    if outcome and outcome.winner:
        return tr("After {move}, {name} wins with {reply}.", **slots)
    return tr("After {move}, {name} holds with {reply}.", **slots)


def tries_html(proof: Proof) -> str:
    """A button for each first move that has been judged, to show its arrows."""
    if proof.percent is not None:
        label = escape(tr("Make a puzzle"))
        return f"<progress max='100' value='{proof.percent}' aria-label='{label}'></progress>"
    return "".join(_try_html(*each, proof.shown) for each in enumerate(proof.tries))


def _try_html(index: int, tried: Try, shown: Try | None) -> str:
    words = f"{tried.move}{'!' if tried.wins else '?'} {tried.reply or ''}".strip()
    return (
        f"<button type='button' {runs(SHOW_TRY(index))} translate='no'"
        f" aria-pressed='{str(tried == shown).lower()}'>{words}</button>"
    )
