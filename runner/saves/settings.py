"""How this player likes things. They last from one game to the next."""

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

    def save(self) -> None:
        try:
            home().mkdir(parents=True, exist_ok=True)
            storage.replace(home() / "settings.json", msgspec.json.format(msgspec.json.encode(self)))
        except OSError as error:
            raise Refused(f"That holds for now, but cannot be kept: {error.strerror}.") from None


def current() -> Settings:
    return _read(home() / "settings.json")


@cache
def _read(path: Path) -> Settings:
    """A file that is missing or damaged gives the defaults."""
    with suppress(OSError, ValueError):
        return msgspec.json.decode(storage.read_safely(path), type=Settings)
    return Settings()
