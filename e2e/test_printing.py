"""The rules as a sheet to hand out."""

import re

import pytest
from playwright.sync_api import expect

from force_core.drawing.theme import Theme


@pytest.mark.parametrize("theme", Theme)
def test_the_rules_print_whole_on_two_light_pages(board, panel, theme):
    page = board.page
    page.evaluate("theme => document.documentElement.dataset.theme = theme", theme.value)
    panel.open_sheet("rules")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 2
    page.emulate_media(media="print")
    expect(page.locator("#game")).to_be_hidden()
    expect(panel.sheet.locator("li").last).to_be_visible()
    ink = "getComputedStyle(document.documentElement).getPropertyValue('--text')"
    assert page.evaluate(ink) == Theme.LIGHT.colour("text")
    page.emulate_media(media="null")
    page.evaluate("delete document.documentElement.dataset.theme")
