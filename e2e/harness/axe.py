"""Auditing a page with axe-core."""

from functools import cache
from pathlib import Path

from playwright.sync_api import Frame, Page

from force_cli.site.cache import Cache
from force_cli.site.node import install_packages
from force_cli.site.runtime import NPM_FILES
from force_cli.site.sources import CHECKOUT

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
"""All that a change of theme can break."""
_PINS = Path(__file__).parents[1] / "axe"
_AUDIT = """async runOnly => {
    const options = {runOnly, resultTypes: ["violations"], iframes: false, preload: false};
    const {violations} = await axe.run(document, options);
    return violations.flatMap(({id, nodes}) =>
        nodes.map(node => `${id} at ${node.target}: ${node.failureSummary}`));
}"""


@cache
def _script() -> str:
    pins = {name: (_PINS / name).read_bytes() for name in NPM_FILES}

    def install(folder: Path) -> None:
        for name, content in pins.items():
            (folder / name).write_bytes(content)
        install_packages(folder)

    folder = Cache(CHECKOUT / ".cache").folder("axe", pins, install)
    return (folder / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8")


def violations(document: Page | Frame, rules: list[str] = WCAG_22_AA) -> list[str]:
    """What breaks WCAG 2.2 AA in one document. Its frames need audits of their own."""
    if not document.evaluate("'axe' in window"):
        document.evaluate(f"() => {{ {_script()} }}")
    found: list[str] = document.evaluate(_AUDIT, rules)
    return found
