"""What the build adds for offline use. e2e/test_offline.py runs it."""

import hashlib
import json
import re
import struct

import pytest

from force_cli.site import SiteError
from force_cli.site.offline import WORKER, with_offline_support

PAGE = b"<html><head></head><body></body></html>"
FILES = {"index.html": PAGE, "embed.html": PAGE, "later/addition.bin": b"\0\1"}


def release_of_worker(site):
    return json.loads(re.match(rb"const RELEASE = (.*);", site[WORKER])[1])


def test_the_worker_lists_every_other_file_with_its_digest():
    site = with_offline_support(FILES)
    assert release_of_worker(site)["files"] == {
        name: hashlib.sha256(content).hexdigest()[:32]
        for name, content in site.items()
        if name != WORKER
    }


def test_the_page_names_the_same_release():
    site = with_offline_support(FILES)
    release = release_of_worker(site)
    del release["files"]["index.html"]
    assert json.loads(re.search(rb'id="release">(.*?)<', site["index.html"])[1]) == release


def test_only_the_main_page_is_changed():
    given = dict(FILES)
    site = with_offline_support(given)
    assert [name for name in FILES if site[name] != FILES[name]] == ["index.html"]
    assert given == FILES


def test_the_same_files_give_the_same_site():
    assert with_offline_support(FILES) == with_offline_support(dict(reversed(FILES.items())))


@pytest.mark.parametrize("name", [*FILES, "new.txt"])
def test_any_change_is_a_new_version(name):
    before, after = map(with_offline_support, [FILES, FILES | {name: PAGE + b" "}])
    assert release_of_worker(before)["version"] != release_of_worker(after)["version"]


def test_the_manifest_suits_any_path_and_its_icons_are_as_it_says():
    site = with_offline_support(FILES)
    manifest = json.loads(site["manifest.json"])
    assert manifest["start_url"] == manifest["scope"] == "./"
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        width, height = struct.unpack(">2I", site[icon["src"]][16:24])
        assert icon["sizes"] == f"{width}x{height}"


def test_a_page_without_a_head_is_refused():
    with pytest.raises(SiteError, match="</head>"):
        with_offline_support({"index.html": b"<p>"})
