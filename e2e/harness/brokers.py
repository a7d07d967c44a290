"""Real MQTT brokers on loopback, which can be stopped and started again with no memory."""

import getpass
import re
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from force_cli.site.broker import running_broker
from force_cli.site.sources import CHECKOUT
from mosquitto import find_mosquitto

START_TIMEOUT_SECONDS = 30


@contextmanager
def running_mosquitto(port: int) -> Iterator[None]:
    """With the configuration that the manual gives to hosts."""
    program = find_mosquitto()
    assert program, "Mosquitto is not installed"
    with TemporaryDirectory() as folder:
        settings = re.sub("/(etc|run)/mosquitto", folder, _documented("force.conf"))
        settings = settings.replace("listener 9001", f"listener {port}")
        Path(folder, "force.conf").write_text(f"user {getpass.getuser()}\n{settings}")
        Path(folder, "force.acl").write_text(_documented("force.acl"))
        with subprocess.Popen([program, "-c", f"{folder}/force.conf"]) as process:
            try:
                deadline = time.monotonic() + START_TIMEOUT_SECONDS
                while not _is_listening(port):
                    assert process.poll() is None, "Mosquitto refused its configuration"
                    assert time.monotonic() < deadline, "Mosquitto never listened"
                    time.sleep(0.02)
                yield
            finally:
                process.kill()


BROKERS: dict[str, Callable[[int], AbstractContextManager[object]]] = {
    "embedded": running_broker,
    "mosquitto": running_mosquitto,
}


class RestartableBroker(ExitStack):
    """One of `BROKERS`, on a port that it keeps. `close` stops it."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._running = BROKERS[name]
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port: int = free.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self._port}"
        self.start()

    def start(self) -> None:
        self.enter_context(self._running(self._port))


def _documented(name: str) -> str:
    manual = (CHECKOUT / "docs" / "hosting.md").read_text(encoding="utf-8")
    found = re.search(rf"^# /etc/mosquitto/\S*{name}\n(.*?)```", manual, re.MULTILINE | re.DOTALL)
    assert found, f"the manual has no {name}"
    return found[1]


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
