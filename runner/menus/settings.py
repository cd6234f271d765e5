"""The settings menu, and the keys that can be rebound."""

import re
from functools import partial

from msgspec import Struct

from runner.menus.flow import Flow, Item, Menu, next_of, pick
from runner.saves.folder import Refused
from runner.saves.settings import CHOICES, Settings, change, choose, current

ABOUT = {
    "theme": ("Theme", "The colours. Nothing depends on colour alone."),
    "motion": ("Motion", "Whether dice tumble before they land. Any key stops them."),
    "text": ("Text speed", "Whether the story arrives all at once or a line at a time. Any key shows the rest."),
    "odds": ("Odds", "Whether options show their exact chance."),
    "undo": ("Undo", "For new games. Without it, every answer stands."),
    "difficulty": (
        "Difficulty",
        "For new games. Gentler is +1 on story tests and research, and weaker foes. Harsher is the reverse.",
    ),
}


class Action(Struct):
    key: str
    name: str
    about: str


ACTIONS = {
    "gang": Action("g", "Gang", "Everyone's sheet."),
    "case": Action("c", "Case", "Clues, spells and items; in a mystery, the case board."),
    "bestiary": Action("b", "Bestiary", "What you have met in this episode."),
    "undo": Action("u", "Undo", "Take back the last answer."),
    "rolls": Action("l", "Rolls", "Show or hide every roll of a fight."),
    "table": Action("t", "Table", "Join, leave, or hand a member to the computer."),
    "inspect": Action("i", "Inspect", "For authors: set variables, force a roll, go to a scene."),
    "pause": Action("m", "Menu", "Rules, named saves, the transcript, settings and the title screen."),
    "help": Action("?", "Help", "The keys, and the game in a minute."),
    "leave": Action("q", "Quit", "The game is already saved."),
}
# Digits and r, p, x, o, s and k answer prompts. Terminals keep the other control keys for themselves.
BINDABLE = re.compile(r"[a-jlmnqt-wyzA-Z?/.;'\[\]=-]|f([1-9]|1[0-2])|ctrl\+[abd-gklnor-z]")


def keys() -> dict[str, str]:
    """Each action's key."""
    own = current().keys
    return {id: own[id] if BINDABLE.fullmatch(own.get(id, "")) else action.key for id, action in ACTIONS.items()}


def edit() -> Flow[None]:
    settings, menu = current(), Menu("Settings")
    while True:
        menu.items = [Item(label, name, settings[name], about) for name, (label, about) in ABOUT.items()]
        menu.items.append(Item("Keys", "keys", about="Change the key for any command."))
        if not (name := (yield from pick(menu))):
            return
        menu.error = ""
        try:
            if name == "keys":
                yield from _rebind()
            else:
                choose(name, next_of(CHOICES[name], settings[name]))
        except Refused as refusal:
            menu.error = str(refusal)


def _rebind() -> Flow[None]:
    menu = Menu("Keys")
    while True:
        menu.items = [Item(action.name, id, keys()[id], action.about) for id, action in ACTIONS.items()]
        menu.items.append(Item("Put them all back", "reset"))
        if not (id := (yield from pick(menu))):
            return
        if id == "reset":
            change(lambda settings: settings.keys.clear())
        elif key := (yield from _ask_key(id)):
            change(partial(_bind, id, key))


def _bind(id: str, key: str, settings: Settings) -> None:
    """An action that already has the key gets this action's old one."""
    settings.keys |= {other: keys()[id] for other, held in keys().items() if held == key} | {id: key}


def _ask_key(id: str) -> Flow[str | None]:
    text = "Type a letter or a sign, or the name of a key such as f2 or ctrl+g. If it is taken, the two swap."
    menu = Menu(f"The key for {ACTIONS[id].name}", text=text, typed=keys()[id])
    while (key := (yield from pick(menu))) and not BINDABLE.fullmatch(key):
        menu.error = f"“{key}” is needed to answer prompts, or is not a key."
    return str(key) if key else None
