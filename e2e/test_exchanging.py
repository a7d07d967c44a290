"""Games going in and out: import, export, and play by link."""

from pathlib import Path
from xml.etree import ElementTree

import pytest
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


def saves(board):
    return board.page.evaluate("Object.entries(localStorage).filter(([k]) => /:game:/.test(k))")


def pick(board, panel, content):
    panel.open_sheet("import")
    with board.page.expect_file_chooser() as chooser:
        panel.choose("choose-file")
    chooser.value.set_files({"name": "a.force", "mimeType": "text/plain", "buffer": content})


def exported(board, panel, command):
    with board.page.expect_download() as download:
        panel.choose(command)
    return Path(download.value.path()).read_bytes()


@pytest.mark.parametrize(
    ("kind", "text"), [("drop", RECORD), ("paste", RECORD), ("paste", write_link(GAME))]
)
def test_a_dropped_or_pasted_game_opens(board, panel, kind, text):
    board.page.evaluate(HAND_OVER, [kind, text])
    expect(panel.current_move).to_contain_text("e4-b4")
    board.expect(GAME)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_picked_file_opens_whatever_its_encoding(board, panel, encoding):
    pick(board, panel, f"{RECORD}player1 Zoë\n".encode(encoding))
    expect(panel.seat(1)).to_contain_text("Zoë")
    board.expect(GAME)


def test_a_huge_file_is_refused(board, panel):
    pick(board, panel, b"#" * 70_000)
    expect(panel.sheet.get_by_role("alert")).to_contain_text("64 KiB")


def test_a_faulty_record_names_its_line_and_stays_to_be_mended(board, panel):
    board.show(GAME.up_to(17))
    panel.open_sheet("import")
    faulty = "\n" + RECORD.replace("c3-d1", "c3-a1")
    panel.sheet.locator("textarea").fill(faulty)
    panel.choose("open-record")
    expect(panel.sheet.get_by_role("alert")).to_contain_text("Line 8: c3-a1")
    expect(panel.sheet.locator("textarea")).to_have_value(faulty)
    board.expect(GAME.up_to(17))


def test_exports_hold_the_game_and_keep_names_as_text(board, panel):
    game = GAME.named(HOSTILE, "Bo")
    board.show(game)
    panel.open_sheet("export")
    assert read_record(exported(board, panel, "export-record")) == game
    assert HOSTILE in ElementTree.fromstring(exported(board, panel, "export-svg"))[0].text
    png = exported(board, panel, "export-png")
    assert png[1:4] == b"PNG"
    assert (int.from_bytes(png[16:20]), int.from_bytes(png[20:24])) == (1500, 1635)


def test_a_reply_by_link_continues_the_same_saved_game(board, panel, mouse):
    board.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    board.show(GAME.up_to(18))
    mouse.drag(*GAME.actions[18])
    board.page.get_by_role("button", name="Send your move").click()
    expect(panel.detail).to_contain_text("Link copied")
    sent = board.page.evaluate("navigator.clipboard.readText()")
    assert sent.startswith(board.site_url)
    assert read_link(sent) == GAME.up_to(19)
    board.follow(write_link(GAME.up_to(19)))  # The player tries their own link.
    expect(panel.detail).to_contain_text("Open the reply when it comes")
    board.follow(write_link(GAME) + ").")
    board.expect(GAME)
    expect(board.page.locator("[data-layer=marks] .last-move")).to_be_visible()
    [(_, saved)] = saves(board)
    assert "e4-b4" in saved


def test_an_old_link_says_that_the_game_has_gone_on(board, panel):
    board.show(GAME)
    board.show(GAME.up_to(18))
    board.expect(GAME.up_to(18))
    expect(panel.detail).to_contain_text("already played on")
    [(_, saved)] = saves(board)
    assert "e4-b4" in saved
    assert read_link(board.page.url) == GAME.up_to(18)  # So that a reload shows it again.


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
    panel.press("undo")
    panel.open_sheet("share")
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
    panel.press("share")
    expect(panel.sheet.locator("textarea")).to_have_value(board.site_url + write_link(GAME))


@pytest.mark.parametrize("damage", [lambda link: link[:-9], lambda link: link.replace("g1", "g1A")])
def test_a_damaged_link_says_so_and_replaces_nothing(board, panel, damage):
    board.show(GAME.up_to(17))
    before = saves(board)
    board.follow(damage(write_link(GAME)))
    expect(panel.refusal).to_contain_text("cut short or altered")
    board.expect(GAME.up_to(17))
    assert saves(board) == before
