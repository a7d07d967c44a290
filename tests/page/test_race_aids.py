import pytest

from core.samples import vector_games
from drawing.svg_paths import disc_centres
from force_core import read_link, write_link
from force_core.puzzles import links_by_length
from force_core.rules.board import hole_name
from force_core.rules.race import in_the_way, pegs_to_clear, threats, winning_moves

GAME = read_link("#g100PJoZNe9SGAfh1L3S1P1G07N4h0o1f0N1UB3A0Z0h1QD391P1e0pCpCg2")
AIDS = "[data-to-clear], .area, .in-the-way, .straight-line, .effect, .counts-after, [data-threat]"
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


def test_each_target_says_what_it_does_and_the_preview_gives_both_counts(open_tab):
    tab, position, seen = open_tab(write_link(GAME)), GAME.position, set()
    for move in position.legal_moves:
        tab.down(hole_name(move.source))
        tab.move(hole_name(move.target))
        after, (x, y) = position.after(move), move.target
        places = {f"translate({100 * x + across} {872 - 100 * y})" for across in (-28, 28)}
        badges = tab.all("[data-layer='overlay'] .effect")
        signs = {
            b.get("class").split()[1] for b in badges if b.getparent().get("transform") in places
        }
        ways = {"in-my-way": in_the_way(after, 1), "in-their-way": in_the_way(after, 2)}
        assert signs == ({name for name, pegs in ways.items() if move.target in pegs} or {"clear"})
        assert [int(text.text) for text in tab.all(".counts-after text")] == [
            pegs_to_clear(after, player) for player in (1, 2)
        ]
        assert tab.all("#console .legend")
        seen |= signs
        tab.page.board.input.interrupt()
    assert len(seen) == 3
    assert not tab.all(".effect, .counts-after")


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
