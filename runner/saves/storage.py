"""TinyDB's own storage writes in place, so a kill or a full disk can ruin the file. This one cannot."""

import os
from pathlib import Path
from typing import Any

import msgspec
from tinydb import Storage

Tables = dict[str, dict[str, Any]]


class AtomicStorage(Storage):
    """Reads its file once: whoever writes to a slot holds its lock, so nobody else can have changed it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.tables = msgspec.json.decode(path.read_bytes(), type=Tables) if path.exists() else {}

    def read(self) -> Tables:
        return dict(self.tables)

    def write(self, data: Tables) -> None:
        draft = self.path.with_suffix(".tmp")
        with draft.open("wb") as file:
            file.write(msgspec.json.encode(data))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.path)
        self.tables = data
