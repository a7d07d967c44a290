"""Studying a game: side lines, notes, marks and undo."""

import pytest

from fake_browser.tab import sample_at
from force_core import Move, Note, Study
from force_core.rules import study as limits
from force_core.rules.board import POINTS_BY_NAME, hole_name
from force_core.rules.study import path_of
from force_core.setups import ready_setup
from force_page.state.address import Address
from force_page.state.destinations import NewStudy
from force_page.state.history import History
from page.saving import FINISHED, GAME, another_action, resume

MAIN = path_of(GAME)
SIDE_MOVE = another_action(GAME, len(GAME.actions) - 2)
SIDE = (*MAIN[:-2], SIDE_MOVE)
B2, D4 = POINTS_BY_NAME["b2"], POINTS_BY_NAME["d4"]
COMMENT = "study-comment"


@pytest.fixture
def tab(open_tab):
    tab = open_tab(GAME)
    tab.from_menu("study")
    return tab


def study(tab):
    return tab.shell.screen.study()


def show_study(tab, shown, path=None):
    """As if it had been written here: a claim that is received goes straight to the solver."""
    game = shown.game_to(shown.end_of_line(()) if path is None else path)
    tab.page.go(NewStudy(shown, History(game, len(game.actions)), Address()))
    tab.page.render()


def note(tab):
    return study(tab).nodes[path_of(tab.game)].note


def add_side_line(tab):
    tab.press("undo")
    tab.press("undo")
    tab.play(SIDE_MOVE)


def test_a_study_opens_at_the_position_shown_with_the_whole_game(open_tab):
    tab = open_tab(GAME)
    tab.press("undo")
    tab.from_menu("study")
    assert study(tab) == Study.of(GAME)
    assert path_of(tab.game) == MAIN[:-1]
    assert str(MAIN[-2]) in tab.text("#tree [aria-current]")


def test_an_unfinished_setup_cannot_be_studied(open_tab):
    tab = open_tab(GAME.up_to(5))
    tab.from_menu("study")
    assert "finished set-up" in tab.detail
    assert not tab.values("data-dock")


def test_playing_from_an_earlier_position_adds_a_side_line(tab):
    add_side_line(tab)
    assert study(tab).main_line == GAME
    assert path_of(tab.game) == SIDE
    assert str(SIDE_MOVE) in tab.text("#tree [aria-label='Side line']")


def test_playing_a_known_move_follows_its_line(tab):
    add_side_line(tab)
    tab.press("undo")
    tab.play(MAIN[-2])
    tab.press("redo")
    assert tab.game == GAME
    assert len(study(tab).nodes) == len(MAIN) + 2


def test_every_move_of_the_tree_leads_to_its_position(tab):
    add_side_line(tab)
    for place, path in enumerate(study(tab).paths()):
        tab.press("go-to", place)
        assert path_of(tab.game) == path


def test_keys_move_about_the_tree(tab):
    add_side_line(tab)
    tab.key("ArrowUp")
    assert path_of(tab.game) == MAIN[:-1]
    tab.key("End")
    assert tab.game == GAME
    tab.key("Home")
    tab.key("ArrowLeft")
    assert tab.game == GAME.up_to(GAME.setup_length)
    tab.key("ArrowRight")
    assert path_of(tab.game) == MAIN[:1]


def test_every_change_can_be_undone_and_redone(tab):
    versions = [study(tab)]
    for change in (
        add_side_line,
        lambda tab: tab.press("judge", "?!"),
        lambda tab: tab.fill(**{COMMENT: "Slower."}),
        lambda tab: tab.press("promote"),
        lambda tab: tab.press("delete-line"),
    ):
        change(tab)
        assert study(tab) != versions[-1]
        versions.append(study(tab))
    assert versions[4].end_of_line(()) == SIDE
    assert versions[5] == versions[0]
    for version in reversed(versions[:-1]):
        tab.key("z", control=True)
        assert study(tab) == version
        assert path_of(tab.game) in version.nodes
    assert not tab.buttons("undo-change")
    for version in versions[1:]:
        tab.press("redo-change")
        assert study(tab) == version


def test_typing_is_undone_all_at_once_and_the_box_follows_the_position(tab):
    box = tab.all(f"[name='{COMMENT}']")[0]
    for text in ("A", "A ", "A b"):
        tab.fill(**{COMMENT: text})
        assert tab.document.field(COMMENT).value == text
    assert tab.all(f"[name='{COMMENT}']") == [box], "drawing it again would lose the caret"
    tab.press("undo")
    assert tab.document.field(COMMENT).value == ""
    tab.press("redo")
    assert tab.document.field(COMMENT).value == "A b"
    tab.press("undo-change")
    assert note(tab) == Note()
    assert tab.document.field(COMMENT).value == ""


def test_the_wheel_steps_through_a_study_but_not_a_game(tab):
    assert tab.document.wheel(-1)
    assert path_of(tab.game) == MAIN[:-1]
    assert tab.document.wheel(1)
    assert tab.game == GAME
    tab.press("return-to-game")
    assert not tab.document.wheel(-1)
    assert tab.game == GAME


