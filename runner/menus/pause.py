"""The menu inside a game."""

import os
from collections.abc import Callable

from runner.menus import manual, settings
from runner.menus.flow import Flow, Item, Menu, confirm, pick, tell, typed_path
from runner.menus.served import SERVED
from runner.saves.folder import Refused
from runner.saves.session import Session
from runner.saves.storage import write_files


def pause(session: Session) -> Flow[bool]:
    """Whether to leave for the title screen."""
    items = [Item(name, name, about=about) for name, (about, _) in ERRANDS.items()]
    menu = Menu(session.game.title, [Item("Back to the game", ""), *items, Item("Title screen", "title")])
    menu.text = f"{session.game.where()}. Saved as “{session.slot.name}”."
    while (name := (yield from pick(menu))) in ERRANDS:
        yield from ERRANDS[name][1](session)
    return bool(name)


def save_copy(session: Session) -> Flow[None]:
    menu = Menu("Name this save", text="It is kept as it is now, and you play on.", typed="")
    while name := (yield from pick(menu)):
        try:
            session.copy_to(name)
            return (yield from tell("Saved", f"“{name}” is under Saved games."))
        except Refused as refusal:
            menu.error, menu.typed = str(refusal), name
    return None


def export(name: str, story: str) -> Flow[None]:
    menu = Menu("Export the story", text="It is written as Markdown, to this file.", typed=f"{name}.md")
    while typed := (yield from pick(menu)):
        path = typed_path(typed)
        try:
            if not os.path.lexists(path) or (yield from confirm(f"Replace {path}?", "Replace it")):
                write_files({path: story}, make_folders=False)
                return (yield from tell("Written", str(path.resolve())))
        except Refused as refusal:
            menu.error = str(refusal)
        menu.typed = typed
    return None


ERRANDS: dict[str, tuple[str, Callable[[Session], Flow[None]]]] = {
    "Look up a rule": ("Search the rules of this game.", lambda session: manual.look_up(session.game.state.rules)),
    "Save a copy": ("Keep this moment under a name of its own.", save_copy),
    "Export the story": (
        "Write the game so far as a Markdown file.",
        lambda session: export(session.slot.name, session.transcript()),
    ),
    "Settings": ("Theme, motion, text speed, odds and keys.", lambda session: settings.edit()),
}
if SERVED:
    del ERRANDS["Export the story"]
