"""Embeds, in a post that a second origin serves. A start of Python is dear, so tests are long."""

import re
from contextlib import ExitStack
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from force_cli.catalogues import languages
from force_cli.site.sources import WEB
from force_core import (
    Game,
    Move,
    Note,
    Study,
    parse_action,
    read_link,
    read_record,
    read_study,
    write_link,
)
from force_core.drawing.bands import centre_line
from force_core.drawing.snippet import Kind, snippet, words_for
from force_core.rules.board import hole_name
from force_core.rules.race import pegs_to_clear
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
THIRTY_MOVES = read_record("""force 1
pegs f3 f4 f5 d5 c5 g5 h5 f6 a5 f7 f8 b5
band 2 f8- d5- c5- f6- g5- f3- 24
band 8 f8+ f7+ f6+ f5+ f4+ f3- f4- f5- d5+1 c5+ b5+ c5+ 22
band 29 a5- b5- c5- b5+ c5+ d5+ c5+ b5+ c5- d5- c5- d5- f5+1 9
band 25 d5+ f7+ f6+ g5+ f5+ d5+ f5- g5- 16
moves f6-e3 c5-d2 f7-c2 d5-e4 f3-c4 a5-b2 f8-d3 e3-d1 b5-e6 d2-b8 c2-f1 g5-b4 c4-c6 e6-c7 e4-c2
f5-c4 f4-b3 c2-e4 d3-b5 c4-e1 b2-g7 c7-d3 d1-b7 c6-h4 e4-c8 b5-a2 g7-c4 b3-g6 f1-h2 b8-e7
""")
DENY_STORAGE = """
for (const [owner, name] of [[window, "localStorage"], [window, "sessionStorage"],
        [window, "indexedDB"], [window, "caches"], [navigator, "serviceWorker"]])
    Object.defineProperty(owner, name, {
        configurable: true,
        get() { throw new DOMException("denied", "SecurityError"); },
    })"""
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
EVERY_STEP = """() => {
    const all = name => [...document.querySelectorAll(`[data-${name}]`)];
    const next = document.querySelector("[data-step=next]"), steps = [];
    for (;; next.click()) {
        steps.push({
            pegs: all("peg").map(peg => peg.dataset.peg).sort(),
            toClear: all("to-clear").map(count => count.textContent),
            covered: document.querySelector(".covered").getAttribute("d"),
            bands: Object.fromEntries(all("route").map(band =>
                [band.dataset.route, band.querySelector("path").getAttribute("d")])),
        });
        if (next.ariaDisabled == "true") return steps;
    }
}"""
CORS = {"access-control-allow-origin": "*"}
PHONE = {"viewport": {"width": 320, "height": 700}, "has_touch": True}


class EmbeddedBoard(Board):
    """The board in one of a post's frames, measured in the post's own pixels."""

    def __init__(self, page, index=0):
        super().__init__(page, "")
        self.frame = page.locator("iframe").nth(index).element_handle().content_frame()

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
    dots = re.findall(r"M(\d) (\d)", frame.locator("#pins").get_attribute("d"))
    return sorted(hole_name((int(x), 9 - int(y))) for x, y in dots)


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
    kinds = [Kind.PLAY, Kind.DIAGRAM] * 3
    snippets = [snippet(g, site_url, k, "W" * 30) for g, k in zip(games, kinds, strict=True)]
    context, responses = new_context(**PHONE), []
    context.on("response", lambda response: responses.append(response))
    page = post(context, "".join(snippets))
    for element, game in zip(page.locator("iframe").element_handles(), games, strict=True):
        element.scroll_into_view_if_needed()
        assert pegs_drawn(element.content_frame()) == pegs_of(game)
        assert element.content_frame().evaluate(CUT_OFF) == []
    assert [response.url for response in responses] == [page.url]
    assert len(responses[0].body()) < 100_000
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    expect(page.locator("input")).to_be_focused()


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


