"""Whose turn it is, what to do now, and what has just happened."""

from force_core import Game
from force_core.rules.board import SYMBOLS, Edge
from force_core.rules.position import Ending, Outcome, Phase, opponent
from force_page.gestures.laying import Laying
from force_page.gestures.moving import Moving
from force_page.guide import Prompt
from force_page.language import tr
from force_page.table import Computer, Table
from force_page.view.words import (
    direction_name,
    player_name,
    seat_name,
    symbol_name,
    with_seat_names,
)


def prompt(table: Table) -> Prompt:
    return table.guide.prompt(table, _usual_prompt(table))


def _usual_prompt(table: Table) -> Prompt:
    game, position, tool = with_seat_names(table.game, table.computer), table.position, table.tool
    name = player_name(game, position.turn)
    if position.outcome:
        return verdict(table.game, position.outcome, table.computer)
    if table.computer_to_act:
        return Prompt(tr("{name} is thinking…", name=name), freed_news(table))
    if position.phase is Phase.BANDS:
        owner = player_name(game, opponent(position.turn))
        step = _laying_step(tool, owner) if isinstance(tool, Laying) else ""
        return Prompt(tr("{name}, lay your opponent’s band", name=name), step)
    if position.phase is Phase.PLAY:
        step = _moving_step(tool) if isinstance(tool, Moving) else ""
        yours = table.computer and not table.computers_turn
        title = tr("Your move, {name}", name=name) if yours else tr("{name} to move", name=name)
        return Prompt(title, f"{freed_news(table)} {step}".strip())
    if table.is_bare:
        return Prompt(
            tr("Free your two bands first!"),
            tr("Start with a ready tangle, or tap any hole to place the first peg."),
        )
    return Prompt(
        tr("{name}, place a peg", name=name), tr("Tap any hole, or drag a peg from your supply.")
    )


def waiting_prompt(table: Table) -> Prompt:
    name = seat_name(table, table.position.turn)
    return Prompt(tr("Waiting for {name}", name=name), freed_news(table))


def verdict(game: Game, outcome: Outcome, computer: Computer | None) -> Prompt:
    if outcome.winner is None:
        return Prompt(tr("A draw"), tr("No hole is open, so nobody can move."))
    game = with_seat_names(game, computer)
    name, loser = player_name(game, outcome.winner), player_name(game, opponent(outcome.winner))
    details = {
        Ending.FREED: tr("Both bands are straight and touch no peg."),
        Ending.FREED_BY_OPPONENT: tr("{loser} took out the last peg that held them.", loser=loser),
        Ending.ALL_FREED: tr("One move freed all four bands, and the mover wins."),
    }
    beaten = computer and computer.player != outcome.winner
    title = tr("You win!") if beaten else tr("{name} wins!", name=name)
    return Prompt(title, details[outcome.ending])


def headline(table: Table) -> str:
    """News that deserves a moment in large letters over the board."""
    position = table.position
    if position.outcome:
        return verdict(table.game, position.outcome, table.computer).title
    if position.any_symbol:
        return tr("Any symbol will do!")
    return tr("A band is free!") if freed_news(table) else ""


def freed_news(table: Table) -> str:
    before = table.game.positions[max(table.cursor - 1, 0)].bands
    return " ".join(
        tr(
            "{name}’s {direction} band is free!",
            name=seat_name(table, band.owner),
            direction=direction_name(index),
        )
        for index, (was, band) in enumerate(zip(before, table.position.bands, strict=False))
        if band.is_free and not was.is_free
    )


def _laying_step(tool: Laying, owner: str) -> str:
    draft = tool.draft
    if draft is None:
        if tool.position.next_band_edge is Edge.TOP:
            return tr("Tangle it for {owner}, top to bottom: start at a lit notch.", owner=owner)
        return tr("Tangle it for {owner}, left to right: start at a lit notch.", owner=owner)
    if draft.too_long:
        return tr("The band cannot stretch that far. Go back, or unhook a peg.")
    if draft.end is None:
        return tr("Weave round the pegs, or tap them. End in a lit notch on the far edge.")
    if not draft.shape.contacts:
        return tr("Now pull the band over a peg, or tap one. It must touch at least one.")
    return tr("Hook more pegs, or tap the last again to loop it. Then press Done.")


def _moving_step(tool: Moving) -> str:
    if tool.target:
        return tr("The spare is in. Now tap a glowing peg to take it out.")
    if tool.position.any_symbol:
        return tr("No matching hole is open, so this turn a hole of any symbol will do.")
    if tool.source and not tool.choices:
        return tr("No hole with that symbol is open. Choose another peg.")
    if tool.source:
        symbol = symbol_name(SYMBOLS[tool.source])
        return tr("Choose a lit hole with the same symbol: {symbol}.", symbol=symbol)
    if tool.carried:
        return tr("Put the spare in a lit hole.")
    return tr("Move a glowing peg off your bands, to a hole with the same symbol.")
