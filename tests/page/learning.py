"""Playing one of the course's games on the page."""

from force_core.engine.ladder import opponent_by_key, think_as
from force_core.engine.search_task import finish


def play_out(tab, choose):
    while not (position := tab.game.position).outcome:
        if position.turn == 1:
            assert tab.shell.screen.submit(choose(position))
        tab.page.render()
        tab.wait()
    tab.wait()


def win(tab):
    """A stronger character plays for the learner, and tries again after a loss."""
    for seed in range(5):
        play_out(
            tab, lambda at, seed=seed: finish(think_as(opponent_by_key("radar"), at, seed=seed))
        )
        if tab.game.position.outcome.winner == 1:
            return
        tab.press("rematch")
    raise AssertionError("the game was never won")
