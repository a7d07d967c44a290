"""Every screen and sheet of the full game, and how to reach it from the first screen."""

from collections.abc import Callable

from force_core import Game, write_link, write_study_link
from force_core.formats.link_tag import LinkTag, write_tag
from force_core.puzzles import Puzzle
from force_core.rules.match import Match, Result
from force_core.rules.variant import Variant
from force_core.setups import junior_setup
from force_page.screens.puzzles.progress import LINKS
from harness.board import Board
from harness.games import LAYING, MISPLAYED, PLAYING, STUDIED, WON
from harness.panel import Panel

Visit = Callable[[Board], None]

_END_OF_MATCH = write_link(WON) + write_tag(LinkTag("0123456789ab", match=Match(Result(1, 3))))


def _link(fragment: str, *taps: str | int) -> Visit:
    def visit(board: Board) -> None:
        board.follow(fragment)
        for spot in taps:
            board.target(spot).press("Enter")

    return visit


def _game(game: Game, *taps: str | int) -> Visit:
    return _link(write_link(game), *taps)


def _menu(command: str, *choices: str) -> Visit:
    def visit(board: Board) -> None:
        board.show(PLAYING)
        panel = Panel(board)
        panel.open_sheet(command)
        for choice in choices:
            panel.choose(choice)

    return visit


def _place(place: str, *commands: str) -> Visit:
    def visit(board: Board) -> None:
        board.show(PLAYING)  # So that there is a game to list, and a board to go back to.
        board.follow(f"#/{place}")
        for command in commands:
            Panel(board).button(command).first.click()

    return visit


def _all_puzzles(board: Board) -> None:
    _place("puzzles")(board)
    board.page.locator(".puzzle-length summary").first.click()


def _refused_import(board: Board) -> None:
    _place("games", "import")(board)
    Panel(board).choose("open-record")


def _against_computer(board: Board) -> None:
    _menu("new-game")(board)
    board.page.locator("[name='opponent'][value='computer']").check()


def _house_rules(board: Board) -> None:
    _against_computer(board)
    board.page.locator("#other-rules summary").click()
    board.page.locator("[name='handicap'][value='medium']").check()


def _game_rules(board: Board) -> None:
    board.show(Game.of(Variant(stretch=(24, 15))))
    Panel(board).press("game-rules")


def _match_score(board: Board) -> None:
    board.follow(_END_OF_MATCH)
    Panel(board).press("match-score")


def _choice_of_games(board: Board) -> None:
    _place("games", "import")(board)
    links = f"{write_link(PLAYING)} {write_link(PLAYING.up_to(5))} {LINKS[0]}"
    board.page.locator("[name='record']").fill(links)
    Panel(board).choose("open-record")


def _review(board: Board) -> None:
    board.show(MISPLAYED)
    Panel(board).open_sheet("study")
    board.page.locator("[data-with='review']").click()
    board.page.locator(".graph").wait_for()
    if (finish := board.page.locator("#dock .primary[data-do='review']")).count():
        finish.click()  # A shared page may have left this review half done.
    board.page.locator("[data-do='stop-review']").wait_for(state="detached", timeout=120_000)


def _editor(*commands: str, until: str = "") -> Visit:
    def visit(board: Board) -> None:
        _menu("compose")(board)
        for command in commands:
            Panel(board).button(command).first.click()
        if until:
            board.page.locator(until).first.wait_for()

    return visit


def _solved_puzzle(board: Board) -> None:
    _link(LINKS[1], *str(Puzzle.read(LINKS[1]).solution).split("-"))(board)
    board.page.locator("[data-explains]").wait_for()


def _mistakes(board: Board) -> None:
    _review(board)
    board.page.locator("[data-do='practise']").click()


def _analysis(board: Board) -> None:
    _menu("study")(board)
    Panel(board).button("show-tab", "engine").click()
    board.page.locator(".engine li").first.wait_for(timeout=120_000)


SCREENS: dict[str, Visit] = {
    "first visit": Board.go_home,
    "first screen": Board.go_home,
    "empty game": _game(Game()),
    "placing": _game(PLAYING.up_to(5)),
    "laying": _game(LAYING, 3, "d5", 23),
    "moving": _game(PLAYING, "d5"),
    "refusal": _game(PLAYING, "d5", "d4"),
    "won": _game(WON),
    "typing": _menu("type-action"),
    "table mode": _menu("table-mode"),
    "menu": _menu("menu"),
    "more": _menu("more"),
    "rules": _menu("rules"),
    "new game": _menu("new-game"),
    "new game against the computer": _against_computer,
    "house rules and handicap": _house_rules,
    "this game's rules": _game_rules,
    "junior": _game(junior_setup(0)),
    "play": _place("play"),
    "settings": _place("settings"),
    "players": _menu("players"),
    "my games": _place("games"),
    "rename": _place("games", "rename"),
    "deleted game": _place("games", "delete"),
    "backup": _place("games", "backup"),
    "my boards": _menu("boards"),
    "a board": _menu("boards", "show-boards"),
    "print a board": _menu("boards", "show-boards", "print-board"),
    "blank board editor": _menu("boards", "new-board"),
    "board editor": _menu("boards", "show-boards", "copy-board"),
    "import": _place("games", "import"),
    "refused import": _refused_import,
    "choice of games": _choice_of_games,
    "share": _menu("share"),
    "export": _menu("share", "export"),
    "pictures": _menu("share", "pictures"),
    "embed": _menu("share", "embed"),
    "review": _review,
    "study": _link(write_study_link(STUDIED)),
    "position editor": _editor(),
    "laying in the editor": _editor("choose-band"),
    "play from here": _editor("play-position"),
    "make a puzzle": _editor("make-puzzle", until="#tries button"),
    "learn": _place("learn"),
    "lesson": _link("#l2"),
    "lesson passed": _link("#l1", "f4", "h3"),
    "laying lesson": _link("#l5"),
    "puzzles": _place("puzzles"),
    "all puzzles": _all_puzzles,
    "puzzle calendar": _place("puzzles", "puzzle-calendar"),
    "puzzle": _link(LINKS[0]),
    "learn from your mistakes": _mistakes,
    "analysis": _analysis,
    "match won": _link(_END_OF_MATCH),
    "match score": _match_score,
    "puzzle solved": _solved_puzzle,
}

ON_THEIR_OWN = {"first visit"}
"""Screens that need a page that nobody has used."""


def leave(board: Board) -> None:
    """Put back what a visit has left that a link does not."""
    page, panel = board.page, Panel(board)
    if panel.sheet.count():
        panel.close_sheet()
    if page.locator("#typed").is_visible():
        panel.press("stop-typing")
