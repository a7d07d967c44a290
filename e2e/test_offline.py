"""Offline use and updates. "Offline" here means that the server has stopped listening.

Most tests put the real service worker on a tiny site, since starting Python takes seconds.
"""

import json
import threading
from collections import Counter

import pytest
from playwright.sync_api import Error, expect

from force_cli.site.offline import WORKER, with_offline_support
from force_cli.site.preview import PICTURE
from force_cli.site.server import SiteHandler, SiteServer
from force_cli.site.sources import read_folder, under
from force_core import write_link
from harness import Board, Mouse, Panel
from harness.games import PLAYING, after
from harness.rewriting import minified, with_counter, with_crlf

PATIENCE_MS = 60_000
FETCH = "name => fetch(name).then(response => response.text())"
ASK_A_WORKER = """() => new Promise((resolve, reject) => {
    window.helper ??= new Worker("helper.js", {type: "module"});
    helper.onmessage = event => resolve(event.data);
    helper.onerror = reject;
    helper.postMessage("");
})"""
STORED = """async () => {
    const cache = await caches.open(`force ${new URL("./", location).pathname} files`);
    return (await cache.keys()).map(request => new URL(request.url).pathname);
}"""
TAMPER = """async ([name, content]) => {
    const cache = await caches.open("force / files");
    const [key] = await cache.keys(name, {ignoreSearch: true});
    await (content ? cache.put(key, new Response(content)) : cache.delete(key));
}"""
INSTALL = """async () => {
    let worker;
    while (!worker) { // A request may be merged with one that is just ending.
        const registration = await navigator.serviceWorker.register("service-worker.js", {
            updateViaCache: "none",
        });
        if (!registration.installing) await registration.update().catch(() => {});
        worker = registration.installing;
    }
    while (!["activated", "redundant"].includes(worker.state))
        await new Promise(done => worker.addEventListener("statechange", done));
    return worker.state;
}"""
TAKE_UP_AGAIN = "document.dispatchEvent(new Event('visibilitychange'))"


def tiny_site(version, ready=True):
    page = f'<head><link rel="icon" href="data:,"><title>{version}</title></head>'
    helper = f"onmessage = async () => postMessage(['{version}', await ({FETCH})('lazy.txt')])"
    return with_offline_support(
        {
            "index.html": f"{page}<body {'data-ready' * ready}>".encode(),
            "embed.html": f"{page}<body>embedded".encode(),
            "helper.js": helper.encode(),
            "lazy.txt": version.encode(),
            f"only-{version}.txt": version.encode(),
            "runtime.wasm": b"the same in every version",
        }
    )


class Handler(SiteHandler):
    """Like many hosts, it redirects index.html to the folder, and no folder to its slash."""

    def do_GET(self):  # noqa: N802
        path = self.path.partition("?")[0]
        self.server.requests[path] += 1
        if path.endswith("/index.html"):
            self.send_response(301)
            self.send_header("Location", "./")
            self.end_headers()
        else:
            is_folder = f"{path.rstrip('/')}/index.html"[1:] in self.server.files
            self.path = f"{path.rstrip('/')}/index.html" if is_folder else path
            super().do_GET()


class Host(SiteServer):
    def __init__(self):
        super().__init__(0)
        self.RequestHandlerClass = Handler
        self.requests = Counter()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


class Rewritten(dict):
    """Files whose pages are minified and given a counter, afresh at each request."""

    def get(self, name):
        content = super().get(name)
        return with_counter(minified(content)) if content and name.endswith(".html") else content


@pytest.fixture
def browser_context_args(browser_context_args):
    return {**browser_context_args, "service_workers": "allow"}


@pytest.fixture
def host():
    host = Host()
    host.files = tiny_site("one")
    yield host
    host.stop()


@pytest.fixture
def site_url(host):
    return host.url


def wait_for(page, state):
    expect(page.locator("html")).to_have_attribute("data-offline", state, timeout=PATIENCE_MS)


def visit(page, url):
    page.goto(url)
    wait_for(page, "ready")
    return page


def publish(host, files, page):
    host.files = files
    # Repeated, since a look for updates that is already under way may have missed this one.
    updated = f"document.documentElement.dataset.offline == 'update' || !{TAKE_UP_AGAIN}"
    page.wait_for_function(updated, polling=1000, timeout=PATIENCE_MS)


