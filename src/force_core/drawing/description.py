"""A picture in words, as plain text."""

from collections.abc import Iterable, Iterator

from force_core.language import ENGLISH, Language
from force_core.names import shown_name
from force_core.rules.board import Hole, hole_name
from force_core.rules.game import Game
from force_core.rules.position import Phase
from force_core.rules.race import pegs_to_clear
from force_core.rules.study import NO_NOTE, Note

_LONGEST_NAME = 20


def alt_text(
    game: Game, note: Note = NO_NOTE, language: Language = ENGLISH, shows_race: bool = False
) -> str:
    """What a picture of the game's last position shows, for somebody who cannot see it.

    It leaves out the note's comment, as the picture does.

    >>> alt_text(Game(), Note(rings=((4, 4),)))
    'A FORCE board. Red to place a peg. Ring round d4.'
    """
    return " ".join(_sentences(game, note, language, shows_race))


def players(game: Game, language: Language) -> tuple[str, str]:
    """The players' names, short enough for the narrowest picture."""
    first, second = game.names[0] or language.tr("Red"), game.names[1] or language.tr("Blue")
    return shown_name(first, _LONGEST_NAME), shown_name(second, _LONGEST_NAME)


def standing(game: Game, language: Language) -> str:
    """Whose turn it is, or who has won."""
    position, names, tr = game.position, players(game, language), language.tr
    if game.outcome:
        winner = game.outcome.winner
        return tr("{name} wins!", name=names[winner - 1]) if winner else tr("A draw")
    name = names[position.turn - 1]
    if position.phase is Phase.PEGS:
        return tr("{name} to place a peg", name=name)
    if position.phase is Phase.BANDS:
        return tr("{name} to lay a band", name=name)
    return tr("{name} to move", name=name)


def moves_played(game: Game) -> int:
    return max(0, len(game.actions) - game.setup_length)


def _sentences(game: Game, note: Note, language: Language, shows_race: bool) -> Iterator[str]:
    position, (red, blue), tr = game.position, players(game, language), language.tr
    if number := moves_played(game):
        move = f"{game.actions[-1]}{note.judgement}"
        yield _stopped(tr("A FORCE board after move {number}, {move}", number=number, move=move))
    else:
        yield tr("A FORCE board.")
    yield _stopped(standing(game, language))
    if position.pegs:
        count, holes = len(position.pegs), _listed(position.pegs)
        yield language.trn("{count} peg: {holes}.", "{count} pegs: {holes}.", count, holes=holes)
    for player, name in enumerate((red, blue), 1):
        if held := position.holding(player):
            yield tr("{name}’s bands touch {holes}.", name=name, holes=_listed(held))
    if shows_race and position.phase is Phase.PLAY:
        yield tr(
            "To clear: {red} {red_count}, {blue} {blue_count}.",
            red=red,
            red_count=pegs_to_clear(position, 1),
            blue=blue,
            blue_count=pegs_to_clear(position, 2),
        )
    for source, target in (map(hole_name, arrow) for arrow in note.arrows):
        yield tr("Arrow from {source} to {target}.", source=source, target=target)
    if note.rings:
        count, holes = len(note.rings), _listed(note.rings)
        yield language.trn("Ring round {holes}.", "Rings round {holes}.", count, holes=holes)


def _stopped(sentence: str) -> str:
    return sentence if sentence.endswith(("!", "?")) else f"{sentence}."


def _listed(holes: Iterable[Hole]) -> str:
    return ", ".join(map(hole_name, sorted(holes)))
