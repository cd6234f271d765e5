"""The lists of casts: one to manage them, and one to choose a cast for a game."""

import os
from functools import partial
from pathlib import Path

from msgspec import structs

import rules
from rules.characters import Character
from runner.menus.cast_editor import CastEditor, copy_name, keep, new_draft, new_gang, rename, roster
from runner.menus.flow import Flow, Item, Menu, confirm, pick, tell, typed_path
from runner.menus.served import SERVED
from runner.menus.trait_editor import ask
from runner.saves import casts
from runner.saves.folder import Refused
from runner.script.casts import CastFile
from runner.script.source.spans import clean

BUILD = "Start from a Slayer, a Watcher and a friend."
EXPORT = "Writes a cast file to share. Whoever opens it can read its secrets."
ROLL = "Names, traits and all. Change what you like, or roll again."


def manage() -> Flow[None]:
    cursor, news, error = 0, "", ""
    while True:
        items = [
            Item("Build a gang", partial(new_gang, False), about=BUILD),
            Item("Roll a whole gang", partial(new_gang, True), about=ROLL),
            *([] if SERVED else [Item("Import a cast file", _import, about="It is checked, and a copy is kept.")]),
            *_unfinished(None),
            *(_listed(path, partial(_manage_one, path)) for path in casts.saved()),
            *map(_stock, rules.RULESETS),
        ]
        menu = Menu("Casts", items, news, error=error, cursor=min(cursor, len(items) - 1))
        if not (action := (yield from pick(menu))):
            return
        cursor, news, error = menu.cursor, "", ""
        try:
            done = yield from action()
            news = f"Kept {done.name}." if isinstance(done, CastFile) else done or ""
        except Refused as refusal:
            error = str(refusal)


def choose(ruleset: str) -> Flow[list[Character] | None]:
    """The gang for a new game, or None for going back."""
    cursor = 0
    while True:
        stock = casts.stock(ruleset)
        kept = [_listed(path, path, ruleset=ruleset) for path in casts.saved()]
        items = [
            structs.replace(_listed(stock, stock, ruleset=ruleset), about="The stock gang."),
            *(item for item in kept if item.value),
            *_unfinished(ruleset),
            Item("Roll a whole gang", partial(new_gang, True, ruleset), about=ROLL),
            Item("Build a gang", partial(new_gang, False, ruleset), about=BUILD),
        ]
        menu = Menu("Who is in the gang?", items, cursor=cursor)
        if not (taken := (yield from pick(menu))):
            return None
        cursor = menu.cursor
        try:
            if gang := casts.read(taken) if isinstance(taken, Path) else (yield from taken()):
                return gang.recruits()
        except Refused as refusal:
            yield from tell("That cast cannot be played", str(refusal))


def _stock(ruleset: str) -> Item:
    """It is labelled by its ruleset. Its name shows in the roster, as a narrow list has no room for both."""
    path = casts.stock(ruleset)
    return structs.replace(_listed(path, partial(_manage_one, path)), label=f"The stock {ruleset} gang", note="")


def _listed(path: Path, value: object, ruleset: str = "") -> Item:
    """The item's value is None if the cast is not for `ruleset`."""
    try:
        gang = casts.read(path)
    except Refused as refusal:
        return Item(clean(path.name), value, "unreadable", str(refusal))
    note = "" if ruleset else gang.rules
    return Item(gang.name, value if ruleset in ("", gang.rules) else None, note, sections=roster(gang))


def _unfinished(playing: str | None) -> list[Item]:
    about = "You quit while editing this gang. Pick up where you left off."
    return [
        Item(work.gang.name, CastEditor(work, playing=bool(playing)).edit, "unfinished", about, roster(work.gang))
        for work in casts.unfinished()
        if playing in (None, work.gang.rules)
    ]


def _manage_one(path: Path) -> Flow[CastFile | str | None]:
    try:
        gang = casts.read(path)
    except Refused as refusal:
        name = clean(path.name)
        wanted = yield from confirm(name, "Delete it", "Leave it", str(refusal))
        return (yield from _delete(path, name)) if wanted else None
    own = path in casts.saved()
    items = [Item("Edit it" if own else "Edit a copy", "edit")]
    items += [] if SERVED else [Item("Export it", "export", about=EXPORT)]
    items += [Item("Copy it", "copy"), Item("Rename it", "rename"), Item("Delete it", "delete")] if own else []
    copy = structs.replace(gang, name=copy_name(gang))
    work = new_draft(gang, path)
    match (yield from pick(Menu(gang.name, items, sections=roster(gang)))):
        case "edit":
            return (yield from (CastEditor(gang, path) if own else CastEditor(copy)).edit())
        case "export":
            return (yield from _export(gang))
        case "copy":
            casts.save(copy)
            return copy
        case "rename" if (yield from rename(gang)):
            return gang if (yield from keep(work)) else None
        case "delete":
            return (yield from _delete(path, gang.name))
    return None


def _delete(path: Path, name: str) -> Flow[str | None]:
    if not (yield from confirm(f"Delete “{name}” for good?", "Delete it", "Keep it")):
        return None
    casts.delete(path)
    return f"Deleted {name}."


def _path(typed: str) -> Path:
    if not typed.strip("\"'"):
        raise Refused("Type the path of a file.")
    return typed_path(typed)


def _import() -> Flow[CastFile | None]:
    def take(typed: str) -> CastFile:
        gang = casts.read(_path(typed))
        casts.save(gang)
        return gang

    return ask("Import a cast file", "Type its path.", "", take)


def _export(gang: CastFile) -> Flow[str | None]:
    name = typed = f"{casts.file_name(gang)}.yaml"
    text = "Type a path. A bare name goes in the folder where Stakeout was started."
    while path := (yield from ask(f"Export {gang.name}", text, typed, _path)):
        typed = str(path)
        path = path / name if os.path.isdir(path) else path  # noqa: PTH112 - unlike Path.is_dir, it never raises
        if os.path.lexists(path) and not (yield from confirm(f"Replace {path}?", "Replace it", "Leave it")):
            continue
        try:
            casts.export(gang, path)
            return f"Wrote {path.absolute()}."
        except Refused as refusal:
            yield from tell("That was not written", str(refusal))
    return None
