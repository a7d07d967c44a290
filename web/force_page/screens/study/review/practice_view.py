"""What the panel says, and the board shows, while somebody learns from their mistakes."""

from force_core.drawing.arrows import graded_arrow
from force_page.language import tr
from force_page.screens.study.review.practice_state import Practice, Stage
from force_page.screens.study.review.reasons import reason
from force_page.state.commands import HINT, Command
from force_page.ui.chances import is_calibrated, percent
from force_page.ui.controls import Button
from force_page.ui.names import player_name
from force_page.ui.panel import Panel

SHOW_SOLUTION = Command("practice-solution")
RETRY = Command("practice-retry")
NEXT = Command("practice-next")
AGAIN = Command("practice-again")
LEAVE = Command("practice-leave")


def arrows_svg(practice: Practice) -> str:
    is_asking = practice.stage is Stage.TO_MOVE
    return graded_arrow(practice.point.played, 0.3, "warning") if is_asking else ""


def practice_panel(practice: Practice) -> Panel:
    total = len(practice.points)
    if practice.stage is Stage.FINISHED:
        score = tr("Better moves found: {count} of {total}.", count=practice.solved, total=total)
        again = Button(AGAIN, tr("Start again"), "again", "round")
        back = Button(LEAVE, tr("Back to the review"), style="primary")
        return Panel(tr("That was the last one"), score, (again, back))
    title, detail = _words(practice)
    title = tr("{number} of {total}: {title}", number=practice.index + 1, total=total, title=title)
    leave = Button(LEAVE, tr("Back to the review"), "close", "round")
    return Panel(title, detail, (leave, *_buttons(practice)))


def _words(practice: Practice) -> tuple[str, str]:
    point, tried = practice.point, practice.tried
    best, name = point.judgement.best, player_name(point.before, point.position.turn)
    match practice.stage:
        case Stage.TO_MOVE:
            task = tr(
                "{name} played {move} here. Find a better move.", name=name, move=point.played
            )
            return tr("Do better"), task
        case Stage.JUDGING:
            return tr("Thinking…"), ""
        case Stage.SHOWN:
            return tr("{move} was better", move=best), reason(point)
        case Stage.SOLVED if tried == best:
            return tr("Good move!"), tr("In the game: {reason}", reason=reason(point))
        case Stage.SOLVED:
            words = tr("{move} is good too. The engine chose {best}.", move=tried, best=best)
            return tr("Good move!"), words
        case _ if tried == point.played:
            return tr("Not that one"), tr("That is the move of the game. Look for another.")
    if not is_calibrated(point.position):
        return tr("Not that one"), tr("There is better than {move}.", move=tried)
    share = percent(practice.chance, is_proved=practice.chance == 0)
    words = tr(
        "{move} leaves {name} a {percent}% chance. There is better.",
        move=tried,
        name=name,
        percent=share,
    )
    return tr("Not that one"), words


def _buttons(practice: Practice) -> tuple[Button, ...]:
    skip, solution = Button(NEXT, tr("Skip")), Button(SHOW_SOLUTION, tr("Solution"))
    match practice.stage:
        case Stage.TO_MOVE:
            return Button(HINT, tr("Hint"), "bulb", "round"), solution, skip
        case Stage.JUDGING:
            return solution, skip
        case Stage.FAILED:
            return solution, Button(RETRY, tr("Try again"), style="primary")
    label = tr("Finish") if practice.is_last else tr("Next mistake")
    return (Button(NEXT, label, style="primary"),)
