"""Sounds, counted as the oscillators that the page starts."""

from playwright.sync_api import expect

from force_core import write_link
from harness import Mouse, Panel
from harness.games import PLAYING
from harness.keys import Keys

COUNT_TONES = """
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
        tones++;
        window.audio = this.context;
        start.call(this, when);
    };
"""


def listen_to(page):
    warnings = []
    page.add_init_script(COUNT_TONES)
    page.on("console", lambda message: "Audio" in message.text and warnings.append(message.text))
    return warnings


def tones_of_a_move(board):
    """Plays a move and takes it back. It is spoken of later than it sounds."""
    board.page.evaluate("tones = 0")
    Mouse(board).drag("d5", "b4", steps=1)
    Keys(board).hear("moved d5 to b4")
    Panel(board).press("undo")
    Keys(board).hear("Taken back")
    return board.page.evaluate("tones")


def test_a_move_sounds_until_muted(fresh_board):
    warnings = listen_to(fresh_board.page)
    board = fresh_board.open(write_link(PLAYING))
    panel = Panel(board)
    assert tones_of_a_move(board) > 0
    panel.open_sheet("settings")
    panel.press("sound")
    expect(panel.button("sound")).to_have_attribute("aria-pressed", "false")
    panel.press("last-board")
    assert tones_of_a_move(board) == 0
    assert warnings == []
