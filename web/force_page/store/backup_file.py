"""The backup file: every stored entry, as it is. docs/saving.md describes it."""

import json
import re
from binascii import crc32
from collections.abc import Mapping
from typing import NamedTuple

from force_core import Refusal
from force_core.formats.record.decoding import decode
from force_page.store import MAX_BACKUP_BYTES

ANONYMOUS, WITH_PROFILES = 1, 2
"""The file's versions."""

_FORMAT = "force-backup"
# An editor may have sorted the fields.
_OPENING = re.compile(rf'\W*\{{\s*"(format"\s*:\s*"{_FORMAT}|checksum)"')
_OPENING_LENGTH = 400


class BadBackup(ValueError):
    """A file that cannot be restored."""


class NotABackup(BadBackup):
    pass


class OversizedBackup(BadBackup):
    pass


class LaterBackup(BadBackup):
    """One written by a later release."""


class BackupFile(NamedTuple):
    version: int
    entries: dict[str, str]


def write_backup(entries: Mapping[str, str], version: int = ANONYMOUS) -> str:
    kept = dict(sorted(entries.items()))
    fields = {"format": _FORMAT, "version": version, "checksum": checksum(kept), "entries": kept}
    return json.dumps(fields, indent=1) + "\n"


def is_backup(data: str | bytes) -> bool:
    """Whether it begins like one. It may still prove damaged."""
    return bool(_OPENING.match(decode(data[:_OPENING_LENGTH])))


def read_backup(data: str | bytes) -> BackupFile:
    """Raises `BadBackup` unless the whole file is sound."""
    if not is_backup(data):
        raise NotABackup
    try:
        fields = json.loads(decode(data, MAX_BACKUP_BYTES).lstrip("\ufeff"))
    except Refusal as error:
        raise OversizedBackup from error
    except (ValueError, RecursionError) as error:
        raise BadBackup from error
    if not isinstance(fields, dict) or fields.get("format") != _FORMAT:
        raise NotABackup
    version, entries = fields.get("version"), fields.get("entries")
    if isinstance(version, int) and version > WITH_PROFILES:
        raise LaterBackup
    is_text = isinstance(entries, dict) and all(isinstance(v, str) for v in entries.values())
    is_known = version in (ANONYMOUS, WITH_PROFILES)
    if not is_known or not is_text or fields.get("checksum") != checksum(fields["entries"]):
        raise BadBackup
    return BackupFile(fields["version"], dict(sorted(fields["entries"].items())))


def checksum(entries: Mapping[str, str]) -> str:
    return f"{crc32(json.dumps(entries, sort_keys=True).encode()):08x}"
