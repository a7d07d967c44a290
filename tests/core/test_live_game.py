"""Each test has Ada in seat 1 and Bo in seat 2. The simulation covers what they do at random."""

import json
from binascii import crc32
from dataclasses import replace

import pytest

from core.samples import SETUP
from force_core import Game, read_record
from force_core.names import LONGEST_NAME
from force_core.play.live import GRACE, LiveGame
from force_core.play.offers import OfferKind, Phrase
from force_core.play.report import MAX_MESSAGE_BYTES, read_report, write_report
from force_core.rules.game import TimeControl
from force_core.rules.match import Match
from force_core.rules.position import Ending, Outcome

READY = read_record(SETUP).named("Ada", "")
MINUTE = 60_000
TIMED = READY.timed(TimeControl(60, 2))
DRAW, TAKE_BACK, REMATCH = OfferKind


def exchange(ada, bo, now=0):
    """What each has already said crosses on the way. Then they hear each other out."""
    for _ in range(3):
        ada, bo = ada.receive(2, bo.message(), now), bo.receive(1, ada.message(), now)
    return ada, bo


def pair(game=READY, match=None):
    return exchange(LiveGame.invite("id", game, 1, match), LiveGame.join(2, "Bo"))


def moved(live, now=0):
    return live.act(live.game.position.legal_moves[0], now)


def altered(live, **changes):
    report = read_report(live.message())
    return write_report(replace(report, serial=report.serial + 1, **changes))


def sealed(body):
    return f"{crc32(body.encode()):08x}{body}"


def test_a_guest_and_a_watcher_get_the_game_from_the_first_message():
    ada = moved(LiveGame.invite("id", TIMED, 1))
    bo = LiveGame.join(2, "Bo").receive(1, ada.message(), 0)
    watcher = LiveGame.watch().receive(1, ada.message(), 0)
    assert (bo.side, bo.game) == (2, ada.game.named("Ada", "Bo"))
    assert (watcher.side, watcher.game, watcher.message()) == (None, ada.game, "")
    assert watcher.resign(0) is watcher is watcher.say(Phrase.HELLO) is moved(watcher)


def test_blue_lays_the_last_band_and_moves_in_one_message():
    full = Game.of(READY.variant.for_full_game).play_all(READY.actions[:-1])
    ada, bo = pair(full)
    bo = moved(bo.act(READY.actions[-1], 0))
    assert len(bo.game.actions) == full.setup_length + 1
    assert ada.receive(2, bo.message(), 0).game == bo.game


def test_a_repeated_or_late_message_changes_nothing():
    ada, bo = pair()
    early, late = ada.say(Phrase.HELLO), moved(ada.say(Phrase.HELLO))
    bo = bo.receive(1, late.message(), 0)
    assert bo.said(1).phrase is Phrase.HELLO
    assert bo.receive(1, late.message(), 9) is bo is bo.receive(1, early.message(), 9)


@pytest.mark.parametrize(
    "changes",
    [
        {"actions": ("a1-a1",)},
        {"actions": ("nonsense",)},
        {"actions": ("H6-G8",)},
        {"actions": ("h6-g8", "d8-c4")},
        {"side": 2},
        {"ending": Ending.AGREEMENT},
        {"ending": Ending.FREED},
        {"take_backs": 1},
        {"game_number": 2, "side": 2},
        {"time_left": 2 * MINUTE},
        {"time_left": -1},
        {"name": "x" * (LONGEST_NAME + 1)},
        {"name": "\ud800"},
        {"said": (1, "any words")},
        {"match": Match()},
    ],
    ids=ascii,
)
def test_a_message_that_oversteps_changes_nothing(changes):
    ada, bo = pair(TIMED)
    assert bo.receive(1, altered(ada, actions=("h6-g8",)), 0).can_act
    assert bo.receive(1, altered(ada, **changes), 0) is bo


def test_a_played_action_cannot_be_changed():
    ada, bo = pair()
    bo = bo.receive(1, moved(ada).message(), 0)
    other = ada.act(ada.game.position.legal_moves[1], 0).say(Phrase.OOPS)
    assert bo.receive(1, other.message(), 0) is bo


