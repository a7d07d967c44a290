"""Line icons on a 24-unit grid."""

_PATHS = {
    "undo": "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
    "redo": "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
    "play": "M8 5l11 7-11 7z",
    "pause": "M8.5 6v12M15.5 6v12",
    "previous": "M15 5l-7 7 7 7",
    "following": "M9 5l7 7-7 7",
    "arrow": "M5 19 19 5M9 5h10v10",
    "ring": "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0",
    "promote": "M12 20V8M7 13l5-5 5 5M5 4h14",
    "book": "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
    "plus": "M12 5v14M5 12h14",
    "help": "M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.5-2 3.1M12 19v.1",
    "close": "M6 6l12 12M18 6 6 18",
    "check": "M5 12.5l4.5 4.5L19 7",
    "bolt": "M13 3 5 13.5h6L10 21l9-11h-6z",
    "graph": "M4 4v16h16M8 15l4-6 3 3 5-6",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "share": "M10 14 21 3M21 3l-6.5 18-4.5-7-7-4.5z",
    "shelf": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
    "facing": "M6 8h12v8H6zM9 3.5h6M9 20.5h6",
    "code": "M8 7l-5 5 5 5M16 7l5 5-5 5",
    "upload": "M12 15V4M7 8l5-5 5 5M4 16v4h16v-4",
    "download": "M12 3v11M7 10l5 5 5-5M4 16v4h16v-4",
    "archive": "M3 5h18v4H3zM5 9v11h14V9M10 13h4",
    "pencil": "M4 20l1-5L16 4l4 4L9 19z",
    "bin": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    "robot": "M5 8h14v11H5zM12 8V4M9 12.5v1M15 12.5v1M2 12v3M22 12v3",
    "bulb": "M9.5 21h5M9.5 17.5c0-3-3.5-4-3.5-8.5a6 6 0 0 1 12 0c0 4.5-3.5 5.5-3.5 8.5z",
    "again": "M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15",
    "puzzle": "M4 8h5a2.7 2.7 0 1 1 4 0h5v4.5a2.7 2.7 0 1 1 0 4V21H4z",
    "sound": "M4 9h4l5-4v14l-5-4H4zM17 8.5a5 5 0 0 1 0 7",
    "muted": "M4 9h4l5-4v14l-5-4H4zM17 9.5l5 5M22 9.5l-5 5",
    "keyboard": "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8",
    "people": "M9 11a3.5 3.5 0 1 0-.1 0M2.5 20c0-7 13-7 13 0M16 4.5q4 3 0 6.3M18.5 15q3 1 3 5",
    "letter": "M3 6h18v13H3zM3 7l9 7 9-7",
    "home": "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
    "flag": "M6 21V4M6 5h12l-3 4 3 4H6",
    "globe": "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
    "board": "M4 4h16v16H4zM9 9h.1M15 9h.1M9 15h.1M15 15h.1",
    "printer": "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
    "rocket": "M9 17Q6 7 12 2q6 5 3 15zM8 12l-3 4v3l4-2m7-5 3 4v3l-4-2M12 9v.1M12 20v2",
    "upright": "M12 3v18M8 7l4-4 4 4M8 17l4 4 4-4",
    "across": "M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4",
}


def icon(name: str) -> str:
    return (
        f"<svg class='icon' viewBox='0 0 24 24' aria-hidden='true'><path d='{_PATHS[name]}'/></svg>"
    )
