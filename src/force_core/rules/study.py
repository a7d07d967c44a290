"""A study: a set-up, a tree of moves from it, and notes on any of its positions."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from force_core.rules.actions import Move
from force_core.rules.board import Hole, hole_name
from force_core.rules.game import Game
from force_core.rules.position import Outcome, Phase, Position
from force_core.rules.refusal import IllegalAction, Reason

Path = tuple[Move, ...]
"""The moves that lead to a position. Unlike indexes, they stay true when a line is promoted."""

JUDGEMENTS = "!", "?", "!!", "??", "!?", "?!"
MAX_MOVES = 2000
MAX_NESTING = 30
MAX_COMMENT_LENGTH = 8000
MAX_PUZZLE_LENGTH = 6  # Proving it takes seconds, and each move more takes many times as long.


class Note(NamedTuple):
    """What an author says of a position, and of the move that led to it."""

    comment: str = ""
    judgement: str = ""
    arrows: tuple[Move, ...] = ()
    """From any hole to any other: an arrow need not be a legal move."""
    rings: tuple[Hole, ...] = ()


NO_NOTE = Note()


class Node(NamedTuple):
    position: Position
    note: Note = NO_NOTE
    moves: tuple[Move, ...] = ()
    """The moves played from here. The first continues the line, and the others are variations."""

    @property
    def is_plain(self) -> bool:
        return self.note == NO_NOTE and len(self.moves) < 2


@dataclass(frozen=True)
class Study:
    """Immutable and legal. Start from `Study.of(game)`; every change gives a new study."""

    setup: Game
    """The game up to its first move, with the players' names and the clock."""
    nodes: Mapping[Path, Node] = field(hash=False, repr=False)
    """The empty path is the end of the set-up."""
    puzzle: int = 0
    """If not 0, the claim that the main line ends in a win in this many moves."""
    tangle: int = 0
    """If not 0, the claim that the best next band leaves its owner this many pegs in the way."""
    declared: Outcome | None = None
    """The end off the board that follows the main line. Only `main_line` gives it."""

    def __post_init__(self) -> None:
        if self.declared and (self.puzzle or self.tangle):
            raise IllegalAction(Reason.GAME_OVER)
        if not 0 <= self.puzzle <= MAX_PUZZLE_LENGTH:
            raise IllegalAction(Reason.PUZZLE_LENGTH, most=MAX_PUZZLE_LENGTH)
        if self.puzzle and not self.has_whole_setup:
            raise IllegalAction(Reason.PUZZLE_BEFORE_PLAY)
        variant = self.setup.variant
        if not 0 <= self.tangle <= variant.pegs:
            raise IllegalAction(Reason.TANGLE_COUNT, most=variant.pegs)
        if self.tangle and (self.setup.position.phase is not Phase.BANDS or variant.composed_turn):
            raise IllegalAction(Reason.TANGLE_WITHOUT_BAND)

    @classmethod
    def of(cls, game: Game) -> "Study":
        """The study whose only line is `game`."""
        builder = StudyBuilder(game.undeclared.up_to(game.setup_length))
        builder.add_line(game)
        return replace(builder.build(), declared=game.declared)

    @property
    def main_line(self) -> Game:
        return replace(self.game_to(self.end_of_line(())), declared=self.declared)

    @property
    def has_whole_setup(self) -> bool:
        return len(self.setup.actions) == self.setup.setup_length

    @property
    def is_plain(self) -> bool:
        """Whether the main line alone says it all."""
        has_claim = self.puzzle or self.tangle
        return not has_claim and all(node.is_plain for node in self.nodes.values())

    def game_to(self, path: Path) -> Game:
        """The game that ends at `path`, open to more moves. It is cheap: nothing is replayed."""
        later = (self.nodes[path[:count]].position for count in range(1, len(path) + 1))
        setup = self.setup
        positions = (*setup.positions, *later)
        return Game((*setup.actions, *path), setup.names, positions, setup.time_control)

    def end_of_line(self, path: Path) -> Path:
        while moves := self.nodes[path].moves:
            path = (*path, moves[0])
        return path

    def line_through(self, path: Path) -> Game:
        """The game that passes `path` and goes on to the end of its line."""
        end = self.end_of_line(path)
        return self.main_line if end == self.end_of_line(()) else self.game_to(end)

    def nesting(self, path: Path) -> int:
        """How many variations deep `path` lies. On the main line it is 0."""
        return len(_branch_points(self.nodes, path))

    def start_of_variation(self, path: Path) -> Path | None:
        """The first move of the innermost variation that `path` is in."""
        points = _branch_points(self.nodes, path)
        return path[: points[-1] + 1] if points else None

    def paths(self) -> Iterator[Path]:
        """Every path, each after the one that it continues, and a line before its variations."""
        waiting: list[Path] = [()]
        while waiting:
            yield (path := waiting.pop())
            waiting += [(*path, move) for move in reversed(self.nodes[path].moves)]

    def with_line(self, game: Game) -> "Study":
        """`game` has this study's set-up. Where it leaves the tree, it becomes a variation."""
        builder = self._builder()
        builder.add_line(game)
        return self._changed(builder)

    def with_main_line(self, game: Game, after: int = 0) -> "Study":
        """Like `with_line`, but `game` comes first at each branch past its first `after` moves.

        Moves that the study has after the end of `game` still continue the main line.
        """
        builder = self._builder()
        builder.add_main_line(game, after)
        return self._changed(builder)

    def with_note(self, path: Path, note: Note) -> "Study":
        """It is called at every keystroke, so it does not walk the tree."""
        nodes = dict(self.nodes)
        nodes[path] = nodes[path]._replace(note=_tidy_note(self.setup, path, note))
        return replace(self, nodes=nodes)

    def promoted(self, path: Path) -> "Study":
        """The variation that `path` is in takes the place of the line that it left."""
        start = self.start_of_variation(path)
        if start is None:
            return self
        builder = self._builder()
        builder.put_first(start)
        return self._changed(builder)

    def without(self, path: Path) -> "Study":
        """The last move of `path` is deleted, with all that follows it. `()` deletes every move."""
        builder = self._builder()
        builder.delete(path)
        return self._changed(builder)

    def named(self, first: str, second: str) -> "Study":
        return replace(self, setup=self.setup.named(first, second))

    def ended(self, outcome: Outcome) -> "Study":
        """With its main line ended off the board. Refused as by `Game.ended`."""
        return replace(self, declared=self.main_line.ended(outcome).declared)

    def _builder(self) -> "StudyBuilder":
        return StudyBuilder(self.setup, self.nodes)

    def _changed(self, builder: "StudyBuilder") -> "Study":
        """A claim or a result is about one position, so it goes if the main line ends elsewhere."""
        study = builder.build()
        if study.end_of_line(()) != self.end_of_line(()):
            return study
        return replace(self, nodes=study.nodes)


