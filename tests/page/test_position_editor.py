"""Composing a position on the page's board."""

from random import Random

import pytest

from force_core import IllegalAction, Variant, read_link, read_record, write_link, write_record
from force_core.rules.board import POINTS_BY_NAME
from force_core.rules.junior import JUNIOR
from force_core.setups import junior_setup, ready_setup
from force_page.screens.editor.composition import Composition
from force_page.screens.game.screen import GameScreen
from force_page.state.seats import BOTH_HERE, Seats, ladder_seat

READY = ready_setup(0, "short")


def compose(tab):
    """From Home, it starts on an empty board."""
    if not tab.shell.screen.has_board:
        tab.visit("play")
        tab.new_game("full-game")
    tab.from_menu("compose")
    return tab


def lay(tab, index, *spots):
    tab.press("choose-band", index)
    tab.tap(*spots)
    tab.press("finish-band")


def routes(tab):
    return {i: str(band.route) for i, band in tab.game.position.bands_by_index.items()}


@pytest.fixture
def editor(open_tab):
    return compose(open_tab(write_link(READY)))


def test_from_an_empty_board_it_says_what_is_missing_until_the_position_is_whole(tab):
    compose(tab).tap("c3")
    assert tab.detail == "Put in at least 3 more pegs. 4 bands are missing."
    tab.tap("f6", "c6", "f3", "d4")
    lay(tab, 3, 25, "d4", 16)
    assert tab.detail == "5 pegs: add or remove one, to make it even. 3 bands are missing."
    assert tab.all("#board .band.band-3"), "it keeps its colour, though it was laid first"
    lay(tab, 0, 1, "c6", 24)
    lay(tab, 2, 32, 9)
    lay(tab, 1, 8, "f6", 17)
    tab.from_menu("share")
    assert (tab.refusal, tab.sharing.clipboard or "") == (tab.detail, "")
    assert "5 pegs" in tab.refusal
    tab.tap("f3")
    tab.press("choose-turn", 2)
    game = read_link(tab.share())
    assert game == tab.game
    assert game.variant == Variant(pegs=4, composed_turn=2)
    assert [band.owner for band in game.position.bands] == [2, 1, 2, 1]
    assert routes(tab)[2] == "32 9"


def test_it_starts_from_the_position_shown_on_any_board(open_tab):
    game = junior_setup(0)
    game = game.play(game.position.legal_moves[0])
    position = compose(open_tab(write_link(game))).game.position
    assert (position.pegs, position.bands) == (game.position.pegs, game.position.bands)
    assert (position.board, position.turn) == (JUNIOR.board, 2)


def test_bands_follow_the_pegs(tab):
    compose(tab).tap("d5")
    lay(tab, 0, 1, "d5", 24)
    tab.tap("d5")
    assert routes(tab) == {0: "1 24"}
    tab.tap("a5")
    assert routes(tab) in ({0: "1 a5+ 24"}, {0: "1 a5- 24"}), "it is pushed aside"
    tab.drag("a5", "b5", "e5")
    assert (routes(tab), tab.values("data-peg")) == ({0: "1 24"}, ["e5"])
    tab.drag("e5", "h5", (10, 5))
    assert tab.values("data-peg") == []


def test_a_full_hole_and_a_seventeenth_peg_are_refused(tab):
    compose(tab).tap(*(f"{file}{rank}" for file in "abcdefgh" for rank in "45"), "d2")
    assert "16" in tab.refusal
    tab.drag("d4", "d5")
    assert "d5" in tab.refusal
    assert len(tab.game.position.pegs) == 16


def test_a_position_that_is_already_won_cannot_be_used(tab):
    compose(tab).tap("c3", "f6", "c6", "f3")
    for index, spots in enumerate([(1, "c6", 24), (8, 17), (32, "f6", 9), (25, 16)]):
        lay(tab, index, *spots)
    tab.press("play-position")
    assert tab.refusal == "Red has already won. Hook one of their bands on a peg."
    assert tab.sheet is None


