"""The commands of the review."""

from force_core import Game
from force_core.engine.coach.review import Judgement
from force_core.rules.position import SETUP_LENGTH, opponent
from force_page.browser.dom import by_id, listen
from force_page.browser.page import Page
from force_page.browser.thinker import thinker
from force_page.language import tr
from force_page.thinking.answers import as_move
from force_page.view import review
from force_page.view.words import with_seat_names


class Reviewing:
    """Judgements are kept, so that a review that was stopped or closed goes on from there."""

    def __init__(self, page: Page) -> None:
        self._page, self._table, self._sheet = page, page.table, page.sheet
        self._game = Game()
        self._judgements: list[Judgement] = []
        page.commands |= {
            "review": self._open,
            "stop-review": self._stop,
            "show-turn": lambda index: self._go_to(int(index), play_on=False),
            "play-from": lambda index: self._go_to(int(index), play_on=True),
        }
        listen(by_id("sheet"), "close", self._closed)

    def _open(self) -> None:
        game = with_seat_names(self._table.game, self._table.computer)
        if game != self._game:
            self._game, self._judgements = game, []
        self._sheet.show(tr("Review"), review.working_html(self._game, self._judgements))
        self._page.send_on_errand(self._judge())

    async def _judge(self) -> None:
        game, judgements = self._game, self._judgements
        for count in range(SETUP_LENGTH + len(judgements), len(game.actions)):
            best, *chances = await thinker().ask(
                "judge", game.up_to(count), str(game.actions[count])
            )
            if not by_id("review-graph"):
                return  # Another sheet has taken this one's place.
            judgements.append(Judgement(as_move(best), *chances))
            by_id("review-graph").innerHTML = review.graph_html(game, judgements)
            by_id("review-progress").innerHTML = review.progress_html(game, len(judgements))
        self._show_findings()

    def _show_findings(self) -> None:
        if self._sheet.is_open:
            self._sheet.show(tr("Review"), review.review_html(self._game, self._judgements))

    def _stop(self) -> None:
        self._page.cancel_errand()
        self._show_findings()

    def _closed(self, _: object) -> None:
        if by_id("review-graph") and not self._sheet.is_open:
            self._page.cancel_errand()

    def _go_to(self, index: int, play_on: bool) -> None:
        table, count, better = self._table, SETUP_LENGTH + index, self._judgements[index].best
        self._sheet.close()
        if play_on:
            # The player takes the side that could have done better.
            other = opponent(self._game.positions[count].turn)
            computer = table.computer and table.computer._replace(player=other)
            table.open(table.game.up_to(count), computer=computer)
        else:
            table.seek(count)
        table.suggestion = better
        played = self._game.actions[count]
        table.tell(tr("The game went {played}. {move} was better.", played=played, move=better))
