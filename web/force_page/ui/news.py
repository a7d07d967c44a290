"""What has just happened in a game, in words."""

from force_core import Game
from force_core.rules.position import Ending, Outcome, opponent
from force_page.language import tr
from force_page.state.history import acts_again
from force_page.state.seats import Seats
from force_page.state.session import Session
from force_page.ui.names import direction_name, player_name, seat_name, with_seat_names
from force_page.ui.panel import Panel


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def verdict(game: Game, outcome: Outcome, seats: Seats) -> Panel:
    if outcome.ending is Ending.AGREEMENT:
        return Panel(tr("A draw"), tr("Both players agreed to a draw."))
    if outcome.winner is None:
        return Panel(tr("A draw"), tr("No hole is open, so nobody can move."))
    game = with_seat_names(game, seats)
    name, loser = player_name(game, outcome.winner), player_name(game, opponent(outcome.winner))
    has_lost = seats.lone_player == opponent(outcome.winner)
    details = {
        Ending.FREED: tr("Both bands are straight and touch no peg."),
        Ending.FREED_BY_OPPONENT: tr(
            "{loser} took out the last peg that held the winner’s bands.", loser=loser
        ),
        Ending.ALL_FREED: tr("One move freed all four bands, and the mover wins."),
        Ending.RESIGNATION: (
            tr("You resigned.") if has_lost else tr("{loser} resigned.", loser=loser)
        ),
        Ending.TIME: (
            tr("You ran out of time.") if has_lost else tr("{loser} ran out of time.", loser=loser)
        ),
    }
    is_you = seats.lone_player == outcome.winner
    title = tr("You win!") if is_you else tr("{name} wins!", name=name)
    return Panel(title, details[outcome.ending])


def freed_news(session: Session) -> str:
    """A sentence for each band that the last move freed."""
    history = session.history
    pairs = zip(history.previous_position.bands, history.position.bands, strict=False)
    return " ".join(
        tr(
            "{name}’s {direction} band is free!",
            name=seat_name(session, band.owner),
            direction=direction_name(index),
        )
        for index, (was, band) in enumerate(pairs)
        if band.is_free and not was.is_free
    )


def order_news(session: Session) -> str:
    """Why player 2 acts twice running, before and after the first move of a full game."""
    game, cursor = session.history
    red, blue = seat_name(session, 1), seat_name(session, 2)
    if acts_again(game, cursor):
        return tr("{red} laid first, so {blue} moves first.", red=red, blue=blue)
    if acts_again(game, cursor - 1):
        return tr("{red} laid first, so {blue} moved first.", red=red, blue=blue)
    return ""


def turn_news(session: Session) -> str:
    """What to know before the next action. There is room for only one piece of news."""
    return freed_news(session) or order_news(session)


def copy_sentence() -> str:
    return tr("This was also changed elsewhere. Both versions are kept.")


def refusal_sentence() -> str:
    return tr("Your changes are not being saved: storage is blocked or full. Back them up.")
