"""A slot is one game: a TinyDB file, its journal, and a lock that keeps a second Stakeout out of both."""

import os
import re
import unicodedata
import zlib
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import msgspec
from tinydb import TinyDB
from tinydb.table import Document

from runner.saves.folder import Refused, home
from runner.saves.migrations import upgrade_state
from runner.saves.storage import AtomicStorage, replace, spare_name
from runner.script.source.spans import clean

FORMAT = 2
MAX_NAME = 40
MAX_NAME_BYTES = 75  # each may take three in a file name
SUFFIXES = (".json", ".journal", ".previous", ".json.tmp", ".previous.tmp")
UNREADABLE = (KeyError, TypeError, ValueError, OverflowError, RecursionError, AttributeError)


class Summary(msgspec.Struct, kw_only=True):
    """What a list of saves shows."""

    slot: str
    title: str = ""
    episode: str = ""  # an id or a path
    rules: str = ""
    where: str = ""
    gang: list[str] = []
    preview: str = ""  # the last paragraph
    saved: str = ""  # ISO 8601
    turn: int = 0
    finished: bool = False
    unread: int = 0  # events at the end of the story that the player has yet to read
    checkpoint: bool = False  # a named copy, which keeps its moment: playing on from it takes another slot
    problem: str = ""  # why it cannot be opened

    def when(self) -> str:
        return f"{datetime.fromisoformat(self.saved).astimezone():%Y-%m-%d %H:%M}" if self.saved else ""


class Save(msgspec.Struct):
    summary: Summary
    state: bytes
    history: list[bytes]  # the states that undo can go back to, oldest first


def folder() -> Path:
    return home() / "saves"


def path_of(name: str) -> Path:
    """An accent names the same slot whether it is typed as one character or two."""
    composed = unicodedata.normalize("NFC", name)
    if not re.fullmatch(rf"\w[\w .-]{{0,{MAX_NAME - 1}}}", "".join(map(_as_letter, composed))):
        rule = f"Use up to {MAX_NAME} letters, digits, spaces, dots and hyphens, starting with a letter or digit."
        raise Refused(f'"{clean(name)}" cannot name a slot. {rule}')
    if len(composed.encode()) > MAX_NAME_BYTES:
        raise Refused(f'"{name}" is too long to name a slot. The limit is {MAX_NAME_BYTES} bytes of UTF-8.')
    # The first release kept a name as it was typed.
    return _file(name) if name != composed and os.path.lexists(_file(name)) else _file(composed)


def _as_letter(character: str) -> str:
    """Many scripts spell with combining marks and joiners, which are not in a pattern's \\w."""
    return "a" if unicodedata.category(character)[0] == "M" or character in "\u200c\u200d" else character


def _file(name: str) -> Path:
    # Capitals and accents are spelt out, as some file systems do not tell them apart.
    safe = re.sub(r"[^a-z0-9_-]", lambda match: "".join(f"%{byte:02x}" for byte in match[0].encode()), name)
    return folder() / f"slot-{safe}.json"


def names() -> list[str]:
    """The latest first."""
    found = []
    for path in folder().glob("slot-*.json"):
        with suppress(OSError, Refused):  # another Stakeout has just deleted it, or it is not ours
            if path_of(name := unquote(path.stem.removeprefix("slot-"))).name == path.name:
                found.append((path.stat().st_mtime_ns, name))
    return [name for _, name in sorted(found, reverse=True)]


def require(name: str | None) -> str:
    """A slot that holds a save: by default, the one to continue."""
    if name is None:
        if not (saved := names()):
            raise Refused("There is no saved game to resume.")
        return found.slot if (found := latest()) else saved[0]
    if not path_of(name).exists():
        raise Refused(f'There is no save called "{name}". `stakeout saves` shows what there is.')
    return name


def peek(name: str) -> Save:
    """Needs no lock, as a save is only ever replaced whole."""
    return _read(name, _open(name))


def summary(name: str) -> Summary:
    try:
        return peek(name).summary
    except Refused as refusal:
        return Summary(slot=name, problem=str(refusal))


def latest(among: int | None = None) -> Summary | None:
    """The game to continue: of so many, the latest with something left to play or read, or else a named copy."""
    copy = None
    for found in map(summary, names()[:among]):
        if found.unread or not found.finished:
            if not found.checkpoint:
                return found
            copy = copy or found
    return copy


def delete(name: str) -> None:
    with Slot(name) as slot:
        for suffix in SUFFIXES:
            slot.path.with_suffix(suffix).unlink(missing_ok=True)


class InUse(Refused):
    pass


