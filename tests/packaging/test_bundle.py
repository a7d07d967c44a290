import pytest

from force_cli.site import SiteError
from force_cli.site.bundle import bundled_site, write_bundle

FILES = {"pyodide/runtime.wasm": b"\0asm", "style.css": b"", "index.html": b"<h1>FORCE</h1>"}


@pytest.fixture
def bundle(tmp_path):
    write_bundle(FILES, tmp_path / "bundle.zip")
    return tmp_path / "bundle.zip"


def test_a_checkout_has_no_bundle():
    assert bundled_site() is None


def test_a_bundle_keeps_the_files_and_their_order(bundle):
    assert list(bundled_site(bundle).items()) == list(FILES.items())


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-30], lambda data: data.replace(b"FORCE", b"FARCE")],
    ids=["empty", "cut", "altered"],
)
def test_a_damaged_bundle_says_what_to_do(bundle, damage):
    bundle.write_bytes(damage(bundle.read_bytes()))
    with pytest.raises(SiteError, match="damaged: install FORCE again"):
        bundled_site(bundle)
