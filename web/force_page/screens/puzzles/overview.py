"""Today's puzzle, training, the calendar and the themes."""

from force_core.drawing import board_svg
from force_core.drawing.markup import escape
from force_core.puzzles import Puzzle, Theme, collection, daily
from force_core.rating import Rating
from force_page.language import tr, trn
from force_page.screens.puzzles.visit import ANY_THEME
from force_page.screens.puzzles.words import length_name, rating_name, theme_title
from force_page.state.commands import CALENDAR, DAILY_PUZZLE, TRAIN, Command
from force_page.store.daily_record import DailyRecord
from force_page.ui.controls import picture, runs
from force_page.ui.icons import icon
from force_page.ui.names import streak_name


def overview_html(record: DailyRecord, today: int, rating: Rating, solved: set[str]) -> str:
    day = record.due_day()
    entry = daily(day)
    board = picture(board_svg(Puzzle.read(entry.link).game))
    state = tr("Solved") if record.result(day) else length_name(entry.length)
    streak = streak_name(record.streak())
    cards = (
        card_html(DAILY_PUZZLE, board, tr("Puzzle of the day"), state)
        + card_html(TRAIN(ANY_THEME), icon("graph"), tr("Train"), rating_name(rating))
        + card_html(CALENDAR(today), icon("calendar"), tr("Calendar"), streak)
    )
    themes = "".join(
        _tally(TRAIN(theme.value), theme_title(theme), links, solved)
        for theme in Theme
        if (links := {entry.link for entry in collection() if entry.theme is theme})
    )
    return (
        f"<div class='puzzle-cards'>{cards}</div>"
        f"<section class='puzzle-group'><h3>{escape(tr('Train by theme'))}</h3>"
        f"<div class='puzzle-tallies'>{themes}</div></section>"
    )


def card_html(command: Command, image: str, title: str, note: str) -> str:
    return (
        f"<button type='button' {runs(command)}>{image}"
        f"<b>{escape(title)}</b> <small>{escape(note)}</small></button>"
    )


def _tally(command: Command, title: str, links: set[str], solved: set[str]) -> str:
    count, total = len(links & solved), len(links)
    spoken = trn("{count} of {total} solved", "{count} of {total} solved", count, total=total)
    return (
        f"<button type='button' {runs(command)} style='--solved:{count / total:.0%}'>"
        f"<span>{escape(title)}</span> <small>{escape(spoken)}</small></button>"
    )
