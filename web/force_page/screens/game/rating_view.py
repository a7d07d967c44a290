"""What a ladder game means for the rating, and who is next."""

from force_core.drawing.markup import escape
from force_core.engine.ladder import Opponent
from force_core.rules.match import Match
from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import PLAY_FULL_GAME, PLAY_OPPONENT, Command
from force_page.store.ratings import Step, rating_steps
from force_page.store.results import Unrated, why_unrated
from force_page.ui.controls import Button
from force_page.ui.opponents import change_html

WHY_UNRATED = Command("why-unrated")


def unrated_sentence(reason: str) -> str:
    sentences: dict[str, str] = {
        Unrated.HINT: tr("Unrated: you asked for a hint."),
        Unrated.UNDO: tr("Unrated: a move was taken back."),
        Unrated.SET_UP: tr("Unrated: you had help with the set-up."),
        Unrated.ANALYSIS: tr("Unrated: you studied the game before its end."),
        Unrated.SEATS: tr("Unrated: the players were changed."),
        Unrated.RULES: tr("Unrated: it has a handicap or other rules."),
        Unrated.PARTLY_PLAYED: tr("Unrated: it was not played here from the start."),
        Unrated.COUNTED: tr("Unrated: this game already has a result."),
    }
    return sentences.get(reason, tr("Unrated"))


class RatingLine:
    """The result card is drawn often, and reading every result is slow, so it remembers."""

    def __init__(self, page: Page) -> None:
        self._session, self._store = page.session, page.store
        self._known: tuple[dict[str, Step], Opponent] | None = None

    def forget(self) -> None:
        self._known = None

    def _look_up(self) -> tuple[dict[str, Step], Opponent]:
        store = self._store
        self._known = self._known or (rating_steps(store.results.all()), store.suggested_opponent())
        return self._known

    def html(self) -> str:
        details = self._session.details
        step, unrated = self._look_up()[0].get(details.result_id), why_unrated(details)
        words = escape(unrated_sentence(unrated))
        if not (step or unrated):
            words = escape(tr("Unrated: it ended before your first turn."))
        elif step and not unrated:
            # No question mark: only Play has the room to explain it.
            figure = escape(tr("Rating {rating}", rating=round(step.after.value)))
            words = f"{figure} {change_html(step.change)}"
        return f"<p class='ladder-result'>{words}</p>"

    def onward_buttons(self, match: Match | None) -> tuple[Button, ...]:
        """The main one comes first. A loss never leads to a stronger opponent."""
        session, played = self._session, self._session.seats.ladder_opponent
        outcome, is_half_time = session.history.outcome, match and not match.first
        if not (played and outcome and session.details.result_id) or is_half_time:
            return ()
        suggested = self._look_up()[1]
        winner = match.score(session.history.shown).leader if match else outcome.winner
        has_won = winner == session.seats.lone_player
        if not has_won and suggested.rating > played.rating:
            suggested = played
        name = suggested.name
        label = (
            tr("Again: {name}", name=name) if name == played.name else tr("Next: {name}", name=name)
        )
        if session.position.variant.is_full_game:
            return (Button(PLAY_FULL_GAME(suggested.key), label),)
        quick = Button(PLAY_OPPONENT(suggested.key), label)
        full = Button(PLAY_FULL_GAME(played.key), tr("{name}: full game", name=played.name))
        return (full, quick) if has_won else (quick,)
