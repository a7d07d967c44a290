"""Tangles on the page: trying one, keeping its stars, sharing it, and making one."""

from dataclasses import replace

import pytest

from fake_browser.tab import store_of
from force_core import Game, Study, write_study
from force_core.engine.search_task import finish
from force_core.engine.setup.shortest import shortest_route
from force_core.rules.board import hole_name
from force_core.rules.junior import JUNIOR
from force_core.setups import junior_setup
from force_core.tangles import Tangle, best_band, daily
from force_page.board.gestures.draft import Draft
from force_page.screens.puzzles.tangles.progress import listed_links
from force_page.store.backup import entries_of, restore_entries
from force_page.store.tangles import TangleResult

LINK = listed_links()[0]
TANGLE = Tangle.read(LINK)
POOR_BAND = finish(shortest_route(TANGLE.game.position))
PEGS_ONLY = junior_setup(0).up_to(JUNIOR.pegs)


def result(tab):
    return store_of(tab.storage).tangle_results.of(LINK)


def test_the_best_band_earns_three_stars_that_a_poorer_one_does_not_take_away(open_tab):
    tab = open_tab(LINK)
    assert tab.title.startswith(f"Put {TANGLE.best} pegs in ")
    tab.play(POOR_BAND)
    assert f"The best band gets {TANGLE.best}." in tab.detail
    assert result(tab).stars == TANGLE.stars(TANGLE.count(POOR_BAND)) < 3
    tab.press("clear-band")
    assert tab.draft is None
    tab.play(TANGLE.solution)
    assert tab.title.strip() == "3 stars out of 3"
    assert len(tab.all(".prompt .arriving .earned")) == 3
    assert tab.page.celebration.is_running
    tab.play(POOR_BAND)
    tab.reload()
    assert "Your best: 3 stars out of 3." in tab.detail


def test_a_band_laid_by_taps_is_counted_at_once_and_earns_stars_on_done(open_tab):
    tab, (start, contacts, end) = open_tab(LINK), TANGLE.solution
    tab.tap(start, end, hole_name(contacts[0].peg))
    count, owner = TANGLE.count(tab.draft.route), 3 - TANGLE.game.position.turn
    assert tab.text(f"[data-to-clear='{owner}']") == str(count)
    assert result(tab) == TangleResult()
    tab.press("lay-band")
    assert tab.detail.startswith(f"{count} peg")
    assert result(tab).stars == TANGLE.stars(count)


def test_the_computer_gives_no_help_with_the_band(open_tab):
    tab = open_tab(LINK)
    assert not tab.buttons("lay-for-me")
    tab.tap(POOR_BAND.start)
    assert tab.title.startswith("Put ")
    assert not tab.buttons("lay-band")
    assert not tab.buttons("hint")
    assert tab.game == TANGLE.game


def test_an_illegal_band_is_refused_and_earns_nothing(open_tab):
    tab = open_tab(LINK)
    tab.play(TANGLE.solution._replace(end=TANGLE.solution.start))
    assert tab.refusal
    assert result(tab) == TangleResult()


def test_the_answer_asks_first_and_ends_the_earning_of_stars(open_tab):
    tab = open_tab(LINK)
    tab.press("ask-tangle-answer")
    tab.dismiss_sheet()
    assert result(tab) == TangleResult()
    tab.press("ask-tangle-answer")
    tab.press("show-tangle-answer")
    assert TANGLE.count(tab.draft.route) == TANGLE.best
    tab.reload()
    tab.play(TANGLE.solution)
    assert "seen the answer" in tab.title
    assert result(tab) == TangleResult(0, has_seen_answer=True)


def test_every_listed_answer_can_be_shown_as_a_draft():
    for tangle in map(Tangle.read, listed_links()):
        draft = Draft.from_route(tangle.game.position, tangle.solution)
        assert tangle.count(draft.route) == tangle.best


def test_a_backup_joins_the_stars_of_one_device_and_the_answer_seen_on_another(open_tab):
    solver, looker = open_tab(LINK), open_tab(LINK)
    solver.play(TANGLE.solution)
    looker.press("ask-tangle-answer")
    looker.press("show-tangle-answer")
    restore_entries(looker.page.store, entries_of(solver.page.store))
    assert result(looker) == TangleResult(3, has_seen_answer=True)


@pytest.mark.parametrize("damage", ["", "[9, false]", "{}", "3"])
def test_a_damaged_result_gives_way_to_a_new_one(open_tab, damage):
    tab = open_tab(LINK)
    tab.page.store.entries.write(f"setting:tangle:{LINK}", damage)
    tab.play(TANGLE.solution)
    assert result(tab).stars == 3


def test_puzzles_shows_the_stars_and_leads_on(tab):
    tab.visit("puzzles")
    tab.press("open-tangle", LINK)
    tab.play(TANGLE.solution)
    tab.press("next-tangle")
    assert tab.history.fragment() == listed_links()[1]
    tab.from_menu("puzzles")
    assert f"3 stars out of {3 * len(listed_links())}" in tab.text("#tangles summary")


