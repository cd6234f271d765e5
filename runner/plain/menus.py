"""Draws menu flows in plain lines."""

import sys

import click

from runner.menus.flow import Flow, Item, Menu, T
from runner.plain.printer import Printer
from runner.script.source.spans import clean


def follow(flow: Flow[T]) -> T | None:
    """What the flow returns; None if the input ends first."""
    printer = Printer()
    try:
        menu = next(flow)
        while True:
            printer.set_private(menu.private)
            _show(printer, menu)
            menu = flow.send(_ask(printer, menu))
    except StopIteration as done:
        result: T = done.value
        return result
    except (EOFError, KeyboardInterrupt):
        return None
    finally:
        printer.set_private(False)


def _show(printer: Printer, menu: Menu) -> None:
    printer.paragraph(f"== {menu.title} ==\n{menu.text}".strip())
    printer.sections(menu.sections)
    if menu.reading:
        _describe(printer, menu.items[menu.cursor])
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


def _describe(printer: Printer, item: Item) -> None:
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
            _describe(printer, menu.items[index])
        elif menu.typed is not None:
            return answer or menu.typed
        else:
            printer.paragraph(f"Choose a number from 0 to {len(numbers)}.")
