"""What the page's own views write into the site, for before Python is up."""

from force_cli.catalogues import languages
from force_cli.site.sources import WEB, Files, web_on_path


def prerendered() -> tuple[dict[str, str], Files]:
    """The markup for index.html's markers, and the rules' illustrations."""
    with web_on_path():
        from force_page.app import prerender

    script = (WEB / "boot" / "home.js").read_text(encoding="utf-8")
    templates = f'<div id="early-home" hidden>{prerender.early_home(languages())}</div>'
    markup = {
        "early-home": f"{templates}\n<script>\n{script}</script>",
        "demonstration": prerender.demonstration(languages()),
    }
    return markup, {f"figures/{name}": svg.encode() for name, svg in prerender.figures().items()}
