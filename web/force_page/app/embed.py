"""embed.html. web/embed.js has prepared the page by the time that this runs."""

from force_core import Game, Refusal, Study, write_link
from force_core.drawing.blog.words import Kind
from force_core.drawing.markup import escape
from force_core.formats.link import is_puzzle_link, read_study_link
from force_core.tangles import is_tangle_link
from force_page.app.routes import open_screen, route_of
from force_page.app.shell import Shell
from force_page.language import tr
from force_page.page import Page
from force_page.screen import Screen
from force_page.screens.embed.places import game_at
from force_page.screens.embed.screen import EMBED, PlayableScreen, ReplayScreen
from force_page.state.address import Address
from force_page.state.commands import RULES
from force_page.state.destinations import Destination, NewGame
from force_page.state.invitation import Invitation
from force_page.ui.controls import Button
from force_page.ui.switches import SWITCH_SOUND, sound_button


class Embed:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._page = shell, shell.page
        find = shell.page.document.find
        self._kind = Kind(find("html").get("data-embed") or Kind.PLAY)
        self._place = find("html").get("data-at") or ""
        self._posted = self._screen_for(Study.of(Game()), Game())
        self._full_game, self._mute = find("#full-game"), find("#mute")
        self._full_page = (self._full_game.get("href") or "").partition("#")[0]
        self._linked: object = None

    def start(self) -> None:
        shell, page = self._shell, self._page
        self._full_game.show(escape(tr("Full game")))
        self._mute.set("hidden", "" if self._kind is Kind.DIAGRAM else None)
        page.document.find("header nav").show(str(Button(RULES, tr("Rules"), "help", "round")))
        shell.open_screen, shell.draw_frame = self._open_screen, self._draw
        shell.commands.handle(SWITCH_SOUND, shell.sound.switch_in_embed)
        page.platform.history.on_change(self._open_link)
        shell.go(Address(screen=EMBED))
        self._open_link()

    def _screen_for(self, study: Study, game: Game) -> Screen:
        if self._kind is Kind.PLAY:
            return PlayableScreen(self._page, game)
        return ReplayScreen(self._page, study, game, can_step=self._kind is Kind.REPLAY)

    def _open_screen(self, page: Page, destination: Destination) -> Screen:
        """Every game is played on the post's own screen, and a study leads back to it."""
        if isinstance(destination, NewGame) and isinstance(self._posted, PlayableScreen):
            self._posted.take_up(destination)
            return self._posted
        if isinstance(destination, Address) and route_of(destination) == "link":
            study = read_study_link(destination.fragment)
            self._posted = self._screen_for(study, study.main_line)
            return self._posted
        is_posted = isinstance(destination, Address) and destination.name == EMBED
        return self._posted if is_posted else open_screen(page, destination)

    def _open_link(self) -> None:
        page, fragment = self._page, self._page.platform.history.fragment()
        try:
            if is_puzzle_link(fragment) or is_tangle_link(fragment) or Invitation.find(fragment):
                page.go(Address(fragment))
            elif fragment:
                study = read_study_link(fragment)
                self._posted, self._place = self._screen_for(study, game_at(study, self._place)), ""
                page.go(Address(screen=EMBED))
        except Refusal as refusal:
            page.messages.explain(refusal)
        page.render()

    def _draw(self) -> None:
        page, screen = self._page, self._shell.screen
        if self._kind is not Kind.DIAGRAM:
            button = sound_button(self._shell.sound.is_on)._replace(style="round")
            self._mute.show_controls(str(button))
        if self._linked != (shown := (screen, page.session.history)):
            self._linked = shown
            fragment = screen.puzzle_link or write_link(page.session.history.shown)
            if isinstance(screen, ReplayScreen):
                fragment = page.platform.history.fragment()  # With the later moves and the notes.
            self._full_game.set("href", self._full_page + fragment)
