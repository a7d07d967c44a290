import pytest

from fake_browser import SUPPLY
from fake_browser.tab import sample_at
from force_page.platform.dom import Sample
from harness.games import PLAYING

FINGERTIP, FLAT_FINGER, HAND = 24, 128, 230  # Pixels across, as an iPad reports them.


@pytest.fixture
def tab(open_tab):
    """An empty board, for two people."""
    tab = open_tab()
    tab.new_game("full-game")
    return tab


class Contact:
    def __init__(self, tab, pointer, size):
        self._input, self._pointer, self.size = tab.page.board.input, pointer, size

    def _sample(self, time):
        return Sample(self._pointer, sample_at(self._spot).points, self.size, time)

    def down(self, spot, time=0):
        self._spot = spot
        self._input.pointer_down(self._sample(time), False)
        return self

    def move(self, spot, time=0):
        self._spot = spot
        self._input.pointer_move(self._sample(time), False)
        return self

    def up(self, time):
        self._input.pointer_up(self._sample(time))


def pegs(tab):
    return [str(action) for action in tab.game.actions]


def other_down(tab, **details):
    """A second contact lands on f6."""
    tab.page.board.input.pointer_down(Sample(2, sample_at("f6").points, **details), False)


def other_up(tab, **details):
    tab.page.board.input.pointer_up(Sample(2, sample_at("f6").points, **details))


def test_a_shaky_tap_places_one_peg_where_it_began(tab):
    tab.drag((4.4, 4), (4.7, 4.1), (4.6, 3.9))
    assert pegs(tab) == ["d4"]


def test_a_swipe_places_nothing(tab):
    tab.drag("d4", "e4")
    assert len(pegs(tab)) == 0


@pytest.mark.parametrize(("release", "placed"), [("d4", 1), ((1, 1), 0), ((12, 4), 0)])
def test_a_peg_from_the_supply_lands_only_in_a_hole(tab, release, placed):
    tab.drag(SUPPLY, (3, 8), release)
    assert len(pegs(tab)) == placed
    assert tab.page.board.state.tool.carried is None


def test_a_second_finger_is_ignored(tab):
    tab.down("d4")
    other_down(tab)
    other_up(tab)
    assert len(pegs(tab)) == 0
    tab.up()
    assert pegs(tab) == ["d4"]


@pytest.mark.parametrize("held_ms", [50, 900, 5000])
@pytest.mark.parametrize("size", [1, FINGERTIP, 52, 102, FLAT_FINGER])
def test_any_single_finger_taps(tab, size, held_ms):
    other_down(tab, size=size, time=0)
    other_up(tab, size=1, time=held_ms)
    assert pegs(tab) == ["f6"]


@pytest.mark.parametrize("size", [FINGERTIP, FLAT_FINGER, HAND])
def test_any_single_contact_drags(open_tab, size):
    tab = open_tab(PLAYING)
    Contact(tab, 2, size).down("d5").move("c4", 100).move("b4", 3000).up(4000)
    assert pegs(tab)[-1] == "d5-b4"


@pytest.mark.parametrize("lands_at", [FINGERTIP, HAND])
def test_a_hand_that_rests_alone_places_nothing(tab, lands_at):
    palm = Contact(tab, 2, lands_at).down("f6")
    palm.size = HAND
    palm.move((6.1, 6), 50).up(900)
    assert pegs(tab) == []


@pytest.mark.parametrize(("palm_size", "size"), [(HAND, FLAT_FINGER), (70, FINGERTIP), (1, 1)])
def test_a_palm_that_has_drifted_blocks_no_finger(tab, palm_size, size):
    palm = Contact(tab, 2, palm_size).down("g2").move("g3", 100)
    Contact(tab, 3, size).down("d4", 1000).up(1100)
    palm.up(1200)
    assert pegs(tab) == ["d4"]


def test_a_palm_that_has_drifted_blocks_no_button(tab):
    tab.tap("d4")
    Contact(tab, 2, HAND).down("g2").move("g3", 100)
    tab.press("undo")
    assert pegs(tab) == []


def test_a_palm_that_lands_small_gives_the_peg_back_to_a_waiting_finger(open_tab):
    tab = open_tab(PLAYING)
    finger = Contact(tab, 2, FINGERTIP).down("d5")
    palm = Contact(tab, 3, FINGERTIP).down("h2", 1000)
    palm.size = HAND
    palm.move((8.1, 2), 1050)
    finger.move("b4", 1200).up(1300)
    assert pegs(tab)[-1] == "d5-b4"


@pytest.mark.parametrize(("size", "held_ms"), [(HAND, 80), (90, 80), (FINGERTIP, 900)])
def test_a_palm_does_not_call_off_a_drag(open_tab, size, held_ms):
    tab = open_tab(PLAYING)
    finger = Contact(tab, 2, FINGERTIP).down("d5").move("b4")
    Contact(tab, 3, size).down("h2", 1000).up(1000 + held_ms)
    finger.up(2000)
    assert pegs(tab)[-1] == "d5-b4"


def escape_on_the_board(tab):
    tab.page.board.view.targets[4, 4].focus()
    tab.key("Escape")


CALLING_OFF = {
    "Escape": lambda tab: tab.key("Escape"),
    "Escape on the board": escape_on_the_board,
    "a second finger": lambda tab: Contact(tab, 2, 1).down("h2", 1000).up(1080),
    "leaving the board": lambda tab: tab.move((13, 4)),
}


@pytest.mark.parametrize("way", CALLING_OFF)
@pytest.mark.parametrize(
    ("count", "start", "end"), [(3, SUPPLY, "b4"), (12, 3, "c6"), (16, "d5", "b4")]
)
def test_a_drag_can_be_called_off(open_tab, way, count, start, end):
    tab = open_tab(game := PLAYING.up_to(count))
    tab.down(start)
    tab.move(end)
    assert tab.page.board.state.tool.under_way
    CALLING_OFF[way](tab)
    tab.up()
    assert tab.game == game
    assert not tab.page.board.state.tool.under_way


def test_a_finger_plays_beside_a_palm_that_came_first(tab):
    other_down(tab, size=70)
    tab.tap("d4")
    other_up(tab)
    assert pegs(tab) == ["d4"]


def test_a_gesture_does_not_outlive_its_position(tab):
    tab.tap("a2")
    tab.down("d4")
    tab.press("undo")
    tab.up()
    assert len(pegs(tab)) == 0
