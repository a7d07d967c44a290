"""The page's GIF Worker, run in Node with the real encoder."""

import json
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from force_cli.site.builder import CACHE
from force_cli.site.node import run_node
from force_cli.site.runtime import Runtime
from force_cli.site.sources import WEB


@pytest.mark.parametrize("count", [2, 16, 17, 40])
def test_a_gif_is_encoded_a_few_frames_at_a_time_and_loses_none(tmp_path, count):
    job = {
        "worker": str(WEB / "gif-worker.js"),
        "library": str(Runtime.fetch(CACHE).node_modules / "modern-gif" / "dist" / "index.js"),
        "output": str(tmp_path / "out.gif"),
        "count": count,
        "width": 30,
        "height": 50,
    }
    report = json.loads(run_node(Path(__file__).with_name("gif_worker.mjs"), json.dumps(job)))
    assert report["mostHeld"] <= 16
    with Image.open(job["output"]) as gif:
        assert (gif.n_frames, gif.info["loop"]) == (count, 0)
        for number, frame in enumerate(ImageSequence.Iterator(gif)):
            assert frame.info["duration"] == 10 * (number + 1)
            for row in range(50):
                wanted = (2 * number, 0, 90) if row == number else (255, 255, 255)
                assert frame.convert("RGB").getpixel((9, row)) == pytest.approx(wanted, abs=6)
