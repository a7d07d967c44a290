"""How a match stands, in words. A player is whoever has that side in the game given."""

from force_core import Game
from force_core.rules.match import Result, Score
from force_core.rules.position import opponent
from force_page.language import tr, trn
from force_page.state.seats import Seats
from force_page.ui.names import player_name, with_seat_names
from force_page.ui.news import sentences
from force_page.ui.panel import Panel


def match_verdict(score: Score, game: Game, seats: Seats) -> Panel:
    """What to say at the end of either game."""
    game, you, leader = with_seat_names(game, seats), seats.lone_player, score.leader
    if not score.is_final:
        return Panel(_game_won(1, leader, game, you), what_it_takes(score.results[0], game, seats))
    if not leader:
        title = tr("The match is drawn")
    elif leader == you:
        title = tr("You win the match!")
    else:
        title = tr("{name} wins the match!", name=player_name(game, leader))
    last = score.results[-1].winner
    news = _game_won(2, last, game, you) if last and last != leader else ""
    return Panel(title, sentences(news, _reason(score)))


def what_it_takes(first: Result, game: Game, seats: Seats) -> str:
    """What the second game has to bring, after the `first`."""
    if not first.winner:
        return tr("Whoever wins game 2 takes the match.")
    if seats.lone_player == first.winner and not first.margin:
        return tr("You take the match unless you lose game 2.")
    if seats.lone_player == first.winner:
        return trn(
            "You lead by {count} peg. Win game 2, or lose by fewer, to take the match.",
            "You lead by {count} pegs. Win game 2, or lose by fewer, to take the match.",
            first.margin,
        )
    if seats.lone_player:
        return trn(
            "To take the match, win game 2 by more than {count} peg.",
            "To take the match, win game 2 by more than {count} pegs.",
            first.margin,
        )
    return trn(
        "To take the match, {name} must win game 2 by more than {count} peg.",
        "To take the match, {name} must win game 2 by more than {count} pegs.",
        first.margin,
        name=player_name(with_seat_names(game, seats), opponent(first.winner)),
    )


def score_line(number: int, score: Score) -> str:
    wins = f"{score.wins(1)}–{score.wins(2)}"
    return tr("Match {score}, game {number}", number=number, score=wins)


def _game_won(number: int, winner: int | None, game: Game, you: int | None) -> str:
    if not winner:
        return tr("A draw")
    if winner == you:
        return tr("You win game {number}!", number=number)
    return tr("{name} wins game {number}!", name=player_name(game, winner), number=number)


def _reason(score: Score) -> str:
    wins = sorted(map(score.wins, (1, 2)))
    if wins != [1, 1]:
        reasons = tr("Both games were drawn."), tr("One win and one draw."), tr("Two wins to none.")
        return reasons[wins[1]]
    least, most = sorted(map(score.margin, (1, 2)))
    if least == most:
        return trn(
            "One win each, both by {count} peg.", "One win each, both by {count} pegs.", most
        )
    return trn(
        "One win each, so the margin decides: {count} peg to {least}.",
        "One win each, so the margin decides: {count} pegs to {least}.",
        most,
        least=least,
    )
