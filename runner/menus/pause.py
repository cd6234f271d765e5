"""The menu inside a game."""

import os
from functools import partial

from runner.menus import manual, settings
from runner.menus.flow import Flow, Item, Menu, confirm, pick, tell, typed_path
from runner.menus.interfaces import GameSession
from runner.menus.served import SERVED
from runner.saves.folder import Refused
from runner.saves.storage import write_files


def pause(session: GameSession) -> Flow[bool]:
    """Whether to leave for the title screen."""
    items = [Item("Back to the game", False), *commands(session), Item("Title screen", True)]
    menu = Menu(session.title, items, f"{session.where()}. Saved as “{session.slot_name}”.")
    while callable(taken := (yield from pick(menu))):
        yield from taken()
    return bool(taken)


def commands(session: GameSession) -> list[Item]:
    """Each item's value starts a flow. The TUI's command palette lists them too."""
    items = [
        Item("Look up a rule", partial(manual.look_up, session.rules), about="Search the rules of this game."),
        Item("Save a copy", partial(save_copy, session), about="Keep this moment under a name of its own."),
    ]
    if not SERVED:
        about = "Write the game so far as a Markdown file."
        items.append(Item("Export the story", lambda: export(session.slot_name, session.transcript()), about=about))
    return [*items, Item("Settings", settings.edit, about="Theme, motion, text speed, odds and keys.")]


def save_copy(session: GameSession) -> Flow[None]:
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