class Slot:
    """Holds the lock from when it is made until it is closed."""

    def __init__(self, name: str) -> None:
        from filelock import FileLock, Timeout  # slow to load, and a list of saves has no need of it

        self.name = name
        self.path = path_of(name)
        self.journal = self.path.with_suffix(".journal")
        self._lock = FileLock(self.path.with_suffix(".lock"), thread_local=False)
        self._db: TinyDB | None = None
        try:
            for path in map(self.path.with_suffix, (".json", ".journal", ".lock")):
                if path.is_symlink() or (path.exists() and not path.is_file()):
                    raise Refused(f'{path} is a link or not an ordinary file, so the slot "{name}" is left alone.')
            folder().mkdir(parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)
        except Timeout:
            raise InUse(f'The slot "{name}" is open in another Stakeout. Close that one first.') from None
        except OSError as error:
            raise Refused(f"Games cannot be saved in {folder()}: {error.strerror}.") from None

    @classmethod
    def empty(cls, name: str) -> "Slot":
        slot = cls(name)
        if slot.path.exists():
            slot.close()
            raise InUse(f'The slot "{name}" holds a game. Resume it, choose another slot, or delete it first.')
        slot.journal.unlink(missing_ok=True)
        return slot

    @classmethod
    def fresh(cls, stem: str) -> "Slot":
        """The first of stem-1, stem-2 ... that is free."""
        for number in count(1):
            try:
                if not path_of(name := f"{stem}-{number}").exists():
                    return cls.empty(name)
            except InUse:
                continue
        raise AssertionError

    @property
    def db(self) -> TinyDB:
        self._db = self._db if self._db is not None else _open(self.name)
        return self._db

    def read(self) -> Save:
        return _read(self.name, self.db)

    def write(self, save: Save) -> None:
        record = {
            "format": FORMAT,
            "summary": msgspec.to_builtins(save.summary),
            "state": msgspec.Raw(save.state),
            "checksum": zlib.crc32(save.state),
            "history_checksum": zlib.crc32(b"".join(save.history)),
            "history": list(map(msgspec.Raw, save.history)),
        }
        self.db.table("game").upsert(Document(record, doc_id=1))

    def close(self) -> None:
        self._lock.release()

    def __enter__(self) -> "Slot":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Damaged(Refused):
    def __init__(self, name: str, why: object) -> None:
        self.name, self.previous = name, _previous(name)
        said = f'The save "{name}" is damaged ({clean(str(why))[:200]}). It has been left as it is, in {path_of(name)}.'
        if self.previous:
            said += f"\nThe save before it is sound ({self.previous.where}). To go back to it: "
            said += f'stakeout resume "{name}" --restore'
        super().__init__(said)


def _previous(name: str) -> Summary | None:
    try:
        return _parse(name, TinyDB(path_of(name).with_suffix(".previous"), storage=AtomicStorage)).summary
    except (*UNREADABLE, OSError, Refused):
        return None


def restore(name: str) -> Path:
    """Goes back to the previous good save. Returns where the one that it replaces is kept."""
    with Slot(name) as slot:
        if _previous(name) is None:
            raise Refused(f'There is no earlier save of "{name}" to go back to.')
        with suppress(Damaged):
            slot.read()  # a newer release's save is refused, not replaced
        kept = spare_name(slot.path)
        replace(kept, slot.path.read_bytes())
        replace(slot.path, slot.path.with_suffix(".previous").read_bytes())
        return kept


def _open(name: str) -> TinyDB:
    try:
        return TinyDB(path_of(name), path_of(name).with_suffix(".previous"), storage=AtomicStorage)
    except OSError as error:
        raise Refused(f'The save "{name}" cannot be read: {error.strerror}. It is in {path_of(name)}.') from None
    except UNREADABLE as error:
        raise Damaged(name, error) from None


def _read(name: str, db: TinyDB) -> Save:
    try:
        return _parse(name, db)
    except UNREADABLE:
        raise Damaged(name, "it does not hold a whole game") from None


def _parse(name: str, db: TinyDB) -> Save:
    record: Any = db.table("game").get(doc_id=1)
    if record["format"] > FORMAT:
        raise Refused(f'The save "{name}" is from a newer Stakeout. Upgrade to open it; it has not been touched.')
    found = msgspec.convert(record["summary"] | {"slot": name}, Summary)
    found.when()  # raises if it is no date
    state = msgspec.json.encode(record["state"])
    if record["checksum"] != zlib.crc32(state):
        raise ValueError
    history = list(map(msgspec.json.encode, record["history"]))
    history = history if record["history_checksum"] == zlib.crc32(b"".join(history)) else []
    state, *history = (upgrade_state(record["format"], each) for each in (state, *history))
    return Save(found, state, history)
