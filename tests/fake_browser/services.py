"""Storage, history, time and the rest, under a test's control."""

import asyncio
import json
import random
from html import escape
from io import BytesIO
from itertools import count

from force_core import read_link
from force_core.engine.search_task import Budget, finish
from force_page.platform.services import Installing, PictureError, ShareResult
from force_page.platform.storage import StorageError
from force_page.thinking.jobs import BUDGETS, begin_job
from force_page.thinking.protocol import Job

_IDS = count(1)
# Moves are judged on the page's own budget: with a small one, which are faulted is down to chance.
_QUICK = BUDGETS._replace(
    action=Budget(nodes=300),
    hint=Budget(nodes=300),
    lines=Budget(nodes=2),
    band_judgement=Budget(nodes=2000),
)


class MemoryStorage(dict):
    """Entries by name, without the `force:` prefix. Tabs that share one share their saves."""

    is_full = False
    read = dict.get

    def __init__(self, *entries):
        super().__init__(*entries)
        self.tabs = []

    def names(self, prefix=""):
        return [name for name in self if name.startswith(prefix)]

    def write(self, name, text):
        if self.is_full:
            raise StorageError
        self[name] = text

    def remove(self, name):
        self.pop(name, None)


class StorageInTab:
    """One page's way to a `MemoryStorage`. The other tabs hear of what it changes."""

    def __init__(self, storage):
        self._storage, self.names, self.read = storage, storage.names, storage.read
        self.handlers, self.unheard = [], []
        self.on_change = self.handlers.append

    def write(self, name, text):
        before = self.read(name)
        self._storage.write(name, text)
        self._tell_others(name, before)

    def remove(self, name):
        before = self.read(name)
        self._storage.remove(name)
        self._tell_others(name, before)

    def _tell_others(self, name, before):
        for tab in self._storage.tabs:
            if tab.platform.storage is not self and self.read(name) != before:
                tab.platform.storage.unheard.append(name)


class FakeTabStorage:
    """It outlives a reload."""

    def __init__(self, text="", profile=None):
        self._text, self._profile = text, profile

    def read_profile(self):
        return self._profile

    def write_profile(self, profile_id):
        self._profile = profile_id

    def read(self):
        return self._text

    def write(self, text):
        self._text = text


class FakeHistory:
    """It outlives a reload. Entries are `(fragment, state)`."""

    def __init__(self, page_url, fragment):
        self._page_url = page_url
        self.entries, self.index = [(fragment, "")], 0
        self.parameters = {}
        self.handlers, self.steps_due = [], []
        self.go = self.steps_due.append
        self.is_reload_due = False

    def reload(self):
        self.is_reload_due = True

    def page_url(self):
        return self._page_url

    def fragment(self):
        return self.entries[self.index][0]

    def state(self):
        return self.entries[self.index][1]

    def push(self, fragment, state):
        self.index += 1
        self.entries[self.index :] = [(fragment, state)]

    def replace(self, fragment, state):
        self.entries[self.index] = fragment, state

    def replace_parameter(self, name, value):
        if name in self.parameters:
            self.parameters[name] = value

    def on_change(self, handler):
        self.handlers.append(handler)


class FakeClock:
    """Time passes only when the test lets it."""

    _now = count(1_800_000_000_000)

    def __init__(self):
        self.loop = asyncio.new_event_loop()
        self.loop.set_exception_handler(lambda _, context: self._faults.append(context))
        self.day = 20_000
        self._time, self._order = 0, count()
        self._timers, self._faults = [], []

    def now(self):
        return next(self._now)

    def today(self):
        return self.day

    def format_time(self, milliseconds):
        return str(milliseconds)

    def frame_time(self):
        return self._time

    def next_frame(self, callback):
        self.call_later(16, lambda: callback(self._time))

    def call_later(self, milliseconds, callback):
        self._timers.append((self._time + milliseconds, next(self._order), callback))

    def sleep(self, milliseconds):
        future = self.loop.create_future()
        self.call_later(milliseconds, lambda: future.done() or future.set_result(None))
        return future

    def start(self, work):
        return self.loop.create_task(work)

    def advance(self, milliseconds):
        """Run every task and timer that is due by then. A fault in any of them is raised."""
        until = self._time + milliseconds
        while True:
            self._run_tasks()
            if not self._timers or min(self._timers)[0] > until:
                break
            self._timers.remove(timer := min(self._timers))
            self._time, _, callback = timer
            callback()
        self._time = until

    def _run_tasks(self):
        # After a browser test in this process, Playwright's loop still counts as running.
        other = asyncio._get_running_loop()
        asyncio._set_running_loop(None)
        try:
            while self.loop._ready:  # asyncio has no public way to run until idle.
                self.loop.call_soon(self.loop.stop)
                self.loop.run_forever()
        finally:
            asyncio._set_running_loop(other)
        if self._faults:
            raise self._faults.pop()["exception"]

    def close(self):
        self._timers.clear()
        for task in asyncio.all_tasks(self.loop):
            task.cancel()
        self._run_tasks()
        self.loop.close()


