"""Reading the gettext catalogues. Babel would do it, but building needs no installed package."""

import re
from ast import literal_eval
from collections.abc import Iterator
from pathlib import Path

import force_core
from force_core.language import ENGLISH, Language

LOCALES = Path(force_core.__file__).parent / "data" / "locales"
OWN_NAME = "English"
"""Each catalogue translates this message as its own language's name."""

_FIELD = re.compile(r'^(msg\S+)\s+((?:".*"\s*)+)', re.MULTILINE)


def languages() -> dict[str, Language]:
    """English, and one language for each catalogue, by code."""
    found = [ENGLISH, *map(read_catalogue, sorted(LOCALES.glob("*.po")))]
    return {language.code: language for language in found}


def read_catalogue(path: Path) -> Language:
    messages = dict(_entries(path.read_text(encoding="utf-8-sig")))
    rule = re.search(r"plural=([^;\n]+)", messages.pop("", [""])[0])
    code = path.stem.replace("_", "-")
    return Language(code, messages.get(OWN_NAME, [code])[0], messages, rule[1] if rule else "n!=1")


def _entries(text: str) -> Iterator[tuple[str, list[str]]]:
    """The finished translations. Others are left out, and so fall back to English."""
    for block in re.split(r"\n\s*\n", text):
        fields = {name: literal_eval(f"({quoted})") for name, quoted in _FIELD.findall(block)}
        forms = [value for name, value in fields.items() if name.startswith("msgstr")]
        fuzzy = fields.get("msgid") and re.search(r"^#,.*\bfuzzy\b", block, re.MULTILINE)
        if forms and all(forms) and not fuzzy:
            yield fields["msgid"], forms
