"""What this player has come across in all their games: creatures, and endings."""

from contextlib import suppress
from pathlib import Path

import msgspec
from tinydb import TinyDB, where

from runner.engine.game import Game
from runner.engine.view import Beast
from runner.saves.folder import home
from runner.saves.storage import AppendingStorage, locked, spare_name

DAMAGE = (ValueError, TypeError, RecursionError)


class Ending(msgspec.Struct):
    episode: str
    ending: str
    outcome: str


def _path() -> Path:
    return home() / "album.json"


def _read() -> tuple[TinyDB, list[Beast], list[Ending]]:
    album = TinyDB(_path(), storage=AppendingStorage)
    beasts, endings = ([dict(record) for record in album.table(name)] for name in ("beasts", "endings"))
    return album, msgspec.convert(beasts, list[Beast]), msgspec.convert(endings, list[Ending])


def add(game: Game) -> None:
    """Says nothing if it cannot be written, as the album is not worth stopping a game for."""
    with suppress(OSError), locked(_path(), wait=1):
        try:
            album, beasts, endings = _read()
        except DAMAGE:
            _path().rename(spare_name(_path()))
            album, beasts, endings = _read()
        known = {beast.name: beast for beast in beasts}
        for beast in game.bestiary():
            if beast.name not in known or (known[beast.name] != beast and game.state.outcome in ("victory", "pyrrhic")):
                album.table("beasts").upsert(msgspec.to_builtins(beast), where("name") == beast.name)
        for played in game.state.series.played[-1:]:
            if (ending := Ending(played.title, played.ending, played.outcome)) not in endings:
                album.table("endings").insert(msgspec.to_builtins(ending))


def beasts() -> list[Beast]:
    with suppress(OSError, *DAMAGE):
        return _read()[1]
    return []


def endings() -> dict[str, list[tuple[str, str]]]:
    """By episode title: each outcome and ending."""
    found: dict[str, list[tuple[str, str]]] = {}
    with suppress(OSError, *DAMAGE):
        for each in _read()[2]:
            found.setdefault(each.episode, []).append((each.outcome, each.ending))
    return found
