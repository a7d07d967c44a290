from core.samples import RECORD
from force_core import read_record
from page.saving import set_players

GAME = read_record(RECORD).up_to(16)


def test_a_long_hint_shows_its_progress_until_it_comes(open_tab):
    tab = open_tab(GAME)
    tab.press("hint")
    tab.workers.report_progress(40)
    assert tab.detail == "Still thinking: 40%"
    tab.wait()
    assert "thinking" not in tab.detail


def test_the_computer_shows_its_progress_until_it_is_stopped(open_tab):
    tab = open_tab(GAME)
    set_players(tab, seat1="computer-polaris")
    tab.workers.report_progress(70)
    assert tab.detail == "Still thinking: 70%"
    set_players(tab, seat1="here")
    assert "thinking" not in tab.detail