def test_a_band_is_laid_again_from_where_it_lies_and_is_never_dropped_unasked(editor):
    before = routes(editor)
    editor.press("choose-band", 1)
    assert str(editor.draft.route) == before[1]
    editor.press("clear-band")
    editor.tap(start := editor.page.board.state.laying.choices[0])
    editor.press("choose-band", 2)
    assert (editor.refusal, editor.draft.start) == ("First finish this band, or clear it.", start)
    for _ in range(3):
        editor.press("undo")
    assert (editor.draft, routes(editor)) == (None, before)


def test_lay_it_for_me_works_with_an_odd_number_of_pegs(tab):
    compose(tab).press("choose-band", 3)
    tab.press("lay-for-me")
    tab.wait()
    assert tab.refusal == "Put in more pegs for the band to go round."
    tab.press("finish-band")
    tab.tap("c3", "e5", "f2")
    tab.press("choose-band", 3)
    tab.press("lay-for-me")
    tab.wait()
    tab.press("choose-band", 0)  # This keeps the tangle, as Done would.
    assert tab.game.position.bands_by_index[3].touched


def test_undo_and_redo_cover_every_change_and_outlast_a_reload(editor):
    seen = [editor.game.position]
    for change in (
        lambda: editor.tap("d4"),
        lambda: editor.press("choose-turn", 2),
        lambda: editor.press("clear-position"),
    ):
        change()
        seen.append(editor.game.position)
    assert len(set(seen)) == 4
    editor.reload()
    for position in seen[-2::-1]:
        editor.key("z", control=True)
        assert editor.game.position == position
    assert not editor.buttons("undo")
    editor.reload()
    for position in seen[1:]:
        editor.press("redo")
        assert editor.game.position == position


def test_reload_and_back_keep_a_half_laid_band(tab):
    compose(tab).tap("d5")
    tab.press("choose-band", 2)
    tab.tap(28, "d5")
    draft = tab.draft
    tab.reload()
    assert (tab.title, tab.draft) == ("Blue’s left–right band", draft)
    tab.back()
    assert tab.draft is None
    tab.forward()
    assert tab.draft == draft


def test_the_last_composition_is_one_undo_away_on_a_later_visit(tab, open_tab):
    compose(tab).tap("d5", "e2")
    later = compose(open_tab(storage=tab.storage))
    assert later.values("data-peg") == []
    later.press("undo")
    assert later.values("data-peg") == ["d5", "e2"]


def pegs(tab):
    return " ".join(tab.values("data-peg"))


def undone(tab):
    """What each Undo shows, in an editor that has just been opened."""
    seen = []
    while tab.buttons("undo"):
        tab.press("undo")
        seen.append(pegs(tab))
    return seen


def test_an_old_history_entry_shows_what_is_stored(tab, open_tab):
    compose(tab).tap("d5")
    other = open_tab(copy_of=tab)
    tab.is_asleep = True
    other.tap("e2")
    tab.reload()
    assert pegs(tab) == "d5 e2"
    tab.back()
    other.tap("c3")
    tab.forward()
    assert pegs(tab) == pegs(other) == "c3 d5 e2"


def test_two_tabs_follow_each_other_even_while_a_band_is_laid(editor, open_tab):
    editor.press("choose-turn", 2)
    other = open_tab(copy_of=editor)
    editor.press("choose-band", 1)
    assert other.draft == editor.draft is not None
    editor.press("clear-band")
    assert other.draft is editor.draft is None
    other.press("finish-band")
    assert 1 not in routes(editor)
    assert len(editor.storage.names("draft:")) == 1


def test_a_sleeping_tabs_edit_gives_a_copy(tab, open_tab):
    compose(tab).tap("d5")
    other = open_tab(copy_of=tab)
    other.is_asleep = True
    tab.tap("e2")
    other.tap("c3")
    assert "Both versions" in other.text("#toast")
    other.wake()
    other.reload()
    assert (pegs(tab), pegs(other)) == ("d5 e2", "c3 d5")
    assert sorted(undone(compose(open_tab(storage=tab.storage)))) == ["c3 d5", "d5 e2"]


def test_with_storage_full_the_composition_outlasts_a_reload(tab):
    tab.storage.is_full = True
    compose(tab).tap("d5", "e2")
    tab.reload()
    assert pegs(tab) == "d5 e2"


