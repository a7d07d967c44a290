"""The board editor."""

import pytest

from fake_browser.tab import store_of
from force_core.rules.board import CLASSIC_BOARD, Board, hole_name
from force_page.dialogs.boards.grid import Grid
from force_page.store.drafts import Symmetry

CLASSIC_KEYS = CLASSIC_BOARD.rows.replace("/", "")


@pytest.fixture
def editor(tab):
    return begin(tab)


def open_my_boards(tab):
    tab.visit("play")
    tab.press("boards")


def begin(tab):
    open_my_boards(tab)
    tab.press("new-board")
    return tab


def type_keys(tab, keys):
    for key in keys:
        assert tab.key(key)


def painted(tab):
    """Each hole's symbol, as a screen reader is told."""
    labels = (cell.get("aria-label").split(", ") for cell in tab.all("#editor-grid button"))
    return {hole: symbol for hole, symbol in labels if symbol != "no hole"}


def kept(tab):
    return [saved[1:] for saved in store_of(tab.storage).boards.all()]


def drag(tab, *way):
    points = [((x - 0.5) / 8, (8.5 - y) / 8) for x, y in way]
    for index in range(len(points) - 1):
        tab.document.drag_handlers["#editor-grid"](points[index : index + 2], index == 0)


def choose(tab, name, value):
    tab.fill(**{f"board-{name}": value})


def test_the_classic_board_is_copied_by_taps(editor):
    for letter in "MPESXT":
        editor.press("brush", letter)
        for hole, symbol in CLASSIC_BOARD.symbols.items():
            if symbol.value == letter:
                editor.press("paint", hole_name(hole))
    assert editor.text("#editor-brushes b") == "10 10 10 10 10 10 4"
    assert not editor.all("#editor-advice .refusal")
    choose(editor, "name", "  Our <b>box</b> ")
    editor.press("save-board")
    assert kept(editor) == [("Our <b>box</b>", CLASSIC_BOARD)]
    assert editor.text(".one-board h3") == "Our <b>box</b>"


@pytest.mark.parametrize(
    ("language", "keys", "name"),
    [
        ("en", "mpesxt.", "My board 1"),
        ("fr", "LPTSEA0", "Mon plateau 1"),
        ("fr", "1234560", "Mon plateau 1"),
    ],
)
def test_the_classic_board_is_typed_with_one_key_a_point(open_tab, language, keys, name):
    tab = begin(open_tab(language=language))
    type_keys(tab, CLASSIC_KEYS.translate(str.maketrans("MPESXT.", keys)))
    tab.press("save-board")
    assert kept(tab) == [(name, CLASSIC_BOARD)]


def test_digits_need_no_shift_on_a_french_keyboard(editor):
    editor.key("&", code="Digit1")
    editor.key("(", code="Digit5")
    assert painted(editor) == {"a8": "moon", "b8": "star"}


def test_the_focus_follows_the_keys_and_each_paint_is_spoken(editor):
    type_keys(editor, ["ArrowUp", "ArrowDown", "End", "s"])
    assert editor.text("#editor-news p:last-child") == "h7, sun"
    assert editor.all("#editor-grid [tabindex='0']") == [editor.document.focused]
    assert editor.document.focused.get("data-with") == "a6"
    editor.key("Backspace")
    assert painted(editor) == {}


def test_keys_in_the_name_or_after_closing_paint_nothing(editor):
    editor.document.field("board-name").focus()
    assert not editor.key("m")
    assert not editor.key("z", control=True)
    editor.document.focused = None
    editor.dismiss_sheet()
    assert not editor.key("m")


def test_a_drag_paints_all_that_it_passes_and_is_one_step(editor):
    editor.press("paint", "h1")
    drag(editor, (1, 8), (3, 8), (5, 6))
    stroke = dict.fromkeys(["a8", "b8", "c8", "d7", "e6", "h1"], "moon")
    assert painted(editor) == stroke
    editor.press("undo-paint")
    assert painted(editor) == {"h1": "moon"}
    editor.key("z", control=True, shift=True)
    assert painted(editor) == stroke


def test_painting_after_undo_ends_redo(editor):
    editor.press("paint", "a1")
    editor.key("z", control=True)
    editor.press("paint", "b1")
    assert not editor.buttons("redo-paint")


def test_a_smaller_size_loses_nothing_even_across_a_reload(editor):
    type_keys(editor, CLASSIC_KEYS)
    whole = painted(editor)
    choose(editor, "files", 5)
    choose(editor, "ranks", 6)
    assert len(painted(editor)) == 29
    assert not editor.all("[name='board-symmetry']")
    editor.reload()
    choose(editor, "files", 8)
    choose(editor, "ranks", 8)
    assert painted(editor) == whole


def test_a_quarter_of_the_classic_board_gives_the_rest():
    grid = Grid()
    for (x, y), symbol in CLASSIC_BOARD.symbols.items():
        if x <= 4 and y <= 4:
            grid = grid.painted([(x, y)], symbol.value, Symmetry.SWAPPED)
    assert grid.board == CLASSIC_BOARD


def test_symmetry_on_a_board_with_a_centre(editor):
    choose(editor, "files", 5)
    choose(editor, "ranks", 5)
    choose(editor, "symmetry", "same")
    editor.press("paint", "a5")
    choose(editor, "symmetry", "swapped")
    editor.press("paint", "c3")
    assert painted(editor) == dict.fromkeys(["a5", "e5", "c3", "a1", "e1"], "moon")
    choose(editor, "ranks", 6)
    editor.press("paint", "b1")
    assert len(painted(editor)) == 6