def test_a_message_for_another_game_or_from_ones_own_seat_changes_nothing():
    ada, bo = pair()
    elsewhere = moved(LiveGame.invite("other", READY, 1)).say(Phrase.HELLO)
    assert bo.receive(1, elsewhere.message(), 0) is bo is bo.receive(2, moved(ada).message(), 0)


def test_a_damaged_or_oversized_message_changes_nothing():
    ada, bo = pair()
    text = moved(ada).message()
    fields = json.loads(text[8:])
    texts = ["", text[:-1], text.replace("Ada", "Eve"), sealed("[" * 8000), sealed("[]")]
    texts.append(sealed(text[8:] + " " * MAX_MESSAGE_BYTES))
    for name in fields.keys() - {"claims_time"}:
        texts += [sealed(json.dumps(fields | {name: value})) for value in (1.5, [[1]], {"x": 1})]
    for live in bo, LiveGame.join(2), LiveGame.watch():
        assert live.receive(1, text, 0) is not live
        assert [text for text in texts if live.receive(1, text, 0) is not live] == []


def test_nobody_acts_out_of_turn_or_after_resigning():
    ada, bo = pair()
    assert moved(bo) is bo
    ada, bo = exchange(ada.resign(0), bo)
    assert bo.receive(1, altered(ada, actions=("h6-g8",)), 0) is bo
    assert bo.receive(1, altered(ada, ending=None), 0).game.outcome.winner == 2


def test_a_resignation_that_crosses_a_move_comes_after_it():
    ada, bo = pair()
    ada, bo = exchange(moved(ada), bo.resign(0))
    assert ada.game == bo.game
    assert (len(ada.game.actions), ada.game.outcome) == (17, Outcome(1, Ending.RESIGNATION))


def test_when_both_resign_the_player_to_move_loses():
    ada, bo = exchange(*(live.resign(0) for live in pair()))
    assert ada.game.outcome == bo.game.outcome == Outcome(2, Ending.RESIGNATION)


def test_crossed_offers_of_a_draw_agree_to_it():
    ada, bo = exchange(*(live.offer(DRAW, 0) for live in pair()))
    assert ada.game.outcome == bo.game.outcome == Outcome(None, Ending.AGREEMENT)


def test_a_move_declines_a_draw():
    ada, bo = pair()
    ada, bo = exchange(ada, bo.offer(DRAW, 0))
    assert ada.offers_received == bo.offers_made == (DRAW,)
    ada, bo = exchange(moved(ada), bo)
    assert ada.offers_received == bo.offers_made == ()
    assert bo.receive(1, altered(ada, ending=Ending.AGREEMENT), 0) is bo


def after_a_move_each():
    ada, bo = pair()
    ada, bo = exchange(moved(ada), bo)
    return exchange(ada, moved(bo))


def test_an_accepted_take_back_also_undoes_a_move_that_crossed_it():
    ada, bo = after_a_move_each()
    ada, bo = exchange(ada.offer(TAKE_BACK, 0), bo)
    ada, bo = exchange(moved(ada), bo.accept(TAKE_BACK, 0))
    assert ada.game.actions == bo.game.actions == READY.actions


def test_crossed_take_backs_cancel_each_other():
    ada, bo = exchange(*(live.offer(TAKE_BACK, 0) for live in after_a_move_each()))
    assert len(ada.game.actions) == len(bo.game.actions) == 18
    assert ada.can_offer(TAKE_BACK)
    assert bo.can_offer(TAKE_BACK)


def test_a_link_brings_only_the_others_move_and_not_one_taken_back():
    ada, bo = pair()
    ada = moved(ada)
    link = ada.game
    assert bo.take_link(link.play(link.position.legal_moves[0]), 0) is bo
    assert bo.take_link(link, 0).game == link
    assert not bo.take_link(link.ended(Outcome(1, Ending.RESIGNATION)), 0).game.outcome
    ada, bo = exchange(ada.offer(TAKE_BACK, 0), bo)
    bo = bo.accept(TAKE_BACK, 0)
    assert bo.take_link(link, 0).game.actions == READY.actions


