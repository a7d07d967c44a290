"""The page's engine against the Worker's real server, and in slices."""

import asyncio
from types import SimpleNamespace

import pytest

from engine.playing import JUNIOR, without_room_for_a_band
from force_core import Game, IllegalAction, Reason
from force_core.engine.search_task import finish
from force_core.engine.setup.quick_start import make_quick_start
from force_page.thinking import server
from force_page.thinking.engine import Engine


class InProcessWorker:
    """Messages cross on a later turn of the event loop, as a Worker's do."""

    def __init__(self, starts):
        self._starts, self.replies, self.has_stopped = starts, [], False

    def start(self, on_message, on_error):
        def reply(message):
            self.replies.append(message)
            asyncio.get_running_loop().call_soon(on_message, message)

        if self._starts:
            self._server = server.JobServer(reply)
            return self
        return None

    def post(self, message):
        asyncio.get_running_loop().call_soon(self._server.receive, message)

    def stop(self):
        self.has_stopped = True


@pytest.fixture(params=["worker", "slices"])
def run(request):
    """Runs a coroutine function with an engine, and checks who did the thinking."""

    async def main(scenario):
        worker = InProcessWorker(starts=request.param == "worker")
        randomness = SimpleNamespace(fraction=lambda: 0.5)
        engine = Engine(SimpleNamespace(workers=worker, randomness=randomness), lambda: None)
        engine.warm_up()
        await asyncio.sleep(0)
        await scenario(engine)
        assert not worker.has_stopped
        assert (len(worker.replies) > 1) == (request.param == "worker")

    def run(scenario):
        loop = asyncio.new_event_loop()
        try:
            loop.run_until_complete(main(scenario))
        finally:
            loop.close()

    return run


def test_a_quick_start_reports_its_progress_to_its_caller_alone(run):
    async def scenario(engine):
        seen = []
        game = await engine.quick_start(JUNIOR, 7, lambda n: seen.append((n, engine.progress)))
        assert game == finish(make_quick_start(JUNIOR, 7))
        assert seen == [(percent, None) for percent in range(0, 100, 10)]

    run(scenario)


def test_a_cancelled_quick_start_stops_thinking(run):
    async def scenario(engine):
        task = asyncio.ensure_future(engine.quick_start(JUNIOR, 7, lambda _: task.cancel()))
        with pytest.raises(asyncio.CancelledError):
            await task
        for _ in range(3):
            await asyncio.sleep(0)
        assert asyncio.all_tasks() == {asyncio.current_task()}

    run(scenario)


def test_whether_a_band_can_be_laid(run):
    async def scenario(engine):
        game = Game.of(JUNIOR)
        while len(game.actions) < JUNIOR.pegs:
            assert await engine.can_lay_band(game) is False
            game = game.play(await engine.choose(game, 1))
        assert await engine.can_lay_band(game) is True

    run(scenario)


def test_a_refusal_comes_back_to_the_caller(run, monkeypatch):
    stuck = without_room_for_a_band()

    async def scenario(engine):
        with pytest.raises(IllegalAction) as refusal:
            await engine.hint(Game.of(JUNIOR))
        assert (refusal.value.reason, refusal.value.items) == (Reason.PEG_EXPECTED, {"count": 8})

        monkeypatch.setattr(server, "read_link", lambda _: stuck)  # No link can hold that game.
        with pytest.raises(IllegalAction) as refusal:
            await engine.choose(stuck, 3)
        assert refusal.value.reason is Reason.NO_BAND_FITS

    run(scenario)