def test_the_last_ten_compositions_are_kept_and_looking_at_them_costs_none(tab, open_tab):
    holes = [f"{file}{rank}" for file in "bcdefg" for rank in "45"]
    for hole in holes:
        compose(open_tab(storage=tab.storage)).tap(hole)
    for _ in range(2):
        later = compose(open_tab(storage=tab.storage))
        assert undone(later) == holes[:1:-1]
    later.reload()
    assert pegs(later) == holes[2]
    assert len(tab.storage.names("draft:")) == 10


def test_a_cleared_board_is_not_the_last_composition(tab, open_tab):
    compose(tab).tap("d5")
    tab.press("clear-position")
    assert undone(compose(open_tab(storage=tab.storage))) == ["d5"]


def test_an_entry_whose_draft_is_gone_opens_its_link(editor):
    editor.press("choose-turn", 2)
    game = editor.game
    editor.storage.clear()
    editor.reload()
    assert (editor.title, editor.game) == ("Position editor", game)


def test_typing_edits_and_plays_no_move(editor):
    move = READY.position.legal_moves[0]
    editor.from_menu("type-action")
    editor.fill(typed=move)
    editor.press("play-typed")
    position = editor.game.position
    assert (position.bands, position.turn) == (READY.position.after(move).bands, 1)


def test_the_keyboard_alone_puts_pegs_in_and_undoes_it(tab):
    view = compose(tab).page.board.view
    view.targets[view.tab_stop].focus()
    tab.key("Enter")
    assert tab.game.position.pegs == {view.tab_stop}
    assert "1 peg" in tab.heard
    tab.key("z", control=True)
    assert not tab.game.position.pegs


def test_study_and_export_are_of_the_composed_position(editor):
    editor.press("choose-turn", 2)
    game = editor.game
    editor.from_menu("share")
    editor.press("export")
    assert read_record(editor.document.field("record").value) == game
    editor.dismiss_sheet()
    editor.press("study")
    assert editor.shell.screen.study().main_line == game
    editor.back()
    assert (editor.title, editor.game) == ("Position editor", game)


def test_play_from_here_and_come_back(editor):
    game = editor.game
    editor.press("play-position")
    editor.press("play-position-with-friend")
    session = editor.page.session
    assert (editor.game, type(editor.shell.screen), session.seats) == (game, GameScreen, BOTH_HERE)
    editor.back()
    editor.press("play-position")
    editor.fill(computer="presto")
    editor.press("play-position-as", 2)
    editor.wait()
    assert session.seats == Seats.against(ladder_seat("presto"), 2)
    assert editor.game.actions[:-1] == game.actions


@pytest.mark.parametrize("start", [READY, junior_setup(0)])
def test_whatever_is_done_to_the_pegs_the_text_and_the_record_give_it_back(start):
    chance, composition, games = Random(1), Composition.of(start.position), 0
    for _ in range(30):
        hole, pegs = chance.choice(composition.board.holes), sorted(composition.pegs)
        if hole in pegs:
            composition = composition.without_peg(hole)
        elif len(pegs) == composition.most_pegs or (pegs and chance.random() < 0.5):
            composition = composition.with_peg_moved(chance.choice(pegs), hole)
        else:
            composition = composition.with_peg(hole)
        assert Composition.read(composition.write()) == composition
        if game := composition.game:
            games += 1
            assert read_record(write_record(game)).position.bands == composition.bands
    assert games > 5


@pytest.mark.parametrize("text", ["", "[]", "null", '["x",[],[],1]', "[1,2,3,4]", "[" * 9999])
def test_damaged_text_is_no_composition(text):
    assert Composition.read(text) is None


def test_a_hole_that_the_board_lacks_is_refused():
    with pytest.raises(IllegalAction):
        Composition().with_peg(POINTS_BY_NAME["a1"])


def test_play_opens_the_editor_on_an_empty_board(tab):
    tab.visit("play")
    tab.press("compose")
    tab.tap("d4")
    assert tab.all("[data-composing]")
    assert tab.values("data-peg") == ["d4"]
