"""A stroke so fast that the browser itself merges its moves into one event."""

import json
from typing import Any

from playwright.sync_api import Route

from harness.board import Pixel, Spot
from harness.pointers import Pointer, Touch

_STALL = "stall-the-page"
# A synchronous request holds the page's thread for exactly as long as we withhold the answer.
STALL_AND_WATCH = """async stall => {
    const moves = [], watching = new AbortController(), {signal} = watching;
    addEventListener("pointermove", event => {
        if (event.buttons) moves.push(event.getCoalescedEvents().length);
    }, {signal});
    const released = new Promise(done => addEventListener("pointerup", done, {signal}));
    const request = new XMLHttpRequest();
    request.open("GET", stall, false);
    request.send();
    await released;
    watching.abort();
    return moves;
}"""

Command = tuple[str, dict[str, Any]]


def flick(pointer: Pointer, *spots: Spot) -> list[int]:
    """Drag through `spots` while the page is busy. Gives the count of moves in each event."""
    board, page = pointer.board, pointer.board.page
    commands = (_by_touch if isinstance(pointer, Touch) else _by_mouse)(board.pixels(spots))
    assert page.context.browser
    # An input command is answered only once the page has handled it, unless it is relayed.
    relay = page.context.browser.new_browser_cdp_session()
    target = board.devtools.send("Target.getTargetInfo")["targetInfo"]["targetId"]
    channel = relay.send("Target.attachToTarget", {"targetId": target, "flatten": False})

    def send_all(route: Route) -> None:
        for number, (method, params) in enumerate(commands):
            message = json.dumps({"id": number, "method": method, "params": params})
            relay.send("Target.sendMessageToTarget", {**channel, "message": message})
        route.fulfill(body="")

    page.route(f"**/{_STALL}", send_all)
    try:
        merged: list[int] = page.evaluate(STALL_AND_WATCH, _STALL)
    finally:
        page.unroute(f"**/{_STALL}")
        relay.detach()
    board.next_frame()
    return merged


def _by_mouse(way: list[Pixel]) -> list[Command]:
    def event(kind: str, at: Pixel) -> Command:
        return "Input.dispatchMouseEvent", {"type": kind, "button": "left", **at._asdict()}

    moves = (event("mouseMoved", at) for at in way[1:])
    return [event("mousePressed", way[0]), *moves, event("mouseReleased", way[-1])]


def _by_touch(way: list[Pixel]) -> list[Command]:
    def event(kind: str, at: Pixel) -> Command:
        return "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [at._asdict()]}

    moves = (event("touchMove", at) for at in way[1:])
    return [event("touchStart", way[0]), *moves, event("touchEnd", way[-1])]
