"""The page in French."""

from playwright.sync_api import expect

from force_core import write_link
from harness import Board, Panel
from harness.fit import misfits, misfits_in_play
from harness.games import PLAYING
from harness.screens import SCREENS

PHONE = {"width": 360, "height": 640}
SHEETS = "new game", "rules", "menu", "more", "import", "share", "pictures", "embed", "export"
PLACES = "play", "learn", "puzzles", "my games", "settings"


def test_a_french_phone_gets_french_with_nothing_clipped(new_context, site_url):
    board = Board(new_context(locale="fr-CA", viewport=PHONE).new_page(), site_url).open()
    panel = Panel(board)
    expect(board.page.locator("html")).to_have_attribute("lang", "fr")
    expect(panel.title).to_have_text("Libérez vos deux fils !")
    faults = misfits_in_play(board)
    for sheet in SHEETS:
        SCREENS[sheet](board)
        faults[sheet] = misfits(board, "#sheet")
        panel.close_sheet()
    for place in PLACES:
        SCREENS[place](board)
        faults[place] = misfits(board)
    for exercise in *(f"#l{number}" for number in range(1, 7)), write_link(PLAYING):
        board.follow(exercise)
        expect(panel.refusal).to_have_count(0)
        faults[exercise] = misfits(board)
    assert {where: found for where, found in faults.items() if found} == {}

    board.target("d5").press("Enter")
    board.target("d4").press("Enter")
    expect(panel.refusal).to_contain_text("d4 n’a pas le même symbole que d5")


def test_the_switch_outranks_the_browser_and_the_parameter_outranks_both(fresh_board, site_url):
    board, panel = fresh_board.open(write_link(PLAYING)), Panel(fresh_board)
    expect(panel.title).to_have_text("Red to move")
    panel.open_sheet("settings")
    board.page.get_by_role("button", name="Français").click()
    expect(panel.button("games")).to_have_text("Mes parties")
    panel.press("last-board")
    expect(panel.title).to_have_text("Rouge doit jouer")
    expect(panel.moves.first).to_have_text("Départ")

    # Python takes its language from this attribute, so there is no need to wait for it.
    for address, language in ("index.html", "fr"), ("embed.html?lang=en", "en"):
        board.page.goto(site_url + address, wait_until="domcontentloaded")
        assert board.page.locator("html").get_attribute("lang") == language


def test_what_is_said_before_python_starts_is_french_too(browser, site_folder):
    with browser.new_context(locale="fr-FR") as context:
        page = context.new_page()
        page.goto((site_folder / "index.html").as_uri())
        expect(page.locator("#prompt")).to_contain_text("FORCE a besoin d’un serveur web")
