import pytest

from core.samples import vector_games
from drawing.svg_paths import disc_centres
from force_core import read_link, write_link
from force_core.puzzles import links_by_length
from force_core.rules.board import hole_name
from force_core.rules.race import in_the_way, move_effect, pegs_to_clear, threats, winning_moves

GAME = read_link("#g100PJoZNe9SGAfh1L3S1P1G07N4h0o1f0N1UB3A0Z0h1QD391P1e0pCpCg2")
AIDS = "[data-to-clear], .area, .in-the-way, .straight-line, .effect, .counts-after, [data-threat]"
AIDS += ", [data-effect]"
ENDINGS = [game.up_to(len(game.actions) - back) for game in vector_games() for back in (1, 2)]
THREATENED = [game for game in ENDINGS if threats(game.position)]


def counts(tab):
    return [int(tab.text(f"[data-to-clear='{player}']")) for player in (1, 2)]


def ringed(tab, player):
    rings = tab.all(f".to-clear.by-{player} .in-the-way")
    return disc_centres(rings[0].get("d")) if rings else None


def test_the_cards_count_and_the_movers_pegs_are_ringed_through_a_whole_game(open_tab):
    game = vector_games()[0]
    tab = open_tab(write_link(game.up_to(16)))
    for move, position in zip(game.actions[16:], game.positions[16:], strict=False):
        assert counts(tab) == [pegs_to_clear(position, player) for player in (1, 2)]
        assert ringed(tab, position.turn) == in_the_way(position, position.turn)
        assert ringed(tab, 3 - position.turn) is None
        own = [band for band in position.bands if band.owner == position.turn]
        assert len(tab.all(".straight-line")) == sum(not band.is_free for band in own)
        tab.play(move)
    assert counts(tab)[game.position.outcome.winner - 1] == 0


def test_the_other_players_area_is_tinted_on_request(open_tab):
    tab = open_tab(write_link(GAME))
    tab.press("tint", 2)
    assert [ringed(tab, p) for p in (1, 2)] == [in_the_way(GAME.position, p) for p in (1, 2)]
    tab.press("tint", 2)
    assert ringed(tab, 2) is None


def effects(tab):
    return {hole.get("data-hole"): hole.get("data-effect") for hole in tab.all("[data-effect]")}


def marks(tab):
    found = {}
    for badge in tab.all("[data-layer='overlay'] .effect"):
        x, y = map(float, badge.getparent().get("transform")[len("translate(") : -1].split())
        found[hole_name((round(x / 100), round(9 - y / 100)))] = badge.get("class").split()[1]
    return found


def test_each_target_says_what_it_does_and_the_preview_gives_both_counts(open_tab):
    tab, position, seen = open_tab(write_link(GAME)), GAME.position, set()
    for move in position.legal_moves:
        tab.down(hole_name(move.source))
        tab.move(hole_name(move.target))
        expected = {
            hole_name(each.target): move_effect(position, each)
            for each in position.legal_moves
            if each.source == move.source
        }
        assert effects(tab) == expected
        assert marks(tab) == {hole: name for hole, name in expected.items() if name != "none"}
        assert [int(text.text) for text in tab.all(".counts-after text")] == [
            pegs_to_clear(position.after(move), player) for player in (1, 2)
        ]
        assert bool(tab.all("#console .legend")) == bool(marks(tab))
        seen |= set(expected.values())
        tab.page.board.input.interrupt()
    assert seen >= {"both", "clears", "none"}
    assert not tab.all(".effect, .counts-after, [data-effect]")


def test_a_move_that_frees_the_opponent_is_warned_of(open_tab):
    tab = open_tab("#g100pTXbwGemJOD73K2J0X37I2p0m1SD2G0O0VA1J0m6OdptAIDhG4")
    tab.tap("c6")
    assert effects(tab)["a5"] == marks(tab)["a5"] == "loses"
    assert "loses" in tab.text("#console .legend")
    assert "Loses the game" in tab.all("[data-hole='a5']")[0].get("aria-label")
    tab.tap("c6", "a5")  # With the spare in first, the peg wears the warning.
    assert (marks(tab)["c6"], effects(tab)) == ("loses", {})


def test_a_gain_is_not_marked_as_good_if_the_opponent_then_wins(open_tab):
    game, move = next(
        (game, move)
        for game in THREATENED
        for move in game.position.legal_moves
        if move_effect(game.position, move) == "clears" and winning_moves(game.position.after(move))
    )
    tab, (source, target) = open_tab(write_link(game)), map(hole_name, move)
    tab.tap(source)
    assert effects(tab)[target] == "clears"
    assert target not in marks(tab)


@pytest.mark.parametrize("can_win", [False, True])
def test_a_player_is_warned_when_the_opponent_can_win_next_move(open_tab, can_win):
    game = next(g for g in THREATENED if bool(winning_moves(g.position)) == can_win)
    tab = open_tab(write_link(game))
    assert "can win next move" in tab.detail
    assert ("you can win now" in tab.detail) == can_win
    assert [seat.get("id") for seat in tab.all("[data-threat]")] == [
        f"seat-{3 - game.position.turn}"
    ]
    tab.follow(write_link(GAME))
    assert "can win" not in tab.detail
    assert not tab.all("[data-threat]")


def test_the_warning_also_follows_a_move_made_in_a_game_from_a_link(open_tab):
    game = THREATENED[0]
    tab = open_tab(write_link(game.up_to(len(game.actions) - 1)))
    tab.play(game.actions[-1])
    assert "can win next move" in tab.detail


def test_the_switch_takes_every_aid_away_and_is_remembered(open_tab):
    game = THREATENED[0]
    tab = open_tab(write_link(game))
    tab.change_setting("race-aids")
    for _ in range(2):
        assert "can win" not in tab.detail
        tab.tap(hole_name(game.position.legal_moves[0].source))
        assert not tab.all(AIDS)
        tab.reload()
    tab.follow("#l2")
    assert tab.all(".area")  # A lesson speaks of them.


def test_a_puzzle_gives_nothing_away(open_tab):
    tab = open_tab(links_by_length()[2][0])
    move = tab.game.position.legal_moves[0]
    tab.down(hole_name(move.source))
    tab.move(hole_name(move.target))
    assert tab.all(".ghost")
    assert not tab.all(AIDS)


def test_an_exported_picture_shows_the_race_only_where_the_board_does(open_tab):
    def exported(link):
        tab = open_tab(link)
        tab.from_menu("share")
        tab.press("pictures")
        tab.fill(**{"picture-format": "svg"})
        tab.press("export-svg")
        return tab.files.downloads["force.svg"]

    assert "6 to clear" in exported(write_link(GAME))
    assert "clear" not in exported(links_by_length()[2][0])
