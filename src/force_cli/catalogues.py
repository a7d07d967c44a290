"""The gettext catalogues as languages, checked so that no translation can break the page."""

import re
from functools import lru_cache
from gettext import c2py
from pathlib import Path
from string import Formatter

import force_core
from force_cli.console import CommandError
from force_cli.po import Entry, PoError, read_entries
from force_core.language import ENGLISH, Language

LOCALES = Path(force_core.__file__).parent / "data" / "locales"
OWN_NAME = "English"
"""Each catalogue translates this message as its own language's name."""

_COUNTS_TRIED = range(1001)


def languages() -> dict[str, Language]:
    """English, and one language for each catalogue, by code."""
    found = [ENGLISH, *map(read_catalogue, sorted(LOCALES.glob("*.po")))]
    return {language.code: language for language in found}


def language_named(code: str) -> Language:
    """The language that the user has asked for."""
    if code == ENGLISH.code:
        return ENGLISH
    known = languages()
    if code not in known:
        raise CommandError(f"there is no such language as {code}: try {', '.join(known)}")
    return known[code]


def read_catalogue(path: Path) -> Language:
    """Unfinished translations are left out, and so fall back to English."""
    return _parse_catalogue(path, path.read_bytes())


@lru_cache(maxsize=16)  # One build asks for each language a dozen times.
def _parse_catalogue(path: Path, content: bytes) -> Language:
    try:
        entries = read_entries(content)
        rule, form_count = _plural_rule(entries.pop("", None))
        finished = [entry for entry in entries.values() if all(entry.forms) and not entry.is_fuzzy]
        for entry in finished:
            _check(entry, form_count)
    except PoError as error:
        raise CommandError(f"{path}: {error}") from error
    messages = {entry.key: entry.forms for entry in finished}
    code = path.stem.replace("_", "-")
    return Language(code, messages.get(OWN_NAME, [code])[0], messages, rule)


def _plural_rule(header: Entry | None) -> tuple[str, int]:
    """The expression that chooses a form, and how many forms there are."""
    text = header.forms[0] if header else ""
    rule, count = re.search(r"\bplural=([^;\n]+)", text), re.search(r"nplurals=\s*(\d+)", text)
    if not header or not rule:
        return "n!=1", 2
    try:
        chosen = set(map(c2py(rule[1]), _COUNTS_TRIED))
    except (ValueError, SyntaxError, ZeroDivisionError):
        raise PoError(header.line, f"the plural rule {rule[1]} cannot be worked out") from None
    if not count or min(chosen) < 0 or max(chosen) >= int(count[1]):
        raise PoError(header.line, "the plural rule does not agree with nplurals")
    return rule[1], int(count[1])


def _check(entry: Entry, form_count: int) -> None:
    if entry.plural is not None and len(entry.forms) != form_count:
        raise PoError(entry.line, f"expected {form_count} plural forms, not {len(entry.forms)}")
    needed = _placeholders(entry.plural or entry.message, entry.line)
    # A form that serves one number may spell it out.
    optional = set() if entry.plural is None else {"{count}"}
    for form in entry.forms:
        found = _placeholders(form, entry.line)
        if unknown := found - needed - optional:
            raise PoError(
                entry.line, f"the translation has {min(unknown)}, but the English has not"
            )
        if lost := needed - found - optional:
            raise PoError(entry.line, f"the translation has lost {min(lost)}")


def _placeholders(text: str, line: int) -> set[str]:
    try:
        return {
            "{"
            + name
            + (f"!{conversion}" if conversion else "")
            + (f":{spec}" if spec else "")
            + "}"
            for _, name, spec, conversion in Formatter().parse(text)
            if name is not None
        }
    except ValueError:
        raise PoError(line, "a brace has no partner") from None
