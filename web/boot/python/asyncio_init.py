"""Ships as asyncio/__init__.py: without streams, subprocesses and threads, which a page lacks."""

from asyncio import events
from asyncio.coroutines import *  # noqa: F403
from asyncio.events import *  # noqa: F403
from asyncio.exceptions import *  # noqa: F403
from asyncio.futures import *  # noqa: F403
from asyncio.locks import *  # noqa: F403
from asyncio.queues import *  # noqa: F403
from asyncio.runners import *  # noqa: F403
from asyncio.taskgroups import *  # noqa: F403
from asyncio.tasks import *  # noqa: F403
from asyncio.timeouts import *  # noqa: F403

DefaultEventLoopPolicy = events.BaseDefaultEventLoopPolicy
"""Pyodide derives its own policy from this."""