def test_after_one_visit_the_game_installs_and_plays_with_no_server(
    browser_type, browser_type_launch_args, tmp_path, guard, host, site_folder
):
    files = read_folder(site_folder, "**/[!.]*")
    host.files = under("games/force", files)
    url = f"{host.url}games/force/"
    # A real profile: a private window installs nothing, and its HTTP cache takes no large file.
    with browser_type.launch_persistent_context(tmp_path, **browser_type_launch_args) as context:
        guard.watch(context)
        board = Board(context.new_page(), url).open()
        wait_for(board.page, "ready")
        assert board.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        assert {count for path, count in host.requests.items() if "/pyodide/" in path} == {1}
        host.stop()

        board = Board(board.page, f"{url}?lang=en").open(write_link(PLAYING))
        wait_for(board.page, "ready")
        with board.page.expect_worker() as thinker:
            Panel(board).press("hint")
        expect(board.page.locator(".suggestion")).to_be_visible(timeout=PATIENCE_MS)
        assert thinker.value.evaluate("fetch('force.zip').then(response => response.ok)")
        Mouse(board).drag("d5", "b4")
        board.expect(after(PLAYING, "d5-b4"))
        del files[WORKER], files[PICTURE]
        sizes = board.page.evaluate(
            "names => Promise.all(names.map(async n => (await (await fetch(n)).blob()).size))",
            list(files),
        )
        assert sizes == [len(content) for content in files.values()]
        guard.check()


def test_every_way_of_writing_a_page_opens_offline(page, host):
    visit(page, host.url)
    host.stop()
    for address in ["", "?lang=fr", "index.html", "index.html?lang=fr#game"]:
        assert visit(page, host.url + address).title() == "one"
    for address in ["embed.html?kind=replay", "embed?kind=replay"]:
        page.goto(host.url + address)
        assert page.inner_text("body") == "embedded"


def test_it_waits_for_the_game_and_then_announces_itself(page, host):
    host.files = tiny_site("one", ready=False)
    page.goto(host.url)
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert host.requests[f"/{WORKER}"] == 0
    announced = page.evaluate("""() => new Promise(done => {
        addEventListener("force:offline", () => done(document.documentElement.dataset.offline));
        document.body.dataset.ready = "";
    })""")
    assert announced == "ready"
    assert sorted(page.evaluate(STORED)) == sorted(f"/{n}" for n in host.files if n != WORKER)


def test_a_first_visit_that_lacks_a_file_is_not_ready_until_it_has_it(page, host):
    whole = tiny_site("one", ready=False)
    host.files = whole | {"lazy.txt": b"Log in to use this network"}
    page.goto(host.url)
    page.evaluate("document.body.dataset.ready = ''")
    assert page.evaluate(INSTALL) == "redundant"
    assert page.locator("html").get_attribute("data-offline") is None
    host.files = whole
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_for(page, "ready")


@pytest.mark.parametrize("content", [None, "damaged"])
def test_an_evicted_or_damaged_file_is_repaired_at_the_next_visit(page, host, content):
    visit(page, host.url).evaluate(TAMPER, ["lazy.txt", content])
    visit(page, host.url)
    host.stop()
    assert page.evaluate(FETCH, "lazy.txt") == "one"


def test_an_eviction_that_cannot_be_repaired_withdraws_the_claim(page, host):
    visit(page, host.url)
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate(TAMPER, ["lazy.txt", None])
    page.evaluate(TAKE_UP_AGAIN)
    expect(page.locator("html[data-offline]")).to_have_count(0, timeout=PATIENCE_MS)
    page.reload()
    assert page.title() == "one"


def test_after_an_eviction_a_newer_site_is_taken_whole(page, host):
    visit(page, host.url).evaluate(TAMPER, ["lazy.txt", None])
    host.files = tiny_site("two")
    visit(page, host.url)
    assert page.evaluate(ASK_A_WORKER) == ["two", "two"]


def test_an_update_leaves_open_tabs_on_their_version_and_comes_with_a_reload(page, context, host):
    first_visit = visit(page, host.url)
    second = visit(context.new_page(), host.url)
    assert second.evaluate(ASK_A_WORKER) == ["one", "one"]
    first_visit.evaluate("window.game = 'in progress'")
    host.requests.clear()
    publish(host, tiny_site("two"), second)
    wait_for(first_visit, "update")
    assert host.requests["/runtime.wasm"] == 0
    host.stop()

    assert visit(context.new_page(), host.url).evaluate(ASK_A_WORKER) == ["two", "two"]
    devtools = context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")  # As a browser does when one is idle.
    for tab in first_visit, second:
        assert tab.evaluate(ASK_A_WORKER) == ["one", "one"]
        assert tab.evaluate(FETCH, "only-one.txt") == "one"
    assert first_visit.evaluate("game") == "in progress"


def test_a_lone_tab_that_is_only_reloaded_gets_the_update_and_drops_the_old_files(page, host):
    visit(page, host.url)
    host.files = tiny_site("two")
    page.reload()
    # The first visit's own look for updates may have been slow enough to find this one.
    wait_for(page, "update" if page.title() == "one" else "ready")
    host.stop()
    page.reload()
    wait_for(page, "ready")
    assert page.title() == "two"
    assert sorted(page.evaluate(STORED)) == sorted(f"/{n}" for n in host.files if n != WORKER)


