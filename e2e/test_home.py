"""Home before Python is up, the moment that Python takes over, and the demonstration."""

import pytest
from playwright.sync_api import expect

from force_cli.site.sources import read_folder
from force_core import Game, write_link
from harness import Board, Panel
from harness.board import START_TIMEOUT_MS
from harness.faulty_host import faulty_host
from harness.fit import SCREENS, misfits
from harness.games import PLAYING

PLACES = """() => [...document.querySelectorAll("h1, #tagline p, #board, #game button")]
    .filter(part => part.checkVisibility({visibilityProperty: true}))
    .map(part => [part.textContent, part.getBoundingClientRect().toJSON()])"""
PLAY_STATES = """() => [...new Set(
    document.getElementById("demo").getAnimations({subtree: true}).map(each => each.playState))]"""
CAPTIONS_AT = """seconds => {
    for (const animation of document.getAnimations()) animation.currentTime = seconds * 1000;
    return [...document.querySelectorAll("#demo p")].map(p => p.innerText).filter(Boolean);
}"""


@pytest.fixture
def host(site_folder):
    """Python does not arrive until `released` is set."""
    with faulty_host(read_folder(site_folder)) as host:
        host.held = "pyodide/pyodide.asm.wasm"
        yield host


@pytest.fixture
def page(browser):
    """Not guarded, since leaving a page cuts its downloads short."""
    context = browser.new_context(viewport={"width": 360, "height": 640}, service_workers="block")
    context.set_default_timeout(START_TIMEOUT_MS)
    yield context.new_page()
    context.close()


def load(page, url):
    page.goto(url, wait_until="commit")
    page.locator("progress").wait_for()
    page.evaluate("document.fonts.load('1em Jost')")


def let_python_in(page, host):
    host.released.set()
    page.locator("html[data-boot=ready]").wait_for()


def test_a_choice_can_be_changed_and_is_kept_under_the_open_rules(page, host):
    load(page, host.url)
    page.get_by_role("button", name="Puzzles").click()
    page.get_by_role("button", name="Settings").press("Enter")
    expect(page.locator("#game [aria-pressed=true]")).to_have_text("Settings")
    expect(page.locator("#prompt")).to_contain_text("Settings")
    page.get_by_role("button", name="How to play").click()
    page.get_by_role("button", name="Close").click()
    expect(page.locator("#sheet")).to_be_hidden()
    page.get_by_role("button", name="How to play").click()
    page.locator("#sheet summary").last.click()

    let_python_in(page, host)
    expect(page.locator("#sheet details[open]")).to_be_visible()
    page.get_by_role("button", name="Close").click()
    expect(page.locator("#sheet")).to_be_hidden()
    expect(page.locator("#game")).to_have_attribute("data-place", "settings")
    assert page.evaluate(PLAY_STATES) == []


def test_nothing_moves_when_python_takes_over_or_a_tap_starts_the_first_lesson(page, host):
    load(page, host.url)
    page.locator("[data-do=learn]").focus()
    places, board = page.evaluate(PLACES), page.locator("#board").bounding_box()
    assert page.locator("#demo").bounding_box() == board
    let_python_in(page, host)
    assert page.evaluate(PLACES) == places
    expect(page.locator("[data-do=learn]")).to_be_focused()

    home = Board(page, host.url)
    page.mouse.click(*home.hole("d2"))  # Under a caption.
    expect(page.locator("#prompt h2")).to_contain_text("1/30")
    assert page.locator("#board").bounding_box() == board

    home.show(Game())
    page.locator("[data-hole=d2]").click()
    Panel(home).open_sheet("home")
    page.locator("#choices [data-do=continue]").wait_for()
    host.released.clear()
    page.reload(wait_until="commit")
    page.get_by_role("button", name="Your unfinished game").click()
    let_python_in(page, host)
    page.locator("[data-peg=d2]").wait_for(state="attached")


def test_home_is_not_shown_on_the_way_to_anything_else(page, host):
    def is_home_at(address, before=""):
        load(page, host.url)
        page.evaluate(before)
        if address is None:
            page.reload(wait_until="commit")
            page.locator("progress").wait_for()
        else:
            page.goto("about:blank")
            load(page, host.url + address)
        return [page.locator(part).is_visible() for part in ("#demo", "#choices")] != [False] * 2

    assert is_home_at("")
    assert not is_home_at(write_link(PLAYING))
    assert not is_home_at("embed.html")
    assert not is_home_at(
        None, """history.replaceState('{"screen": "game:k", "detail": ""}', "")"""
    )
    save = "localStorage['force:setting:last-game'] = 'k'; localStorage['force:game:k'] = '{}'"
    assert not is_home_at("", save)


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1024, 768)])
def test_the_five_places_are_named_in_words(board, size):
    board.resize(*size)
    board.go_home()
    for name in "Play", "Learn", "Puzzles", "My games", "Settings":
        expect(board.page.locator("#choices").get_by_text(name, exact=True)).to_be_visible()
    assert misfits(board) == []


def test_the_demonstration_plays_pauses_and_keeps_still_on_request(page, host):
    load(page, host.url)
    assert page.evaluate(PLAY_STATES) == ["running"]
    page.evaluate("document.querySelector('progress').value = 1")  # As when Python starts.
    assert page.evaluate(PLAY_STATES) == ["paused"]
    let_python_in(page, host)
    assert page.evaluate(PLAY_STATES) == ["running"]
    page.get_by_role("checkbox", name="Pause the demonstration").press("Space")
    assert page.evaluate(PLAY_STATES) == ["paused"]
    assert page.evaluate(CAPTIONS_AT, 0) == ["Pegs hold Red’s two bands."]
    assert page.evaluate(CAPTIONS_AT, 16) == ["Both bands are free: Red wins!"]
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(PLAY_STATES) == []
    assert page.evaluate(CAPTIONS_AT, 0) == ["Drag a peg to the same symbol."]


@pytest.mark.parametrize("locale", ["en", "fr"])
def test_all_six_choices_fit_every_screen_while_loading(browser, host, locale):
    with browser.new_context(locale=locale, service_workers="block") as context:
        page = context.new_page()
        page.add_init_script(
            """history.replaceState('{"screen":"home","detail":"continue"}', "")"""
        )
        load(page, host.url)
        expect(page.locator("#choices button")).to_have_count(6)
        page.locator("[data-do=settings]").click()
        faults = {}
        for width, height in {(360, 512), *SCREENS}:
            page.set_viewport_size({"width": width, "height": height})
            faults[width, height] = misfits(Board(page, host.url))
        assert {size: found for size, found in faults.items() if found} == {}
