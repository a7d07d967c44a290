"""Finding whatever does not fit on the screen."""

from playwright.sync_api import Frame, Page

from force_core import Game
from harness.board import Board
from harness.games import LAYING, ONE_FREED, PLAYING, STUCK, WON, reference_game

SCREENS = [
    (360, 512), (360, 640), (640, 360), (390, 844), (844, 390), (360, 740), (700, 720),
    (700, 900), (820, 1180), (760, 560), (1024, 768), (1080, 672), (1366, 768), (1484, 848),
    (1920, 1080),
]  # fmt: skip
"""Common screens, and the smallest that gets each layout."""

NAMES = "Alexandra", "Maximilian"


def _replying(game: Game) -> tuple[Game, list[str]]:
    return game.up_to(len(game.actions) - 1), str(game.actions[-1]).split("-")


# Each is a game, and the taps that bring up one of its longer messages.
STATES = {
    "empty": (Game(), []),
    "laying": (LAYING.named(*NAMES), []),
    "open draft": (PLAYING.up_to(13), [3]),
    "closed draft": (LAYING, [3, "d5", 23]),
    "lifted peg": (PLAYING, ["d5"]),
    "refusal": (PLAYING, ["d5", "d4"]),
    "freed band": (ONE_FREED.named(*NAMES), []),
    "any symbol": (STUCK, []),
    "reply to a link": _replying(ONE_FREED.named(*NAMES)),
    "winning reply": _replying(WON.named(*NAMES)),
    "won": (reference_game("move wins for the opponent").named(*NAMES), []),
}

MISFITS = """root => {
    const faults = [], SLACK = 1;
    const name = element => element.id || element.dataset.do || element.className
        || element.tagName;
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const across = (a, b) => a.left >= b.left - SLACK && a.right <= b.right + SLACK;
    const down = (a, b) => a.top >= b.top - SLACK && a.bottom <= b.bottom + SLACK;
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

    // A list that is meant to scroll may hide its items, but only in the way that it scrolls.
    function check(what, box, holder) {
        let sideways = true, upright = true;
        for (; holder != root.parentElement; holder = holder.parentElement) {
            const {display, overflowX, overflowY} = getComputedStyle(holder);
            if (display == "contents") continue;  // It has no box to stick out of.
            sideways &&= overflowX != "auto";
            upright &&= overflowY != "auto";
            const holds = overflow => overflow != "visible"
                || holder.matches("button, .seat, #game > *");
            const frame = holder.getBoundingClientRect();
            if (sideways && holds(overflowX) && !across(box, frame)
                || upright && holds(overflowY) && !down(box, frame))
                return faults.push(`${what} sticks out of ${name(holder)}`);
        }
        if (sideways && !across(box, screen) || upright && !down(box, screen))
            faults.push(`${what} is off the screen`);
    }

    const upsideDown = element => element != null
        && (getComputedStyle(element).rotate == "180deg") != upsideDown(element.parentElement);

    // A range's box is as tall as its font, which may keep far more room than the letters use.
    const ruler = new OffscreenCanvas(1, 1).getContext("2d");
    function inkBox(text) {
        const range = new Range(), style = getComputedStyle(text.parentElement);
        range.selectNode(text);
        ruler.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
        const size = ruler.measureText(text.data);
        let above = size.fontBoundingBoxAscent - size.actualBoundingBoxAscent;
        let below = size.fontBoundingBoxDescent - size.actualBoundingBoxDescent;
        if (upsideDown(text.parentElement)) [above, below] = [below, above];
        const {x, y, width, height} = range.getBoundingClientRect();
        return new DOMRect(x, y + above, width, height - above - below);
    }

    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text; text = texts.nextNode();) {
        const holder = text.parentElement;
        // The text inside a frame is for blogs that remove frames. No browser draws it.
        if (!text.data.trim() || holder.closest("svg, iframe") || !holder.checkVisibility())
            continue;
        check(`"${text.data}"`, inkBox(text), holder);
    }
    for (const part of root.querySelectorAll("#board, button, input, img"))
        if (part.checkVisibility())
            check(name(part), part.getBoundingClientRect(), part.parentElement);

    const parts = [...root.querySelectorAll("#board, #game > :not(#stage)")];
    parts.forEach((part, index) => {
        for (const other of parts.slice(0, index))
            if (overlap(part.getBoundingClientRect(), other.getBoundingClientRect()))
                faults.push(`${name(part)} overlaps ${name(other)}`);
    });
    for (const prompt of root.querySelectorAll(".prompt"))
        if (prompt.scrollHeight > prompt.clientHeight + SLACK) faults.push("the prompt scrolls");
    const {scrollWidth, scrollHeight} = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
    return faults;
}"""


SMALL_TEXT = """() => {
    const faults = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const holders = [...document.querySelectorAll("input:not([type=radio]), textarea, select")];
    for (let text; text = texts.nextNode();) if (text.data.trim()) holders.push(text.parentElement);
    for (const holder of holders) {
        if (!holder.checkVisibility() || !holder.getBoundingClientRect().width) continue;
        const matrix = holder.getScreenCTM?.(), scale = matrix ? Math.hypot(matrix.a, matrix.b) : 1;
        const size = parseFloat(getComputedStyle(holder).fontSize) * scale;
        if (size < 13.95) faults.push(`"${holder.textContent}" is set at ${size.toFixed(1)} px`);
    }
    return faults;
}"""


def small_text(document: Page | Frame) -> list[str]:
    """Whatever is written smaller than 14 px as it appears, drawings included."""
    faults: list[str] = document.evaluate(SMALL_TEXT)
    return faults


def misfits(board: Board, root: str = "#game") -> list[str]:
    """What is clipped, off the screen or overlapping within `root`, in words."""
    faults: list[str] = board.page.locator(root).evaluate(MISFITS)
    return faults


def misfits_in_play(board: Board) -> dict[str, list[str]]:
    """What does not fit, in each of `STATES` that has any."""
    board.page.emulate_media(reduced_motion="reduce")  # Only resting places count.
    board.go_home()
    board.next_frame()
    faults = {"first screen": misfits(board)}
    for state, (game, taps) in STATES.items():
        board.show(game)
        for spot in taps:
            board.target(spot).press("Enter")
        board.next_frame()
        faults[state] = misfits(board) + small_text(board.page)
    return {state: found for state, found in faults.items() if found}
