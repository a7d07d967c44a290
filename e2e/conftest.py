"""Fixtures for the browser tests. Every browser context that a test opens is guarded."""

import pytest

from chromium import find_chromium
from force_cli.site.sources import read_folder
from harness import Board, Guard, Mouse, Touch
from harness.hosting import build_once, serving

# Left alone, Chromium calls home at every start.
QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {**browser_type_launch_args, "executable_path": find_chromium(), "args": QUIET_FLAGS}


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, worker_id):
    own_folder = tmp_path_factory.getbasetemp()
    # Under xdist, each worker's folder lies in one that belongs to the whole run.
    return build_once(own_folder if worker_id == "master" else own_folder.parent)


@pytest.fixture(scope="session")
def site_url(site_folder):
    with serving(read_folder(site_folder)) as url:
        yield url


@pytest.fixture
def guard(site_url):
    return Guard(site_url)


@pytest.fixture
def new_context(new_context, guard):
    """pytest-playwright's own factory, from which `context` and `page` come too."""

    def new_guarded_context(**options):
        context = new_context(**options)
        guard.watch(context)
        return context

    yield new_guarded_context
    guard.check()


@pytest.fixture
def board(page, site_url):
    """Not yet loaded: call `board.open()`."""
    return Board(page, site_url)


@pytest.fixture
def mouse(board):
    return Mouse(board)


@pytest.fixture
def touch(board):
    return Touch(board)


@pytest.fixture(params=["mouse", "touch"])
def pointer(request, board):
    """Runs the test twice: once by mouse, once by touch."""
    return {"mouse": Mouse, "touch": Touch}[request.param](board)
