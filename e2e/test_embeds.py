"""Embeds, in a post that a second origin serves. A start of Python is dear, so tests are long."""

import re
from contextlib import ExitStack
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from force_cli.catalogues import languages
from force_core import Game, Move, read_link, read_record, write_link
from force_core.drawing.snippet import Kind, snippet, words_for
from force_core.rules.board import hole_name
from force_core.rules.variant import CLASSIC
from harness import Board, Pixel, Touch
from harness.board import POSITION, START_TIMEOUT_MS
from harness.fit import MISFITS
from harness.games import LAYING, PLAYING, WON, ZIGZAG, ZIGZAG_STROKE, after
from harness.hosting import serving

HOSTILE = "</script><img src=x onerror=alert(1)>\"'&amp;</iframe>é"
HOSTILE_NAMES = "<img onerror=x>", "'\"></svg><i>&lt;"
TANGLED = read_record("""force 1
pegs g6 d8 e4 e8 h6 c3 f3 g3 f7 d3 b8 b1
band 7 d8+ d3+ e4+1 g6+ e4+ f3+ g3- 18
band 5 e8+ e4- d3- e4+ g6- h6+ g6+ e4+ g3- 20
band 25 c3+ g6- f7+ e4- g6- 16
band 27 c3+ d3+ e4- g6- f3- d3+ c3- f7- 10
moves h6-g8 d8-c4 c3-d1 e4-b4
""")
DENY_STORAGE = """
for (const [owner, name] of [[window, "localStorage"], [window, "sessionStorage"],
        [window, "indexedDB"], [window, "caches"], [navigator, "serviceWorker"]])
    Object.defineProperty(owner, name, {
        configurable: true,
        get() { throw new DOMException("denied", "SecurityError"); },
    })"""
DRAWN_PEGS = """pins => pins.map(pin => pin.getAttribute("transform").match(/[0-9]+/g))
    .map(([x, y]) => "abcdefgh"[x / 100 - 1] + (9 - y / 100)).sort()"""
CUT_OFF = """() => [...document.querySelectorAll("h1, h2, b, a, svg")].filter(element => {
    const box = element.getBoundingClientRect();
    return box.left < 0 || box.top < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight
        || element.scrollWidth > element.clientWidth + 1;
}).map(element => element.tagName)"""
SCROLL_ENDS = """() => new Promise(done => {
    let last, still = 0;
    const look = () => {
        still = scrollY == last ? still + 1 : 0;
        last = scrollY;
        still > 8 ? done(scrollY) : requestAnimationFrame(look);
    };
    look();
})"""
CORS = {"access-control-allow-origin": "*"}
PHONE = {"viewport": {"width": 320, "height": 700}, "has_touch": True}


class EmbeddedBoard(Board):
    """The board in a post's first frame, measured in the post's own pixels."""

    def __init__(self, page):
        super().__init__(page, "")
        self.frame = page.locator("iframe").first.element_handle().content_frame()

    def activate(self):
        self.frame.locator("#run").click()
        self.frame.wait_for_selector("[data-ready]", timeout=START_TIMEOUT_MS)
        return self

    def shows(self, game):
        position = game.position
        pegs, routes = map(hole_name, position.pegs), (str(b.route) for b in position.bands)
        wanted = [position.phase.value, sorted(pegs), sorted(routes)]
        self.frame.wait_for_function(f"wanted => `${{({POSITION})()}}` == wanted", arg=wanted)

    def press(self, name):
        self.frame.get_by_role("button", name=name, exact=True).click()

    def misfits(self):
        return self.frame.locator("#game").evaluate(MISFITS)

    def _centres(self, *selectors):
        boxes = (self.frame.locator(selector).bounding_box() for selector in selectors)
        return [Pixel(b["x"] + b["width"] / 2, b["y"] + b["height"] / 2) for b in boxes]


@pytest.fixture
def post(guard):
    """Opens a post without scripts that holds this HTML, on an origin of its own."""
    with ExitStack() as servers:

        def show(context, html, head=""):
            text = (
                '<!doctype html><meta name="viewport" content="width=device-width">'
                f'<link rel="icon" href="data:,">{head}<body style="margin:0 16px">'
                f'<input autofocus>{html}<div style="height:3000px"></div>'
            )
            url = servers.enter_context(serving({"index.html": text.encode()}))
            guard.allow(url)
            page = context.new_page()
            page.goto(url)
            return page

        yield show


@pytest.fixture
def unguarded(browser):
    """For posts in which the browser rightly logs what it has blocked."""
    context = browser.new_context(**PHONE)
    yield context
    context.close()


def pegs_drawn(frame):
    return frame.locator("g:has(> [fill='var(--pin)'])").evaluate_all(DRAWN_PEGS)


