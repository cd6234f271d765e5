"""The slots on disk: their names, their locks, and listing, deleting and restoring them."""

import os
import re
import shutil
import unicodedata
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path
from urllib.parse import unquote

from tinydb import TinyDB

from runner.saves.folder import Refused, home
from runner.saves.migrations import UNREADABLE
from runner.saves.slot import Damaged, SaveSummary, Slot
from runner.saves.slot_storage import SlotStorage
from runner.saves.storage import replace, spare_name
from runner.script.source.spans import clean

MAX_NAME = 40
MAX_NAME_BYTES = 75  # each may take three in a file name
SUFFIXES = (".json", ".journal", ".previous", ".json.tmp", ".previous.tmp")


class InUse(Refused):
    pass


class DiskSlot(Slot):
    """Reading needs no lock, as the game's file is only ever replaced whole. `lock` is released on closing."""

    def __init__(self, name: str, lock: ExitStack | None = None, game_only: bool = False) -> None:
        self.name, self.path, self._lock = name, path_of(name), lock or ExitStack()
        try:
            super().__init__(name, TinyDB(self.path, game_only, storage=SlotStorage))
        except (OSError, *UNREADABLE) as error:
            self.close()
            if isinstance(error, OSError):
                raise Refused(f'The save "{name}" cannot be read: {error.strerror}. It is in {self.path}.') from None
            raise self.damaged(error) from None

    def damaged(self, why: object) -> Damaged:
        said = f"{super().damaged(why)} It has been left as it is, in {self.path}."
        if previous := _previous(self.name):
            said += f"\nThe save before it is sound ({previous.where}). To go back to it: "
            said += f'stakeout resume "{self.name}" --restore'
        return Damaged(said, previous)

    def close(self) -> None:
        self._lock.close()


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
    # Capitals and accents are percent-encoded, as some file systems do not tell them apart.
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
    """The name of a slot that holds a save: by default, the one to continue."""
    if name is None:
        if not (saved := names()):
            raise Refused("There is no saved game to resume.")
        return found.slot if (found := latest()) else saved[0]
    if not path_of(name).exists():
        raise Refused(f'There is no save called "{name}". `stakeout saves` shows what there is.')
    return name


def summary(name: str) -> SaveSummary:
    try:
        return DiskSlot(name, game_only=True).read(with_history=False).summary
    except Refused as refusal:
        return SaveSummary(slot=name, problem=str(refusal))


def latest(among: int | None = None) -> SaveSummary | None:
    """The game to continue: the latest with something left to play or read, or else a named copy."""
    copy = None
    for found in map(summary, names()[:among]):
        if found.unread or not found.finished:
            if not found.checkpoint:
                return found
            copy = copy or found
    return copy


def lock(name: str) -> ExitStack:
    """Keeps other processes out of the slot, until the result is closed."""
    from filelock import FileLock, Timeout  # slow to load, and a list of saves has no need of it

    held, path = ExitStack(), path_of(name)
    try:
        for part in map(path.with_suffix, (".json", ".journal", ".lock", ".history")):
            is_ordinary = part.is_dir() if part.suffix == ".history" else part.is_file()
            if part.is_symlink() or (part.exists() and not is_ordinary):
                raise Refused(f'{part} is a link or not an ordinary file, so the slot "{name}" is left alone.')
        folder().mkdir(parents=True, exist_ok=True)
        held.enter_context(FileLock(path.with_suffix(".lock"), thread_local=False, blocking=False))
    except Timeout:
        raise InUse(f'The slot "{name}" is open in another Stakeout. Close that one first.') from None
    except OSError as error:
        raise Refused(f"Games cannot be saved in {folder()}: {error.strerror}.") from None
    return held


def create(name: str) -> DiskSlot:
    with lock(name) as held:
        if path_of(name).exists():
            raise InUse(f'The slot "{name}" holds a game. Resume it, choose another slot, or delete it first.')
        erase(name)
        return DiskSlot(name, held.pop_all())


def create_numbered(stem: str) -> DiskSlot:
    """The first of stem-1, stem-2 ... that is free."""
    for number in count(1):
        with suppress(InUse):
            if not path_of(name := f"{stem}-{number}").exists():
                return create(name)
    raise AssertionError


def delete(name: str) -> None:
    with lock(name):
        erase(name)


def erase(name: str) -> None:
    """For whoever holds the lock."""
    path = path_of(name)
    for suffix in SUFFIXES:
        path.with_suffix(suffix).unlink(missing_ok=True)
    shutil.rmtree(path.with_suffix(".history"), ignore_errors=True)


def restore(name: str) -> Path:
    """Goes back to the previous good save. Returns where the one that it replaces is kept."""
    with lock(name):
        if _previous(name) is None:
            raise Refused(f'There is no earlier save of "{name}" to go back to.')
        with suppress(Damaged):
            DiskSlot(name, game_only=True).read()  # a newer release's save is refused, not replaced
        path = path_of(name)
        replace(kept := spare_name(path), path.read_bytes())
        replace(path, path.with_suffix(".previous").read_bytes())
        return kept


def _previous(name: str) -> SaveSummary | None:
    with suppress(*UNREADABLE, OSError, Refused):
        db = TinyDB(path_of(name).with_suffix(".previous"), game_only=True, storage=SlotStorage)
        return Slot(name, db).read(with_history=False).summary
    return None
