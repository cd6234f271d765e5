"""Brings what an earlier release stored up to the present format."""

import msgspec

from runner.saves.migrations import format_1


def upgrade_state(format: int, snapshot: bytes) -> bytes:
    return msgspec.json.encode(format_1.state(msgspec.json.decode(snapshot))) if format == 1 else snapshot
