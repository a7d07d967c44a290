"""The address and the spelling of the links that the page gives out."""

from force_cli.site.sources import WEB
from force_core import read_study, write_link, write_study_link
from force_page.state.commands import SEND_LINK
from page.saving import GAME


def test_a_long_link_is_shared_in_pieces_and_opens_the_same_study(open_tab):
    link = write_study_link(read_study((WEB / "example-post" / "game.force").read_bytes()))
    for _ in range(2):
        tab = open_tab(link)
        tab.page.run(SEND_LINK)
        shared = "#" + tab.sharing.clipboard.partition("#")[2]
        assert shared.replace("-", "") == link.replace("-", "")
        assert max(map(len, shared[1:].split("-"))) <= 250
        link = shared


def test_a_site_built_with_a_base_shares_links_to_it(open_tab):
    tab = open_tab(write_link(GAME))
    tab.document.root.set("data-base", "https://example.net/lasting/")
    tab.page.run(SEND_LINK)
    assert tab.sharing.clipboard.startswith(f"https://example.net/lasting/{write_link(GAME)}")
