"""What the page loads only for live play: our relay module, the MQTT client and QR codes."""

from pathlib import Path

from force_cli.site.sources import WEB, Files, read_folder, under


def live_play_files(node_modules: Path) -> Files:
    return under("relay", read_folder(WEB / "relay", "*.js")) | {
        "relay/mqtt.js": (node_modules / "mqtt" / "dist" / "mqtt.esm.js").read_bytes(),
        "qr/uqr.js": (node_modules / "uqr" / "dist" / "index.mjs").read_bytes(),
    }
