"""The story so far: the table `journal` of a slot, with a document for each turn."""

from contextlib import suppress
from itertools import takewhile
from typing import Any

import msgspec
from tinydb import where
from tinydb.table import Document

from runner.engine.events import Event
from runner.saves.migrations import UNREADABLE, stamped, upgrade_entry
from runner.saves.slot import Slot


class JournalEntry(msgspec.Struct, omit_defaults=True):
    turn: int  # how many answers had been given
    answer: int | str | None  # an option's number, or what was typed
    events: list[Event]
    opening: Any = None  # in the first: the Setup that the game started from, as plain data
    volunteer: str = ""  # the member who had been put forward when the answer was given


class Journal:
    def __init__(self, slot: Slot) -> None:
        self._table = slot.db.table("journal")
        self._stored: dict[int, JournalEntry] = {}  # by turn

    def read(self, turn: int) -> list[JournalEntry]:
        """The entries up to this turn, but for any that are damaged."""
        for document in sorted(self._table.search(where("turn") <= turn), key=lambda each: each.doc_id):
            with suppress(*UNREADABLE):
                self._stored[document.doc_id] = msgspec.convert(upgrade_entry(document), JournalEntry)
        return list(self._stored.values())

    def write(self, entries: list[JournalEntry]) -> None:
        """Stores those at the end that are new, in place of any that were undone. To change an entry, replace it."""
        new = list(takewhile(lambda entry: self._stored.get(entry.turn) is not entry, reversed(entries)))[::-1]
        if any(self._table.contains(doc_id=entry.turn) for entry in new):
            self._table.remove(where("turn") >= new[0].turn)
        if new:
            self._table.insert_multiple(Document(stamped(entry), entry.turn) for entry in new)
            self._stored |= {entry.turn: entry for entry in new}
