"""A flow is a generator that yields menus and is sent the answers, so the TUI and plain mode share each one."""

import os
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from rules.display import Section, Tone
from runner.script.limits import MAX_TEXT

T = TypeVar("T")
MAX_INPUT = MAX_TEXT  # characters that a menu's text box takes


class Item(Struct):
    label: str
    value: Any
    note: str = ""  # a few words beside the label
    about: str = ""  # shown, with the sections, while the cursor is on it
    sections: list[Section] = []


class Menu(Struct):
    title: str
    items: list[Item] = []
    text: str = ""
    sections: list[Section] = []
    error: str = ""  # why the last answer was refused
    typed: str | None = None  # the text box's starting text; None if there is no box
    live: bool = False  # the TUI sends the text after every key
    cursor: int = 0
    banner: Tone | None = None  # set to draw the title in big letters
    reading: bool = False  # the player has asked to read the item under the cursor
    private: bool = False  # it is for one player alone
    back: str = "Back"  # the label for leaving it
    outermost: bool = False  # leaving it quits the program, so escape does not leave it


# The answer is an item's index, typed text, or None for going back.
Flow = Generator[Menu, int | str | None, T]


def pick(menu: Menu) -> Flow[Any]:
    """The value of the item taken, the text typed, or None."""
    answer = yield menu
    if isinstance(answer, int):
        menu.cursor = answer
        return menu.items[answer].value
    return answer


def confirm(question: str, yes: str, no: str = "No", text: str = "") -> Flow[bool]:
    return bool((yield from pick(Menu(question, [Item(no, False), Item(yes, True)], text))))


def tell(title: str, text: str = "", sections: list[Section] | None = None) -> Flow[None]:
    yield Menu(title, [Item("Back", None)], text, sections or [])


def browse(menu: Menu) -> Flow[None]:
    """For a menu whose items are only read."""
    while isinstance(answer := (yield menu), int):
        menu.cursor, menu.reading = answer, True


def next_of(values: Sequence[T], value: T) -> T:
    """For an item that cycles through its values."""
    return values[(values.index(value) + 1) % len(values)]


def typed_path(typed: str) -> Path:
    """A terminal puts quotes round a file that is dropped on it."""
    if typed[:1] in ("'", '"') and typed.endswith(typed[0]):
        typed = typed[1:-1]
    return Path(os.path.expanduser(typed))  # noqa: PTH111 - unlike Path.expanduser, it never raises
