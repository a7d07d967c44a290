"""The start on hosts and networks that misbehave: progress, plain messages and Retry."""

import gzip
import zlib

import pytest
from playwright.sync_api import expect

from force_cli.site.sources import read_folder, under
from harness import Board
from harness.board import START_TIMEOUT_MS
from harness.demonstration import keep_demonstration_paused
from harness.faulty_host import faulty_host
from harness.fit import misfits
from harness.hosting import serving
from harness.rewriting import with_counter

WASM = "pyodide/pyodide.asm.wasm"
STDLIB = "pyodide/python_stdlib.zip"


@pytest.fixture
def host(site_folder):
    with faulty_host(read_folder(site_folder)) as host:
        yield host


@pytest.fixture
def page(browser):
    """Not guarded, since the browser logs each failure that these tests cause."""
    context = browser.new_context(viewport={"width": 360, "height": 640}, service_workers="block")
    context.set_default_timeout(START_TIMEOUT_MS)
    keep_demonstration_paused(context)
    yield context.new_page()
    context.close()


def expect_failure(page, words):
    expect(page.locator("#prompt")).to_contain_text(words, timeout=START_TIMEOUT_MS)
    expect(page.locator("html")).to_have_attribute("data-boot", "failed")
    assert page.locator("[data-hole]").count() == 60
    assert page.locator("[data-ready]").count() == 0


def expect_ready(page):
    page.locator("html[data-boot=ready] [data-ready]").wait_for()
    expect(page.locator("#prompt")).to_contain_text("Free your two bands")


