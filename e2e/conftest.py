"""Fixtures for the browser tests. Every browser context that a test opens is guarded."""

import pytest
from playwright.sync_api import expect

from chromium import find_chromium
from force_cli.site.sources import read_folder
from force_core import Game
from harness import Board, Guard, Mouse, Panel, Scene, Touch
from harness.demonstration import keep_demonstration_paused
from harness.hosting import build_once, serving
from harness.lateness import make_late
from harness.shared_page import SharedPage

# Left alone, Chromium calls home at every start.
QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]

# Each new page would have Python's interpreter optimised in the background, which takes a quarter
# of a test's processor time and is thrown away seconds later. The benchmarks leave it on.
NO_OPTIMISER = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"

DISABLED_FEATURES = [
    # Every new window would spend a second preparing the address bar's suggestions.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup"),
    # Chromium reads only the last such list, so Playwright's own has to be repeated.
    *("AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"),
    *("DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades"),
    *("LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PaintHolding", "PreconnectToSearch", "ThirdPartyStoragePartitioning"),
]

expect.set_options(timeout=30_000)  # Speed is for the benchmarks to judge.


def pytest_addoption(parser):
    parser.addoption(
        "--late",
        type=int,
        default=0,
        metavar="MS",
        help="hold back the page's timers and frames, to bring out races",
    )


@pytest.fixture(scope="session")
def browser(browser, pytestconfig):
    if milliseconds := pytestconfig.getoption("late"):
        make_late(browser, milliseconds)
    return browser


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    flags = [*QUIET_FLAGS, NO_OPTIMISER, f"--disable-features={','.join(DISABLED_FEATURES)}"]
    return {**browser_type_launch_args, "executable_path": find_chromium(), "args": flags}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    # Filling the offline cache for each page would only slow the tests that are not about it.
    return {**browser_context_args, "service_workers": "block"}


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
        keep_demonstration_paused(context)
        return context

    yield new_guarded_context
    guard.check()


@pytest.fixture(scope="session")
def shared_page(browser, site_url):
    shared = SharedPage(browser, site_url)
    yield shared
    shared.close()


@pytest.fixture
def board(shared_page):
    """An empty board on the worker's loaded page: call `board.show(game)` for any other."""
    with shared_page.lend() as board:
        board.show(Game())
        yield board


@pytest.fixture
def fresh_board(page, site_url):
    """A page of the test's own, which costs seconds. Not yet loaded: call `open()`."""
    return Board(page, site_url)


@pytest.fixture
def phone(new_context, site_url):
    """A loaded page of the test's own on a small phone, where a page can be zoomed."""
    context = new_context(viewport={"width": 360, "height": 640}, is_mobile=True, has_touch=True)
    return Board(context.new_page(), site_url).open()


@pytest.fixture
def panel(board):
    return Panel(board)


@pytest.fixture
def scene(board):
    return Scene(board)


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
