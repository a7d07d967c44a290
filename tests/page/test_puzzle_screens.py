"""Puzzles: solved, failed, hinted at, shared and embedded."""

import re

from fake_browser.tab import SITE
from force_core.engine.coach.proofs import defence
from force_core.engine.search.solver import winning_moves
from force_core.engine.search_task import finish
from force_core.puzzles import Puzzle, links_by_length
from force_page.screens.puzzles.progress import LINKS, number_of

FIRST, SECOND = map(Puzzle.read, LINKS[:2])
IN_TWO = Puzzle.read(links_by_length()[2][0])


def play(tab, move):
    tab.play(move)
    tab.wait()


def miss(puzzle):
    """A move that does not win, and does not end the game either."""
    position = puzzle.game.position
    winning = finish(winning_moves(position, puzzle.length))
    return next(m for m in position.legal_moves if not (m in winning or position.after(m).outcome))


def test_a_puzzle_is_failed_retried_and_solved_against_the_defence(open_tab):
    tab = open_tab(IN_TWO.link)
    assert "to win in 2 moves" in tab.title
    play(tab, miss(IN_TWO))
    assert "That is not it" in tab.title
    assert "answers" in tab.detail
    tab.press("retry-puzzle")
    assert tab.game == IN_TWO.game

    play(tab, IN_TWO.solution)
    assert "Good move!" in tab.title
    game = IN_TWO.game.play(IN_TWO.solution)
    reply, winning = finish(defence(game.position, 1))
    assert tab.game == game.play(reply)
    play(tab, winning)
    assert f"Puzzle {number_of(IN_TWO.link)} solved!" in tab.title
    assert (tab.history.fragment(), tab.saves) == (IN_TWO.link, {})


def test_hints_lead_to_the_solution_and_progress_survives_a_reload(tab):
    tab.visit("puzzles")
    tab.press("open-puzzle")
    assert tab.game == FIRST.game
    tab.press("hint")
    pegs = {move.source for move in tab.game.position.legal_moves}
    rings = 1 if len(pegs) > 1 else 2
    assert (len(tab.all("#board .highlight")), len(tab.all("#board .suggestion"))) == (rings, 0)
    tab.press("hint")
    assert len(tab.all("#board .suggestion")) == 1
    play(tab, FIRST.solution)
    tab.press("next-puzzle")
    assert tab.game == SECOND.game

    tab.reload()
    assert tab.game == SECOND.game
    tab.press("puzzles")
    assert [node.get("aria-label") for node in tab.all("#place-body .solved")] == [
        "Puzzle 1, solved"
    ]
    assert len(tab.all(".puzzle-grid [data-do=open-puzzle]")) == len(LINKS)


def test_leaving_while_the_computer_thinks_plays_no_stale_answer(open_tab):
    tab = open_tab(IN_TWO.link)
    tab.play(IN_TWO.solution)
    tab.follow(FIRST.link)
    tab.wait()
    assert (tab.game, tab.refusal) == (FIRST.game, "")


def test_a_damaged_link_is_refused_and_the_puzzle_stays(open_tab):
    tab = open_tab(FIRST.link)
    tab.follow(IN_TWO.link[:-3])
    assert "cut short or altered" in tab.refusal
    assert tab.game == FIRST.game


def test_a_puzzle_is_shared_and_embedded_from_its_beginning(open_tab):
    tab = open_tab(FIRST.link)
    play(tab, miss(FIRST))
    assert tab.share() == SITE + FIRST.link
    tab.from_menu("share")
    tab.press("embed")
    snippet = tab.document.field("snippet").value
    assert "to win in 1 move" in snippet
    source = re.search('src="(.*?)"', snippet)[1]
    assert source.startswith(f"{SITE}embed.html")

    embed = open_tab(source, embed="play")
    assert embed.game == FIRST.game
    play(embed, FIRST.solution)
    assert "solved!" in embed.title
    assert embed.all("#full-game")[0].get("href").endswith(FIRST.link)
    assert not embed.storage
    embed.follow(IN_TWO.game)
    assert embed.buttons("hint")
