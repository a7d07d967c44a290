import pytest

from fake_browser import Tab
from force_core.language import ENGLISH
from force_page import language


@pytest.fixture
def open_tab():
    """Opens a `Tab`, and closes it after the test."""
    tabs = []

    def open_tab(*arguments, **options):
        tabs.append(Tab(*arguments, **options))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.close()
    language.use(ENGLISH)


@pytest.fixture
def tab(open_tab):
    """A first visit."""
    return open_tab()