def pegs_of(game):
    return sorted(map(hole_name, game.position.pegs))


def full_game(frame):
    return frame.get_by_role("link", name="Full game").last.get_attribute("href")


def scrolled_by(page, gesture):
    page.evaluate("scrollTo(0, 0)")
    page.evaluate(SCROLL_ENDS)
    gesture()
    distance = page.evaluate(SCROLL_ENDS)
    page.evaluate("scrollTo(0, 0)")
    page.evaluate(SCROLL_ENDS)
    return distance


def assert_scrolling_passes(board, touch, hole):
    page = board.page

    def swipe():
        touch.drag(hole, board.hole(hole).shifted(0, -120), steps=6)
        page.wait_for_function("scrollY > 0")

    def wheel():
        page.mouse.move(*board.hole(hole))
        page.mouse.wheel(0, 120)
        page.wait_for_function("scrollY > 0")

    assert scrolled_by(page, wheel) > 0
    assert scrolled_by(page, swipe) > 0


def test_six_embeds_are_light_and_each_shows_its_position(new_context, post, site_url):
    games = [TANGLED.up_to(count) for count in range(15, 21)]
    snippets = [snippet(g, site_url, k, "W" * 30) for g, k in zip(games, [*Kind] * 2, strict=True)]
    context, responses = new_context(**PHONE), []
    context.on("response", lambda response: responses.append(response))
    page = post(context, "".join(snippets))
    for element, game in zip(page.locator("iframe").element_handles(), games, strict=True):
        element.scroll_into_view_if_needed()
        assert pegs_drawn(element.content_frame()) == pegs_of(game)
        assert element.content_frame().evaluate(CUT_OFF) == []
    assert [response.url for response in responses] == [page.url]
    assert len(responses[0].body()) < 200_000
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    expect(page.locator("input")).to_be_focused()


@pytest.mark.thorough
def test_a_playable_embed_on_a_small_phone_with_storage_denied(new_context, post, site_url):
    game, context = PLAYING.named(*HOSTILE_NAMES), new_context(**PHONE)
    context.add_init_script(DENY_STORAGE)
    page = post(context, snippet(game, site_url, title=HOSTILE))
    board = EmbeddedBoard(page)
    frame, touch = board.frame, Touch(board)
    expect(frame.locator("h1")).to_have_text(HOSTILE)
    expect(frame.locator("bdi")).to_have_text(list(HOSTILE_NAMES))
    assert frame.locator("img, script, i").count() == 0
    assert frame.evaluate(CUT_OFF) == []
    assert page.locator("iframe").get_attribute("title") == f"FORCE: {HOSTILE}"
    assert page.locator("body > *").count() == 3

    # The reader goes on typing in the post while the game loads.
    held, steps = [], page.evaluate("history.length")
    page.route("**/*.wasm", lambda route: held.append(route))
    frame.locator("#run").click()
    expect(frame.locator("#poster")).to_be_visible()
    page.locator("input").focus()
    page.unroute("**/*.wasm")  # This lets the held request go.
    frame.wait_for_selector("[data-ready]", timeout=START_TIMEOUT_MS)
    expect(page.locator("input")).to_be_focused()
    expect(frame.locator("#poster")).to_be_hidden()
    assert page.evaluate("history.length") == steps

    board.shows(game)
    expect(frame.locator("h1")).to_have_text(HOSTILE)
    expect(frame.locator(".seat .name")).to_have_text(list(HOSTILE_NAMES))
    assert frame.locator("[onerror]").count() == 0
    assert_scrolling_passes(board, touch, "e3")
    assert_scrolling_passes(board, touch, "c3")  # A peg that Red may not lift.
    assert frame.locator(".refusal").count() == 0

    assert scrolled_by(page, lambda: touch.drag("d5", "d8", "b4", steps=4)) == 0
    board.shows(moved := after(game, "d5-b4"))
    assert read_link(full_game(frame)) == moved
    board.press("Reset")
    board.shows(game)
    touch.tap("d5", "b4")
    board.shows(moved)

    frame.evaluate("fragment => location.hash = fragment", write_link(LAYING))
    board.shows(LAYING)
    assert_scrolling_passes(board, touch, "e3")
    assert scrolled_by(page, lambda: touch.drag(*ZIGZAG_STROKE[::-1])) == 0
    assert board.misfits() == []
    board.press("Done")
    board.shows(after(LAYING, ZIGZAG))
    for shown in Game(), PLAYING, WON:
        frame.evaluate("fragment => location.hash = fragment", write_link(shown))
        board.shows(shown)
        assert board.misfits() == []
    board.press("Rules")
    expect(frame.locator("dialog[open]")).to_contain_text("How to play")


