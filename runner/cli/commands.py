"""The `stakeout` command itself: it finds each subcommand's module, and turns errors into messages."""

import gc
import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from runner.saves.folder import Refused
from runner.script.source.spans import clean

CRASHED = 70  # the exit status for a bug in Stakeout

# In the order of --help. A module is imported only when one of its commands runs, to keep start-up quick.
MODULES = {
    "games": ("play", "resume"),
    "library": ("list", "saves", "transcript", "casts", "settings", "completion", "add"),
    "serve": ("serve",),
    "check": ("check",),
    "playtest": ("playtest",),
    "generate": ("generate", "new"),
    "walkthroughs": ("test", "record", "replay"),
    "authoring": ("map", "schema", "prose"),
    "roll": ("roll",),
}
plain_option = click.option("--plain", is_flag=True, help="Use plain lines, for screen readers and slow links.")


def has_terminal() -> bool:
    return sys.stdout.isatty() and sys.stdin.isatty()


def load(module: str) -> Any:
    """Imports faster by keeping the garbage collector away from the module's objects, which are never freed."""
    gc.disable()
    try:
        return import_module(module)
    finally:
        gc.freeze()
        gc.enable()


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in MODULES.values() for name in names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for module in (module for module, names in MODULES.items() if cmd_name in names):
            found = vars(load(f"runner.cli.{module}")).values()
            return next(each for each in found if isinstance(each, click.Command) and each.name == cmd_name)
        return None

    def invoke(self, ctx: click.Context) -> Any:
        sys.stdin = sys.stdin or io.StringIO()  # closed input is the end of input
        sys.stdout, sys.stderr = (stream or Path(os.devnull).open("w") for stream in (sys.stdout, sys.stderr))  # noqa: SIM115
        # The protocol is UTF-8 whatever the locale.
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace")
        try:
            return super().invoke(ctx)
        except Refused as refusal:
            click.echo("\n".join(map(clean, str(refusal).splitlines())), err=True)
            ctx.exit(1)
        except BrokenPipeError:
            raise  # click exits without a message
        except OSError as error:
            click.echo(f"Cannot use {error.filename or 'the input or output'}: {error.strerror}.", err=True)
            ctx.exit(1)
        except (click.ClickException, click.exceptions.Exit, click.Abort):
            raise
        except Exception as error:
            from runner.cli import crash

            click.echo(crash.report(error), err=True)
            ctx.exit(CRASHED)


@click.group(cls=LazyGroup, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="stakeout", message="stakeout %(version)s")
@plain_option
@click.pass_context
def main(ctx: click.Context, plain: bool) -> None:
    """A game master for monster-of-the-week stories. With no command, it opens the title screen.

    \b
    stakeout play overdue
    stakeout play my-episode.md --plain --seed 7
    stakeout resume
    stakeout check my-episode.md
    """
    if ctx.invoked_subcommand:
        return
    if plain:
        load("runner.plain.loop").title_screen()
    elif has_terminal():
        load("runner.tui.app").run()
    else:
        click.echo(ctx.get_help())
