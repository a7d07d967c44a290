"""Start or update a translation: .venv/bin/python scripts/messages.py de"""

import ast
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from force_cli.catalogues import LOCALES, OWN_NAME
from force_cli.site.sources import PYTHON_PACKAGES, WEB
from force_core import Reason


def template() -> Catalog:
    """Every message that a player can meet."""
    catalogue = Catalog(project="FORCE")
    catalogue.add(OWN_NAME, auto_comments=["Give this catalogue's language, in that language."])
    for path in sorted(path for package in PYTHON_PACKAGES for path in package.rglob("*.py")):
        for message in _messages_in(path):
            catalogue.add(message)
    for reason in Reason:
        catalogue.add(reason.value, auto_comments=["A refusal. The page makes a sentence of it."])
    for words in json.loads((WEB / "boot" / "sentences.json").read_bytes()).values():
        for message in [words] if isinstance(words, str) else words:
            catalogue.add(message)
    return catalogue


def _messages_in(path: Path) -> Iterator[str | tuple[str, ...]]:
    """Babel's own extractor misses calls inside f-strings before Python 3.12."""
    calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = ast.unparse(call.func)
        count = {"tr": 1, "language.tr": 1, "trn": 2, "language.trn": 2}.get(name)
        if count:
            try:
                forms = tuple(ast.literal_eval(argument) for argument in call.args[:count])
            except ValueError:
                raise SystemExit(f"{path}:{call.lineno}: {name} needs a literal") from None
            yield forms if count == 2 else forms[0]


def update(path: Path) -> Catalog:
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file)
    else:
        catalogue = Catalog(locale=path.stem, project="FORCE", header_comment="", fuzzy=False)
    catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    return catalogue


def write(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True)


if __name__ == "__main__":
    for code in sys.argv[1:] or sys.exit(__doc__):
        po = LOCALES / f"{code}.po"
        write(po, update(po))
        print(f"Updated {po}")