def test_progress_counts_real_bytes_through_gzip_and_a_stall_mends_itself(page, host):
    host.gzips, host.held = True, WASM
    page.clock.install()
    page.goto(host.url, wait_until="commit")
    sizes = page.locator("#boot-sizes").evaluate("sizes => JSON.parse(sizes.textContent)")
    assert sizes == {name: len(host.files[name]) for name in sizes}
    packed = gzip.compress(host.files[WASM], 1)
    sent = len(zlib.decompressobj(31).decompress(packed[: len(packed) // 2]))
    share = 1 - (sizes[WASM] - sent) / sum(sizes.values())
    page.wait_for_function(
        "share => Math.abs(document.querySelector('progress')?.value - share) < 0.001", arg=share
    )
    expect(page.locator("html")).to_have_attribute("data-boot", "loading")
    place = page.locator("#board").bounding_box()

    while not page.get_by_role("button", name="Retry").count():  # A late byte restarts the wait.
        assert page.evaluate("performance.now()") < 600_000, "the stall was never reported"
        page.clock.fast_forward(21_000)
    expect_failure(page, "stalled")
    assert page.locator("#board").bounding_box() == place

    host.released.set()
    expect_ready(page)  # With .wasm sent as application/octet-stream.
    assert page.locator("#board").bounding_box() == place


def test_a_cut_download_is_reported_and_retry_starts_the_game(page, host):
    host.cut = WASM
    page.goto(host.url)
    expect_failure(page, "did not load")
    assert misfits(Board(page, host.url), "#console") == []
    host.cut = ""
    page.get_by_role("button", name="Retry").click()
    expect_ready(page)


@pytest.mark.parametrize(
    "name", ["boot.js", "force.zip", STDLIB, WASM, "pyodide/pyodide.asm.js", "pyscript/core.js"]
)
def test_a_missing_file_is_reported(page, host, name):
    del host.files[name]
    page.goto(host.url)
    expect_failure(page, "did not load")
    expect(page.get_by_role("button", name="Retry")).to_be_visible()


@pytest.mark.parametrize("fault", ["dropped", "short"])
def test_a_cut_style_sheet_is_reported_and_retry_gets_past_the_cache(page, host, fault):
    whole = host.files["style.css"]
    host.headers = {"Cache-Control": "max-age=600"}
    if fault == "dropped":
        host.cut = "style.css"
    else:
        host.files["style.css"] = whole[:-200]
    page.goto(host.url, wait_until="commit")
    expect(page.get_by_role("alert")).to_contain_text("did not load")
    host.cut, host.files["style.css"] = "", whole
    page.get_by_role("button", name="Retry").click()
    expect(page.locator("#choices")).to_be_visible()


@pytest.mark.parametrize("name", ["index.html", "embed.html"])
def test_an_old_browser_is_told_so_in_its_language(page, host, name):
    page.add_init_script("delete Array.prototype.toSorted")
    page.goto(f"{host.url}{name}?lang=fr", wait_until="commit")
    expect(page.get_by_role("alert")).to_contain_text("trop ancien")
    expect(page.get_by_role("alert")).to_contain_text("Safari 16.4")
    assert page.locator("button, #board").count() == 0
    page.get_by_role("alert").hover()  # It waits for frames, and so fails if nothing is painted.


def test_a_failing_script_of_the_host_is_not_taken_for_a_failed_start(page, host):
    host.files["index.html"], host.held = with_counter(host.files["index.html"]), WASM
    page.add_init_script("""window.counterFails = () => {
        addEventListener("unhandledrejection", () => window.failed = true);
        Promise.reject(new Error("blocked"));
        throw new Error("blocked");
    }""")
    page.goto(host.url, wait_until="commit")
    page.wait_for_function("window.failed")
    assert page.locator("html").get_attribute("data-boot") == "loading"


def test_a_host_that_takes_the_slash_off_a_folder_causes_no_loop(page, host):
    host.files = under("force", host.files) | {"force": host.files["index.html"]}
    host.redirects = {"force/": "/force"}
    page.goto(host.url + "force", wait_until="commit")
    page.locator("html[data-boot=ready]").wait_for()
    assert page.url == host.url + "force/"


def test_a_stall_of_the_boot_script_itself_is_reported(page, host):
    host.held = "boot.js"
    page.clock.install()
    page.goto(host.url, wait_until="commit")
    page.locator("progress").wait_for()
    page.clock.fast_forward(21_000)
    expect_failure(page, "stalled")


@pytest.mark.parametrize(("name", "words"), [(WASM, "could not start"), (STDLIB, "did not load")])
def test_a_page_sent_in_place_of_a_file_is_reported(page, host, name, words):
    host.files[name] = b"<h1>Sign in to this network</h1>"
    page.goto(host.url)
    expect_failure(page, words)


def test_an_error_in_python_is_reported(page, host):
    host.files["force.zip"] = b"PK\5\6" + bytes(18)  # An empty zip.
    page.goto(host.url)
    expect_failure(page, "could not start")


def test_a_file_cached_from_an_earlier_build_is_fetched_again(page, host):
    host.headers = {"Cache-Control": "max-age=600"}
    current, host.files[STDLIB] = host.files[STDLIB], b"an earlier build"
    page.goto(host.url + "icon.svg")
    page.evaluate("name => fetch(name).then(response => response.text())", STDLIB)
    host.files[STDLIB] = current
    page.goto(host.url)
    expect_ready(page)


def test_opened_as_a_file_it_says_what_to_do(page, site_folder):
    page.goto((site_folder / "index.html").as_uri())
    expect_failure(page, "python3 -m http.server")
    assert misfits(Board(page, ""), "#console") == []


@pytest.mark.parametrize("cors", [True, False])
def test_a_sandboxed_frame_starts_or_says_why_not(page, host, cors):
    host.headers = {"Access-Control-Allow-Origin": "*"} if cors else {}
    host.files["post.html"] = b'<iframe sandbox="allow-scripts" src="index.html" height=600>'
    page.goto(host.url + "post.html")
    if cors:
        expect_ready(page.frame_locator("iframe"))
    else:
        expect_failure(page.frame_locator("iframe"), "cannot run here")


IN_A_WORKER = """
import asyncio, gc, sys
sys.path.insert(0, "/force.zip")
import force_core
from pyodide.ffi import can_run_sync

class Loop:
    freed = 0
    def __init__(self):
        self.itself = self
    def __del__(self):
        Loop.freed += 1

for _ in range(150_000):
    Loop()
await asyncio.wait_for(asyncio.sleep(0), 600)
[force_core.__file__, Loop.freed > 140_000, gc.get_threshold()[0], can_run_sync()]
"""
WORKER = b"""async function run(code) {
    const pyodide = await (await import("./pyodide/loader.js")).loadPyodide();
    const game = await (await fetch("force.zip")).arrayBuffer();
    pyodide.FS.writeFile("/force.zip", new Uint8Array(game));
    return (await pyodide.runPythonAsync(code)).toJs();
}
onmessage = async ({data}) => postMessage(await run(data).catch(String));"""
ASK_THE_WORKER = """code => {
    const worker = new Worker("probe.js", {type: "module"});
    worker.onmessage = ({data}) => window.answer = data;
    worker.postMessage(code);
}"""


def test_a_worker_imports_the_game_collects_garbage_and_switches_no_stacks(page, site_folder):
    files = read_folder(site_folder) | {"probe.js": WORKER, "blank.html": b"<!doctype html>"}
    with serving(files) as url:
        page.goto(url + "blank.html")
        page.evaluate(ASK_THE_WORKER, IN_A_WORKER)
        answer = page.wait_for_function("window.answer").json_value()
    assert answer == ["force_core/__init__.py", True, 2000, False]
