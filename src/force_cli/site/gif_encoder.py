"""The page's GIF encoder, from its npm package, and the Worker that runs it."""

from pathlib import Path

from force_cli.site.sources import WEB, Files


def gif_encoder_files(node_modules: Path) -> Files:
    return {
        "gif/modern-gif.js": (node_modules / "modern-gif" / "dist" / "index.js").read_bytes(),
        "gif-worker.js": (WEB / "gif-worker.js").read_bytes(),
    }
