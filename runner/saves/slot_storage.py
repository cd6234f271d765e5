"""The TinyDB Storage of a slot on disk. It writes only what has changed, and a kill cannot corrupt it."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from tinydb import Storage

from runner.saves import storage
from runner.saves.migrations import UNREADABLE
from runner.saves.storage import Table, Tables


class SlotStorage(Storage):
    """`game` is a file that is replaced whole, `history` is a folder with a file for each document, and `journal` is
    a file with a line for each. They are read once, as whoever writes holds the slot's lock."""

    def __init__(self, path: Path, game_only: bool = False) -> None:
        self._path = path
        self._data = storage.read_safely(path) if path.exists() else b"{}"
        self._tables = msgspec.json.decode(self._data, type=Tables)
        if not game_only:
            self._tables |= {"history": self._read_history(), "journal": self._read_journal()}

    def read(self) -> Tables:
        # TinyDB updates a document in place, and the copy here must stay as the file has it.
        return self._tables | {"game": {id: dict(game) for id, game in self._tables.get("game", {}).items()}}

    def write(self, data: Tables) -> None:
        writers = {"journal": self._write_journal, "history": self._write_history, "game": self._write_game}
        for name, write in writers.items():
            if data[name] is not (old := self._tables.get(name, {})) and data[name] != old:
                write(data[name], storage.changed(old, data[name]))
                self._tables[name] = data[name]

    def _write_game(self, table: Table, changed: Table) -> None:
        data, previous = msgspec.json.encode({"game": table}), self._path.with_suffix(".previous.tmp")
        self._keep_file_as(previous, self._data if self._tables.get("game") else data)
        storage.replace(self._path, data)
        self._data = data
        with suppress(OSError):  # the game is saved, and at worst the previous save is an older one
            previous.replace(self._path.with_suffix(".previous"))

    def _write_history(self, table: Table, changed: Table) -> None:
        folder = self._path.with_suffix(".history")
        if not changed:  # a removal, which also clears away any file that could not be read
            for name in set(os.listdir(folder)).difference(f"{id}.json" for id in table):  # noqa: PTH208
                with suppress(OSError):  # it can go next time
                    (folder / name).unlink()
        for id, document in changed.items():
            folder.mkdir(exist_ok=True)
            table[id] = _compact(document)
            if table[id] == _compact(self._tables.get("game", {}).get("1", {})):
                self._keep_file_as(folder / f"{id}.json", self._data)
            else:
                storage.write_new(folder / f"{id}.json", msgspec.json.encode({"game": {"1": table[id]}}))

    def _write_journal(self, table: Table, changed: Table) -> None:
        """A removal needs no line, as the next one replaces all from its turn on."""
        storage.append_lines(self._path.with_suffix(".journal"), changed.values())

    def _keep_file_as(self, path: Path, data: bytes) -> None:
        """Gives the game's file a second name, which writes nothing. Where that cannot be done, writes `data`."""
        path.unlink(missing_ok=True)
        try:
            path.hardlink_to(self._path)
        except (OSError, NotImplementedError):
            storage.write_new(path, data)

    def _read_history(self) -> Table:
        table = {}
        for path in self._path.with_suffix(".history").glob("*.json"):
            with suppress(OSError, *UNREADABLE):
                table[str(int(path.stem))] = _compact(msgspec.json.decode(storage.read_safely(path))["game"]["1"])
        return table

    def _read_journal(self) -> Table:
        path, standing = self._path.with_suffix(".journal"), list[dict[str, Any]]()
        for entry in storage.decode_lines(storage.read_safely(path) if path.exists() else b""):
            if type(entry.get("turn")) is int:
                while standing and standing[-1]["turn"] >= entry["turn"]:  # it was undone
                    standing.pop()
                standing.append(entry)
        return {str(entry["turn"]): entry for entry in standing}


def _compact(document: dict[str, Any]) -> dict[str, Any]:
    """Only its state, as JSON, which takes much less memory."""
    return {"state": msgspec.Raw(msgspec.json.encode(document.get("state")))}
