"""The page's side of thinking: in a Worker once one is up, and in slices until then."""

import json
from asyncio import Future, get_event_loop
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from force_core import (
    Game,
    IllegalAction,
    Move,
    Position,
    Reason,
    Route,
    parse_action,
    read_link,
    write_link,
)
from force_core.engine.coach.tries import Try
from force_core.engine.findings import AnyJudgement, BandJudgement, Judgement, PrincipalVariation
from force_core.rules.actions import Action
from force_core.rules.variant import Variant
from force_page.platform import Platform
from force_page.platform.services import Worker
from force_page.thinking.protocol import (
    Job,
    as_move,
    as_route,
    read_band_judgement,
    read_judgement,
    read_moves,
)


class Hint(NamedTuple):
    move: Move
    reason: str
    """The value of a `HintReason`, whose module is too costly for the page to import."""
    number: int
    band: int | None


class _WorkerFailed(Exception):
    pass


class Engine:
    """Cancelling the task that awaits an answer stops that thinking, and no other.

    What the engine refuses is raised as `IllegalAction`, wherever the thinking was done.
    """

    def __init__(self, platform: Platform, on_progress: Callable[[], None]) -> None:
        self._platform, self._on_progress = platform, on_progress
        self._has_started = self._is_ready = False
        self._worker: Worker | None = None
        self._numbers = count()
        self.judged: dict[tuple[Position, Action, float], AnyJudgement] = {}
        """By position, action and effort, so that a review that was left goes on from there."""
        self._waiting: dict[int, Future[Any]] = {}
        self._percents: dict[int, int] = {}
        self._reports: dict[int, Callable[[int], None]] = {}

    @property
    def progress(self) -> int | None:
        """How far thinking has got, in percent, if it has run past its time."""
        return min(self._percents.values(), default=None)

    def warm_up(self) -> None:
        """Start the Worker, if thinking is likely. A page that needs none never starts one."""
        if not self._has_started:
            self._has_started = True
            self._worker = self._platform.workers.start(self._receive, self._give_up)

    async def choose(self, game: Game, level: int) -> Action:
        return parse_action(await self._ask(Job.ACT, game, level, self._seed()))

    async def choose_as(self, game: Game, key: str) -> Action:
        """The action of the ladder's opponent that has this key."""
        return parse_action(await self._ask(Job.ACT_AS, game, key, self._seed()))

    async def hint(self, game: Game) -> Hint:
        move, *why = await self._ask(Job.HINT, game)
        return Hint(as_move(move), *why)

    async def better_band(self, game: Game, draft: Route | None) -> Route | None:
        """`None` if no band is found that beats the legal route `draft`."""
        route = await self._ask(Job.HINT, game, str(draft or ""))
        return as_route(route) if route else None

    async def judge(self, game: Game, played: Action, effort: float = 1) -> Judgement:
        """`effort` is a share of the usual budget."""
        return read_judgement(await self._ask(Job.JUDGE, game, str(played), effort))

    async def judge_band(self, game: Game, played: Action) -> BandJudgement:
        return read_band_judgement(await self._ask(Job.JUDGE, game, str(played)))

    async def best_lines(self, game: Game, effort: int) -> list[PrincipalVariation]:
        """`effort` is a multiple of the budget of a first look."""
        answer = await self._ask(Job.LINES, game, effort)
        return [PrincipalVariation(read_moves(moves), *figures) for moves, *figures in answer]

    async def defend(self, game: Game, moves_left: int) -> tuple[Move, Move | None]:
        """The most stubborn reply, and the answer that still wins in `moves_left`, if any."""
        reply, winning = await self._ask(Job.DEFEND, game, moves_left)
        return as_move(reply), as_move(winning) if winning else None

    async def examine(
        self, game: Game, length: int, on_progress: Callable[[int], None]
    ) -> list[Try]:
        """Every move that wins within `length`. With none, the best of those that fail."""
        tries = await self._ask(Job.PROVE, game, length, report=on_progress)
        return list(map(Try.read, tries))

    async def answer_try(self, game: Game, move: Move, length: int) -> Try:
        return Try.read(await self._ask(Job.ANSWER_TRY, game, str(move), length))

    async def explain(self, game: Game, length: int, solution: Move) -> list[str]:
        """Why `solution` wins, for `Explanation.read`, whose module start-up does not need."""
        if length > 1:
            return list(await self._ask(Job.EXPLAIN, game, length, str(solution)))
        # One move deep is too little to start a Worker for.
        from force_core.engine.coach.ideas import explain
        from force_page.thinking.slices import in_slices

        return (await in_slices(explain(game.position, length, solution))).write()

    async def quick_start(
        self, variant: Variant, seed: int, on_progress: Callable[[int], None]
    ) -> Game:
        """A set-up made on the spot. `on_progress` is told how far it has got, in percent."""
        link = await self._ask(Job.QUICK_START, Game.of(variant), seed, report=on_progress)
        return read_link(link)

    async def best_band(self, game: Game, on_count: Callable[[int], None]) -> tuple[Route, int]:
        """The band that puts the most pegs in its owner's way, and how many.

        `on_count` is told each number that is tried, from the highest down.
        """
        written, count = await self._ask(Job.BEST_BAND, game, report=on_count)
        return as_route(written), count

    async def can_lay_band(self, game: Game) -> bool:
        """Whether a band is due, and some route for it is legal."""
        return bool(await self._ask(Job.CAN_LAY_BAND, game))

    def _seed(self) -> int:
        return int(self._platform.randomness.fraction() * 2**31)

    async def _ask(
        self, job: Job, game: Game, *arguments: object, report: Callable[[int], None] | None = None
    ) -> Any:
        self.warm_up()
        number = next(self._numbers)
        self._reports[number] = report or partial(self._note_progress, number)
        try:
            return await self._think(number, job, game, arguments)
        finally:
            del self._reports[number]
            self._percents.pop(number, None)

    async def _think(self, number: int, job: Job, game: Game, arguments: tuple[object, ...]) -> Any:
        if self._worker and self._is_ready:
            with suppress(_WorkerFailed):
                return await self._ask_worker(self._worker, number, job, game, arguments)
        # The engine is big, and a Worker spares the page from loading it.
        from force_page.thinking.jobs import begin_job
        from force_page.thinking.slices import in_slices

        report = self._reports[number]
        return await in_slices(begin_job(job, game.position, arguments, on_progress=report))

    def _note_progress(self, number: int, percent: int) -> None:
        self._percents[number] = percent
        self._on_progress()

    async def _ask_worker(
        self, worker: Worker, number: int, job: Job, game: Game, arguments: tuple[object, ...]
    ) -> Any:
        answer = self._waiting[number] = get_event_loop().create_future()
        request = {
            "number": number,
            "job": job,
            "link": write_link(game.named("", "")),
            "arguments": arguments,
        }
        worker.post(json.dumps(request))
        try:
            return await answer
        finally:
            del self._waiting[number]
            if answer.cancelled():
                worker.post(json.dumps({"number": number}))

    def _receive(self, message: str) -> None:
        reply = json.loads(message)
        if "ready" in reply:
            self._is_ready = True
        elif "failed" in reply:
            self._give_up()
        elif (answer := self._waiting.get(reply["number"])) and not answer.done():
            if "progress" in reply:
                self._reports[reply["number"]](reply["progress"])
            elif "refusal" in reply:
                reason, items = reply["refusal"]
                answer.set_exception(IllegalAction(Reason[reason], **items))
            else:
                answer.set_result(reply["answer"])

    def _give_up(self) -> None:
        self._is_ready = False
        if self._worker:
            self._worker.stop()
        for answer in self._waiting.values():
            if not answer.done():
                answer.set_exception(_WorkerFailed())
