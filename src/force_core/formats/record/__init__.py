"""The record: a game as text. docs/record.md describes the format."""

from force_core.formats.record.decoding import MAX_BYTES
from force_core.formats.record.reading import parse_action, read_written_record, read_written_study
from force_core.formats.record.writing import write_record, write_study

__all__ = [
    "MAX_BYTES",
    "parse_action",
    "read_written_record",
    "read_written_study",
    "write_record",
    "write_study",
]