@pytest.mark.thorough
def test_a_replay_steps_through_in_a_post_that_forbids_inline_script(unguarded, post, site_url):
    # The policy allows eval only because Playwright waits by it.
    policy = '<meta http-equiv="Content-Security-Policy" content="script-src \'unsafe-eval\'">'
    page = post(unguarded, snippet(WON, site_url, Kind.REPLAY), policy)
    board = EmbeddedBoard(page).activate()
    board.shows(WON)
    assert board.misfits() == []
    board.press("Start")
    board.shows(start := WON.up_to(CLASSIC.setup_length))
    move, touch = WON.actions[CLASSIC.setup_length], Touch(board)
    assert isinstance(move, Move)
    touch.tap(*map(hole_name, move))
    assert_scrolling_passes(board, touch, hole_name(move.source))
    board.shows(start)
    board.press("Next")
    board.shows(WON.up_to(CLASSIC.setup_length + 1))
    expect(board.frame.locator("#prompt")).to_contain_text(f"Move 1 of 14: {move}.")
    board.press("Back")
    board.shows(start)
    board.press("End")
    board.shows(WON)


def test_a_diagram_stays_still_where_the_blog_strips_its_poster(context, post, site_url):
    page = post(context, re.sub(' srcdoc="[^"]*"', "", snippet(PLAYING, site_url, Kind.DIAGRAM)))
    board = EmbeddedBoard(page)
    board.frame.wait_for_selector("[data-ready]", timeout=START_TIMEOUT_MS)
    expect(page.locator("input")).to_be_focused()
    for hole in "d5", "b4":
        page.mouse.click(*board.hole(hole))
    board.frame.locator("#full-game").press("ArrowLeft")
    board.shows(PLAYING)
    assert board.misfits() == []
    board.frame.evaluate("location.hash = location.hash.slice(0, -3)")
    expect(board.frame.locator("#prompt .refusal")).to_contain_text("link")
    assert board.misfits() == []


def sandboxed(site_url, permissions):
    return snippet(PLAYING, site_url).replace("<iframe", f'<iframe sandbox="{permissions}"')


def test_a_sandbox_without_scripts_shows_the_position_and_a_link(unguarded, post, site_url):
    page = post(unguarded, sandboxed(site_url, "allow-popups"))
    frame = EmbeddedBoard(page).frame
    assert pegs_drawn(frame) == pegs_of(PLAYING)
    expect(frame.locator("#run")).to_be_hidden()
    with page.expect_popup() as opened:
        page.mouse.click(160, 200)
    assert opened.value.url == f"{site_url}index.html?lang=en{write_link(PLAYING)}"


def test_a_sandbox_that_blocks_the_runtime_keeps_the_position_and_a_link(unguarded, post, site_url):
    page = post(unguarded, sandboxed(site_url, "allow-scripts"))
    frame = EmbeddedBoard(page).frame
    frame.locator("#run").click()
    frame.wait_for_selector("html[data-boot='failed']", timeout=START_TIMEOUT_MS)
    poster = frame.locator("#poster")
    expect(poster).to_be_visible()
    poster.evaluate("image => image.decode()")
    assert unquote(poster.get_attribute("src")).count('fill="var(--pin)"') >= 12
    assert full_game(frame) == f"{site_url}index.html?lang=en{write_link(PLAYING)}"
    assert board_is_uncovered(frame)
    assert frame.locator("#game").evaluate(MISFITS) == []


@pytest.mark.thorough
def test_a_sandbox_that_allows_scripts_plays_given_a_cors_header(unguarded, post, site_url):
    def with_header(route):
        response = route.fetch()
        route.fulfill(response=response, headers=response.headers | CORS)

    unguarded.route(f"{site_url}**", with_header)
    board = EmbeddedBoard(post(unguarded, sandboxed(site_url, "allow-scripts"))).activate()
    for hole in "d5", "b4":
        board.page.mouse.click(*board.hole(hole))
    board.shows(after(PLAYING, "d5-b4"))


def board_is_uncovered(frame):
    return frame.locator("#poster").evaluate("""image => {
        const {x, y, width, height} = image.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) == image;
    }""")


def test_a_hostile_picture_in_the_frames_name_never_runs(unguarded, post, site_url):
    link = write_link(PLAYING)
    name = f"{link} <svg xmlns='http://www.w3.org/2000/svg' onload='top.postMessage(ran=1)'/>"
    html = f'<iframe sandbox="allow-scripts" name="{name}" src="{site_url}embed.html{link}">'
    frame = EmbeddedBoard(post(unguarded, f"{html}</iframe>")).frame
    frame.locator("#poster").evaluate("image => image.decode()")
    assert frame.evaluate("typeof ran") == "undefined"
    assert frame.locator("svg[onload]").count() == 0


