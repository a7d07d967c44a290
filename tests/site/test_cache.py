import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from force_cli.site.cache import Cache
from force_cli.site.sources import read_folder


def fill(folder):
    (folder / "result").write_bytes(b"done")


def test_a_step_runs_again_only_for_other_inputs(tmp_path):
    runs = []
    for inputs in ({"a": b"1"}, {"a": b"2"}, {"b": b"1"}, {"a": b"1"}):
        Cache(tmp_path).folder("step", inputs, runs.append)
    assert len(runs) == 3


def test_a_failed_step_leaves_nothing(tmp_path):
    def fail(folder):
        fill(folder)
        raise RuntimeError

    with pytest.raises(RuntimeError):
        Cache(tmp_path).folder("step", {}, fail)
    assert list((tmp_path / "step").iterdir()) == []


def test_two_builds_at_once_share_one_whole_entry(tmp_path):
    both_filling = threading.Barrier(2, timeout=10)

    def fill_together(folder):
        fill(folder)
        both_filling.wait()

    with ThreadPoolExecutor(2) as pool:
        builds = [pool.submit(Cache(tmp_path).folder, "step", {}, fill_together) for _ in range(2)]
    (entry,) = (tmp_path / "step").iterdir()
    assert [build.result() for build in builds] == [entry, entry]
    assert read_folder(entry) == {"result": b"done"}


def test_entries_long_unused_make_way_for_new_ones(tmp_path):
    cache = Cache(tmp_path)
    stale = cache.folder("step", {"a": b"stale"}, fill)
    recent = cache.folder("step", {"a": b"recent"}, fill)
    os.utime(stale, (0, 0))
    new = cache.folder("step", {"a": b"new"}, fill)
    assert set((tmp_path / "step").iterdir()) == {recent, new}
