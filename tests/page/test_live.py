"""Friends with a browser each, and one relay between them."""

import json

import pytest

from fake_browser.relay import FakeBroker
from force_core import Ending, Outcome, write_study
from force_page.platform.relay import watching
from force_page.store.backup import back_up, restore_entries
from page.saving import play_on


@pytest.fixture
def broker():
    return FakeBroker()


@pytest.fixture
def ada(open_tab, broker):
    tab = open_tab(broker=broker)
    tab.new_game(player1="Ada", player2="Bo")
    return tab


@pytest.fixture
def invitation(ada):
    return invite(ada)


@pytest.fixture
def bo(open_tab, broker, invitation):
    return open_tab(invitation, broker=broker)


def invite(tab):
    tab.from_menu("invite")
    link = tab.text("[data-invite]")
    tab.dismiss_sheet()
    return link


def resign(tab):
    tab.from_menu("resign")
    tab.press("resign")


def offer(tab, kind):
    tab.press("menu")
    tab.press("more")
    tab.press("offer", kind)


def side(tab):
    return tab.page.session.seats.lone_player


def assert_same_game(*tabs):
    assert len({write_study(tab.shell.screen.study()) for tab in tabs}) == 1
    assert len({tab.game.actions for tab in tabs}) == 1


def test_nothing_connects_before_an_invitation(ada):
    play_on(ada, 2)
    assert ada.relay.urls == []


def test_the_friend_opens_the_link_and_is_playing(ada, bo):
    assert (side(ada), side(bo)) == (1, 2)
    assert "You play Blue." in bo.detail
    assert bo.all("#actions [data-do='rules']")
    for tab in ada, bo, ada, bo:
        play_on(tab, 1)
        assert_same_game(ada, bo)
    assert [len(tab.saves) for tab in (ada, bo)] == [1, 1]


def test_the_code_holds_the_link(ada):
    ada.from_menu("invite")
    assert ada.values("data-qr") == [ada.text("[data-invite]")]


def test_the_inviter_keeps_the_side_to_move_or_changes_it(ada, open_tab, broker):
    play_on(ada, 1)
    ada.from_menu("invite")
    link = ada.text("[data-invite]")
    ada.press("invite-side", 2)
    assert (side(ada), ada.text("[data-invite]")) == (2, link)
    ada.press("invite-side", 1)
    bo = open_tab(ada.text("[data-invite]"), broker=broker)
    play_on(bo, 1)
    assert (side(ada), side(bo), ada.sheet) == (1, 2, None)
    assert_same_game(ada, bo)


def test_without_a_relay_it_is_a_game_by_message(tab, open_tab):
    tab.new_game("invite")
    link = tab.text("[data-invite]")
    assert "live" not in link
    assert tab.values("data-qr") == [link]
    assert side(open_tab(link)) == 2


def test_a_move_goes_by_link_while_the_relay_is_down(ada, bo, broker):
    broker.go_down()
    play_on(ada, 1)
    ada.press("send-link")
    assert "live" not in ada.sharing.clipboard
    bo.follow(ada.sharing.clipboard)
    assert_same_game(ada, bo)
    play_on(bo, 1)
    broker.come_back()
    play_on(ada, 1)
    assert_same_game(ada, bo)
    assert [len(tab.saves) for tab in (ada, bo)] == [1, 1]


def test_a_guest_can_begin_before_the_relay_is_up(ada, broker, open_tab):
    broker.go_down()
    link = invite(ada)
    bo = open_tab(link, broker=broker)
    play_on(ada, 1)
    ada.press("send-link")
    bo.follow(ada.sharing.clipboard)
    play_on(bo, 1)
    broker.come_back()
    assert len(ada.game.actions) == ada.game.setup_length + 2
    assert_same_game(ada, bo)


def test_a_link_cannot_move_for_its_reader(ada, bo):
    forged = ada.game.play(ada.game.position.legal_moves[0])
    session, before = bo.page.session, ada.game
    ada.follow(session.correspondence.link(forged, session.seats))
    assert ada.game == before
    assert len(ada.saves) == 1


def test_a_move_waits_for_whoever_returns(ada, bo, invitation, open_tab, broker):
    assert ada.values("data-presence") == ["here"]
    bo.close()
    assert ada.values("data-presence") == ["away"]
    play_on(ada, 1)
    assert ada.text("title") == "FORCE"
    ada.close()
    for address in "", invitation:
        back = open_tab(address, storage=bo.storage, broker=broker)
        assert back.game == ada.game
        assert len(back.saves) == 1
        assert back.text("title") == "Your turn – FORCE"
        back.close()


def test_a_game_with_no_peg_yet_can_be_returned_to(open_tab, broker):
    ada = open_tab(broker=broker)
    ada.new_game("full-game")
    bo = open_tab(invite(ada), broker=broker)
    bo.close()
    ada.tap("d4")
    assert open_tab(storage=bo.storage, broker=broker).game.actions == ada.game.actions != ()


def test_two_tabs_of_one_player_keep_one_save(ada, bo, open_tab):
    other = open_tab(copy_of=ada)
    for tab in ada, bo, other, bo, ada:
        play_on(tab, 1)
    assert_same_game(ada, bo, other)
    assert len(ada.saves) == 1


