"""Putting the page together. This is the only package that knows every feature."""

from force_page.app.common import CommonFeatures
from force_page.page import Page
from force_page.platform import Platform


def start(platform: Platform) -> Page:
    page = Page(platform)
    embed_kind = page.document.find("html").get("data-embed")
    common = CommonFeatures(page, is_embedded=embed_kind is not None)
    if embed_kind is None:
        from force_page.app.full_page import FullPage

        FullPage(page, common).start()
    else:
        from force_page.app.embed_page import start_embed

        start_embed(page, common, embed_kind)
    page.document.find("#game").set("data-ready", "")
    return page
