"""TinyDB's own storage writes in place, so a kill or a full disk can ruin the file. This one cannot."""

import errno
import os
import re
from pathlib import Path
from typing import Any

import msgspec
from tinydb import Storage

Tables = dict[str, dict[str, Any]]

# Control codes as JSON holds them, but for a new line, a tab and the two emphasis toggles.
_CONTROLS = re.compile(rb"(\\\\)|\\u00(?:0[03-8b-f]|1.|7f|[89].)|\\[bfr]|\xc2[\x80-\x9f]|\x7f", re.I)


def read_safely(path: Path) -> bytes:
    """A file of ours may have come from anyone, and none of its escape codes may reach the terminal."""
    if not path.is_file():  # a pipe or a device might never end
        raise OSError(errno.EINVAL, "it is not an ordinary file")
    data = path.read_bytes()
    if (stripped := _CONTROLS.sub(rb"\1", data)) == data:
        return data
    return _CONTROLS.sub(lambda found: found[1] or b"?", stripped)  # taking one out can join the halves of another


def replace(path: Path, data: bytes, durably: bool = True) -> None:
    """The file holds all of the old data or all of the new, whatever happens."""
    draft = path.with_name(f"{path.name}.tmp")
    draft.unlink(missing_ok=True)  # it could be a link to anywhere
    try:
        with draft.open("xb") as file:
            file.write(data)
            if durably:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        draft.unlink(missing_ok=True)  # on a full disk, it is in the way
        raise


class AtomicStorage(Storage):
    """Reads its file once: whoever writes to it holds its lock, so nobody else can have changed it."""

    def __init__(self, path: Path, previous: Path | None = None) -> None:
        """`previous` is where to keep what the file held before each write."""
        self.path, self.previous = path, previous
        self.data = read_safely(path) if path.exists() else b"{}"
        self.tables = msgspec.json.decode(self.data, type=Tables)

    def read(self) -> Tables:
        return dict(self.tables)

    def write(self, data: Tables) -> None:
        encoded = msgspec.json.encode(data)
        if self.previous:
            replace(self.previous, self.data if self.tables else encoded, durably=False)
        replace(self.path, encoded)
        self.tables, self.data = data, encoded
