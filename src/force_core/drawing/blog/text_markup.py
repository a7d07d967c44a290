"""A picture and a link in Markdown and in BBCode, with users' text kept as text."""

import re

from force_core.rules.board import hole_name
from force_core.rules.game import Game

# Square brackets are all of BBCode's markup, and it has no escape: these two only look the same.
_WIDE_BRACKETS = str.maketrans("[]", "\uff3b\uff3d")


def quoted_address(address: str) -> str:
    """Without the characters that would end it early, in any markup."""
    return re.sub(r"""[][()<>{}"'`\\\s]""", lambda found: _percent(found[0]), address)


def _percent(text: str) -> str:
    return "".join(f"%{byte:02X}" for byte in text.encode())


def markdown_text(text: str) -> str:
    """One line of ASCII. Entities, unlike backslashes, also hide `{{` from a site's templates."""
    line = " ".join(text.split())
    return re.sub(r"[^A-Za-z0-9 ,.?]", lambda found: f"&#{ord(found[0])};", line)


def markdown_picture(picture: str, description: str, link: str) -> str:
    return f"[![{markdown_text(description)}]({quoted_address(picture)})]({quoted_address(link)})"


def markdown_board(game: Game) -> str:
    return f"```\n{_typed_board(game)}\n```"


def markdown_link(label: str, link: str) -> str:
    return f"[{markdown_text(label)}]({quoted_address(link)})"


def bbcode(game: Game, heading: str, label: str, link: str, picture: str) -> str:
    """Forums show only pictures that have an address. Without one, the board is typed out."""
    url = f"[url={quoted_address(link)}]"
    board = f"[code]\n{_typed_board(game)}\n[/code]"
    shown = f"{url}[img]{quoted_address(picture)}[/img][/url]" if picture else board
    heading, label = (text.translate(_WIDE_BRACKETS) for text in (heading, label))
    return f"[b]{heading}[/b]\n{shown}\n{url}{label}[/url]"


def _typed_board(game: Game) -> str:
    """Each hole has its symbol's letter, as in a record, and a peg is in round brackets."""
    position, board = game.position, game.variant.board
    files = range(1, board.width)
    lines = []
    for y, row in zip(range(board.height - 1, 0, -1), board.rows.split("/"), strict=True):
        cells = (
            f"({letter})" if (x, y) in position.pegs else f" {letter.lower()} "
            for x, letter in zip(files, row, strict=True)
        )
        lines.append(f"{y} {''.join(cells)}".rstrip())
    lines.append(" " + "".join(f"  {hole_name((x, 1))[0]}" for x in files))
    return "\n".join((*lines, *(f"{'●◆'[b.owner - 1]} {b.route}" for b in position.bands)))
