"""OpenSpiel's MCTS bot, playing FORCE. It needs `pip install open_spiel`.

It gets the engine's fast rules, so that its time buys as many playouts as we can give it.
"""

from importlib import import_module
from time import process_time
from typing import Any

from force_core.engine.fast.states import State, after, move_of, state_of, steps, terminal_value
from force_core.rules.actions import Move
from force_core.rules.position import Position

pyspiel = import_module("pyspiel")
mcts = import_module("open_spiel.python.algorithms.mcts")
numpy = import_module("numpy")
SpielGame: Any = pyspiel.Game
SpielState: Any = pyspiel.State
SpielBot: Any = mcts.MCTSBot

UCT_C = 2  # As in OpenSpiel's own example, like one rollout a leaf and solving.
WIDTH = 66  # An action is two bit positions, each under this.


class Turn:
    """A position that OpenSpiel's clones can share. Player 0 moves at the root."""

    def __init__(self, state: State, player: int) -> None:
        self.state, self.player, self.terminal_value = state, player, terminal_value(state)
        self.actions = sorted(
            source.bit_length() * WIDTH + target.bit_length()
            for source, target in ([] if self.terminal_value else steps(state))
        )

    def __deepcopy__(self, memo: object) -> "Turn":
        return self


class ForceState(SpielState):  # type: ignore[misc]
    def __init__(self, game: "ForceGame") -> None:
        super().__init__(game)
        self.turn = game.root

    def current_player(self) -> int:
        return self.turn.player if self.turn.actions else int(pyspiel.PlayerId.TERMINAL)

    def _legal_actions(self, player: int) -> list[int]:
        return self.turn.actions

    def _apply_action(self, action: int) -> None:
        self.turn = Turn(after(self.turn.state, *_step(action)), 1 - self.turn.player)

    def is_terminal(self) -> bool:
        return not self.turn.actions

    def returns(self) -> list[float]:
        first = -self.turn.terminal_value if self.turn.player else self.turn.terminal_value
        return [float(first), float(-first)]


class ForceGame(SpielGame):  # type: ignore[misc]
    def __init__(self, position: Position) -> None:
        kind = pyspiel.GameType(
            short_name="force",
            long_name="FORCE",
            dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
            chance_mode=pyspiel.GameType.ChanceMode.DETERMINISTIC,
            information=pyspiel.GameType.Information.PERFECT_INFORMATION,
            utility=pyspiel.GameType.Utility.ZERO_SUM,
            reward_model=pyspiel.GameType.RewardModel.TERMINAL,
            max_num_players=2,
            min_num_players=2,
            provides_information_state_string=False,
            provides_information_state_tensor=False,
            provides_observation_string=False,
            provides_observation_tensor=False,
        )
        info = pyspiel.GameInfo(
            num_distinct_actions=WIDTH * WIDTH,
            max_chance_outcomes=0,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=1000,
        )
        super().__init__(kind, info, {})
        self.root = Turn(state_of(position), 0)

    def new_initial_state(self) -> ForceState:
        return ForceState(self)


class TimeUpError(Exception):
    """Carries the search tree out of OpenSpiel's loop, which can only count simulations."""


class TimedBot(SpielBot):  # type: ignore[misc]
    deadline = 0.0

    def _apply_tree_policy(self, root: Any, state: ForceState) -> Any:
        if root.children and process_time() >= self.deadline:
            raise TimeUpError(root)
        return super()._apply_tree_policy(root, state)


def mcts_move(position: Position, seconds: float, seed: int) -> Move:
    game, random = ForceGame(position), numpy.random.RandomState(seed)
    evaluator = mcts.RandomRolloutEvaluator(1, random)
    bot = TimedBot(game, UCT_C, 10**9, evaluator, solve=True, random_state=random)
    bot.deadline = process_time() + seconds
    try:
        root = bot.mcts_search(game.new_initial_state())
    except TimeUpError as stop:
        root = stop.args[0]
    return move_of(state_of(position), _step(root.best_child().action))


def _step(action: int) -> tuple[int, int]:
    source, target = divmod(int(action), WIDTH)
    return 1 << source - 1, 1 << target - 1
