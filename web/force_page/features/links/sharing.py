"""Giving out the link of the game, lesson or puzzle on the board."""

from collections.abc import Awaitable

from force_core import write_study_link
from force_page.features.links.try_out import TRYING_OUT
from force_page.language import tr
from force_page.page import Page
from force_page.platform.services import ShareResult
from force_page.state.commands import RETURN_TO_GAME, SHARE
from force_page.state.correspondence import Correspondence
from force_page.state.mode import GAME, Exercise
from force_page.state.seats import SeatKind
from force_page.state.studying import Studying
from force_page.ui.controls import text_area


class LinkSharing:
    def __init__(self, page: Page) -> None:
        self._page, self._session, self._sharing = page, page.session, page.platform.sharing
        self._task = page.new_task_slot()

    def share(self) -> None:
        """A touch screen has a share sheet worth using. Elsewhere the link is copied."""
        session = self._session
        self._page.sheet.close()
        if session.mode is TRYING_OUT:
            self._page.commands.run(RETURN_TO_GAME)
        correspondence = Correspondence.read(session.extras)
        if session.mode is GAME and not correspondence.game_id:
            game_id = self._page.platform.randomness.new_id()
            session.keep_extras(correspondence._replace(game_id=game_id).extras)
        fragment = self._fragment()
        if sharing := self._sharing.share(self._url(fragment)):
            self._task.start(self._after_sharing(sharing, fragment))
        else:
            self._task.start(self._after_copying(self._sharing.copy(self._url(fragment)), fragment))

    def _fragment(self) -> str:
        session = self._session
        if isinstance(session.mode, Exercise):
            return session.mode.link
        if isinstance(session.mode, Studying):
            return write_study_link(session.mode.study)
        return Correspondence.read(session.extras).link(session.history.shown, session.seats)

    def _url(self, fragment: str) -> str:
        return self._page.platform.history.page_url() + fragment

    async def _after_sharing(self, sharing: Awaitable[ShareResult], fragment: str) -> None:
        result = await sharing
        if result is ShareResult.SHARED:
            self._note_as_sent(fragment)
        elif result is ShareResult.UNAVAILABLE:
            await self._after_copying(self._sharing.copy(self._url(fragment)), fragment)

    async def _after_copying(self, copying: Awaitable[bool], fragment: str) -> None:
        is_copied = await copying
        self._note_as_sent(fragment)
        if is_copied:
            self._page.messages.tell(self._copied_notice())
        else:
            label = tr("Copy this link. It holds the whole game.")
            box = text_area("link", label, self._url(fragment), readonly=True)
            self._page.sheet.show(SHARE, tr("Share link"), box)

    def _note_as_sent(self, fragment: str) -> None:
        """A link that stops before the reply, or is to a game since left, sends nobody's move."""
        session = self._session
        correspondence = Correspondence.read(session.extras)
        is_latest = correspondence.goes_beyond_received(session.history) and not session.is_locked
        if session.mode is GAME and is_latest and fragment == self._fragment():
            session.keep_extras(correspondence._replace(sent=fragment).extras)

    def _copied_notice(self) -> str:
        session = self._session
        if isinstance(session.mode, Exercise):
            return tr("Link copied. Whoever opens it starts from the beginning.")
        if isinstance(session.mode, Studying):
            return tr("Link copied. It holds the whole study, with its notes and side lines.")
        if session.mode.is_editable:
            return tr("Link copied. It opens this position, ready to play.")
        if not session.history.at_end:
            return tr("Link copied. It stops at the position shown, without the later moves.")
        if session.position.outcome or session.seats.has(SeatKind.COMPUTER):
            return tr("Link copied. It holds the whole game.")
        return tr("Link copied. Send it to your opponent, and open their reply.")
