"""The word in the header that says that a game is not the classic one, and the sheet behind it."""

from force_core.rules.handicap import stronger_player
from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import RULES, Command
from force_page.ui.controls import Button, paragraph, row
from force_page.ui.names import seat_name
from force_page.ui.variants import stretch_sentence, variant_name

GAME_RULES = Command("game-rules")


class VariantBadge:
    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        self._slot = page.document.find("#variant")
        page.commands.handle(GAME_RULES, self._explain)
        page.add_view(self._draw)

    def _draw(self) -> None:
        name = variant_name(self._session.position.variant)
        self._slot.show_controls(str(Button(GAME_RULES, name)) if name else "")

    def _explain(self) -> None:
        variant, names = self._session.position.variant, self._session.history.game.names
        size = {"files": variant.board.files, "ranks": variant.board.ranks, "pegs": variant.pegs}
        lines = [tr("A board of {files} by {ranks}, with {pegs} pegs.", **size)]
        if variant.composed_turn:
            lines.append(tr("The game starts from a composed position."))
        else:
            lines.append(stretch_sentence(variant))
        if stronger := stronger_player(variant):
            name = seat_name(self._session, stronger)
            lines.append(tr("{name} has the longer bands to free.", name=name))
        lines.append(tr("All the other rules are the usual ones."))
        markup = "".join(paragraph(line, names=names) for line in lines)
        more = row(Button(RULES, tr("How to play"), "help"))
        self._page.sheet.show(GAME_RULES, tr("This game’s rules"), markup + more)
