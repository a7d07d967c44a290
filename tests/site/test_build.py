"""The real build, from the real runtime."""

import gzip
import io
import json
import marshal
import re
import struct
import zipfile

import pytest
from lxml import html

from force_cli.site import SiteError, build_site
from force_cli.site.builder import CACHE, _game_sources, site_files
from force_cli.site.bytecode import read_zip
from force_cli.site.page import fill_markers, json_script
from force_cli.site.runtime import NO_STACK_SWITCHING, Runtime, require_ipad_detection
from force_cli.site.sources import CHECKOUT
from force_cli.site.stdlib import OWN_MODULES
from force_core.data import read_text


@pytest.fixture(scope="module")
def site():
    return site_files()


@pytest.fixture
def built_already(site, monkeypatch):
    """For the tests of writing a site, which need not each build it again."""
    monkeypatch.setattr("force_cli.site.builder.site_files", site.copy)


def packed(archive):
    return marshal.loads(zipfile.ZipFile(io.BytesIO(archive)).read("modules.marshal"))


def test_everything_that_the_page_refers_to_is_in_the_site(site):
    page = site["index.html"].decode()
    loaded = re.findall(r'<(?:link|script|img)\b[^>]*?\b(?:href|src)="([^"]+)"', page)
    assert {"style.css", "icon.svg", "boot.js", "pyodide/pyodide.asm.wasm"} <= set(loaded)
    assert set(loaded) <= set(site)
    assert "<!-- build:" not in page


@pytest.mark.parametrize(
    ("archive", "module"),
    [
        ("force.zip", "force_core/__init__.py"),
        ("force.zip", "force_page/app/site.py"),
        ("pyodide/python_stdlib.zip", "dataclasses.py"),
        ("pyodide/python_stdlib.zip", "pyscript/__init__.py"),
    ],
)
def test_python_ships_as_bytecode(site, archive, module):
    names = zipfile.ZipFile(io.BytesIO(site[archive])).namelist()
    assert packed(site[archive])[module][0] & 0x7F == ord("c")  # How marshal marks a code object.
    assert [name for name in names if name.endswith(".py")] == []


def test_the_data_files_ship_with_the_game_but_not_the_catalogues(site):
    data = {name: text for name, text in packed(site["force.zip"]).items() if name[-3:] != ".py"}
    assert data.pop("generated.marshal")
    names = "junior_starts.txt", "laying.json", "puzzles.txt", "quick_starts.txt"
    names += "network.json", "ordering.json", "junior_grades.txt", "tangles.txt"
    assert data == {f"force_core/data/{name}": read_text(name).encode() for name in names}


def test_what_only_installs_packages_or_opens_sockets_does_not_ship(site):
    unused = {"zipfile/__init__.py", "asyncio/unix_events.py", "importlib/resources/__init__.py"}
    unused |= {"html/entities.py", "ipaddress.py", "locale.py", "selectors.py", "shutil.py"}
    assert unused.isdisjoint(packed(site["pyodide/python_stdlib.zip"]))


def test_the_runtime_ships_with_its_licences(site):
    assert b"Mozilla Public License" in site["licences/pyodide.txt"]
    assert b"PYTHON SOFTWARE FOUNDATION" in site["licences/python.txt"]
    assert b"@pyscript/core/LICENSE" in site["licences/npm-packages.txt"]


def test_the_notice_names_every_change_and_the_changed_sources_ship(site):
    notice = site["licences/README.txt"].decode()
    for module, source in OWN_MODULES.items():
        assert module in notice
        assert site[f"licences/source/{source.name}.txt"] == source.read_bytes()
    assert NO_STACK_SWITCHING.decode().strip() in notice
    assert "pyodide-lock.json" in notice
    pins = json.loads((CHECKOUT / "package.json").read_bytes())["dependencies"]
    assert f"/pyodide/tree/{pins['pyodide']}" in notice


@pytest.mark.parametrize(
    ("base", "folder"),
    [
        (None, ""),
        ("https://example.org/a&b", "https://example.org/a&b/"),
        ("https://example.org/force/index.html", "https://example.org/force/"),
    ],
)
@pytest.mark.usefixtures("built_already")
def test_a_link_has_a_preview_whose_picture_is_not_kept_offline(tmp_path, base, folder):
    build_site(tmp_path, base)
    page = html.parse(tmp_path / "index.html")
    tags = {tag.get("property"): tag.get("content") for tag in page.findall(".//meta[@property]")}
    assert tags["og:image"] == f"{folder}preview.png"
    assert "elastic bands" in tags["og:description"]
    assert "og:url" not in tags  # An app would open it in place of the link, and lose the game.
    size = struct.unpack(">2I", (tmp_path / "preview.png").read_bytes()[16:24])
    assert size == (int(tags["og:image:width"]), int(tags["og:image:height"]))
    assert "preview.png" not in (tmp_path / "service-worker.js").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "base", ["", "example.org", "/force", "ftp://a.b", "https://a.b/#x", "http://["]
)
@pytest.mark.usefixtures("built_already")
def test_a_base_that_is_not_a_web_address_is_refused(tmp_path, base):
    with pytest.raises(SiteError, match="--base"):
        build_site(tmp_path, base)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.usefixtures("built_already")