def test_the_dialog_gives_the_commands_snippet_with_a_preview(board, panel):
    game, page = WON.named(*HOSTILE_NAMES), board.page
    board.show(game)
    panel.open_sheet("embed")
    field, preview = page.locator("[name=snippet]"), page.frame_locator("#embed-preview iframe")
    assert field.input_value() == snippet(game, board.site_url)
    panel.sheet.get_by_label("Title").fill(HOSTILE)
    for label, kind in ("Diagram", Kind.DIAGRAM), ("Replay", Kind.REPLAY):
        panel.sheet.get_by_label(label, exact=True).check()
        assert field.input_value() == snippet(game, board.site_url, kind, HOSTILE)
    expect(preview.locator("h1")).to_have_text(HOSTILE)

    page.context.grant_permissions([])
    panel.sheet.locator("[data-do='copy-embed']").click()
    expect(page.locator("#embed-copied")).to_contain_text("is selected")
    expect(field).to_be_focused()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    panel.sheet.locator("[data-do='copy-embed']").click()
    expect(page.locator("#embed-copied")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == field.input_value()


def test_the_example_post_has_all_three_kinds_and_no_script(page, site_url):
    page.goto(f"{site_url}example-post.html")
    sources = page.locator("iframe").evaluate_all("frames => frames.map(frame => frame.src)")
    assert [re.findall(r"kind=(\w+)", each) for each in sources] == [["diagram"], [], ["replay"]]
    assert all(each.startswith(f"{site_url}embed.html") for each in sources)
    assert page.locator("script").count() == 0
    puzzle = read_link(sources[1]).position
    outcomes = (puzzle.after(move).outcome for move in puzzle.legal_moves)
    assert puzzle.turn == 2
    assert any(outcome and outcome.winner == 2 for outcome in outcomes)


@pytest.mark.parametrize(
    ("language", "locale", "is_old"),
    [("en", "fr-FR", False), ("en", "fr-FR", True), ("fr", "en-GB", False)],
)
def test_an_embed_keeps_its_language(new_context, post, site_url, language, locale, is_old):
    words = words_for(PLAYING, Kind.PLAY, languages()[language])
    html = snippet(PLAYING, site_url, words=words)
    if is_old:
        html = html.replace("?lang=en", "")
    frame = EmbeddedBoard(post(new_context(locale=locale), html)).frame
    frame.locator("#run").click()
    expect(frame.locator("#full-game")).to_have_text(words.full_game)
    assert frame.locator("html").get_attribute("lang") == language


def test_an_embed_fits_a_column_of_248_pixels(new_context, post, site_url):
    context = new_context(viewport={"width": 248 + 32, "height": 700}, locale="fr-FR")
    game = PLAYING.named("Maximilienne-Josèphe", "Wolfgang Amadeus")
    title = "Une très longue partie, avec un piège au dernier coup"
    html = "".join(
        snippet(game, site_url, kind, title, words=words_for(game, kind, languages()["fr"]))
        for kind in Kind
    )
    page = post(context, html)
    for element in page.locator("iframe").element_handles():
        element.scroll_into_view_if_needed()
        assert element.content_frame().evaluate(CUT_OFF) == []
    page.evaluate("scrollTo(0, 0)")
    board = EmbeddedBoard(page).activate()
    for shown in Game(), LAYING, PLAYING, WON:
        board.frame.evaluate("fragment => location.hash = fragment", write_link(shown))
        board.shows(shown)
        assert board.misfits() == []


@pytest.mark.parametrize("path", ["example-post.html", "index.html"])
def test_a_forced_dark_mode_leaves_the_colours_alone(new_context, site_url, path):
    """The poster follows the system into the dark. The page keeps the light theme, if chosen."""
    context = new_context(color_scheme="dark", reduced_motion="reduce")
    context.add_init_script(
        "if (top == self && location.host) localStorage['force:setting:theme'] = 'light'"
    )
    page = context.new_page()
    page.goto(site_url + path)
    part = page.locator("iframe, #wordmark").first
    if path == "index.html":
        page.wait_for_selector("[data-ready]", timeout=START_TIMEOUT_MS)
    box = part.bounding_box() if path == "index.html" else _inside(part)
    before = page.screenshot(clip=box)
    context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.screenshot(clip=box) == before


def _inside(frame):
    """Its box without the corners, through which the post shows."""
    frame.scroll_into_view_if_needed()
    expect(frame.content_frame.locator("h1")).to_be_visible()
    box = frame.bounding_box()
    return box | {"x": box["x"] + 5, "width": box["width"] - 10}
