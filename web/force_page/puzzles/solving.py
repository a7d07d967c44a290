"""The guide to one puzzle: how the attempt stands, and what to say about it."""

from enum import Enum, auto

from force_core import Game, Move
from force_core.puzzles import Puzzle
from force_core.rules.actions import Action
from force_core.rules.board import hole_name
from force_core.rules.position import opponent
from force_page.guide import Guide, Prompt
from force_page.language import tr, trn
from force_page.table import Table
from force_page.view.controls import Button
from force_page.view.words import player_name


class Stage(Enum):
    TO_MOVE = auto()
    AWAITING_DEFENCE = auto()
    FAILED = auto()
    SOLVED = auto()


class Solving(Guide):
    """Any legal move may be played. The defence that answers it also says whether it still wins."""

    def __init__(self, puzzle: Puzzle, number: int | None = None, embedded: bool = False) -> None:
        self.puzzle = puzzle
        self.fragment = puzzle.link
        self._number, self._embedded = number, embedded
        self._player = puzzle.game.position.turn
        self._winning = {puzzle.game: puzzle.solution}
        """A winning move for each turn reached that has one."""
        self._hinted: set[Game] = set()
        self._defending = False

    def stage(self, table: Table) -> Stage:
        position = table.position
        if position.outcome:
            return Stage.SOLVED if position.outcome.winner == self._player else Stage.FAILED
        if position.turn == self._player:
            return Stage.TO_MOVE if table.shown in self._winning else Stage.FAILED
        return Stage.AWAITING_DEFENCE if self.moves_left(table) else Stage.FAILED

    def moves_left(self, table: Table) -> int:
        return self.puzzle.length - (self._plies(table) + 1) // 2

    def defend(self, table: Table, reply: Move, winning: Move | None) -> None:
        """Play the defender's `reply`. `winning` then wins in time, if any move does."""
        if winning:
            self._winning[table.shown.play(reply)] = winning
        self._defending = True
        table.play(reply)
        self._defending = False

    def retry(self, table: Table) -> None:
        """Take back the move that failed, and keep the good ones before it."""
        game = table.shown
        while game not in self._winning:
            game = game.up_to(len(game.actions) - 1)
        table.open(game)

    def hint(self, table: Table) -> None:
        """Point at the peg. Asked again, show the whole move."""
        move = self._winning[table.shown]
        source, target = map(hole_name, move)
        table.tool.deselect()
        if table.shown in self._hinted:
            table.suggestion = move
            table.tell(tr("Move the peg in {source} to {target}.", source=source, target=target))
        else:
            self._hinted.add(table.shown)
            table.tell(tr("Move the peg in {hole}. But where to?", hole=source))
            table.culprits = [move.source]

    def lets_play(self, table: Table) -> bool:
        return self.stage(table) is Stage.TO_MOVE

    def accepts(self, table: Table, action: Action) -> bool:
        if self._defending or self.lets_play(table):
            return True
        table.tell(tr("It is not your move."), refused=True)
        return False

    def task(self) -> str:
        """The puzzle in a few words, as on a poster."""
        name = player_name(self.puzzle.game, self._player)
        return trn(
            "{name} to win in {count} move",
            "{name} to win in {count} moves",
            self.puzzle.length,
            name=name,
        )

    def prompt(self, table: Table, usual: Prompt) -> Prompt:
        stage, defender = self.stage(table), player_name(table.game, opponent(self._player))
        if stage is Stage.SOLVED:
            title = tr("Puzzle {number} solved!", number=self._number)
            return Prompt(title if self._number else tr("Puzzle solved!"), usual.detail)
        if stage is Stage.FAILED:
            return Prompt(tr("That is not it"), self._why_it_failed(table, defender))
        if stage is Stage.AWAITING_DEFENCE:
            return Prompt(tr("{name} is thinking…", name=defender), "")
        title, detail = self._aim(table, defender)
        instructing = table.tool.under_way or table.position.any_symbol
        return Prompt(title, usual.detail if instructing else detail)

    def _aim(self, table: Table, defender: str) -> Prompt:
        left = self.moves_left(table)
        if self._plies(table):
            return Prompt(
                tr("Good move!"),
                trn("Now win in {count} move.", "Now win in {count} moves.", left),
            )
        if left == 1:
            aim = tr("Free both your bands. Mind where the peg goes: it could catch one!")
        else:
            aim = tr("Free both your bands, whatever {name} does.", name=defender)
        heading = tr("Puzzle {number}.", number=self._number) if self._number else ""
        return Prompt(self.task(), f"{heading} {aim}".strip())

    def _why_it_failed(self, table: Table, defender: str) -> str:
        position, last = table.position, table.last_action
        assert isinstance(last, Move)
        if position.outcome and not position.outcome.winner:
            return tr("No hole is open, so nobody can move.")
        if position.turn == self._player:
            if position.outcome:
                return tr("{name} answers {move} and wins.", name=defender, move=last)
            return tr(
                "{name} answers {move}, and you can no longer win in time.",
                name=defender,
                move=last,
            )
        if position.outcome:
            return tr("That move frees your opponent’s bands before yours.")
        if last.target in position.holding(self._player):
            return tr("Your band has caught on the peg in {hole}.", hole=hole_name(last.target))
        return tr("That was your last move, and a peg still holds one of your bands.")

    def buttons(self, table: Table, usual: list[Button]) -> list[Button]:
        stage = self.stage(table)
        restart = Button("restart-puzzle", tr("Start again"), "again", "round")
        if stage is Stage.FAILED:
            main = Button("retry-puzzle", tr("Try again"), "undo", "primary")
        elif stage is not Stage.SOLVED:
            label = tr("Show the move") if table.shown in self._hinted else tr("Hint")
            main = Button("puzzle-hint", label, "bulb", enabled=stage is Stage.TO_MOVE)
        elif self._embedded:
            return [restart._replace(style="")]
        else:
            main = Button("next-puzzle", tr("Next puzzle"), "puzzle", "primary")
        restart = restart._replace(enabled=self._plies(table) > 0)
        if self._embedded:
            return [restart, main]
        every = Button("puzzles", tr("All puzzles"), "shelf", "round")
        return [every, restart, main, Button("share", tr("Share link"), "share", "round")]

    def _plies(self, table: Table) -> int:
        return table.cursor - len(self.puzzle.game.actions)
