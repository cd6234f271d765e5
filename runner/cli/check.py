"""`stakeout check`. It is run after every edit, so it loads nothing but the compiler."""

import sys

import click

from runner.cli.options import episode_names, json_option
from runner.cli.output import counted, echo_json
from runner.saves import catalogue

JSON_FIELDS = ("file", "line", "column", "severity", "code", "message", "fix", "source")


@click.command()
@click.argument("paths", nargs=-1, required=True, shell_complete=episode_names)
@json_option
def check(paths: tuple[str, ...], as_json: bool) -> None:
    """Report every fault in episodes, seasons, stat blocks or casts. Exits 1 if any is an error.

    \b
    stakeout check my-episode.md
    stakeout check my-season.yaml --json
    """
    found = [fault for name in paths for fault in catalogue.check(name)]
    errors = sum(fault.severity == "error" for fault in found)
    if as_json:
        echo_json([{name: getattr(fault, name) for name in JSON_FIELDS} for fault in found])
    else:
        for fault in found:
            click.echo(f"{fault}\n")
        click.echo(f"{counted(errors, 'error')}, {counted(len(found) - errors, 'warning')}.")
    sys.exit(1 if errors else 0)
