"""The built site starts: quietly, under any path, and with IndexedDB denied."""

from force_cli.site.sources import read_folder, under
from harness import Board
from harness.hosting import serving

DENY_INDEXED_DB = """Object.defineProperty(window, "indexedDB", {
    configurable: true,
    get() { throw new DOMException("denied", "SecurityError"); },
})"""
COUNT_STACK_SWITCHERS = """{
    const {promising} = WebAssembly;
    window.switchers = 0;
    WebAssembly.promising = wasm => (switchers++, promising(wasm));
}"""


def test_start_up_is_quiet_switches_no_stacks_and_fetches_each_file_once(fresh_board, site_folder):
    board = fresh_board
    warnings, responses = [], []
    board.page.on("console", lambda line: line.type == "warning" and warnings.append(line.text))
    board.page.on("response", lambda response: responses.append(response))
    board.page.add_init_script(COUNT_STACK_SWITCHERS)
    # Playwright itself warns when it blocks a service worker.
    board.page.add_init_script("delete Navigator.prototype.serviceWorker")
    board.open()
    assert board.page.evaluate("switchers") == 0
    assert warnings == []
    assert {response.status for response in responses} == {200}
    fetched = [response.url.removeprefix(board.site_url) for response in responses]
    runtime = [name for name in fetched if name.startswith(("pyodide/", "pyscript/"))]
    assert sorted(runtime) == sorted(read_folder(site_folder, "py*/*"))
    assert board.page.evaluate("indexedDB instanceof IDBFactory")


def test_it_starts_under_a_sub_path_with_indexed_db_denied(new_context, site_folder, guard):
    # A service worker would still be fetching when this test stops its server.
    page = new_context().new_page()
    page.add_init_script(DENY_INDEXED_DB)
    with serving(under("games/force", read_folder(site_folder))) as url:
        guard.allow(url)
        assert Board(page, f"{url}games/force/index.html").open().phase == "pegs"


def test_the_board_is_drawn_before_any_script_runs(new_context, site_url):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(site_url)
    assert page.locator("[data-hole]").count() == 60
    assert page.locator("[data-ready]").count() == 0
    assert page.locator(".notice [lang]").all_inner_texts() == [
        "FORCE needs JavaScript to run.",
        "FORCE a besoin de JavaScript pour fonctionner.",
    ]


LATE_LOADERS = """
import codecs, traceback
for name in "cp1252 utf-16 utf-32 utf-8-sig latin-1 ascii".split():
    assert "force".encode(name).decode(name) == "force"
try:
    codecs.lokup
except AttributeError:
    print(traceback.format_exc())
"""


def test_what_python_loads_late_is_there_for_a_plain_load_of_pyodide(page, site_url):
    blank = "<link rel=icon href=data:,>"
    page.route(site_url, lambda route: route.fulfill(body=blank, content_type="text/html"))
    page.goto(site_url)
    printed = page.evaluate(
        """async ([site, code]) => {
            const {loadPyodide} = await import(`${site}pyodide/loader.js`), lines = [];
            (await loadPyodide({stdout: line => lines.push(line)})).runPython(code);
            return lines.join();
        }""",
        [site_url, LATE_LOADERS],
    )
    assert "Did you mean: 'lookup'?" in printed
