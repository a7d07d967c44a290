"""Play: ways to start, the nine opponents, and the player's rating."""

from force_page.language import tr
from force_page.page import Page
from force_page.place import Place
from force_page.screens.play.view import ladder_html
from force_page.state import commands
from force_page.store.ratings import rating_steps
from force_page.store.rivals import scores
from force_page.ui.controls import Button, tiles
from force_page.ui.head_to_head import scores_html


class PlayScreen(Place):
    def __init__(self, page: Page) -> None:
        super().__init__(page, commands.PLAY)

    def html(self) -> str:
        store, date = self.page.store, self.page.platform.clock.format_time
        results = store.results.all()
        starts = tiles(
            Button(commands.TWO_PLAYERS, tr("Two players"), "people"),
            Button(commands.JUNIOR, tr("Junior"), "rocket"),
            Button(commands.JUNIOR_TOGETHER, tr("Junior together"), "people"),
            Button(commands.NEW_GAME, tr("New game"), "plus"),
            Button(commands.BOARDS, tr("My boards"), "board"),
            Button(commands.COMPOSE, tr("Edit position"), "pencil"),
        )
        rivals = scores_html(self.page.profiles.active, scores(self.page.profiles))
        return (
            starts
            + rivals
            + ladder_html(results, rating_steps(results), store.suggested_opponent(), date)
        )