def test_a_replay_steps_through_in_a_post_that_forbids_inline_script(unguarded, post, site_url):
    # The policy allows eval only because Playwright waits by it.
    policy = '<meta http-equiv="Content-Security-Policy" content="script-src \'unsafe-eval\'">'
    page = post(unguarded, snippet(WON, site_url, Kind.REPLAY), policy)
    board = EmbeddedBoard(page).activate()
    board.shows(start := WON.up_to(CLASSIC.setup_length))
    assert board.misfits() == []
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
    assert board.misfits() == []
    board.press("Start")
    board.shows(start)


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
    picture = unquote(poster.get_attribute("src"))
    assert re.search('id="pins" d="(M. .h0){12}"', picture)
    assert "color-scheme" in picture
    assert full_game(frame) == f"{site_url}index.html?lang=en{write_link(PLAYING)}"
    assert board_is_uncovered(frame)
    assert frame.locator("#game").evaluate(MISFITS) == []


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
    panel.share("embed")
    expect(page.locator("#embed-preview iframe")).to_be_in_viewport()
    field, preview = page.locator("[name=snippet]"), page.frame_locator("#embed-preview iframe")
    assert field.input_value() == snippet(game, board.site_url, Kind.REPLAY)
    panel.sheet.get_by_label("Title").fill(HOSTILE)
    for label, kind in ("Diagram", Kind.DIAGRAM), ("Playable", Kind.PLAY):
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


def numbers_in(path):
    return [float(number) for number in re.findall(r"-?[\d.]+", path)]


def test_a_replay_of_thirty_moves_is_light_true_and_needs_no_python(new_context, post, site_url):
    game = THIRTY_MOVES.named(*HOSTILE_NAMES)
    study = Study.of(game)
    line = study.end_of_line(())
    study = study.with_note(line[:1], Note(f"a|b {HOSTILE}", "!?", (line[1],), (line[0].source,)))
    side = study.game_to(line[:1])
    side = side.play(next(move for move in side.position.legal_moves if move != line[1]))
    context, responses = new_context(**PHONE), []
    context.on("response", lambda response: responses.append(response))
    page = post(context, snippet(study.with_line(side), site_url, Kind.REPLAY))
    board = EmbeddedBoard(page)
    frame = board.frame
    frame.wait_for_selector("[data-ready]")
    expect(page.locator("input")).to_be_focused()

    for position, drawn in zip(game.positions[16:], frame.evaluate(EVERY_STEP), strict=True):
        assert drawn["pegs"] == sorted(map(hole_name, position.pegs))
        assert drawn["toClear"] == [str(pegs_to_clear(position, player)) for player in (1, 2)]
        assert drawn["covered"].count("M") == len(position.covered)
        for band in position.bands:
            true = numbers_in(centre_line(band.shape))
            assert numbers_in(drawn["bands"][str(band.route)]) == pytest.approx(true, abs=0.11)
    board.shows(game)
    assert sum(len(response.body()) for response in responses) < 100_000
    assert [response.url for response in responses] == [page.url, f"{site_url}replay.js"]

    frame.locator("[data-step='start']").tap()
    page.touchscreen.tap(*board.hole("g5"))
    board.shows(game.up_to(17))
    expect(frame.locator("[aria-current] + p")).to_have_text(f"a|b {HOSTILE}")
    expect(frame.locator("output")).to_contain_text(f"1. {line[0]}. Interesting move. a|b")
    expect(frame.locator("[role='img']")).to_have_attribute("aria-label", re.compile("Arrow from"))
    assert frame.locator("img, i").count() == 0
    assert frame.locator(".note").count() == 1
    assert frame.evaluate(CUT_OFF) == []
    frame.get_by_role("button", name="Play the moves").tap()
    board.shows(game.up_to(18))
    page.keyboard.press("ArrowDown")
    board.shows(side)
    assert (
        frame.locator("#play-on").get_attribute("href").count(f"at={line[0]}.{side.actions[-1]}#")
    )


def test_a_reader_plays_on_from_a_variation_and_comes_back(page, site_url):
    study = read_study((WEB / "example-post" / "game.force").read_bytes())
    side = study.game_to((*study.end_of_line(())[:4], parse_action("e7-g1")))
    page.goto(f"{site_url}example-post.html")
    board = EmbeddedBoard(page, 1)
    page.locator("iframe").nth(1).scroll_into_view_if_needed()
    board.press("5. e7-g1!")
    board.frame.locator("#play-on").click()
    board.frame.wait_for_selector("#game[data-ready]", timeout=START_TIMEOUT_MS)
    board.shows(side)
    # The frame is taller than the window, and its fixed layout cannot scroll the post.
    page.locator("iframe").nth(1).evaluate("frame => frame.scrollIntoView()")
    board.press("Back to the replay")
    expect(board.frame.locator("[aria-current]")).to_have_text("5. e7-g1!")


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
        if "kind=replay" in element.get_attribute("src"):
            element.content_frame().wait_for_selector("[data-ready]")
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