def test_another_relay_is_named_and_asked_about(invitation, open_tab, broker):
    bo = open_tab(invitation)
    assert "relay.example.org" in bo.detail
    assert bo.relay.urls == []
    bo.press("connect")
    assert bo.relay.urls == [broker.url]
    cy = open_tab(invitation)
    cy.press("stay-offline")
    assert (side(cy), cy.relay.urls) == (2, [])


def test_settings_name_another_relay(ada):
    ada.visit("settings")
    for address in "wss://own.example.org/mqtt", "https://own.example.org":
        ada.fill(relay=address)
        ada.press("use-relay")
    ada.press("last-board")
    assert invite(ada).endswith("&relay=wss://own.example.org/mqtt")


def test_a_damaged_invitation_says_so(invitation, open_tab, broker):
    bo = open_tab(invitation.replace("&live=", "&live=x"), broker=broker)
    assert (bo.title, bo.relay.urls) == ("The relay cannot be used", [])


def test_an_invitation_can_be_pasted(ada, invitation, open_tab, broker):
    bo = open_tab(broker=broker)
    bo.paste(f"Play me: {invitation}.")
    play_on(ada, 1)
    assert_same_game(ada, bo)


def test_keys_stay_in_their_own_entry(ada, bo):
    play_on(ada, 1)
    for tab in ada, bo:
        store = tab.page.store
        [key] = store.live.keys()
        secret = watching(store.live.get(key).secrets)
        seen = [tab.share(), back_up(store), json.dumps(tab.history.entries)]
        tab.from_menu("share")
        for name in "export", "embed", "pictures":
            tab.press(name)
            seen.append(tab.text("#sheet"))
        tab.dismiss_sheet()
        tab.from_menu("study")
        seen += [tab.share(), *(text for name, text in tab.storage.items() if "live:" not in name)]
        assert not any(secret in text for text in seen)


def test_a_backup_cannot_choose_a_relay(tab):
    restore_entries(tab.page.store, {"setting:relay": "wss://a.example.org", "live:0": "{}"})
    assert not {"setting:relay", "live:0"} & set(tab.storage)


def test_a_third_person_with_the_invitation_only_watches(ada, bo, invitation, open_tab, broker):
    cy = open_tab(invitation, broker=broker)
    play_on(ada, 1)
    assert_same_game(ada, bo, cy)
    assert cy.detail == "You are watching live."
    assert not cy.shell.screen.takes_input


def test_the_watching_link_works_in_an_embed(ada, bo, open_tab, broker):
    link = invite(ada)
    cy, post = open_tab(link, broker=broker), open_tab(link, broker=broker, embed="replay")
    assert post.relay.urls == []
    post.press("connect")
    play_on(ada, 1)
    cy.reload()
    play_on(bo, 1)
    assert_same_game(ada, cy, post)
    assert "live" not in cy.history.fragment() + post.all("#full-game")[0].get("href")
    assert cy.saves == {}


def test_a_take_back_needs_consent(ada, bo):
    start = ada.game
    play_on(ada, 1)
    offer(ada, "take_back")
    bo.press("decline-offer")
    assert ada.game != start
    assert ada.text("#toast") == "Bo has said no."
    offer(ada, "take_back")
    bo.press("accept-offer")
    ada.reload()
    assert ada.game == bo.game == start


def test_a_draw_is_agreed(ada, bo):
    offer(bo, "draw")
    assert ada.title == "Bo offers a draw"
    ada.press("accept-offer")
    assert ada.game.outcome == bo.game.outcome == Outcome(None, Ending.AGREEMENT)


def test_a_match_goes_on_with_no_new_link(open_tab, broker):
    ada = open_tab(broker=broker)
    ada.new_game("invite", games="match")
    link = ada.text("[data-invite]")
    bo = open_tab(link, broker=broker)
    resign(bo)
    assert ada.game.outcome == Outcome(1, Ending.RESIGNATION)
    ada.press("rematch")
    bo.press("accept-offer")
    assert (side(ada), side(bo)) == (2, 1)
    play_on(bo, 1)
    bo.follow(link)
    play_on(ada, 1)
    assert_same_game(ada, bo)
    for tab in ada, bo:
        assert tab.page.session.correspondence.match.first.winner == 1
        assert len(tab.saves) == 2


def test_a_phrase_is_shown_to_the_friend(ada, bo):
    ada.from_menu("phrases")
    ada.press("say", "good_luck")
    assert bo.text("#toast") == "Ada: Good luck"


def test_a_clock_runs_once_both_have_come(open_tab, broker):
    ada = open_tab(broker=broker)
    ada.new_game("invite", clock="180+2")
    assert ada.values("data-running") == []
    bo = open_tab(ada.text("[data-invite]"), broker=broker)
    assert ada.all("#seat-1 [data-running]")
    assert bo.text("#seat-2 .time") == "3:00"
    later = ada.clock.now() + 181_000
    ada.clock.now = lambda: later
    ada.wait()
    assert ada.game.outcome == bo.game.outcome == Outcome(2, Ending.TIME)
