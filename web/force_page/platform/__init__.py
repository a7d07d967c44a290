"""All that the page needs from a browser, as protocols.

`platform.browser` implements them with PyScript. The tests implement them without a browser.
"""

from typing import NamedTuple

from force_page.platform.dom import Dialog, Document
from force_page.platform.relay import Relay
from force_page.platform.services import (
    Audio,
    BrowserHistory,
    Clock,
    Files,
    Persistence,
    Pictures,
    Randomness,
    Sharing,
    Speech,
    Workers,
)
from force_page.platform.storage import Storage, TabStorage


class Platform(NamedTuple):
    document: Document
    dialog: Dialog
    history: BrowserHistory
    storage: Storage
    tab_storage: TabStorage
    clock: Clock
    randomness: Randomness
    workers: Workers
    audio: Audio
    sharing: Sharing
    files: Files
    persistence: Persistence
    pictures: Pictures
    speech: Speech
    relay: Relay
