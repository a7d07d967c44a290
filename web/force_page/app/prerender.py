"""What the build writes into the site, for before Python is up. Only the build runs this."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from force_core.language import Language
from force_page import language
from force_page.dialogs import rules
from force_page.screens.home import view as home
from force_page.screens.home.demonstration import demonstration_html
from force_page.ui.header import header_html
from force_page.ui.sheet import close_button


def early_home(languages: Mapping[str, Language]) -> str:
    """Home and the rules, as templates in every language."""
    return _in_each_language(languages, "div", lambda: "".join(_templates()))


def demonstration(languages: Mapping[str, Language]) -> str:
    """It holds every language, so that a change of language does not put it out of step."""
    others = ",".join(f'html:not([lang="{code}"]) #demo [lang="{code}"]' for code in languages)
    markup = demonstration_html(partial(_in_each_language, languages, "span"))
    return f"<style>{others}{{display:none}}</style>{markup}"


def figures() -> dict[str, str]:
    """The rules' illustrations, by file name."""
    return rules.figures()


def _templates() -> Iterator[str]:
    parts = [
        ("home", "header nav", header_html()),
        ("home", "#tagline", home.tagline_html()),
        *((first, "#choices", home.choices_html(first)) for first in home.PrimaryChoice),
        *((first, "#home-tap", home.board_tap_html(first)) for first in home.PrimaryChoice),
        ("rules", "#sheet-title", rules.rules_title()),
        ("rules", "#sheet-close", close_button()),
        ("rules", "#sheet-body", rules.rules_html()),
    ]
    for part, place, markup in parts:
        yield f'<template data-part="{part}" data-into="{place}">{markup}</template>'


def _in_each_language(languages: Mapping[str, Language], tag: str, write: Callable[[], str]) -> str:
    written, before = "", language.in_use()
    for code, each in languages.items():
        language.use(each)
        written += f'<{tag} lang="{code}">{write()}</{tag}>'
    language.use(before)
    return written
