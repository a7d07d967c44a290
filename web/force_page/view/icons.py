"""Line icons on a 24-unit grid."""

_PATHS = {
    "undo": "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
    "redo": "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
    "plus": "M12 5v14M5 12h14",
    "help": "M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.5-2 3.1M12 19v.1",
    "close": "M6 6l12 12M18 6 6 18",
    "check": "M5 12.5l4.5 4.5L19 7",
    "bolt": "M13 3 5 13.5h6L10 21l9-11h-6z",
    "swap": "M7 4 3 8l4 4M3 8h14M17 12l4 4-4 4M21 16H7",
    "upright": "M12 3v18M8 7l4-4 4 4M8 17l4 4 4-4",
    "across": "M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4",
}


def icon(name: str) -> str:
    return (
        f"<svg class='icon' viewBox='0 0 24 24' aria-hidden='true'><path d='{_PATHS[name]}'/></svg>"
    )