@pytest.mark.parametrize(
    ("keys", "words", "can_save"),
    [
        ("mmmpppe", "Add 1 more", False),
        ("mmmmpppp", "room for up to 4 pegs", True),
        ("mmmmmppppppeeeeeeee", "room for up to 8 pegs", True),
        ("mmmmpppes", "Only one hole for: earth, sun", True),
        ("mmmmpppee", "Only two holes for: earth", True),
        ("mmmmmppp", "Most holes have one symbol (moon)", True),
        ("mmmmpppp", "A whole row or column has no hole", True),
    ],
)
def test_advice(editor, keys, words, can_save):
    type_keys(editor, keys)
    assert words in editor.text("#editor-advice")
    assert bool(editor.buttons("save-board")) == can_save


@pytest.mark.parametrize("leave", ["dismiss_sheet", "back"])
def test_unfinished_work_survives(editor, leave):
    type_keys(editor, "mp")
    choose(editor, "name", "Attic")
    getattr(editor, leave)()
    assert editor.sheet is None
    editor.reload()
    open_my_boards(editor)
    editor.press("board-editor")
    assert painted(editor) == {"a8": "moon", "b8": "planet"}
    assert editor.document.field("board-name").value == "Attic"


def unfinished(tab):
    """The painted letters of each draft that My boards lists."""
    open_my_boards(tab)
    found = []
    for key in [button.get("data-with") for button in tab.buttons("board-editor")]:
        tab.press("board-editor", key)
        found.append(" ".join(painted(tab).values()))
        tab.press("boards")
    return sorted(found)


def test_every_unfinished_board_is_listed_and_can_be_deleted_and_brought_back(editor):
    for key in "mp":
        type_keys(editor, key)
        editor.press("boards")
        editor.press("new-board")
    assert unfinished(editor) == ["moon", "planet"]
    editor.press("delete-draft")
    editor.press("delete-draft")
    assert unfinished(editor) == []
    editor.press("undelete-draft")
    editor.press("undelete-draft")
    assert unfinished(editor) == ["moon", "planet"]


def test_an_untouched_copy_outlasts_a_reload_and_stores_nothing(tab):
    open_my_boards(tab)
    tab.press("show-boards")
    tab.press("copy-board")
    tab.reload()
    assert len(painted(tab)) == 60
    assert tab.storage.names("draft:") == []


def test_new_boards_in_two_tabs_are_two_drafts(editor, open_tab):
    other = begin(open_tab(storage=editor.storage))
    type_keys(editor, "m")
    type_keys(other, "p")
    editor.reload()
    assert painted(editor) == {"a8": "moon"}
    assert unfinished(other) == ["moon", "planet"]


def test_two_tabs_on_one_draft_follow_each_other(editor, open_tab):
    type_keys(editor, "m")
    other = open_tab(copy_of=editor)
    other.press("paint", "h1")
    choose(other, "name", "Attic")
    assert editor.document.field("board-name").value == "Attic"
    type_keys(editor, "p")
    assert painted(other) == painted(editor) == {"a8": "moon", "b8": "planet", "h1": "moon"}
    assert unfinished(editor) == ["moon planet moon"]


@pytest.mark.parametrize("is_full", [False, True])
def test_edits_that_did_not_see_each_other_are_both_kept(editor, open_tab, is_full):
    type_keys(editor, "m")
    other = open_tab(copy_of=editor)
    other.is_asleep = True
    if is_full:
        editor.storage.is_full = True
        other.press("paint", "h1")
        editor.storage.is_full = False
    type_keys(editor, "p")
    if not is_full:
        other.press("paint", "h1")
    other.wake()
    assert "Both versions" in other.text("#editor-copied")
    other.press("paint", "h2")
    other.reload()
    assert len(painted(other)) == 3
    assert unfinished(editor) == ["moon moon moon", "moon planet"]


def test_saving_in_a_sleeping_tab_spares_later_work(editor, open_tab):
    type_keys(editor, "mmmmpppp")
    other = open_tab(copy_of=editor)
    other.is_asleep = True
    type_keys(editor, "s")
    other.press("save-board")
    assert len(kept(other)) == 1
    assert [words.split()[-1] for words in unfinished(editor)] == ["sun"]


def test_a_draft_that_another_tab_deletes_is_kept_by_the_next_stroke(editor, open_tab):
    other = open_tab(storage=editor.storage)
    open_my_boards(other)
    type_keys(editor, "m")
    other.press("delete-draft")
    type_keys(editor, "p")
    assert unfinished(other) == ["moon planet"]


def test_with_storage_full_the_work_outlasts_a_reload(editor):
    editor.storage.is_full = True
    type_keys(editor, "mp")
    editor.reload()
    assert painted(editor) == {"a8": "moon", "b8": "planet"}


@pytest.mark.parametrize("text", ["", "{", "7", '{"revision":{},"updated":1,"content":[9]}'])
def test_a_damaged_draft_leads_to_the_list(editor, text):
    type_keys(editor, "m")
    [name] = editor.storage.names("draft:board:")
    editor.storage[name] = text
    editor.reload()
    assert editor.sheet == "My boards"
    assert "damaged" in editor.text(".boards .refusal")
    editor.press("delete-draft")
    assert name not in editor.storage


@pytest.mark.parametrize(("command", "count"), [("edit-board", 1), ("copy-board", 2)])
def test_editing_replaces_a_board_and_copying_does_not(editor, command, count):
    type_keys(editor, CLASSIC_KEYS)
    editor.press("save-board")
    editor.press(command)
    editor.press("paint", "a8")
    editor.press("save-board")
    assert len(kept(editor)) == count
    assert kept(editor)[-1] == (f"My board {count}", Board(f"M{CLASSIC_BOARD.rows[1:]}"))
