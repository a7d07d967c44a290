"""Two friends play through a real broker, under the policy that the manual gives to hosts."""

import os

import pytest

from force_cli.site.relay_address import with_relay
from force_cli.site.sources import read_folder
from harness import Board, Panel
from harness.brokers import RestartableBroker
from harness.games import MISPLAYED
from harness.hosting import documented_policy, serving
from harness.live import invite, make_move, wait_for_move
from harness.steps import game_on
from mosquitto import find_mosquitto

NEEDS_MOSQUITTO = pytest.mark.skipif(
    not find_mosquitto() and "CI" not in os.environ, reason="Mosquitto is not installed"
)
START, FIRST, SECOND, THIRD, FOURTH = (
    MISPLAYED.up_to(MISPLAYED.setup_length + n) for n in range(5)
)


@pytest.fixture(params=["embedded", pytest.param("mosquitto", marks=NEEDS_MOSQUITTO)])
def broker(request, guard):
    with RestartableBroker(request.param) as broker:
        guard.allow_broker(broker.url)
        yield broker


@pytest.fixture
def friends(broker, site_folder, guard, new_context):
    site = with_relay(broker.url, read_folder(site_folder))
    with serving(site, documented_policy().replace("wss:", broker.url)) as url:
        guard.allow(url)
        yield [Board(new_context(reduced_motion="reduce").new_page(), url) for _ in range(2)]


def test_a_game_outlasts_a_broker_that_forgets_and_a_friend_who_leaves(broker, friends):
    inviter, guest = friends
    address = invite(inviter, guest, START)
    make_move(inviter, FIRST.actions[-1])
    wait_for_move(guest, FIRST)

    broker.close()
    make_move(guest, SECOND.actions[-1])
    wait_for_move(guest, SECOND)
    inviter.expect(FIRST)
    broker.start()
    wait_for_move(inviter, SECOND)

    guest.page.goto("about:blank")
    make_move(inviter, THIRD.actions[-1])
    wait_for_move(inviter, THIRD)
    guest.open(address.partition("#")[2])
    wait_for_move(guest, THIRD)
    make_move(guest, FOURTH.actions[-1])
    wait_for_move(inviter, FOURTH)

    panel = Panel(inviter)
    panel.open_sheet("resign")
    panel.choose("resign")
    guest.page.get_by_text("Red resigned").first.wait_for()
    assert game_on(inviter) == game_on(guest)
