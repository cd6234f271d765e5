"""The story so far, a line for each turn, in a file that only grows. That keeps the cost of a save flat."""

from contextlib import suppress
from pathlib import Path

import msgspec

from runner.engine.events import Event
from runner.saves.storage import read_safely


class Entry(msgspec.Struct, omit_defaults=True):
    turn: int  # how many answers had been given; it replaces any earlier line from that turn on, which was undone
    answer: int | str | None  # an option's number, or what was typed
    events: list[Event]
    opening: msgspec.Raw = msgspec.Raw(b"null")  # in the first: the Setup that the game started from


def append(path: Path, entries: list[Entry]) -> None:
    with path.open("ab") as file:
        # The newline comes first, so that a line torn by a crash spoils no other.
        file.write(b"".join(b"\n" + msgspec.json.encode(entry) for entry in entries))


def read(path: Path, turn: int) -> list[Entry]:
    """The entries that stand at this turn."""
    decoder = msgspec.json.Decoder(Entry)
    entries: list[Entry] = []
    for line in read_safely(path).splitlines() if path.exists() else ():
        with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            entry = decoder.decode(line)
            while entries and entries[-1].turn >= entry.turn:
                entries.pop()
            entries.append(entry)
    return [entry for entry in entries if entry.turn <= turn]
