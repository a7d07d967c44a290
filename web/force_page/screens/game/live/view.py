"""The words and buttons of a live game."""

from force_core.drawing.markup import escape
from force_core.play.offers import OfferKind, Phrase
from force_page.language import tr
from force_page.state.commands import Command, CommandWith
from force_page.ui.controls import Button, tiles
from force_page.ui.panel import Panel

ACCEPT = CommandWith("accept-offer", str)
DECLINE = CommandWith("decline-offer", str)
PHRASES = Command("phrases")
SAY = CommandWith("say", str)


def no_connection(is_up: bool | None) -> str:
    return tr("Connecting…") if is_up is None else tr("The relay cannot be reached.")


def offer_panel(kind: OfferKind, name: str) -> Panel:
    titles = {
        OfferKind.DRAW: tr("{name} offers a draw", name=name),
        OfferKind.TAKE_BACK: tr("{name} asks to take a move back", name=name),
        OfferKind.REMATCH: tr("{name} wants to play again", name=name),
    }
    accept = Button(ACCEPT(kind), tr("Accept"), style="primary")
    return Panel(titles[kind], "", (Button(DECLINE(kind), tr("No, thanks")), accept))


def say_button() -> Button:
    return Button(PHRASES, tr("Say something"), "speech")


def phrase_words() -> dict[Phrase, str]:
    return {
        Phrase.HELLO: tr("Hello"),
        Phrase.GOOD_LUCK: tr("Good luck"),
        Phrase.GOOD_MOVE: tr("Good move"),
        Phrase.OOPS: tr("Oops"),
        Phrase.THANKS: tr("Thanks"),
        Phrase.GOOD_GAME: tr("Good game"),
        Phrase.BYE: tr("Bye"),
    }


def phrases_html() -> str:
    return tiles(*(Button(SAY(phrase), words) for phrase, words in phrase_words().items()))


def presence_html(is_here: bool, words: str) -> str:
    """A dot for the friend's card, which is filled while they are there."""
    state, label = "here" if is_here else "away", escape(words)
    return f"<i data-presence='{state}' role='img' aria-label='{label}' title='{label}'></i>"
