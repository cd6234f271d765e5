"""What this player has come across in all their games: creatures, and endings."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec
from filelock import FileLock
from tinydb import TinyDB, where

from runner.engine.game import Game
from runner.engine.view import Beast
from runner.saves.folder import home
from runner.saves.storage import AtomicStorage

# A keepsake is not worth stopping a game for. A damaged album is left as it is.
TROUBLE = (OSError, ValueError, TypeError, KeyError, RecursionError)


@contextmanager
def _opened() -> Iterator[TinyDB]:
    with FileLock(home() / "album.lock", timeout=1):
        yield TinyDB(home() / "album.json", storage=AtomicStorage)


def add(game: Game) -> None:
    with suppress(*TROUBLE), _opened() as album:
        beasts, endings = album.table("beasts"), album.table("endings")
        known = {record["name"]: record for record in beasts.all()}
        for beast in game.bestiary():
            record, old = msgspec.json.decode(msgspec.json.encode(beast)), known.get(beast.name)
            if old is None or (old != record and game.state.outcome in ("victory", "pyrrhic")):
                beasts.upsert(record, where("name") == beast.name)
        for played in game.state.series.played[-1:]:
            record = {"episode": played.title, "ending": played.ending, "outcome": played.outcome}
            if record not in endings.all():
                endings.insert(record)


def beasts() -> list[Beast]:
    with suppress(*TROUBLE), _opened() as album:
        return msgspec.convert([dict(record) for record in album.table("beasts")], list[Beast])
    return []


def endings() -> dict[str, list[tuple[str, str]]]:
    """By episode title: each outcome and ending."""
    found: dict[str, list[tuple[str, str]]] = {}
    with suppress(*TROUBLE), _opened() as album:
        for record in album.table("endings"):
            found.setdefault(record["episode"], []).append((record["outcome"], record["ending"]))
    return found
