"""The drivers send the events that they claim to, checked on a page that only records them."""

import pytest

from harness.hosting import serving

# One board unit is 50 px, and board point (0, 9) is the top left corner.
RECORDER = b"""<!doctype html><link rel="icon" href="data:,">
<style>html { touch-action: none } i { position: fixed }</style>
<i data-hole="b2" style="left: 100px; top: 350px"></i>
<i data-hole="g2" style="left: 350px; top: 350px"></i>
<i data-hole="b7" style="left: 100px; top: 100px"></i>
<i data-notch="32" style="left: 0; top: 50px"></i>
<body data-ready><script>
  seen = [];
  for (const kind of ["down", "move", "up", "cancel"])
    addEventListener(`pointer${kind}`, (event) => {
      if (kind != "move" || event.buttons)
        seen.push({kind, at: [event.x, event.y], first: event.isPrimary, width: event.width,
                   device: event.pointerType});
    });
</script>"""


@pytest.fixture(scope="module")
def site_url():
    with serving({"index.html": RECORDER}) as url:
        yield url


@pytest.fixture
def board(fresh_board):
    return fresh_board


def seen(board, *fields):
    return [tuple(event[field] for field in fields) for event in board.page.evaluate("seen")]


def test_a_drag_passes_through_notches_points_and_holes(board, pointer):
    board.open()
    pointer.drag(32, (4.5, 3), "g2", steps=1)
    assert seen(board, "kind", "at") == [
        ("down", [0, 50]),
        ("move", [225, 300]),
        ("move", [350, 350]),
        ("up", [350, 350]),
    ]
    assert set(seen(board, "device")) == {(type(pointer).__name__.lower(),)}


def test_fingers_land_and_lift_on_their_own(board, touch):
    board.open()
    touch.down("b2")
    touch.another_finger(radius=40).tap("g2")
    touch.move("b7")
    touch.cancel()
    assert seen(board, "kind", "first") == [
        ("down", True),
        ("down", False),
        ("up", False),
        ("move", True),
        ("cancel", True),
    ]
    assert seen(board, "width")[:2] == [(20,), (80,)]
