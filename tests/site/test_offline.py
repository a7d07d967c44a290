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


def unstamped(content):
    return re.sub(rb"<template data-stamp=.*?</template>", b"", content)


def test_each_page_ends_with_its_own_digest():
    site = with_offline_support(FILES)
    for name in "index.html", "embed.html":
        digest = release_of_worker(site)["files"][name]
        assert site[name].decode().endswith(f'"end-of-{digest}"></template></body></html>')


def test_line_endings_in_the_sources_make_no_difference():
    unix, windows = (FILES | {"notes.txt": b"a" + end} for end in (b"\n", b"\r\n"))
    assert with_offline_support(windows) == with_offline_support(unix)
    assert with_offline_support(FILES | {"a.zip": b"\r\n"})["a.zip"] == b"\r\n"


def test_each_language_has_a_manifest_of_the_same_app():
    site = with_offline_support(FILES)
    english, french = (json.loads(site[name]) for name in ("manifest.json", "manifest.fr.json"))
    assert (english["lang"], french["lang"]) == ("en", "fr")
    assert {key for key in english if english[key] != french[key]} == {"lang", "description"}


def test_the_worker_lists_every_other_file_with_its_digest():
    site = with_offline_support(FILES)
    assert release_of_worker(site)["files"] == {
        name: hashlib.sha256(unstamped(content)).hexdigest()[:32]
        for name, content in site.items()
        if name != WORKER
    }


def test_the_page_names_the_same_release():
    site = with_offline_support(FILES)
    release = release_of_worker(site)
    del release["files"]["index.html"]
    assert json.loads(re.search(rb'id="release">(.*?)<', site["index.html"])[1]) == release


def test_only_the_main_page_gets_more_than_a_stamp():
    given = dict(FILES)
    site = with_offline_support(given)
    assert [name for name in FILES if unstamped(site[name]) != FILES[name]] == ["index.html"]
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
