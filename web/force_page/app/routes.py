"""The one table from address to screen. A screen is imported when it is first opened."""

from collections.abc import Callable
from typing import Any

from force_core.formats.link import is_puzzle_link, read_study_link
from force_core.formats.link_tag import read_tag
from force_core.tangles import is_tangle_link
from force_page.page import Page
from force_page.screen import Screen
from force_page.state import address, commands
from force_page.state.address import Address
from force_page.state.destinations import (
    Destination,
    NewGame,
    NewProof,
    NewStudy,
    NewTangle,
    Received,
)
from force_page.state.invitation import Invitation

Opener = Callable[[Page, Any], Screen | Destination]
"""It gives the screen, or another destination to go to instead."""


def open_screen(page: Page, destination: Destination) -> Screen:
    found: Screen | Destination = destination
    while not isinstance(found, Screen):
        found = ROUTES[route_of(found)](page, found)
    return found


def route_of(destination: Destination) -> object:
    if not isinstance(destination, Address):
        return type(destination)
    fragment = destination.fragment
    if destination.name in ROUTES:
        return destination.name
    if fragment.startswith("#/") and fragment[2:] in _PLACES:
        return fragment[2:]
    if Invitation.find(fragment):
        return address.JOIN
    if is_puzzle_link(fragment):
        return address.PUZZLE
    if is_tangle_link(fragment):
        return address.TANGLE
    return address.LESSON if fragment.startswith("#l") else "link" if fragment else "home"


def _home(page: Page, _: Address) -> Screen:
    from force_page.screens.home.screen import HomeScreen

    return HomeScreen(page)


def _play(page: Page, _: Address) -> Screen:
    from force_page.screens.play.screen import PlayScreen

    return PlayScreen(page)


def _one_press_start(page: Page, where: Address) -> NewGame:
    from force_page.screens.play.starts import one_press_start

    return one_press_start(page, where)


def _learn(page: Page, _: Address) -> Screen:
    from force_page.screens.learn.screen import LearnScreen

    return LearnScreen(page)


def _lesson(page: Page, where: Address) -> Screen:
    from force_page.screens.learn.lesson_screen import open_lesson

    return open_lesson(page, where)


def _puzzles(page: Page, _: Address) -> Screen:
    from force_page.screens.puzzles.screen import PuzzlesScreen

    return PuzzlesScreen(page)


def _puzzle(page: Page, where: Address) -> Screen:
    from force_page.screens.puzzles.opening import open_puzzle

    return open_puzzle(page, where)


def _tangle(page: Page, where: Address) -> Screen:
    from force_page.screens.puzzles.tangles.screen import open_tangle

    return open_tangle(page, where)


def _games(page: Page, _: Address) -> Screen:
    from force_page.screens.games.screen import GamesScreen

    return GamesScreen(page)


def _settings(page: Page, _: Address) -> Screen:
    from force_page.screens.settings.screen import SettingsScreen

    return SettingsScreen(page)


def _link(page: Page, where: Address) -> Received:
    return Received(read_study_link(where.fragment), read_tag(where.fragment))


def _received(page: Page, received: Received) -> Screen | Destination:
    if claim := received.study.tangle:
        return NewTangle(received.study.main_line, Address(screen=commands.PUZZLES.name), claim)
    return (_game if received.study.is_plain else _study)(page, received)


def _game(page: Page, where: Address | NewGame | Received) -> Screen | Destination:
    from force_page.screens.game.opening import open_game

    return open_game(page, where)


def _join(page: Page, where: Address) -> Screen | Destination:
    from force_page.screens.game.live.joining import JoinScreen

    invitation = Invitation.find(where.detail or where.fragment)
    return JoinScreen(page, invitation) if invitation else Address(where.fragment)


def _study(page: Page, where: Address | NewStudy | Received) -> Screen | Destination:
    from force_page.screens.study.opening import open_study

    return open_study(page, where)


def _editor(page: Page, where: Address) -> Screen:
    from force_page.screens.editor.screen import EditorScreen

    return EditorScreen(page, where)


def _proof(page: Page, where: Address | NewProof) -> Screen | Destination:
    from force_page.screens.editor.proof_screen import open_proof

    return open_proof(page, where)


def _new_tangle(page: Page, where: Address | NewTangle) -> Screen | Destination:
    from force_page.screens.editor.tangle_screen import open_new_tangle

    return open_new_tangle(page, where)


_PLACES: dict[object, Opener] = {
    commands.PLAY.name: _play,
    commands.LEARN.name: _learn,
    commands.PUZZLES.name: _puzzles,
    commands.MY_GAMES.name: _games,
    commands.SETTINGS.name: _settings,
}
_STARTS = (
    commands.PLAY_COMPUTER,
    commands.PLAY_OPPONENT,
    commands.PLAY_FULL_GAME,
    commands.TWO_PLAYERS,
    commands.JUNIOR,
    commands.JUNIOR_TOGETHER,
)
_RETURNS = commands.CONTINUE, commands.RESUME, commands.LAST_GAME
_PUZZLES = commands.OPEN_PUZZLE, commands.DAILY_PUZZLE, commands.OPEN_DAY, commands.TRAIN

ROUTES: dict[object, Opener] = {
    commands.HOME.name: _home,
    **_PLACES,
    "link": _link,
    Received: _received,
    address.JOIN: _join,
    **dict.fromkeys((address.GAME, NewGame, *(each.name for each in _RETURNS)), _game),
    **dict.fromkeys((each.name for each in _STARTS), _one_press_start),
    **dict.fromkeys(
        (address.LESSON, commands.OPEN_LESSON.name, commands.NEXT_LESSON.name), _lesson
    ),
    **dict.fromkeys((address.PUZZLE, *(each.name for each in _PUZZLES)), _puzzle),
    **dict.fromkeys((address.STUDY, NewStudy), _study),
    **dict.fromkeys((address.EDITOR, commands.COMPOSE.name), _editor),
    **dict.fromkeys((address.PROOF, NewProof), _proof),
    **dict.fromkeys(
        (address.TANGLE, commands.OPEN_TANGLE.name, commands.DAILY_TANGLE.name), _tangle
    ),
    **dict.fromkeys((address.NEW_TANGLE, NewTangle), _new_tangle),
    commands.LAST_BOARD.name: lambda page, _: page.navigator.last_board or Address(),
}
"""By the name in an address, which may also be a command's, or by a destination's type."""
