"""Games going in and out through the browser's files, clipboard and share sheet."""

from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageSequence
from playwright.sync_api import expect

from core.samples import RECORD
from force_core import read_link, read_record, write_link
from harness import Panel, Touch
from harness.games import WON

GAME = read_record(RECORD)
HOSTILE = "</script><img onerror=alert(1)>"
HAND_OVER = """([kind, text]) => {
    const data = new DataTransfer();
    const options = {bubbles: true, cancelable: true};
    if (kind == "drop") data.items.add(new File([text], "game.force"));
    else data.setData("text", text);
    document.body.dispatchEvent(kind == "drop"
        ? new DragEvent(kind, {...options, dataTransfer: data})
        : new ClipboardEvent(kind, {...options, clipboardData: data}));
}"""


def pick(board, panel, content):
    panel.visit("games")
    panel.press("import")
    with board.page.expect_file_chooser() as chooser:
        panel.choose("choose-file")
    chooser.value.set_files({"name": "a.force", "mimeType": "text/plain", "buffer": content})


def exported(board, panel, command):
    with board.page.expect_download() as download:
        panel.choose(command)
    return Path(download.value.path()).read_bytes()


@pytest.mark.parametrize(("kind", "text"), [("drop", RECORD), ("paste", RECORD)])
def test_a_dropped_or_pasted_game_opens(board, panel, kind, text):
    board.page.evaluate(HAND_OVER, [kind, text])
    expect(panel.current_move).to_contain_text("e4-b4")
    board.expect(GAME)


def test_a_picked_file_arrives_byte_for_byte(board, panel):
    pick(board, panel, f"{RECORD}player1 Zoë\n".encode("utf-16"))
    expect(panel.seat(1)).to_contain_text("Zoë")
    board.expect(GAME)


def test_exports_hold_the_game_and_keep_names_as_text(board, panel):
    game = GAME.named(HOSTILE, "Bo")
    board.show(game)
    panel.share("export")
    assert read_record(exported(board, panel, "export-record")) == game
    panel.choose("pictures")
    board.page.check("[name='picture-format'][value='svg']")
    assert HOSTILE in ElementTree.fromstring(exported(board, panel, "export-svg"))[0].text
    board.page.check("[name='picture-format'][value='png']")
    png = exported(board, panel, "export-png")
    assert png[1:4] == b"PNG"
    assert (int.from_bytes(png[16:20]), int.from_bytes(png[20:24])) == (1500, 1635)


def test_a_gif_has_the_chosen_moves_and_holds_the_last(board, panel):
    board.show(GAME)
    panel.share("pictures")
    board.page.check("[name='picture-format'][value='gif']")
    board.page.check("[name='picture-theme'][value='light']")
    board.page.select_option("[name='picture-first']", "3")
    gif = Image.open(BytesIO(exported(board, panel, "export-gif")))
    assert (gif.size, gif.info["loop"]) == ((600, 702), 0)
    assert gif.info["comment"].startswith(b"An animation of 2 moves: c3-d1, e4-b4.")
    frames = [(each.info["duration"], each.convert("L")) for each in ImageSequence.Iterator(gif)]
    assert [time for time, _ in frames] == [1000, 1000, 4000]
    # In this theme a pin is dark, and an empty hole is pale.
    d1, b4 = (270, 558), (150, 378)
    has_peg = [[frame.getpixel(hole) < 130 for hole in (d1, b4)] for _, frame in frames]
    assert has_peg == [[False, False], [True, False], [True, True]]


def test_a_link_is_copied(board, panel):
    board.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    board.show(GAME)
    panel.share("send-link")
    expect(panel.detail).to_contain_text("Link copied")
    sent = board.page.evaluate("navigator.clipboard.readText()")
    assert sent.startswith(f"{board.site_url}{write_link(GAME)}-")


MOCK_SHARE_SHEET = """() => {
    navigator.share = async ({url}) => {
        if (window.dismiss) throw new DOMException("dismissed", "AbortError");
        window.shared = url;
    };
}"""


def test_the_winning_move_waits_to_be_sent_until_it_really_has_been(phone):
    panel, page, count = Panel(phone), phone.page, len(WON.actions)
    page.evaluate(MOCK_SHARE_SHEET)
    phone.show(WON.up_to(count - 1))
    Touch(phone).drag(*WON.actions[-1])
    page.evaluate("dismiss = true")
    page.get_by_role("button", name="Send your move").click()
    page.evaluate("dismiss = false")
    panel.open_sheet("undo")
    panel.share("send-link")
    panel.press("redo")
    assert read_link(page.evaluate("shared")) == WON.up_to(count - 1)
    page.get_by_role("button", name="Send your move").click()
    expect(panel.button("rematch")).to_have_class("primary")
    assert read_link(page.evaluate("shared")) == WON


def test_where_copying_is_denied_the_link_is_shown(board, panel):
    board.show(GAME)
    board.page.evaluate(
        """() => { navigator.clipboard.writeText = () => {
            delete navigator.clipboard.writeText;
            return Promise.reject(new Error("denied"));
        }; }"""
    )
    panel.share("send-link")
    link = panel.sheet.locator("textarea").input_value()
    assert link.startswith(f"{board.site_url}{write_link(GAME)}-")
