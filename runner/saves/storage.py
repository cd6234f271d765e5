"""Writing files so that a kill or a full disk cannot ruin them, which TinyDB's own storage does not."""

import errno
import os
import re
from contextlib import AbstractContextManager, suppress
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
from tinydb import Storage

from runner.saves.folder import Refused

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
    """For a file of ours, under its lock. It holds all of the old data or all of the new, whatever happens."""
    draft = path.with_name(f"{path.name}.tmp")
    draft.unlink(missing_ok=True)  # it could be a link to anywhere
    try:
        _write_new(draft, data, durably)
        draft.replace(path)
    except OSError:
        draft.unlink(missing_ok=True)  # on a full disk, it is in the way
        raise


def write_files(files: dict[Path, str], make_folders: bool = True) -> None:
    """For files that are the user's. None changes until all have been written aside, under names that no file has."""
    drafts: dict[Path, Path] = {}
    try:
        for path, text in files.items():
            target = Path(os.path.realpath(path))
            if target.exists() and not target.is_file():
                raise OSError(errno.EINVAL, "it is not an ordinary file")
            if target.exists() and not os.access(target, os.W_OK):  # renaming over it would not ask
                raise OSError(errno.EACCES, os.strerror(errno.EACCES))
            if make_folders:
                target.parent.mkdir(parents=True, exist_ok=True)
            drafts[target] = target.with_name(f".stakeout-{os.urandom(8).hex()}.tmp")
            _write_new(drafts[target], text.encode(errors="replace"))
            if target.exists():
                drafts[target].chmod(target.stat().st_mode)
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise Refused(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _write_new(path: Path, data: bytes, durably: bool = True) -> None:
    with path.open("xb") as file:
        file.write(data)
        if durably:
            file.flush()
            os.fsync(file.fileno())


def spare_name(path: Path) -> Path:
    """Where to keep a damaged file."""
    return next(spare for number in count(1) if not os.path.lexists(spare := path.with_suffix(f".damaged-{number}")))


def locked(path: Path, wait: float = 5) -> AbstractContextManager[object]:
    """Keeps other processes out of a file or folder while it is read and then written. Raises OSError."""
    from filelock import FileLock  # slow to load

    path.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(path.with_suffix(".lock"), timeout=wait)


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
