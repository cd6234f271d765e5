"""How this player likes things. They last from one game to the next."""

from codecs import BOM_UTF8
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec

from runner.saves import storage
from runner.saves.folder import Refused, home

CHOICES: dict[str, tuple[str, ...]] = {  # the first of each is the default
    "theme": ("midnight", "daylight", "high contrast", "high contrast light"),
    "motion": ("on", "off"),
    "text": ("instant", "brisk", "leisurely"),
    "odds": ("shown", "hidden"),
    "undo": ("allowed", "forbidden"),
    "difficulty": ("as written", "gentler", "harsher"),
}


class Settings(msgspec.Struct, omit_defaults=True):
    chosen: dict[str, str] = {}
    keys: dict[str, str] = {}  # by action

    def __getitem__(self, name: str) -> str:
        return value if (value := self.chosen.get(name, "")) in CHOICES[name] else CHOICES[name][0]


def current() -> Settings:
    return _cached(home() / "settings.json")


@cache
def _cached(path: Path) -> Settings:
    """A file that is missing or damaged gives the defaults."""
    with suppress(OSError, ValueError, RecursionError):
        return _read(path)
    return Settings()


def _read(path: Path) -> Settings:
    return msgspec.json.decode(storage.read_safely(path).removeprefix(BOM_UTF8), type=Settings)


def change(edit: Callable[[Settings], object]) -> None:
    """Edits the settings as the file has them now, so that what another process has changed stays changed."""
    path, settings, edited = home() / "settings.json", current(), False
    try:
        with storage.locked(path):
            try:
                stored = _read(path) if path.exists() else settings
                settings.chosen, settings.keys = stored.chosen, stored.keys
            except (ValueError, RecursionError):
                path.rename(storage.spare_name(path))
            edit(settings)
            edited = True
            storage.replace(path, msgspec.json.format(msgspec.json.encode(settings)))
    except OSError as error:
        if not edited:
            edit(settings)
        raise Refused(f"That holds for now, but cannot be kept: {error.strerror or 'the file is busy'}.") from None


def choose(name: str, value: str) -> None:
    change(lambda settings: settings.chosen.update({name: value}))