class StudyBuilder:
    """Makes many changes without copying the tree for each. It raises `IllegalAction`."""

    def __init__(self, setup: Game, nodes: Mapping[Path, Node] | None = None) -> None:
        self._setup = setup
        self._nodes: dict[Path, Node] = dict(nodes or {(): Node(setup.position)})

    def build(self, puzzle: int = 0, tangle: int = 0) -> Study:
        return Study(self._setup, dict(self._nodes), puzzle, tangle)

    def node(self, path: Path) -> Node:
        return self._nodes[path]

    def add_move(self, path: Path, move: Move) -> Path:
        """Play `move` at `path`, unless it is already there. Returns the path after it."""
        if (*path, move) not in self._nodes:
            self._attach((*path, move), self._nodes[path].position.after(move))
        return (*path, move)

    def add_line(self, game: Game) -> None:
        for path, position in self._steps(game):
            if path not in self._nodes:
                self._attach(path, position)

    def add_main_line(self, game: Game, after: int) -> None:
        for path, position in self._steps(game):
            if path not in self._nodes:
                self._attach(path, position)
            if len(path) > after:
                self._move_to_front(path)
        self._check_every_line()

    def set_note(self, path: Path, note: Note) -> None:
        self._nodes[path] = self._nodes[path]._replace(note=_tidy_note(self._setup, path, note))

    def check_note(self, path: Path, note: Note) -> None:
        _check_note(self._setup, path, note)

    def put_first(self, path: Path) -> None:
        self._move_to_front(path)
        self._check_every_line()

    def delete(self, path: Path) -> None:
        if not path:
            self._nodes = {(): self._nodes[()]._replace(moves=())}
            return
        self._set_moves(path[:-1], self._other_moves(path))
        self._nodes = {key: node for key, node in self._nodes.items() if key[: len(path)] != path}

    def _steps(self, game: Game) -> Iterator[tuple[Path, Position]]:
        """The path and the position after each move of `game`."""
        first = len(self._setup.actions)
        if (game.variant, game.actions[:first]) != (self._setup.variant, self._setup.actions):
            raise ValueError("the game has another set-up")
        path = path_of(game)
        for count in range(1, len(path) + 1):
            yield path[:count], game.positions[first + count]

    def _move_to_front(self, path: Path) -> None:
        self._set_moves(path[:-1], (path[-1], *self._other_moves(path)))

    def _check_every_line(self) -> None:
        """A line that another has displaced lies one deeper than it did."""
        for path, node in self._nodes.items():
            if not node.moves:
                self._check_nesting(path)

    def _attach(self, path: Path, position: Position) -> None:
        if len(self._nodes) > MAX_MOVES:
            raise IllegalAction(Reason.TOO_MANY_MOVES, limit=MAX_MOVES)
        before = self._nodes[path[:-1]].moves
        self._set_moves(path[:-1], (*before, path[-1]))
        self._nodes[path] = Node(position)
        if before:
            self._check_nesting(path)

    def _check_nesting(self, path: Path) -> None:
        if len(_branch_points(self._nodes, path)) > MAX_NESTING:
            raise IllegalAction(Reason.NESTED_TOO_DEEP, limit=MAX_NESTING)

    def _other_moves(self, path: Path) -> tuple[Move, ...]:
        return tuple(move for move in self._nodes[path[:-1]].moves if move != path[-1])

    def _set_moves(self, path: Path, moves: tuple[Move, ...]) -> None:
        self._nodes[path] = self._nodes[path]._replace(moves=moves)


