"""A flow is a generator that yields menus and is sent the answers, so the TUI and plain mode share each one."""

import os
from collections.abc import Generator
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from rules.display import Section

T = TypeVar("T")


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
    typed: str | None = None  # set when it takes typed text: what the box starts with
    live: bool = False  # the text is sent as it is typed, where a front end can
    cursor: int = 0
    banner: str = ""  # its tone, if the title is a big one: plain, good or bad
    reading: bool = False  # the item under the cursor has just been asked for
    private: bool = False  # it is for one player alone
    back: str = "Back"  # what leaving it is called
    outermost: bool = False  # leaving it quits, so a key that only means "back" does not


# The answer is an item's index, typed text, or None for going back.
Flow = Generator[Menu, int | str | None, T]


def pick(menu: Menu) -> Flow[Any]:
    """The value of the item taken, the text typed, or None."""
    answer = yield menu
    if isinstance(answer, int):
        menu.cursor = answer
        return menu.items[answer].value
    return answer


def confirm(question: str, yes: str, no: str = "No") -> Flow[bool]:
    return bool((yield from pick(Menu(question, [Item(no, False), Item(yes, True)]))))


def tell(title: str, text: str = "", sections: list[Section] | None = None) -> Flow[None]:
    yield Menu(title, [Item("Back", None)], text, sections or [])


def browse(menu: Menu) -> Flow[None]:
    """For items that are only there to be read."""
    while isinstance(answer := (yield menu), int):
        menu.cursor, menu.reading = answer, True


def typed_path(typed: str) -> Path:
    """A terminal puts quotes round a file that is dropped on it."""
    if typed[:1] in ("'", '"') and typed.endswith(typed[0]):
        typed = typed[1:-1]
    return Path(os.path.expanduser(typed))  # noqa: PTH111 - unlike Path.expanduser, it never raises