@pytest.mark.parametrize(("key", "control"), [("c", False), ("Enter", True)])
@pytest.mark.parametrize("shown", ["notes", "engine"])
def test_a_key_reaches_the_comment_box_and_escape_leaves_it(tab, key, control, shown):
    tab.press("show-tab", shown)
    tab.document.find("[data-hole='b2']").focus()
    assert tab.key(key, control=control)
    assert tab.document.focused.get("name") == COMMENT
    tab.fill(**{COMMENT: "Kept."})
    assert not tab.key("c")
    assert not tab.key("ArrowLeft")
    assert tab.key("Escape")
    assert tab.document.focused in tab.all("#board [data-hole]")
    assert (tab.game, note(tab)) == (GAME, Note("Kept."))


def test_a_comment_stays_text(tab):
    text = "</span><img src=x> & {braces}"
    tab.fill(**{COMMENT: text})
    assert text in tab.text("#tree")
    assert not tab.all("#tree img")


def by_drag(tab):
    tab.drag("b2", "c3", "d4")


def by_taps(tab):
    tab.tap("b2", "d4")


def by_keys(tab):
    for hole in ("b2", "d4"):
        tab.document.find(f"[data-hole='{hole}']").focus()
        tab.key("Enter")


@pytest.mark.parametrize("draw", [by_drag, by_taps, by_keys])
def test_an_arrow_is_drawn_and_drawn_again_to_remove_it(tab, draw):
    tab.press("pencil", "arrow")
    draw(tab)
    assert note(tab) == Note(arrows=(Move(B2, D4),))
    assert tab.all("[data-layer='study'] .note")
    draw(tab)
    assert note(tab) == Note()
    assert not tab.all("[data-layer='study'] .note")


def test_a_ring_is_a_tap_and_has_a_button_that_removes_it(tab):
    tab.press("pencil", "ring")
    tab.tap("b2", "d4")
    tab.press("erase-mark", "b2-b2")
    assert note(tab) == Note(rings=(D4,))


def test_the_second_mouse_button_draws_without_a_pencil(tab):
    b2, d4 = (sample_at(hole).points[0] for hole in ("b2", "d4"))
    drag = tab.document.right_drag_handlers["#board"]
    drag((b2, d4), False)
    assert note(tab) == Note()
    drag((b2, d4), True)
    drag((d4, d4), True)
    assert note(tab) == Note(arrows=(Move(B2, D4),), rings=(D4,))


@pytest.mark.parametrize("leave", [lambda tab: tab.key("Escape"), lambda tab: tab.press("undo")])
def test_the_board_takes_moves_again_once_the_pencil_is_down(tab, leave):
    tab.press("pencil", "ring")
    leave(tab)
    before = tab.game
    move = min(before.position.legal_moves)
    tab.tap(*map(hole_name, move))
    assert tab.game == before.play(move)


def test_a_move_past_the_limit_is_refused_and_loses_nothing(tab, monkeypatch):
    monkeypatch.setattr(limits, "MAX_MOVES", len(MAIN))
    add_side_line(tab)
    assert "at most" in tab.refusal
    assert study(tab) == Study.of(GAME)
    assert path_of(tab.game) == MAIN[:-2]


def test_a_comment_that_would_not_fit_in_a_record_is_refused(tab):
    for _ in MAIN[:3]:
        kept = study(tab)
        tab.fill(**{COMMENT: "語" * limits.MAX_COMMENT_LENGTH})
        refusal = tab.refusal
        tab.press("undo")
    assert "64" in refusal
    assert study(tab) == kept


def test_closing_returns_to_the_game_as_it_was(tab):
    add_side_line(tab)
    tab.press("return-to-game")
    assert tab.game == GAME
    assert not tab.all("#tree *, #dock-body *, #game[data-dock]")


@pytest.mark.parametrize("way", ["back", "list", "list and reload"])
def test_closing_returns_to_its_own_game_after_others_were_opened(tab, way):
    [game_key] = tab.saves
    tab.fill(**{COMMENT: "Mine."})
    [key] = tab.saves.keys() - {game_key}
    other = ready_setup(0, "short")
    tab.follow(other := other.play(min(other.position.legal_moves)))
    assert tab.game == other
    tab.back() if way == "back" else resume(tab, key)
    if way == "list and reload":
        tab.reload()
    assert note(tab) == Note("Mine.")
    tab.press("return-to-game")
    assert (tab.game, tab.shell.screen.address.key) == (GAME, game_key)


def test_play_from_here_begins_a_game_on_the_side_line(tab):
    add_side_line(tab)
    tab.from_menu("play-from-study")
    assert path_of(tab.game) == SIDE
    assert tab.buttons("hint")


def test_a_finished_game_offers_no_rematch_in_its_study(open_tab):
    tab = open_tab(FINISHED)
    tab.from_menu("study")
    assert not tab.buttons("rematch")


def test_the_prompt_has_the_comment_while_its_box_is_out_of_sight(tab):
    tab.fill(**{COMMENT: "Mind d4."})
    tab.press("show-tab", "engine")
    assert tab.detail == "Mind d4."