def test_the_daily_result_has_the_stars_and_the_link_and_nothing_else(tab):
    link = daily(tab.clock.today()).link
    tab.visit("puzzles")
    tab.press("daily-tangle")
    tab.play(Tangle.read(link).solution)
    tab.press("share-tangle-result")
    heading, stars, url = tab.sharing.clipboard.splitlines()
    assert heading.startswith("FORCE tangle, ")
    assert stars == "★★★"
    assert url == tab.history.page_url() + link


def test_share_gives_the_tangle_without_the_players_band(open_tab):
    tab = open_tab(LINK)
    tab.play(TANGLE.solution)
    assert tab.share().endswith(LINK)
    tab.from_menu("share")
    tab.press("embed")
    snippet = tab.document.field("snippet").value
    assert f"embed.html?lang=en{LINK}" in snippet
    assert "Solve the tangle" in snippet
    tab.press("export")
    record = tab.document.field("record").value
    assert f"tangle {TANGLE.best}" in record
    assert str(TANGLE.solution) not in record


def test_an_embed_plays_it_and_stores_nothing(open_tab):
    tab = open_tab(LINK, embed="play")
    tab.play(TANGLE.solution)
    assert len(tab.all(".prompt .earned")) == 3
    assert not tab.buttons("next-tangle")
    assert result(tab) == TangleResult()


def test_a_link_pasted_among_words_opens_it(tab):
    tab.paste(f"FORCE tangle, 4 October 2024\n★★☆\nhttps://example.org/force/{LINK}")
    assert tab.history.fragment() == LINK


def test_a_damaged_link_is_refused(open_tab):
    tab = open_tab(PEGS_ONLY)
    tab.follow(LINK[:-2])
    assert tab.refusal
    assert tab.game == PEGS_ONLY


def test_a_record_opens_as_a_tangle_once_its_number_is_proved(tab):
    tab.paste(write_study(replace(Study.of(TANGLE.game), tangle=TANGLE.best)))
    tab.wait()
    assert Tangle.read(tab.history.fragment()).game == TANGLE.game


def test_a_record_with_a_wrong_number_is_put_right(tab):
    tab.paste(write_study(replace(Study.of(TANGLE.game), tangle=TANGLE.best - 1)))
    tab.wait()
    assert f"number, {TANGLE.best - 1}, is wrong" in tab.detail
    assert f"puts {TANGLE.best} pegs" in tab.detail


def test_a_game_before_a_band_makes_a_tangle_with_the_chosen_elastic(open_tab):
    tab = open_tab(PEGS_ONLY)
    tab.from_menu("make-tangle")
    length = tab.game.position.next_band_limit - 1
    tab.press("shorten-elastic")
    tab.reload()
    tab.press("prove-tangle")
    tab.workers.report_progress(4)
    assert tab.detail == "Looking for a band that gets 4 pegs…"
    tab.press("cancel-tangle-proof")
    assert not tab.workers.requests
    tab.press("prove-tangle")
    tab.wait()
    made = Tangle.read("#" + tab.share().partition("#")[2])
    assert made.game.position.next_band_limit == length
    assert made.best == finish(best_band(made.game.position))[1]
    tab.press("try-tangle")
    tab.play(made.solution)
    assert len(tab.all(".prompt .earned")) == 3


def test_changing_the_elastic_drops_the_proof(open_tab):
    tab = open_tab(PEGS_ONLY)
    tab.from_menu("make-tangle")
    tab.press("prove-tangle")
    tab.wait()
    tab.press("lengthen-elastic")
    assert not tab.buttons("try-tangle")
    assert "#g" in tab.share()


@pytest.mark.parametrize("bands", [1, 2, 3])
def test_the_elastic_can_be_as_short_as_the_laid_bands_allow(open_tab, bands):
    game = junior_setup(0).up_to(JUNIOR.pegs + bands)
    tab = open_tab(game)
    tab.from_menu("make-tangle")
    while tab.buttons("shorten-elastic"):
        tab.press("shorten-elastic")
        assert not tab.refusal
    assert tab.game.actions == game.actions


def test_the_editor_makes_a_tangle_of_pegs_alone(open_tab):
    tab = open_tab(Game())
    tab.from_menu("compose")
    tab.tap("c3", "f4", "d6")
    tab.from_menu("make-tangle")
    assert tab.refusal == "Put in at least 1 more peg."
    tab.tap("e2")
    tab.from_menu("make-tangle")
    assert sorted(map(hole_name, tab.game.position.pegs)) == ["c3", "d6", "e2", "f4"]
    tab.press("leave-tangle-proof")
    assert tab.title == "Position editor"


def test_the_editor_makes_no_tangle_once_every_band_is_laid(open_tab):
    tab = open_tab(junior_setup(0))
    tab.from_menu("compose")
    tab.from_menu("make-tangle")
    assert tab.refusal.startswith("A tangle needs a band still to lay.")
