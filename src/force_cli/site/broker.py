"""The embedded MQTT broker, for live games between windows of this machine."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from force_cli.site.cache import Cache
from force_cli.site.errors import SiteError, explaining_os_errors
from force_cli.site.node import find_node, install_packages
from force_cli.site.runtime import NPM_FILES
from force_cli.site.sources import BUILDER, CHECKOUT, WEB

PROGRAM = BUILDER / "broker_program"
SCRIPT = "broker.mjs"


@dataclass(frozen=True)
class Broker:
    port: int
    process: subprocess.Popen[str]

    @property
    def url(self) -> str:
        return f"ws://127.0.0.1:{self.port}"


def run_relay(port: int) -> None:
    """Run the broker until Ctrl-C. Port 0 takes any free port."""
    with suppress(KeyboardInterrupt), running_broker(port) as broker:
        print(f"The relay is at {broker.url} (Ctrl-C stops it)", flush=True)
        raise SiteError(f"the relay stopped, with exit status {broker.process.wait()}")


@contextmanager
def running_broker(port: int) -> Iterator[Broker]:
    """A broker that is ready for connections. It ends with the block, or with this process."""
    with explaining_os_errors("cannot start the relay"):
        process = subprocess.Popen(
            [find_node(), str(_installed() / SCRIPT), str(port)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,  # Ctrl-C is for this process, which then ends the broker.
        )
    with process:
        try:
            assert process.stdout
            said = process.stdout.readline().strip()
            if not said.isdecimal():
                raise SiteError(f"cannot start the relay on port {port}: {said or 'Node failed'}")
            yield Broker(int(said), process)
        finally:
            process.kill()


def _installed() -> Path:
    files = {name: (PROGRAM / name).read_bytes() for name in (*NPM_FILES, SCRIPT)}

    def install(folder: Path) -> None:
        for name, content in files.items():
            (folder / name).write_bytes(content)
        install_packages(folder, "the relay")

    # An installed FORCE has no folder of its own to write in.
    root = CHECKOUT / ".cache" if WEB.is_dir() else Path.home() / ".cache" / "force"
    return Cache(root).folder("broker", files, install)
