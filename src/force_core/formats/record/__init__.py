"""The record: a game as text. docs/record.md describes the format."""

from force_core.formats.record.decoding import MAX_BYTES
from force_core.formats.record.reading import parse_action
from force_core.formats.record.strict import (
    read_written_record,
    read_written_study,
    written_names,
    written_play,
)
from force_core.formats.record.writing import WrittenStudy, write_record, write_study

__all__ = [
    "MAX_BYTES",
    "WrittenStudy",
    "parse_action",
    "read_written_record",
    "read_written_study",
    "write_record",
    "write_study",
    "written_names",
    "written_play",
]
