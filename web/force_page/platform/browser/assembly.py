"""The browser's side of every protocol, put together."""

from force_page.platform import Platform
from force_page.platform.browser.audio import WebAudio
from force_page.platform.browser.clock import BrowserClock, BrowserRandomness
from force_page.platform.browser.dialog import ModalDialog
from force_page.platform.browser.document import BrowserDocument
from force_page.platform.browser.files import BrowserFiles
from force_page.platform.browser.history import SessionHistory
from force_page.platform.browser.persistence import BrowserPersistence
from force_page.platform.browser.pictures import BrowserPictures
from force_page.platform.browser.relay import BrowserRelay
from force_page.platform.browser.sharing import BrowserSharing
from force_page.platform.browser.speech import BrowserSpeech
from force_page.platform.browser.storage import LocalStorage, SessionStorage
from force_page.platform.browser.workers import WebWorkers


def browser_platform() -> Platform:
    history = SessionHistory()
    return Platform(
        document=BrowserDocument(),
        dialog=ModalDialog(),
        history=history,
        storage=LocalStorage(),
        tab_storage=SessionStorage(history),
        clock=BrowserClock(),
        randomness=BrowserRandomness(),
        workers=WebWorkers(),
        audio=WebAudio(),
        sharing=BrowserSharing(),
        files=BrowserFiles(),
        persistence=BrowserPersistence(),
        pictures=BrowserPictures(),
        speech=BrowserSpeech(),
        relay=BrowserRelay(),
    )