class FakeRandomness:
    def __init__(self):
        self.fraction = random.Random(0).random

    def new_id(self):
        return f"{next(_IDS):012x}"


class FakeWorkers:
    """The real engine on a small budget. It answers only when the test lets it."""

    def __init__(self):
        self.requests = {}
        self.has_started = False

    def start(self, on_message, on_error):
        self.has_started, self._reply = True, on_message
        on_message(json.dumps({"ready": True}))
        return self

    def post(self, message):
        request = json.loads(message)
        if "job" in request:
            self.requests[request["number"]] = request
        else:
            self.requests.pop(request["number"], None)

    def report_progress(self, percent):
        self._reply(json.dumps({"number": min(self.requests), "progress": percent}))

    def answer_one(self):
        request = self.requests.pop(min(self.requests))
        position = read_link(request["link"]).position
        answer = finish(begin_job(Job(request["job"]), position, request["arguments"], _QUICK))
        self._reply(json.dumps({"number": request["number"], "answer": answer}))


class FakeAudio:
    def __init__(self):
        self.tones = []
        self.play = self.tones.extend


class FakeSpeech:
    """It has no voice until a test gives it one."""

    def __init__(self):
        self.languages, self.said, self.is_speaking = set(), [], False
        self._handlers = []
        self.on_voices_change = self._handlers.append

    def add_voice(self, language):
        self.languages.add(language)
        for handler in self._handlers:
            handler()

    def has_voice(self, language):
        return language in self.languages

    def say(self, text, language):
        assert self.has_voice(language)
        self.said.append(text)
        self.is_speaking = True

    def stop(self):
        self.is_speaking = False


class FakeSharing:
    def __init__(self, clock):
        self._clock = clock
        self.clipboard = self.shared = None
        self.can_copy = True
        self.share_result = None
        """What the system's share sheet gives. With `None` there is no such sheet."""

    def copy(self, text):
        if self.can_copy:
            self.clipboard = text
        return self._promise(self.can_copy)

    def paste(self):
        return self._promise(self.clipboard or "" if self.can_copy else "")

    def share(self, url, text=""):
        if self.share_result is ShareResult.SHARED:
            self.shared = f"{text}\n{url}" if text else url
        return self.share_result and self._promise(self.share_result)

    def _promise(self, result):
        future = self._clock.loop.create_future()
        future.set_result(result)
        return future


class FakeFiles:
    def __init__(self):
        self.downloads = {}
        self.is_choosing = False
        self.receive = None

    def download(self, name, text, media_type=""):
        self.downloads[name] = text

    def choose(self):
        self.is_choosing = True

    def on_receive(self, handler, most_bytes):
        self.receive = lambda data: handler(data[:most_bytes] if isinstance(data, bytes) else data)


class FakePictures:
    """Keeps what it is asked to draw, and gives real but tiny files. A frame takes a second."""

    def __init__(self, clock):
        self._clock = clock
        self.drawn, self.size, self.is_encoding, self.is_broken = [], None, False, False

    async def font(self):
        return b"font"

    async def png(self, svg, size):
        self.drawn, self.size = [(svg, None)], size
        return self._file("PNG")

    async def jpeg(self, svg, size):
        self.drawn.append((svg, None))
        return self._file("JPEG")

    async def qr_code(self, text):
        if self.is_broken:
            raise PictureError
        return f"<svg viewBox='0 0 1 1' data-qr='{escape(text)}'></svg>"

    def start_gif(self, size, background):
        self.drawn, self.size, self.is_encoding = [], size, True
        return self

    async def add(self, svg, milliseconds):
        await self._clock.sleep(1000)
        self.drawn.append((svg, milliseconds))

    async def finish(self):
        return self._file("GIF")

    def close(self):
        self.is_encoding = False

    def _file(self, kind):
        from PIL import Image

        if self.is_broken:
            raise PictureError
        Image.new("RGB", (1, 1)).save(file := BytesIO(), kind)
        return file.getvalue()


class FakePersistence:
    def __init__(self):
        self.will_grant, self.way, self.requests = True, Installing.UNAVAILABLE, 0

    async def request(self):
        self.requests += 1
        return self.will_grant

    def installing(self):
        return self.way

    async def install(self):
        self.will_grant, self.way = True, Installing.UNAVAILABLE
