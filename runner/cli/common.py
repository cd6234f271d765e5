"""What several commands share."""

import gc
import json
import sys
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import msgspec

from runner.script.source.spans import clean
from runner.text.wrapping import cells, pad

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

json_option = click.option("--json", "as_json", is_flag=True, help="Write JSON, for other programs.")
plain_option = click.option("--plain", is_flag=True, help="Use plain lines, for screen readers and slow links.")


def check_slot(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    from runner.saves import slots
    from runner.saves.folder import Refused

    if value is not None:
        try:
            slots.path_of(value)
        except Refused as refusal:
            raise click.BadParameter(str(refusal)) from None
    return value


def counted(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'s' * (number != 1)}"


def echo_json(value: object) -> None:
    # Not msgspec's encoder, which refuses the name of a file that is not UTF-8.
    click.echo(json.dumps(msgspec.to_builtins(value), ensure_ascii=False, separators=(",", ":")))


def echo_table(rows: list[tuple[str, ...]]) -> None:
    rows = [tuple(map(clean, row)) for row in rows]  # a file's name can hold anything
    widths = [max(map(cells, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(pad, row, widths)).rstrip())


def has_terminal() -> bool:
    return sys.stdout.isatty() and sys.stdin.isatty()


def load(module: str) -> Any:
    """What a module makes as it loads lasts for good, so the collector need not look at it, then or later."""
    gc.disable()
    try:
        return import_module(module)
    finally:
        gc.freeze()
        gc.enable()


def episode_names(ctx: click.Context, param: click.Parameter, typed: str) -> "list[CompletionItem]":
    from click.shell_completion import CompletionItem

    from runner.saves import catalogue

    ids = [CompletionItem(name) for id in catalogue.by_id() if (name := id.replace("_", "-")).startswith(typed)]
    if not ids:
        return [CompletionItem(typed, type="file")]
    # The shell completes either files or our words, so beside ids the files are listed as words.
    files = sorted(path for path in Path().iterdir() if path.name.startswith(typed) and not path.name.startswith("."))
    return ids + [CompletionItem(clean(f"{path}/" if path.is_dir() else str(path))) for path in files]


def slot_names(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    from runner.saves import slots

    return [name for name in slots.names() if name.startswith(typed)]
