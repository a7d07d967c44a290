"""A build never costs the user a file."""

import hashlib

import pytest

from force_cli.site import SiteError, target
from force_cli.site.sources import read_folder
from force_cli.site.target import MANIFEST, write_site

OLD = {"index.html": b"old", "figures/old.svg": b"old figure"}
NEW = {"index.html": b"new", "pyodide/new.js": b"new script"}


def contents(folder):
    return {name: data for name, data in read_folder(folder).items() if name != MANIFEST}


def test_a_rebuild_replaces_the_old_build_and_keeps_the_rest(tmp_path):
    site = tmp_path / "not" / "yet"
    write_site(OLD, site)
    (site / "CNAME").write_bytes(b"mine")
    write_site(NEW, site)
    assert contents(site) == NEW | {"CNAME": b"mine"}
    assert not (site / "figures").exists()


@pytest.mark.parametrize("name", ["index.html", "index.html/inside", "pyodide"])
def test_a_file_in_the_way_is_refused_and_nothing_is_written(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(SiteError, match="is in the way"):
        write_site(NEW, tmp_path)
    assert read_folder(tmp_path) == {name: b"mine"}


def test_a_built_file_becomes_the_users_once_edited(tmp_path):
    write_site(OLD, tmp_path)
    (tmp_path / "figures/old.svg").write_bytes(b"edited")
    write_site(NEW, tmp_path)
    (tmp_path / "index.html").write_bytes(b"edited")
    with pytest.raises(SiteError, match=r"index\.html is in the way"):
        write_site(NEW, tmp_path)
    assert contents(tmp_path) == NEW | {"index.html": b"edited", "figures/old.svg": b"edited"}


def test_nothing_is_written_through_a_link(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "mine").mkdir()
    (tmp_path / "site/pyodide").symlink_to(tmp_path / "mine")
    with pytest.raises(SiteError, match="pyodide is in the way"):
        write_site(NEW, tmp_path / "site")
    assert contents(tmp_path / "mine") == {}


def test_a_damaged_manifest_removes_nothing_outside_the_folder(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "mine").write_bytes(b"mine")
    digest = hashlib.sha256(b"mine").hexdigest()
    (tmp_path / "site" / MANIFEST).write_text(f"nonsense\n{digest}  ../mine\n")
    write_site(NEW, tmp_path / "site")
    assert (tmp_path / "mine").read_bytes() == b"mine"


def test_a_build_cut_short_can_be_followed_by_another(tmp_path, monkeypatch):
    write = target._write

    def write_until_the_figure(path, content):
        if path.suffix == ".svg":
            raise KeyboardInterrupt
        write(path, content)

    with monkeypatch.context() as patch:
        patch.setattr(target, "_write", write_until_the_figure)
        with pytest.raises(KeyboardInterrupt):
            write_site(OLD, tmp_path)
    write_site(NEW, tmp_path)
    assert contents(tmp_path) == NEW


def test_a_file_is_no_target(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SiteError, match="is a file, not a folder"):
        write_site(NEW, tmp_path / "file")
