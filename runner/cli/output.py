"""How commands print tables and JSON, and write files."""

import json
import os
from pathlib import Path

import click
import msgspec

from runner.saves.folder import Refused
from runner.script.source.spans import clean
from runner.text.wrapping import cells, pad


def counted(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"


def echo_json(value: object) -> None:
    # msgspec's encoder would refuse a file name that is not UTF-8.
    click.echo(json.dumps(msgspec.to_builtins(value), ensure_ascii=False, separators=(",", ":")))


def echo_table(rows: list[tuple[str, ...]]) -> None:
    rows = [tuple(map(clean, row)) for row in rows]  # a file's name can hold anything
    widths = [max(map(cells, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(pad, row, widths)).rstrip())


def create(files: dict[Path, str], fix: str = "Choose another name, or delete it first.", force: bool = False) -> None:
    """Refuses to overwrite anything, unless forced."""
    from runner.saves.storage import write_files

    if not force and (taken := next(filter(os.path.lexists, files), None)):
        raise Refused(f"{taken} already exists. {fix}")
    write_files(files)
