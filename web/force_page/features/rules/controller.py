"""Showing the rules."""

from force_page.features.rules.view import rules_html, rules_title
from force_page.page import Page
from force_page.state.commands import RULES


def show_rules(page: Page) -> None:
    page.sheet.show(RULES, rules_title(), rules_html())
