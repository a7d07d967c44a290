"""The built site against the oldest browsers, by real parsers and MDN's compatibility data."""

import json
from pathlib import Path

import pytest
from lxml import html

from force_cli.site.builder import site_files
from force_cli.site.cache import Cache
from force_cli.site.node import install_packages, run_node
from force_cli.site.runtime import NPM_FILES
from force_cli.site.sources import CHECKOUT

TOOLS = Path(__file__).parent / "compatibility"
OLDEST = {"safari": 16.4, "firefox": 115, "chrome": 112}
IOS_12 = {"kind": "script", "edition": 2019, "versions": {"safari_ios": 12}}
HARMLESS = {
    "-webkit-tap-highlight-color": "only some browsers have a highlight to turn off",
    "-webkit-touch-callout": "only iOS has a callout to turn off",
    "@page": "paper gets the browser's own margins",
    "changedTouches": "it is read only from touch events, which a desktop Safari never sends",
    "destroy": "a method of MQTT.js's streams, and not the browser's",
    "forced-color-adjust": "Safari forces no colours",
    "getCoalescedEvents": "it is called only where it exists, and else the event itself serves",
    "retry": "one of our sentences, and not the method of payment requests",
    "rx": "the focus ring has square corners",
    "scrollbar-color": "the usual scroll bar shows",
    "scrollbar-width": "the usual scroll bar shows",
    "text-size-adjust": "only phones enlarge text, and they have it with a prefix",
    "text-wrap": "lines break as usual",
}
"""What an old browser may ignore, and what happens then. Anything else goes inside @supports."""


@pytest.fixture(scope="module")
def site():
    return site_files()


def too_new(sources):
    pins = {name: (TOOLS / name).read_bytes() for name in NPM_FILES}

    def install(folder):
        for name, content in pins.items():
            (folder / name).write_bytes(content)
        install_packages(folder)

    packages = Cache(CHECKOUT / ".cache").folder("compatibility", pins, install)
    job = {"packages": str(packages), "browsers": OLDEST, "sources": sources}
    found = json.loads(run_node(TOOLS / "check.mjs", json.dumps(job)))
    return [(name, what) for name, what in found if what.partition(": ")[0] not in HARMLESS]


def script(text, name="", **options):
    return {"name": name or text[:60], "text": text, "kind": "module", "edition": 2022} | options


def style(text, name=""):
    return {"name": name or text[:60], "text": text, "kind": "style"}


def test_the_check_finds_what_is_too_new_and_nothing_else():
    wrong = [
        (style("a:has(b) { color: red }"), ":has"),
        (style("a { & b { color: red } }"), "nesting"),
        (style("a { color: light-dark(red, blue) }"), "light-dark()"),
        (style("a { height: 1lh }"), "lh"),
        (style("a { user-select: none }"), "user-select"),
        (style("@starting-style { a { color: red } }"), "@starting-style"),
        (script("button.ariaPressed"), "ariaPressed"),
        (script("Promise.withResolvers()"), "withResolvers"),
        (script("/a/v"), "syntax"),
        (script("a?.b", **IOS_12), "syntax"),
        (script("a.replaceChildren()", **IOS_12), "replaceChildren"),
        (script("/(?<=a)/", **IOS_12), "lookbehind"),
    ]
    right = [style("@supports selector(:has(*)) { a:has(b) { color: red } }"), script("a?.at(1)")]
    found = too_new([source for source, _ in wrong] + right)
    assert found == [(source["name"], what) for source, what in wrong]


@pytest.mark.parametrize("page", ["index.html", "embed.html"])
def test_every_script_up_to_the_message_for_old_browsers_runs_on_ios_12(site, page):
    scripts = html.fromstring(site[page]).xpath("//script[not(@type)]/text()")
    last = next(index for index, text in enumerate(scripts) if "sentences.old" in text)
    assert too_new([script(text, **IOS_12) for text in scripts[: last + 1]]) == []


def test_our_scripts_and_styles_need_nothing_newer_than_the_oldest_browsers(site):
    sources = [style(site["style.css"].decode(), "style.css")]
    for name, content in site.items():
        if name.endswith(".js") and ("/" not in name or (CHECKOUT / "web" / name).is_file()):
            sources.append(script(content.decode(), name))
        elif name.endswith((".html", ".svg")):
            page = html.fromstring(content)
            sources += map(script, page.xpath("//script[not(@type)]/text()"))
            sources += map(style, page.xpath("//style/text()"))
            sources += (style(f"a {{{rules}}}") for rules in set(page.xpath("//@style")))
    assert too_new(sources) == []


def test_the_runtime_parses_in_the_oldest_browsers(site):
    names = [name for name in site if name.endswith(".js") and "/" in name]
    assert len(names) >= 3
    # Syntax alone, since it tests for newer features before it uses them.
    assert too_new([script(site[name].decode(), name, versions={}) for name in names]) == []


def test_the_message_and_the_manual_name_the_same_browsers(site):
    texts = [site["index.html"].decode(), (CHECKOUT / "README.md").read_text(encoding="utf-8")]
    for browser, version in OLDEST.items():
        assert all(f"{browser.title()} {version}" in text for text in texts)


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (TOOLS / "package-lock.json").read_text(encoding="utf-8")
