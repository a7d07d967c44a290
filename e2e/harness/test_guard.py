"""The guard trips on each kind of fault, and does so without being asked."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from harness.hosting import serving


@pytest.fixture(scope="module")
def site_url():
    with serving({"index.html": b'<link rel="icon" href="data:,">'}) as url:
        yield url


def test_a_console_error_trips_it(page, site_url, guard):
    page.goto(site_url)
    page.evaluate("console.error('oh no')")
    with pytest.raises(AssertionError, match="console error: oh no"):
        guard.check()


def test_an_uncaught_exception_trips_it(page, site_url, guard):
    page.goto(site_url)
    page.add_script_tag(content="throw new Error('oh no')")
    with pytest.raises(AssertionError, match="page error: oh no"):
        guard.check()


def test_a_request_to_another_origin_trips_it(page, site_url, guard):
    page.goto(site_url)
    with serving({"index.html": b""}) as elsewhere:
        page.evaluate("url => fetch(url, {mode: 'no-cors'}).then(() => {})", elsewhere)
    with pytest.raises(AssertionError, match=f"request to another origin: {elsewhere}"):
        guard.check()


def test_it_fails_a_test_that_never_mentions_it(tmp_path):
    e2e = Path(__file__).parent.parent
    (tmp_path / "conftest.py").write_text((e2e / "conftest.py").read_text())
    (tmp_path / "test_careless.py").write_text(
        "import pytest\n"
        "@pytest.fixture\n"
        "def site_url(): return 'about:blank'\n"
        "def test_careless(page): page.evaluate('console.error(6 * 7)')\n"
    )
    folders = [e2e, e2e.parent / "src", e2e.parent / "scripts"]
    run = subprocess.run(
        [sys.executable, "-m", "pytest", f"--basetemp={tmp_path / 'temp'}"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, folders))},
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == pytest.ExitCode.TESTS_FAILED
    assert "console error: 42" in run.stdout
