"""Putting the page together. What a first look does not need is imported when it is first used."""

from pyscript import document

from force_page.browser.dom import by_id
from force_page.browser.narrating import Narrating
from force_page.browser.page import Page
from force_page.browser.playing import Playing
from force_page.browser.sounding import Sounding
from force_page.browser.translating import Translating


def start() -> None:
    page = Page()
    Translating(page)
    Playing(page)
    Narrating(page)
    Sounding(page)
    page.on_demand("computing.Computing", "answer wake hint place-for-me lay-for-me")
    page.on_demand("reviewing.Reviewing", "review")
    page.on_demand("puzzling.Puzzling", "puzzles open-puzzle")
    page.on_demand("typing_actions.TypingActions", "type-action")
    if document.documentElement.hasAttribute("data-embed"):
        _start_embed(page)
    else:
        _start_full_game(page)
    page.redraw()
    by_id("game").setAttribute("data-ready", "")


def _start_full_game(page: Page) -> None:
    from force_page.browser.header import Header
    from force_page.browser.importing import Importing
    from force_page.browser.saving import Saving
    from force_page.friends import watch_for_newcomer

    watch_for_newcomer(page.table, page.settings)
    saving = Saving(page)
    Header(page, saving.keeper)
    Importing(page, saving)
    page.on_demand("learning.Learning", "learn lessons open-lesson", saving)
    page.on_demand("starting.Starting", "home new-game quick-start play-computer")
    page.on_demand("my_games.MyGames", "games", saving)
    page.on_demand("sharing.Sharing", "share export", saving.keeper)
    page.on_demand("embed_sheet.EmbedSheet", "embed")
    saving.restore()


def _start_embed(page: Page) -> None:
    from force_page.browser.embedding import Embedding

    Embedding(page).open_link()
