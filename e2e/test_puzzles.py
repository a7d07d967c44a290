"""Puzzles: solved, failed, hinted at, shared and embedded."""

import re
from datetime import datetime

from playwright.sync_api import expect

from force_core.engine.coach.proofs import defence
from force_core.engine.search.solver import winning_moves
from force_core.engine.thought import finish
from force_core.puzzles import Puzzle, links_by_length
from force_core.rules.board import hole_name
from force_page.features.puzzles.progress import LINKS, number_of, of_the_day
from harness import Board, Mouse, Panel
from harness.board import START_TIMEOUT_MS
from harness.fit import misfits

FIRST, SECOND = map(Puzzle.read, LINKS[:2])
IN_TWO = Puzzle.read(links_by_length()[2][0])


def play(pointer, move):
    pointer.tap(*map(hole_name, move))


def miss(puzzle):
    """A move that does not win, and does not end the game either."""
    position = puzzle.game.position
    winning = finish(winning_moves(position, puzzle.length))
    return next(m for m in position.legal_moves if not (m in winning or position.after(m).outcome))


def expect_title(panel, text):
    expect(panel.title).to_contain_text(text, timeout=START_TIMEOUT_MS)


def test_a_puzzle_is_failed_retried_and_solved_against_the_defence(board, panel, mouse):
    board.follow(IN_TWO.link)
    expect_title(panel, "to win in 2 moves")
    play(mouse, miss(IN_TWO))
    expect_title(panel, "That is not it")
    expect(panel.detail).to_contain_text("answers")
    panel.press("retry-puzzle")
    board.expect(IN_TWO.game)

    play(mouse, IN_TWO.solution)
    expect_title(panel, "Good move!")
    game = IN_TWO.game.play(IN_TWO.solution)
    reply, winning = finish(defence(game.position, 1))
    board.expect(game.play(reply))
    board.settle()
    play(mouse, winning)
    expect_title(panel, f"Puzzle {number_of(IN_TWO.link)} solved!")
    assert board.page.url.endswith(IN_TWO.link)
    assert not board.page.evaluate("Object.keys(localStorage).some(key => /:game:/.test(key))")


def test_hints_lead_to_the_solution_and_progress_survives_a_reload(phone):
    panel, mouse = Panel(phone), Mouse(phone)
    panel.press("puzzles")
    assert not misfits(phone, "#sheet")
    panel.choose("open-puzzle")
    phone.expect(FIRST.game)
    assert not misfits(phone)
    panel.press("puzzle-hint")
    expect(phone.page.locator("#board .highlight")).to_have_count(1)
    expect(phone.page.locator("#board .suggestion")).to_have_count(0)
    panel.press("puzzle-hint")
    expect(phone.page.locator("#board .suggestion")).to_have_count(1)
    play(mouse, FIRST.solution)
    panel.press("next-puzzle")
    phone.expect(SECOND.game)

    phone.page.reload()
    phone.wait_ready()
    phone.expect(SECOND.game)
    panel.press("puzzles")
    expect(panel.sheet.locator(".solved")).to_have_attribute("aria-label", "Puzzle 1, solved")
    expect(panel.sheet.locator(".puzzle-grid button")).to_have_count(len(LINKS))


def test_leaving_while_the_computer_thinks_plays_no_stale_answer(board, panel, mouse):
    board.follow(IN_TWO.link)
    play(mouse, IN_TWO.solution)
    board.follow(FIRST.link)
    board.page.wait_for_timeout(1500)  # Longer than the pause before an answer.
    board.expect(FIRST.game)
    expect(panel.refusal).to_have_count(0)


def test_a_damaged_link_is_refused_and_the_puzzle_stays(board, panel):
    board.follow(FIRST.link)
    board.follow(IN_TWO.link[:-3])
    expect(panel.refusal).to_contain_text("cut short or altered")
    board.expect(FIRST.game)


def test_the_day_is_local_and_a_puzzle_is_shared_and_embedded(new_context, site_url):
    clipboard = ["clipboard-read", "clipboard-write"]
    context = new_context(timezone_id="Pacific/Auckland", permissions=clipboard)
    # There, it is already the next day: day 20,000.
    context.clock.set_fixed_time(datetime.fromisoformat("2024-10-03T20:00Z"))
    board = Board(context.new_page(), site_url).open()
    panel, daily = Panel(board), Puzzle.read(of_the_day(20_000))
    panel.press("puzzles")
    panel.sheet.get_by_text("Puzzle of the day").click()
    board.expect(daily.game)

    board.follow(FIRST.link)
    play(Mouse(board), miss(FIRST))
    expect_title(panel, "That is not it")
    panel.open_sheet("share")
    expect(panel.detail).to_contain_text("Link copied")
    assert board.page.evaluate("navigator.clipboard.readText()") == site_url + FIRST.link
    panel.open_sheet("embed")
    snippet = board.page.locator("[name=snippet]").input_value()
    assert "to win in 1 move" in snippet

    board.page.goto(re.search('src="(.*?)"', snippet)[1])
    board.wait_ready()
    assert "embed.html" in board.page.url
    board.expect(FIRST.game)
    play(Mouse(board), FIRST.solution)
    expect_title(panel, "solved!")
    assert board.page.locator("#full-game").get_attribute("href").endswith(FIRST.link)
    assert not board.page.evaluate("Object.keys(localStorage).some(key => /puzzle/.test(key))")
    board.show(IN_TWO.game)
    expect(panel.button("hint")).to_be_visible()
