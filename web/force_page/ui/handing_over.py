"""Giving a link out. A touch screen has a share sheet worth using. Elsewhere it is copied."""

from collections.abc import Awaitable, Callable, Coroutine

from force_page.platform.services import ShareResult, Sharing


def hand_over(
    sharing: Sharing, url: str, on_done: Callable[[ShareResult], object], text: str = ""
) -> Coroutine[object, object, None]:
    """It begins at once, since Safari allows it only during the click. Run the rest as a task."""
    message = f"{text}\n{url}" if text else url
    offer = sharing.share(url, text)
    copying = None if offer else sharing.copy(message)

    async def finish(copying: Awaitable[bool] | None) -> None:
        result = await offer if offer else ShareResult.UNAVAILABLE
        if result is ShareResult.UNAVAILABLE and await (copying or sharing.copy(message)):
            result = ShareResult.COPIED
        on_done(result)

    return finish(copying)
