"""Home and the rules for before Python is up, written by the page's own views."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from force_cli.catalogues import languages
from force_cli.site.sources import WEB, import_from_web
from force_core.engine.ladder import OPPONENTS
from force_core.language import Language


def early_home() -> str:
    """Templates in every language, and the script that puts one language's in place."""
    templates = _in_each_language("div", lambda: "".join(_templates()))
    script = (WEB / "boot" / "home.js").read_text(encoding="utf-8")
    return f'<div id="early-home" hidden>{templates}</div>\n<script>\n{script}</script>'


def demonstration() -> str:
    """It holds every language, so that a change of language does not put it out of step."""
    film = import_from_web("force_page.features.home.demonstration")
    others = ",".join(f'html:not([lang="{code}"]) #demo [lang="{code}"]' for code in languages())
    markup = film.demonstration_html(lambda words: _in_each_language("span", words))
    return f"<style>{others}{{display:none}}</style>{markup}"


def _templates() -> Iterator[str]:
    home, menu, rules = (
        import_from_web(f"force_page.features.{name}.view") for name in ("home", "menu", "rules")
    )
    known = {home.Lead.LEARN: OPPONENTS[0]}  # Only a newcomer's opponent is known in advance.
    parts = [
        ("home", "header nav", menu.header_html()),
        ("home", "#tagline", home.tagline_html()),
        ("home", "#home-ladder", home.ladder_button_html()),
        *((lead, "#choices", home.choices_html(lead, known.get(lead))) for lead in home.Lead),
        ("rules", "#sheet-title", rules.rules_title()),
        ("rules", "#sheet-close", import_from_web("force_page.ui.sheet").close_button()),
        ("rules", "#sheet-body", rules.rules_html()),
    ]
    for part, place, markup in parts:
        yield f'<template data-part="{part}" data-into="{place}">{markup}</template>'


def _in_each_language(tag: str, write: Callable[[], str]) -> str:
    written = ""
    for code, language in languages().items():
        with _speaking(language):
            written += f'<{tag} lang="{code}">{write()}</{tag}>'
    return written


@contextmanager
def _speaking(language: Language) -> Iterator[None]:
    speech = import_from_web("force_page.language")
    before = speech.in_use()
    speech.use(language)
    try:
        yield
    finally:
        speech.use(before)
