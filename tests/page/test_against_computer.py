from force_page.table import Computer, Table
from force_page.view.prompts import prompt
from page.driving import Finger

from core.samples import RECORD, vectors
from force_core import read_record

GAME = read_record(RECORD)


def table_with_computer_as(player, game=GAME):
    table = Table()
    table.open(game, computer=Computer(player, 2))
    return table


def test_nobody_else_moves_for_the_computer():
    table = table_with_computer_as(1)
    Finger(table=table).drag(*GAME.position.legal_moves[0])
    assert (table.game, table.computer_to_act) == (GAME, True)
    assert prompt(table).title == "Pilot is thinking…"


def test_undo_and_redo_go_from_one_of_the_players_turns_to_the_next():
    table = table_with_computer_as(2)
    table.undo()
    table.undo()
    assert table.cursor == 16
    table.redo()
    assert table.cursor == 18


def test_the_computer_waits_while_the_player_looks_back():
    table = table_with_computer_as(2)
    table.seek(17)
    assert (table.computers_turn, table.computer_to_act) == (True, False)


def test_repeating_an_undone_move_gets_an_answer():
    table = table_with_computer_as(2)
    table.undo()
    table.play(GAME.actions[18])
    assert table.computer_to_act


def test_the_verdict_speaks_to_the_one_person_at_the_table():
    game = read_record(vectors("games")[0]["record"])
    winner = game.position.outcome.winner
    assert prompt(table_with_computer_as(3 - winner, game)).title == "You win!"
    assert prompt(table_with_computer_as(winner, game)).title == "Pilot wins!"
