"""The features of embed.html."""

from force_core.drawing.blog.words import Kind
from force_page.app.common import CommonFeatures
from force_page.features.embed.controller import EmbedController
from force_page.page import Page


def start_embed(page: Page, common: CommonFeatures, kind_name: str) -> None:
    kind = Kind(kind_name or Kind.PLAY)
    if kind is not Kind.DIAGRAM:
        common.sound.show_in_header()
    EmbedController(page, kind, lambda link: common.puzzles.open_link(link)).open_link()
