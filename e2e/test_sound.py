"""Sounds, counted as the oscillators that the page starts."""

from playwright.sync_api import expect

from force_core import write_link
from harness import Board, Mouse, Panel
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


def test_a_move_sounds_until_muted_and_the_mute_is_remembered(fresh_board):
    warnings = listen_to(fresh_board.page)
    board = fresh_board.open(write_link(PLAYING))
    panel = Panel(board)
    assert tones_of_a_move(board) > 0
    panel.open_sheet("sound")
    expect(panel.sheet.locator("[data-do='sound']")).to_have_attribute("aria-pressed", "false")
    board.open(write_link(PLAYING))
    assert tones_of_a_move(board) == 0
    assert warnings == []


def test_an_embed_starts_silent_and_has_its_own_switch(page, site_url):
    warnings = listen_to(page)
    board = Board(page, f"{site_url}embed.html").open(write_link(PLAYING))
    assert tones_of_a_move(board) == 0
    Panel(board).press("sound")
    expect(Panel(board).button("sound")).to_have_attribute("aria-pressed", "true")
    page.wait_for_function("audio.state == 'running'")  # The switch's own tone starts it.
    assert tones_of_a_move(board) > 0
    assert warnings == []
