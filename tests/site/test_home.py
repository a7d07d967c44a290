"""What the build writes for Home: the demonstration, and the templates for before Python."""

import gzip

from lxml import html

from force_cli.catalogues import languages
from force_core import read_record
from force_core.drawing.bands import centre_line
from force_core.rules.variant import CLASSIC
from force_page import language
from force_page.app.prerender import demonstration, early_home
from force_page.screens.home.demonstration import ENDING


def test_the_demonstration_draws_a_legal_game_that_goes_as_its_captions_say():
    game, markup = read_record(ENDING), demonstration(languages())
    positions = [game.up_to(CLASSIC.setup_length + count).position for count in range(4)]
    freed = [sorted(band.owner for band in each.bands if band.is_free) for each in positions]
    assert freed == [[], [1], [1, 2], [1, 1, 2]]
    assert positions[-1].outcome.winner == 1
    assert all(centre_line(band.shape) in markup for each in positions for band in each.bands)


def test_the_demonstration_is_light_and_is_not_taken_for_the_live_board():
    markup = demonstration(languages())
    assert len(gzip.compress(markup.encode())) < 6000
    assert "data-" not in markup


def test_each_language_has_the_same_templates_in_its_own_words():
    english, french = html.fragments_fromstring(early_home(languages()))
    assert [dict(each.attrib) for each in english] == [dict(each.attrib) for each in french]
    assert "My games" in english.text_content()
    assert "Mes parties" in french.text_content()
    assert language.in_use().code == "en"
