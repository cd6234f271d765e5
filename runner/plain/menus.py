"""The lobby's menus in plain lines."""

import sys
from typing import TypeVar

import click

from runner.menus.credits import credits
from runner.menus.flow import Flow, Item, Menu
from runner.menus.pause import pause as pause_menu
from runner.menus.title import title
from runner.plain import loop
from runner.plain.text_mode import PlainText, Printer
from runner.saves.session import Session
from runner.script.source.spans import clean

T = TypeVar("T")


def title_screen() -> None:
    session = follow(title())
    while session:
        left = loop.play(session, PlainText(session, pause), resumed=session.turn > 0)
        after = "title" if left else "quit" if session.prompt else follow(credits(session, rewind=False))
        session = after if isinstance(after, Session) else follow(title()) if after == "title" else None


def pause(session: Session) -> bool:
    return bool(follow(pause_menu(session)))


def follow(flow: Flow[T]) -> T | None:
    """What the flow returns; None if the input ends first."""
    printer = Printer()
    try:
        menu = next(flow)
        while True:
            printer.veil(menu.private)
            _show(printer, menu)
            menu = flow.send(_ask(printer, menu))
    except StopIteration as done:
        result: T = done.value
        return result
    except (EOFError, KeyboardInterrupt):
        return None
    finally:
        printer.veil(False)


def _show(printer: Printer, menu: Menu) -> None:
    printer.paragraph(f"== {menu.title} ==\n{menu.text}".strip())
    printer.sections(menu.sections)
    if menu.reading:
        _read_out(printer, menu.items[menu.cursor])
    if menu.error:
        printer.paragraph(menu.error)
    click.echo()
    for number, item in enumerate(menu.items, 1):
        printer.line(f"{number}. {item.label}{f' ({item.note})' if item.note else ''}", "  ", "     ")
    ways = ["Type a number"] if menu.items else []
    if menu.typed is not None:
        ways.append(f"Type your answer ({menu.typed or 'blank'} now)")
    if any(item.about or item.sections for item in menu.items):
        ways.append("? and a number to read more")
    printer.line(f"{'; '.join(ways)}; or 0 for: {menu.back}.".lstrip("; "))


def _read_out(printer: Printer, item: Item) -> None:
    printer.paragraph(f"{item.label}. {item.about}")
    printer.sections(item.sections)


def _ask(printer: Printer, menu: Menu) -> int | str | None:
    numbers = {str(number): number - 1 for number in range(1, len(menu.items) + 1)}
    while True:
        printer.cursor()
        line = sys.stdin.readline()
        answer = clean(line).strip()
        if not line or answer.lower() == "quit":
            raise EOFError
        if answer in ("0", *numbers):
            return numbers.get(answer)
        if answer.startswith("?") and (index := numbers.get(answer[1:].strip())) is not None:
            _read_out(printer, menu.items[index])
        elif menu.typed is not None:
            return answer or menu.typed
        else:
            printer.paragraph(f"Choose a number from 0 to {len(numbers)}.")