@pytest.mark.parametrize("fault", ["missing", "stale"])
def test_half_an_update_changes_nothing(page, host, fault):
    visit(page, host.url)
    broken = tiny_site("two") | {"lazy.txt": b"one"}
    if fault == "missing":
        del broken["lazy.txt"]
    host.files = broken
    assert page.evaluate(INSTALL) == "redundant"
    host.stop()
    assert visit(page, host.url).title() == "one"
    assert page.evaluate(ASK_A_WORKER) == ["one", "one"]


def test_a_first_visit_overtaken_by_an_update_is_never_given_the_newer_files(page, host, guard):
    host.files = tiny_site("one", ready=False)
    page.goto(host.url)
    host.files = tiny_site("two")
    page.evaluate("document.body.dataset.ready = ''")
    page.wait_for_function("navigator.serviceWorker.controller")
    assert page.evaluate(FETCH, "runtime.wasm") == "the same in every version"
    with pytest.raises(Error, match="Failed to fetch"):
        page.evaluate(FETCH, "lazy.txt")
    with pytest.raises(AssertionError, match=r"lazy\.txt"):
        guard.check()


def test_other_apps_and_other_copies_on_the_origin_are_left_alone(page, context, host):
    neighbours = under("beta", tiny_site("beta")) | {"blog.txt": b"a post"}
    host.files = tiny_site("one") | neighbours
    visit(page, host.url)
    page.evaluate("caches.open('force').then(cache => cache.put('notes', new Response('mine')))")
    visit(context.new_page(), f"{host.url}beta/").close()
    publish(host, tiny_site("two") | neighbours, page)
    assert visit(page, host.url).evaluate(FETCH, "blog.txt") == "a post"
    host.stop()
    assert page.evaluate("caches.match('notes').then(response => response.text())") == "mine"
    assert visit(page, f"{host.url}beta/").evaluate(ASK_A_WORKER) == ["beta", "beta"]


@pytest.mark.parametrize(
    "script",
    [
        "",
        "delete Navigator.prototype.serviceWorker",
        "Object.defineProperty(navigator, 'serviceWorker', {get() { throw new Error('no') }})",
    ],
    ids=["blocked", "missing", "denied"],
)
def test_without_service_workers_it_claims_nothing_and_is_quiet(browser, guard, host, script):
    context = browser.new_context(service_workers="allow" if script else "block")
    guard.watch(context)
    page = context.new_page()
    page.add_init_script(script)
    page.goto(host.url)
    assert page.evaluate(FETCH, "lazy.txt") == "one"
    assert page.locator("html").get_attribute("data-offline") is None
    assert host.requests[f"/{WORKER}"] == 0
    guard.check()
    context.close()


@pytest.mark.parametrize("change", [Rewritten, with_crlf])
def test_a_site_changed_on_its_way_is_kept_and_updated(page, host, change):
    host.files = change(tiny_site("one"))
    visit(page, host.url)
    publish(host, change(tiny_site("two")), page)
    host.stop()
    assert page.evaluate(ASK_A_WORKER) == ["one", "one"]
    assert visit(page, host.url).title() == "two"
    assert page.evaluate(ASK_A_WORKER) == ["two", "two"]


@pytest.mark.parametrize("fault", ["stale", "cut", "another page"])
def test_a_wrong_page_is_never_kept_on_a_host_that_rewrites_pages(page, host, fault):
    visit(page, host.url)
    one, two = tiny_site("one"), tiny_site("two")
    wrong = {
        "stale": {"index.html": one["index.html"]},
        "cut": {"index.html": two["index.html"].partition(b"<body")[0]},
        "another page": {"embed.html": two["index.html"]},
    }
    host.files = Rewritten(two | wrong[fault])
    assert page.evaluate(INSTALL) == "redundant"
    assert visit(page, host.url).title() == "one"


def test_the_game_survives_every_habit_of_hosts_at_once(browser, host, site_folder):
    host.files = Rewritten(under("force", with_crlf(read_folder(site_folder))))
    # Not guarded: the browser asks for files before the address has its slash, and logs each 404.
    with browser.new_context(locale="fr") as context:
        page = context.new_page()
        page.goto(
            f"{host.url}force?from=chat#{write_link(PLAYING).lstrip('#')}", wait_until="commit"
        )
        wait_for(page, "ready")
        assert page.url.startswith(f"{host.url}force/?from=chat")
        host.stop()
        page.reload()
        wait_for(page, "ready")
        Board(page, host.url).expect(PLAYING)
        description = page.locator("meta[name=description]").get_attribute("content")
        manifest = context.new_cdp_session(page).send("Page.getAppManifest")["data"]
        assert "élastiques" in description
        assert json.loads(manifest)["description"] == description
