"""What a finger can pick up. In an embed, a swipe that starts anywhere else scrolls the post."""

from math import dist

from force_core.geometry import Point
from force_page.gestures.grips import Pull
from force_page.gestures.laying import Laying
from force_page.gestures.moving import Moving
from force_page.gestures.placing import Placing
from force_page.gestures.spots import hole_at, notch_at
from force_page.gestures.tool import Tool

_NEAR_TIP = 1.0


def draggable(tool: Tool, point: Point, from_supply: bool) -> bool:
    if from_supply:
        return isinstance(tool, Placing | Moving)
    if isinstance(tool, Moving) and (hole := hole_at(point)):
        return hole == tool.target or any(hole == m.source for m in tool.position.legal_moves)
    return isinstance(tool, Laying) and _on_band_or_notch(tool, point)


def _on_band_or_notch(tool: Laying, point: Point) -> bool:
    draft, notch = tool.draft, notch_at(point)
    if draft is None:
        return notch in tool.choices
    if draft.end is None:
        return notch in (draft.start, *tool.choices) or dist(point, draft.shape.end) < _NEAR_TIP
    if notch:
        return notch in (draft.start, draft.end)
    return Pull.at(point, draft, tool.position.taken_notches) is not None
