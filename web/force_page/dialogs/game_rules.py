"""How this game differs from the classic one."""

from force_core.rules.handicap import stronger_player
from force_page.language import tr
from force_page.screen import Dialog, Screen
from force_page.state.commands import RULES, Command
from force_page.ui.controls import Button, paragraph, row
from force_page.ui.names import seat_name
from force_page.ui.variants import stretch_sentence


class GameRules(Dialog):
    def open(self, opener: Command, screen: Screen) -> None:
        variant, names = self.session.position.variant, self.session.history.game.names
        size = {"files": variant.board.files, "ranks": variant.board.ranks, "pegs": variant.pegs}
        lines = [tr("A board of {files} by {ranks}, with {pegs} pegs.", **size)]
        if variant.composed_turn:
            lines.append(tr("The game starts from a composed position."))
        else:
            lines.append(stretch_sentence(variant))
        if stronger := stronger_player(variant):
            name = seat_name(self.session, stronger)
            lines.append(tr("{name} has the longer bands to free.", name=name))
        lines.append(tr("All the other rules are the usual ones."))
        markup = "".join(paragraph(line, names=names) for line in lines)
        more = row(Button(RULES, tr("How to play"), "help"))
        self.page.sheet.show(opener, tr("This game’s rules"), markup + more)