def test_git_is_told_to_leave_the_site_alone_unless_the_folder_has_its_own_rules(tmp_path):
    rules = tmp_path / ".gitattributes"
    build_site(tmp_path)
    assert {"/index.html -text", "/boot.js -text"} <= set(rules.read_text().splitlines())
    rules.write_text("*.psd binary")
    build_site(tmp_path)
    assert rules.read_text() == "*.psd binary"


@pytest.mark.usefixtures("built_already")
def test_a_site_that_git_gave_crlf_can_be_built_over(tmp_path, site):
    build_site(tmp_path)
    for name in "index.html", "boot.js", ".force-build":
        (tmp_path / name).write_bytes((tmp_path / name).read_bytes().replace(b"\n", b"\r\n"))
    build_site(tmp_path)
    assert (tmp_path / "boot.js").read_bytes() == site["boot.js"]


def test_the_font_is_small_and_ships_with_its_licence_and_in_the_offline_copy(site):
    (name,) = re.findall(r"@font-face .*? url\((.*?)\)", site["index.html"].decode())
    assert site[name].startswith(b"wOF2")
    assert len(site[name]) < 40_000
    assert b"SIL OPEN FONT LICENSE" in site["licences/jost.txt"]
    assert f'"{name}"'.encode() in site["service-worker.js"]


def test_a_syntax_error_is_reported_with_its_place():
    with pytest.raises(SiteError, match=r"broken\.py, line 3: SyntaxError"):
        Runtime.fetch(CACHE).files({"broken.py": b"\n\nx = ("})


def test_a_lazy_import_that_the_runtime_lacks_fails_the_build():
    game = _game_sources() | {"late.py": b"def save():\n    import no_such_module"}
    with pytest.raises(SiteError, match="could not import no_such_module: ModuleNotFoundError"):
        Runtime.fetch(CACHE).files(game)


def test_the_whole_site_is_within_the_budget_for_a_first_visit(site):
    assert sum(len(gzip.compress(content, 6)) for content in site.values()) <= 4_900_000


def test_what_comes_before_the_first_input_is_within_its_budget(site):
    later = ("relay/", "qr/", "gif/", "licences/", "icons/", "preview.png", "service-worker.js")
    other_pages = ("embed", "example-post", "replay")
    early = (content for name, content in site.items() if not name.startswith(later + other_pages))
    assert sum(len(gzip.compress(content, 6)) for content in early) <= 4_500_000


def test_no_sentence_can_close_its_script():
    assert json_script("words", ["</script><!--"]).count("<") == 2


@pytest.mark.usefixtures("built_already")
def test_a_folder_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SiteError, match="cannot write the site to"):
        build_site(tmp_path / "file" / "site")


@pytest.mark.parametrize("upgraded", [b"# Another version.", None], ids=["changed", "removed"])
@pytest.mark.parametrize(
    ("original", "ours"),
    [
        ("asyncio/__init__.py", "asyncio_init.py"),
        ("importlib/abc.py", "importlib_abc.py"),
        ("pyodide/_package_loader.py", "package_loader.py"),
    ],
)
def test_a_change_to_a_replaced_library_module_stops_the_build(
    original, ours, upgraded, monkeypatch
):
    def read_upgraded_zip(path):
        return {
            name: text for name, text in (read_zip(path) | {original: upgraded}).items() if text
        }

    monkeypatch.setattr("force_cli.site.runtime.read_zip", read_upgraded_zip)
    advice = f"^{original} has changed .* web/boot/python/{ours}. Compare .* ORIGINAL_DIGESTS.*$"
    with pytest.raises(SiteError, match=advice):
        site_files()


def test_a_pyodide_without_ipad_detection_is_refused():
    with pytest.raises(SiteError, match="iPad"):
        require_ipad_detection(b"navigator.platform")


@pytest.mark.parametrize("count", [0, 2])
def test_a_marker_must_stand_exactly_once(count):
    with pytest.raises(SiteError, match="build:board"):
        fill_markers("<!-- build:board -->" * count, {"board": "<svg/>"})


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (CHECKOUT / "package-lock.json").read_text(encoding="utf-8")


@pytest.mark.usefixtures("built_already")
def test_both_pages_are_told_the_address_for_shared_links(tmp_path):
    build_site(tmp_path, "https://example.org/a&b", "wss://example.org/mqtt")
    for name in "index.html", "embed.html":
        root = html.parse(tmp_path / name).getroot()
        assert root.get("data-base") == "https://example.org/a&b/"
        assert root.get("data-relay") == "wss://example.org/mqtt"
        assert len(root.findall(".//template[@data-stamp]")) == 1