def test_a_rematch_swaps_sides_and_carries_the_match():
    ada, bo = pair(match=Match())
    ada, bo = exchange(ada.resign(0), bo)
    ada, bo = exchange(ada.offer(REMATCH, 0), bo.offer(REMATCH, 0))
    assert (ada.side, bo.side, ada.game_number) == (2, 1, 2)
    assert ada.game == bo.game == READY.named("Bo", "Ada")
    assert ada.match == bo.match
    assert ada.match.first.winner == 2


def test_clocks_wait_for_the_guest_and_need_no_common_time():
    ada, hours = LiveGame.invite("id", TIMED, 1), 300 * MINUTE
    assert ada.tick(9 * MINUTE).times(9 * MINUTE) == (MINUTE, MINUTE)
    bo = LiveGame.join(2).receive(1, ada.message(), hours)
    ada = moved(ada.receive(2, bo.message(), 9 * MINUTE), 9 * MINUTE + 5000)
    bo = bo.receive(1, ada.message(), hours + 5000)
    assert ada.times(9 * MINUTE + 6000) == bo.times(hours + 6000) == (57_000, 59_000)


def test_a_move_after_ones_own_time_is_up_loses():
    ada, bo = pair(TIMED)
    ada, bo = exchange(moved(ada, MINUTE), bo)
    assert (bo.game.actions, bo.game.outcome) == (READY.actions, Outcome(2, Ending.TIME))


def test_a_win_on_time_is_claimed_only_after_the_grace_and_while_connected():
    _, bo = pair(TIMED)
    assert not bo.tick(MINUTE + GRACE - 1).game.outcome
    assert not bo.tick(MINUTE + GRACE, is_connected=False).game.outcome
    assert bo.tick(MINUTE + GRACE).game.outcome == Outcome(2, Ending.TIME)


def test_a_move_made_in_time_beats_a_claim_that_crossed_it():
    ada, bo = pair(TIMED)
    ada, bo = exchange(moved(ada, MINUTE - 1), bo.tick(MINUTE + GRACE), MINUTE + GRACE)
    assert ada.game == bo.game
    assert bo.can_act


def test_a_claim_binds_only_a_player_who_was_away_for_that_long():
    ada, bo = pair(TIMED)
    claim = moved(ada).tick(2 * MINUTE).message()
    assert bo.receive(1, claim, 1000).can_act
    assert bo.receive(1, claim, 2 * MINUTE).game.outcome == Outcome(1, Ending.TIME)


def test_a_watcher_waits_for_each_players_own_word():
    ada, bo = pair()
    watcher = LiveGame.watch().receive(1, ada.message(), 0).receive(2, bo.message(), 0)
    watcher = watcher.receive(1, altered(ada, actions=("h6-g8", "d8-c4")), 0)
    assert len(watcher.game.actions) == 17


def test_the_longest_name_is_cut_and_fits_in_a_message():
    ada, bo = pair()
    _, bo = exchange(ada.renamed("\U0001f680" * 500), bo)
    assert bo.game.names == ("\U0001f680" * LONGEST_NAME, "Bo")


@pytest.mark.parametrize("text", ["", "[]", '[1, ["x", null], 0, [], ""]'])
def test_a_damaged_save_is_refused(text):
    with pytest.raises(ValueError, match=r"Expecting|not a live game|damaged"):
        LiveGame.read(text)


def test_a_watcher_sees_a_win_over_a_player_who_has_left():
    ada, bo = pair(TIMED)
    ada, bo = exchange(moved(ada), bo)
    watcher = LiveGame.watch().receive(2, bo.message(), 0)
    watcher = watcher.receive(1, ada.tick(2 * MINUTE).message(), 0)
    assert watcher.game.outcome == Outcome(1, Ending.TIME)


def test_a_watcher_believes_a_draw_once_it_hears_the_offer_too():
    ada, bo = pair()
    watcher = LiveGame.watch().receive(1, ada.message(), 0)
    ada, bo = exchange(ada.offer(DRAW, 0), bo)
    watcher = watcher.receive(2, bo.accept(DRAW, 0).message(), 0)
    assert not watcher.game.outcome
    assert watcher.receive(1, ada.message(), 0).game.outcome == Outcome(None, Ending.AGREEMENT)
