"""The live board, seen only through the page's public data attributes."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from playwright.sync_api import CDPSession, Locator, Page

from force_core import Game, write_link
from force_core.rules.board import hole_name

START_TIMEOUT_MS = 60_000
CENTRES = """selectors => selectors.map(selector => {
    const element = document.querySelector(selector);
    if (!element) throw new Error(`nothing matches ${selector}`);
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
})"""
POSITION = """() => {
    const values = name => [...document.querySelectorAll(`[${name}]`)]
        .map(element => element.getAttribute(name)).sort();
    return [values("data-phase").join(), values("data-peg"), values("data-route")];
}"""
# The old fragment is dropped first, since following the same one again would change nothing.
FOLLOW = """fragment => new Promise(done => {
    history.replaceState(null, "", location.pathname);
    addEventListener("popstate", () => done(), {once: true});
    location.href = location.pathname + fragment;
})"""


class Pixel(NamedTuple):
    """A place in the viewport, in CSS pixels."""

    x: float
    y: float

    def shifted(self, dx: float, dy: float) -> "Pixel":
        return Pixel(self.x + dx, self.y + dy)


Spot = str | int | Pixel | tuple[float, float] | Locator
"""A hole ("d4"), a notch (3), a Pixel, a board point (a1 is (1, 1), y is up), or an element."""


class Board:
    def __init__(self, page: Page, site_url: str) -> None:
        self.page = page
        self.site_url = site_url

    def open(self, fragment: str = "") -> "Board":
        """Load the page afresh, and wait until it takes input. The fragment's # is optional."""
        if self.page.url != "about:blank":
            self.page.goto("about:blank")  # A change of fragment alone would not reload.
        self.page.goto(self.site_url + (f"#{fragment.removeprefix('#')}" if fragment else ""))
        self.wait_ready()
        return self

    def reload(self) -> None:
        self.page.reload()
        self.wait_ready()

    def follow(self, fragment: str) -> None:
        """Follow a link without loading the page again."""
        self.page.evaluate(FOLLOW, fragment)

    def go_home(self) -> None:
        self.follow("#")

    def show(self, game: Game) -> None:
        self.follow(write_link(game))

    def settle(self) -> None:
        """Wait for the bands to stop moving, as they do after a move or a link's last move."""
        self.page.wait_for_selector("#board:not(.snapping)")

    def expect(self, game: Game) -> None:
        """Fail unless the board holds the last position of `game`."""
        position = game.position
        pegs = sorted(map(hole_name, position.pegs))
        wanted = position.phase.value, pegs, sorted(str(band.route) for band in position.bands)
        shown = self.page.evaluate(POSITION)
        assert tuple(shown) == wanted, f"the board shows {shown}, not {wanted}"

    def resize(self, width: int, height: int) -> None:
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.wait_for_function(f"innerWidth == {width} && innerHeight == {height}")
        self.next_frame()

    def set_font_size(self, pixels: int) -> None:
        """Change the browser's default font size, as its settings do."""
        self.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})

    def restyle(self, css: str) -> None:
        """Add style rules for the rest of this test."""
        self.page.add_style_tag(content=css).evaluate("style => style.dataset.test = ''")

    @cached_property
    def devtools(self) -> CDPSession:
        return self.page.context.new_cdp_session(self.page)

    def wait_ready(self) -> None:
        """Wait for Python, but give up at once when it fails to start."""
        ready = self.page.locator("[data-ready]")
        for _ in range(START_TIMEOUT_MS // 50):
            if ready.count():
                return
            if errors := self.page.page_errors():
                raise AssertionError(f"the page failed to start: {errors[0]}")
            self.page.wait_for_timeout(50)
        raise AssertionError("the page never became ready")

    def next_frame(self) -> None:
        """Wait until the page has drawn what it was last asked to."""
        self.page.evaluate(
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )

    @property
    def phase(self) -> str | None:
        return self.page.locator("[data-phase]").get_attribute("data-phase")

    @property
    def pegs(self) -> list[str]:
        """The holes that hold a peg, sorted."""
        return sorted(self._values("data-peg"))

    @property
    def routes(self) -> list[str]:
        """The routes of the laid bands, in the page's order."""
        return self._values("data-route")

    def target(self, hole_or_notch: str | int) -> Locator:
        return self.page.locator(_selector(hole_or_notch))

    def hole(self, name: str) -> Pixel:
        return self.pixel(name)

    def notch(self, number: int) -> Pixel:
        return self.pixel(number)

    def point(self, x: float, y: float) -> Pixel:
        return self.pixel((x, y))

    def pixel(self, spot: Spot) -> Pixel:
        return self.pixels([spot])[0]

    def pixels(self, spots: Iterable[Spot]) -> list[Pixel]:
        """Where the spots are now. Measured each time, so right after any scaling or turning."""
        # One question for all, since each trip to the browser costs milliseconds.
        spots = list(spots)
        named = [spot for spot in spots if isinstance(spot, str | int)]
        if any(type(spot) is tuple for spot in spots):  # Only the classic board is sure of these.
            named += "b2", "g2", "b7"
        centres = dict(zip(named, self._centres(*map(_selector, named)), strict=True))

        def locate(spot: Spot) -> Pixel:
            match spot:
                case Pixel():
                    return spot
                case str() | int():
                    return centres[spot]
                case Locator():
                    return _centre_of(spot)
            b2, g2, b7 = centres["b2"], centres["g2"], centres["b7"]
            across, up = (spot[0] - 2) / 5, (spot[1] - 2) / 5
            return b2.shifted(
                across * (g2.x - b2.x) + up * (b7.x - b2.x),
                across * (g2.y - b2.y) + up * (b7.y - b2.y),
            )

        return [locate(spot) for spot in spots]

    def _centres(self, *selectors: str) -> list[Pixel]:
        return [Pixel(x, y) for x, y in self.page.evaluate(CENTRES, list(selectors))]

    def _values(self, attribute: str) -> list[str]:
        values: list[str] = self.page.locator(f"[{attribute}]").evaluate_all(
            "(elements, name) => elements.map(element => element.getAttribute(name))", attribute
        )
        return values


def _selector(target: str | int) -> str:
    return f'[data-{"hole" if isinstance(target, str) else "notch"}="{target}"]'


def _centre_of(element: Locator) -> Pixel:
    box = element.bounding_box()
    assert box is not None, f"{element} is not visible"
    return Pixel(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