def path_of(game: Game) -> Path:
    """The moves of `game`, without its set-up."""
    return tuple(action for action in game.actions if isinstance(action, Move))


def _tidy_note(setup: Game, path: Path, note: Note) -> Note:
    """A comment loses its outer spaces, and a mark that is given twice is kept once."""
    _check_note(setup, path, note)
    arrows, rings = tuple(dict.fromkeys(note.arrows)), tuple(dict.fromkeys(note.rings))
    return Note(note.comment.strip(), note.judgement, arrows, rings)


def _check_note(setup: Game, path: Path, note: Note) -> None:
    if len(setup.actions) < setup.setup_length and note != NO_NOTE:
        raise IllegalAction(Reason.NOTE_BEFORE_PLAY)
    if len(note.comment.strip()) > MAX_COMMENT_LENGTH:
        raise IllegalAction(Reason.COMMENT_TOO_LONG, limit=MAX_COMMENT_LENGTH)
    if note.judgement and not (path and note.judgement in JUDGEMENTS):
        raise IllegalAction(Reason.NOT_A_JUDGEMENT, signs=" ".join(JUDGEMENTS))
    for hole in (*note.rings, *(hole for arrow in note.arrows for hole in arrow)):
        if hole not in setup.variant.board.symbols:
            raise IllegalAction(Reason.NO_SUCH_HOLE, hole=hole_name(hole))
    if any(arrow.source == arrow.target for arrow in note.arrows):
        raise IllegalAction(Reason.ARROW_TO_ITSELF)


def _branch_points(nodes: Mapping[Path, Node], path: Path) -> list[int]:
    """The indexes of the moves in `path` that begin a variation."""
    return [index for index, move in enumerate(path) if nodes[path[:index]].moves[0] != move]
