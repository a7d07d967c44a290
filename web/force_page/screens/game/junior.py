"""A Junior game's part in the child's way up the grades."""

from force_core.engine.ladder import opponent_by_key
from force_core.junior_grades import GRADES, grade_after, grade_of
from force_page.language import tr
from force_page.page import Page
from force_page.state import commands
from force_page.state.seats import BOTH_HERE, HERE
from force_page.state.session import Session
from force_page.ui.controls import Button


def _grade_won(session: Session) -> int | None:
    """The grade that the child, who plays Red at this screen, has won in the position shown."""
    outcome = session.history.outcome
    has_won = outcome and outcome.winner == 1 and session.seats.first == HERE
    return grade_of(session.history.game) if has_won else None


def keep_win(page: Page) -> None:
    if grade := _grade_won(page.session):
        page.store.junior.mark_won(grade)


def junior_buttons(page: Page, again: Button) -> tuple[Button, ...]:
    """For the result, with the main one first. There is no Review, which is full of notation."""
    home = Button(commands.HOME, tr("Home"))
    if not _grade_won(page.session):
        return again._replace(style="primary"), home
    if page.session.seats == BOTH_HERE:
        return Button(commands.JUNIOR_TOGETHER, tr("Next game"), style="primary"), again, home
    key = GRADES[grade_after(page.store.junior.highest_won)].opponent
    label = tr("Next: {name}", name=opponent_by_key(key).name)
    return Button(commands.JUNIOR, label, style="primary"), again, home
