"""What the page asks of somebody who answers a link."""

import pytest
from force_page.friends import Friends
from force_page.guide import Post
from force_page.table import Table
from force_page.view.console import actions_html
from force_page.view.prompts import prompt

from core.samples import vectors
from force_core import read_record, write_link

GAME = read_record(vectors("games")[0]["record"])


def replying(count):
    """A table that has received `count` actions, and answered with the next."""
    table = Table()
    table.open(GAME.up_to(count), guide=Friends(Post(reply=count + 1)))
    assert not asks_to_send(table)
    table.play(GAME.actions[count])
    return table


def asks_to_send(table):
    return "Send your move" in actions_html(table)


def test_every_reply_from_the_first_peg_to_the_win_is_to_be_sent():
    assert GAME.position.outcome
    assert all(asks_to_send(replying(count)) for count in range(len(GAME.actions)))


@pytest.mark.parametrize("count", [3, 13, 17])
def test_the_prompt_says_to_send_and_then_to_wait(count):
    table = replying(count)
    assert prompt(table).detail.endswith("Now send your move, or play on here.")
    table.guide.post = table.guide.post._replace(sent=write_link(table.game))
    assert prompt(table).detail.endswith("Open the reply when it comes, or play on here.")
    assert not asks_to_send(table)


def test_a_change_of_mind_has_to_be_sent_again():
    table = replying(17)
    table.guide.post = table.guide.post._replace(sent=write_link(table.game))
    table.undo()
    table.play(next(move for move in table.position.legal_moves if move != GAME.actions[17]))
    assert asks_to_send(table)


def test_playing_on_at_one_board_ends_the_asking_but_one_slip_does_not():
    table = replying(17)
    table.play(GAME.actions[18])
    assert not asks_to_send(table)
    table.undo()
    assert asks_to_send(table)
    table.redo()
    table.play(GAME.actions[19])
    table.seek(18)
    assert not asks_to_send(table)
