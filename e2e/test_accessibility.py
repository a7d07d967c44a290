"""Every screen under axe-core in both themes, and enlarged; forced colours; reduced motion."""

import pytest
from playwright.sync_api import expect

from harness import Panel
from harness.axe import COLOUR_RULES, violations
from harness.board import START_TIMEOUT_MS
from harness.fit import MISFITS, misfits, small_text
from harness.games import ONE_FREED, PLAYING
from harness.screens import ON_THEIR_OWN, SCREENS, leave

CRAMPED = (20, (390, 844)), (24, (1366, 768)), (24, (360, 640)), (16, (320, 256))
"""The browser's font size, and the screen. The last is 1280 × 1024 at four times the zoom."""


def misfits_on_a_scrolling_page(board):
    """The usual check, with the screen taken to be as tall as the page can be scrolled."""
    return board.page.locator("#game").evaluate(
        f"""root => {{
            scrollTo(0, 1e6);
            const innerHeight = Math.ceil(window.innerHeight + scrollY);
            scrollTo(0, 0);
            return ({MISFITS})(root);
        }}"""
    )


@pytest.mark.parametrize("screen", SCREENS)
def test_a_screen_meets_wcag_and_loses_nothing_when_enlarged(request, browser_name, screen):
    fixture = request.getfixturevalue
    board = fixture("fresh_board").open() if screen in ON_THEIR_OWN else fixture("board")
    panel = Panel(board)
    board.page.emulate_media(reduced_motion="reduce")  # Only resting places count.
    board.resize(360, 640)
    SCREENS[screen](board)
    has_board = not board.page.locator("[data-place], [data-home]").count()
    if has_board:
        expect(board.target("d5")).to_have_attribute("role", "button")
    faults = violations(board.page) + small_text(board.page)
    board.page.emulate_media(color_scheme="dark")
    faults += violations(board.page, COLOUR_RULES)

    for font_size, size in CRAMPED:
        board.set_font_size(font_size)
        board.resize(*size)
        expect(board.page.locator("html")).to_have_css("font-size", f"{font_size}px")
        board.next_frame()
        if panel.sheet.count():
            # Behind the sheet, the page is meant to scroll at these sizes.
            found = [fault for fault in misfits(board, "#sheet") if fault != "the page scrolls"]
        else:
            found = misfits_on_a_scrolling_page(board)
        faults += [f"{size} at {font_size} px: {fault}" for fault in found + small_text(board.page)]
    if has_board and not panel.sheet.count():
        assert board.target("d5").bounding_box()["width"] >= 24
    leave(board)
    assert faults == []


def test_the_audit_notices_a_fault(board):
    board.show(PLAYING)
    board.restyle("#moves button { color: #222 !important; background: #111 !important }")
    expect(board.page.locator("#moves button")).to_be_visible()
    assert any(fault.startswith("color-contrast") for fault in violations(board.page))


def test_the_example_post_its_posters_and_its_running_embeds(page, site_url):
    def in_both_themes(frame):
        page.emulate_media(color_scheme="light")
        found = violations(frame) + small_text(frame)
        page.emulate_media(color_scheme="dark")
        return found + violations(frame, COLOUR_RULES)

    page.set_viewport_size({"width": 360, "height": 800})
    page.goto(f"{site_url}example-post.html")
    faults = violations(page)
    frames = page.locator("iframe").element_handles()
    assert len(frames) == 4
    for element in frames:
        element.scroll_into_view_if_needed()
        frame = element.content_frame()
        frame.wait_for_selector("svg")
        faults += in_both_themes(frame)
        if frame.locator("#run").count():
            frame.locator("#run").press("Enter")
            frame.wait_for_selector("[data-hole][role]", timeout=START_TIMEOUT_MS)
            faults += in_both_themes(frame)
    assert faults == []


def test_forced_colours_still_tell_whose_turn_it_is_and_what_is_chosen(board, panel):
    def look(element):
        return element.evaluate("element => getComputedStyle(element).borderStyle")

    board.show(PLAYING)
    board.page.emulate_media(forced_colors="active")
    assert look(panel.seat(1)) != look(panel.seat(2))
    panel.open_sheet("new-game")
    panel.sheet.get_by_text("More options").click()
    short, long = panel.sheet.locator("[name='length'] + span").all()
    assert look(short) != look(long)


def test_reduced_motion_keeps_the_headline_and_moves_nothing(board):
    board.page.emulate_media(reduced_motion="reduce")
    board.show(ONE_FREED.up_to(len(ONE_FREED.actions) - 1))
    # One script, so that a slow machine cannot miss the headline.
    opacity, changing = board.page.evaluate(
        """holes => {
            for (const hole of holes) document.querySelector(`[data-hole=${hole}]`)
                .dispatchEvent(new MouseEvent("click", {bubbles: true}));
            const frames = document.getAnimations().flatMap(each => each.effect.getKeyframes());
            return [getComputedStyle(document.querySelector("#headline span")).opacity,
                frames.flatMap(Object.keys)];
        }""",
        str(ONE_FREED.actions[-1]).split("-"),
    )
    assert opacity == "1"
    assert not {"scale", "translate"} & set(changing)
