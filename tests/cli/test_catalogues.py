"""Reading PO files as gettext does, and refusing translations that would break the page."""

import shutil
import subprocess
from gettext import GNUTranslations
from io import BytesIO

import pytest

from force_cli import catalogues
from force_cli.catalogues import read_catalogue
from force_cli.console import CommandError
from force_cli.main import main

AB = {"a": ["A"], "b": ["B"]}
A, B = 'msgid "a"\nmsgstr "A"\n', 'msgid "b"\nmsgstr "B"\n'
PLURAL = 'msgid "a peg"\nmsgid_plural "{count} pegs"\n'

VALID = {
    "no blank line": (A + B, AB),
    "one line": ('msgid"a" msgstr "A" msgid "b" msgstr "B" # note', AB),
    "CRLF": ((A + B).replace("\n", "\r\n"), AB),
    "blank lines inside": ('msgid ""\n\n  "a"\n\nmsgstr "A"\n\n"B"\n', {"a": ["AB"]}),
    "contexts": (
        f'{A}msgctxt "x"\nmsgid "a"\nmsgstr "X"\nmsgctxt ""\nmsgid "a"\nmsgstr "Y"',
        {"a": ["A"], "x\x04a": ["X"], "\x04a": ["Y"]},
    ),
    "fuzzy": (f"{A}#, python-brace-format, fuzzy\n\n{B}", {"a": ["A"]}),
    "obsolete": (f'{A}#, fuzzy\n#~ msgid "c"\n#~ msgstr "C"\n{B}', AB),
    "untranslated": (A + 'msgid "b"\nmsgstr ""', {"a": ["A"]}),
    "escapes": (r'msgid "a" msgstr "\303" "\251\xc3\xa9 \"#\\\t"', {"a": ['éé "#\\\t']}),
    "continued line": ('msgid "a" msgstr "A\\\nB"', {"a": ["AB"]}),
    "plural": (PLURAL + 'msgstr[0] "un"\nmsgstr [1] "{count}"', {"a peg": ["un", "{count}"]}),
}
CHARSETS = {"ISO-8859-1": "é\x85à", "KOI8-R": "ход", "SHIFT_JIS": "表", "UTF-8": "é\u2028"}


def catalogue(folder, body, charset="UTF-8", rule="n>1"):
    """The body starts on line 2."""
    header = rf'"Content-Type: text/plain; char" "set={charset}\nPlural-Forms: nplurals=2; '
    path = folder / "xx.po"
    data = body if isinstance(body, bytes) else body.encode(charset)
    path.write_bytes(f'msgid "" msgstr {header}plural={rule};\\n"\n'.encode() + data)
    return path


@pytest.fixture(params=[*VALID, *CHARSETS])
def valid(request, tmp_path):
    if word := CHARSETS.get(request.param):
        return catalogue(tmp_path, f'msgid "a" msgstr "{word}"', request.param), {"a": [word]}
    body, messages = VALID[request.param]
    return catalogue(tmp_path, body), messages


def test_a_valid_file_is_read(valid):
    path, messages = valid
    assert read_catalogue(path).messages == messages


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="gettext is not installed")
def test_gettext_reads_it_alike(valid):
    path, messages = valid
    compiled = subprocess.check_output(["msgfmt", "-o", "-", path], timeout=30)
    theirs = {}
    for key, text in GNUTranslations(BytesIO(compiled))._catalog.items():
        if key:
            theirs.setdefault(key if isinstance(key, str) else key[0], []).append(text)
    assert theirs == messages


@pytest.mark.parametrize(
    ("body", "report"),
    [
        ('msgid "a"\nmsgstr "A', "line 3: expected a keyword"),
        ('msgid "a"\nmsgstr "A" B', "line 3: expected a keyword"),
        (A + '# note\n"more"', "line 5: expected a keyword"),
        ('msgid "a"\n' + B, "line 3: expected msgstr, not msgid"),
        (A + 'msgstr "B"', "line 4: expected msgid, not msgstr"),
        (A + 'msgid "b"', "line 4: msgstr is missing"),
        ('msgid "a"\nmsgstr', "line 3: msgstr has no text"),
        (A + A, "line 4: this message is already on line 2"),
        ('msgid "a"\nmsgstr "\\q"', r"line 3: \q is not an escape"),
        (b'msgid "a"\nmsgstr "\xe9"', "line 3: this is not UTF-8"),
        (PLURAL + 'msgstr[1] "x"', "line 4: expected msgstr[0]"),
        (PLURAL + 'msgstr[0] "x"', "line 2: expected 2 plural forms, not 1"),
        ('msgid "{name}" msgstr "{nom}"', "line 2: the translation has {nom}"),
        ('msgid "{name}" msgstr "{name:d}"', "line 2: the translation has {name:d}"),
        ('msgid "a" msgstr "{}"', "line 2: the translation has {}"),
        ('msgid "{count}" msgstr "x"', "line 2: the translation has lost {count}"),
        ('msgid "{name}" msgstr "{name"', "line 2: a brace has no partner"),
    ],
)
def test_a_fault_is_reported_with_its_line(tmp_path, body, report):
    with pytest.raises(CommandError) as caught:
        read_catalogue(catalogue(tmp_path, body))
    assert f"xx.po: {report}" in str(caught.value)


@pytest.mark.parametrize(
    "header", [{"charset": "nonesuch"}, {"charset": "UTF-16"}, {"rule": "n"}, {"rule": "n>"}]
)
def test_a_header_that_cannot_work_is_reported(tmp_path, header):
    with pytest.raises(CommandError, match="line 1: "):
        read_catalogue(catalogue(tmp_path, A.encode(), **header))


def test_a_lost_placeholder_stops_the_command_with_one_line(tmp_path, monkeypatch, capsys):
    catalogue(tmp_path, 'msgid "{name} to move" msgstr "au tour"')
    monkeypatch.setattr(catalogues, "LOCALES", tmp_path)
    (record := tmp_path / "game.force").write_text("force 1\npegs d4")
    assert main(["embed", str(record), "--base", "/force/", "--lang", "xx"]) != 0
    [line] = capsys.readouterr().err.splitlines()
    assert line.endswith("line 2: the translation has lost {name}")
