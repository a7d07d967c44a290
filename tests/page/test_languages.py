import re
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from force_cli.catalogues import LOCALES, languages, read_catalogue
from force_cli.main import main
from force_core import IllegalAction, Reason, read_record
from force_core.language import ENGLISH
from force_page import language
from messages import template
from page.positions import SETUP

CATALOGUES = sorted(LOCALES.glob("*.po"))
FRENCH = languages()["fr"]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def slots(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.fixture(scope="module")
def english():
    return {forms(message.id)[0]: forms(message.id) for message in template() if message.id}


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_no_message_is_missing_or_unused_and_each_keeps_its_slots(path, english):
    messages = read_catalogue(path).messages
    assert english.keys() - messages.keys() == set(), "missing"
    assert messages.keys() - english.keys() == set(), "unused"
    for key, wordings in messages.items():
        assert (len(wordings) > 1) == (len(english[key]) > 1), key
        for wording in wordings:
            assert slots(wording) - {"count"} == slots(english[key][-1]) - {"count"}, key


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_our_reader_agrees_with_babel(path):
    with path.open("rb") as file:
        theirs = {forms(m.id)[0]: forms(m.string) for m in read_po(file) if m.id}
    assert read_catalogue(path).messages == theirs


def test_french_typography():
    for wording in (wording for each in FRENCH.messages.values() for wording in each):
        assert not re.search(
            r"""['"]|\.\.\.|«(?!\xa0)|(?<![\xa0\u202f])(?:[;!?%»]|:(?!\d))""", wording
        )


def test_french_counts_zero_and_one_as_singular():
    said = [FRENCH.trn("{count} peg to place", "{count} pegs to place", n) for n in range(3)]
    assert said == ["0 cheville à placer", "1 cheville à placer", "2 chevilles à placer"]


def test_a_refusal_and_a_number_are_said_in_the_language_in_use():
    language.use(FRENCH)
    try:
        refusal = IllegalAction(Reason.HOLE_COVERED, hole="d4")
        assert language.explain(refusal) == "Ce trou est sous un fil\xa0: d4 est fermé."
        assert language.decimal(-0.26) == "-0,3"
    finally:
        language.use(ENGLISH)


def test_a_snippet_can_be_french(tmp_path, capsys):
    record = tmp_path / "game.force"
    record.write_text("force 1\npegs d4")
    assert main(["embed", str(record), "--base", "/force/", "--lang", "fr"]) == 0
    snippet = capsys.readouterr().out
    assert "Bleu place une cheville" in snippet
    assert "embed.html?lang=fr#" in snippet
    assert main(["embed", str(record), "--base", "/force/", "--lang", "xx"]) != 0


def test_switching_language_rewords_the_page_and_outlasts_a_reload(tab):
    tab.new_game("full-game")
    tab.tap("d4")
    tab.change_setting("language", "fr")
    for _ in range(2):
        assert tab.title.startswith("Bleu")
        assert "cheville" in tab.all("[data-hole='d4']")[0].get("aria-label")
        tab.reload()


def test_switching_language_leaves_no_hint_in_the_old_one(open_tab):
    tab = open_tab(read_record(SETUP))
    tab.press("hint")
    tab.wait()
    hint = tab.detail
    tab.change_setting("language", "fr")
    assert tab.detail != hint
    assert not tab.all(".suggestion")


def test_french_has_one_word_for_the_board():
    with (LOCALES / "fr.po").open("rb") as file:
        entries = [(str(m.id), str(m.string)) for m in read_po(file) if m.id]
    with_carte = [english for english, french in entries if re.search(r"(?i)\bcartes?\b", french)]
    assert [english for english in with_carte if re.search(r"(?i)\b(board|map)", english)] == []
    assert [english for english in with_carte if not re.search(r"(?i)\bcards?\b", english)] == []
