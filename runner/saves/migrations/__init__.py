"""Brings what an earlier release stored up to the present format. A new field with a default needs no new format."""

import msgspec

from runner.saves.migrations import format_1
from runner.saves.migrations.format_1 import Record

FORMAT = 2


def upgrade_state(format: int, snapshot: bytes) -> bytes:
    return msgspec.json.encode(format_1.state(msgspec.json.decode(snapshot))) if format == 1 else snapshot


def upgrade_entry(entry: Record) -> Record:
    """Each journal entry has its own format, as the old ones are never written again."""
    return format_1.journal_entry(msgspec.to_builtins(dict(entry))) if entry.get("format", 1) == 1 else entry
