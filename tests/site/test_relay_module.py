"""web/relay/ and the libraries that ship with it, under Node, against the embedded broker."""

import json
from pathlib import Path

import pytest

from force_cli.site.broker import running_broker
from force_cli.site.builder import CACHE
from force_cli.site.live_play import live_play_files
from force_cli.site.node import run_node
from force_cli.site.runtime import Runtime
from force_page.platform.relay import MOST_MESSAGE_BYTES, game_id, invitation, side_of, watching

SCRIPT = Path(__file__).with_name("relay_scenarios.mjs")


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    site, packages = tmp_path_factory.mktemp("relay"), Runtime.fetch(CACHE).node_modules
    for name, content in live_play_files(packages).items():
        (site / name).parent.mkdir(exist_ok=True)
        (site / name).write_bytes(content)
    (site / "package.json").write_text('{"type": "module"}')
    with running_broker(0) as broker:
        job = {
            "site": site.as_uri(),
            "packages": packages.as_uri(),
            "url": broker.url,
            "brokerScript": broker.process.args[1],
        }
        return json.loads(run_node(SCRIPT, json.dumps(job)))


def test_every_scenario_passes(report):
    assert report["failures"] == {}
    assert report["passed"] > 0


def test_python_reads_the_secrets_and_has_the_same_limit(report):
    inviter, guest, watcher = secrets = report["secrets"]
    assert [side_of(each) for each in secrets] == [2, 1, None]
    assert len({(game_id(each), watching(each)) for each in secrets}) == 1
    assert invitation(inviter) == invitation(guest) == report["invitation"]
    assert invitation(inviter).rpartition(".")[2] not in watcher
    assert json.loads(inviter)["privateKey"] not in guest
    assert report["mostBytes"] == MOST_MESSAGE_BYTES
