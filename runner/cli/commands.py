"""The commands. Each imports what it needs when it runs, so that none pays for another's libraries."""

import io
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click
import msgspec

from rules import RULESETS
from runner import script
from runner.saves import shelf
from runner.saves.shelf import Refused

if TYPE_CHECKING:
    from runner.saves.session import Session
    from runner.saves.watch import Watch

F = TypeVar("F", bound=Callable[..., Any])

CRASHED = 70  # the exit status for a fault of our own

json_option = click.option("--json", "as_json", is_flag=True, help="Write JSON, for other programs.")
plain_option = click.option("--plain", is_flag=True, help="Use plain lines, for screen readers and slow links.")


def front_end_options(command: F) -> F:
    return plain_option(json_option(command))


class Stakeout(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        sys.stdin = sys.stdin or io.StringIO()  # closed input is the end of input
        # The protocol is UTF-8 whatever the locale.
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace")
        try:
            return super().invoke(ctx)
        except Refused as refusal:
            click.echo("\n".join(map(script.clean, str(refusal).splitlines())), err=True)
            ctx.exit(1)
        except BrokenPipeError:
            raise  # click leaves quietly
        except OSError as error:
            click.echo(f"Cannot use {error.filename or 'the input or output'}: {error.strerror}.", err=True)
            ctx.exit(1)
        except (click.ClickException, click.exceptions.Exit, click.Abort):
            raise
        except Exception as error:
            from runner.cli import crash

            click.echo(crash.report(error), err=True)
            ctx.exit(CRASHED)


@click.group(cls=Stakeout, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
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
    if ctx.invoked_subcommand is None:
        if plain:
            from runner.cli import menus

            menus.title_screen()
        elif _has_terminal():
            _open_tui(None)
        else:
            click.echo(ctx.get_help())


def _players(ctx: click.Context, param: click.Parameter, value: str | None) -> list[str]:
    from runner.engine.table import read_players

    try:
        return [] if value is None else read_players(value)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _slot(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    from runner.saves import slots

    if value is not None:
        try:
            slots.path_of(value)
        except Refused as refusal:
            raise click.BadParameter(str(refusal)) from None
    return value


@main.command()
@click.argument("episode")
@click.option("--seed", type=int, help="Fix the dice: the same seed and answers give the same game.")
@click.option("--slot", metavar="NAME", callback=_slot, help="Save in this slot, not a fresh one.")
@click.option("--cast", type=click.Path(path_type=Path), help="A cast file, in place of the stock cast.")
@click.option("--players", metavar="ANN,BO", callback=_players, help="Who is at the keyboard.")
@click.option("--vote", is_flag=True, help="Put the gang's choices to a vote, not to each player in turn.")
@click.option("--rules", type=click.Choice(RULESETS, case_sensitive=False), help="In place of the episode's own.")
@click.option(
    "--dice",
    type=click.Choice(["auto", "table", "all"], case_sensitive=False),
    default="auto",
    help="Roll real dice for your own characters (table) or for everyone (all).",
)
@click.option("--watch", is_flag=True, help="For authors: take up each edit as it is saved, and allow the inspector.")
@click.option("--from", "scene", metavar="SCENE", default="", help="For authors: start here, and allow the inspector.")
@front_end_options
def play(
    episode: str,
    seed: int | None,
    slot: str | None,
    cast: Path | None,
    players: list[str],
    vote: bool,
    rules: str | None,
    dice: str,
    watch: bool,
    scene: str,
    plain: bool,
    as_json: bool,
) -> None:
    """Play EPISODE, or a season: an id from `stakeout list`, or a file."""
    from runner.engine.game import Setup
    from runner.saves.session import Session
    from runner.saves.watch import Watch

    _check_front_end(plain, as_json)
    story = shelf.open_story(shelf.find(episode))
    rules = rules or story.rules
    setup = Setup(
        cast=shelf.open_cast(cast, rules), rules=rules, seed=seed, players=players, voting=vote, dice=dice, scene=scene
    )
    session = Session.start(story, setup, slot)
    session.authoring = watch or bool(scene)
    _run(session, plain, as_json, resumed=False, watch=Watch(session) if watch else None)


@main.command()
@click.argument("slot", required=False, callback=_slot)
@click.option("--episode", type=click.Path(path_type=Path), help="Where its episode is now, if it has been moved.")
@click.option("--restore", is_flag=True, help="Go back to the previous good save, keeping the damaged one aside.")
@front_end_options
def resume(slot: str | None, episode: Path | None, restore: bool, plain: bool, as_json: bool) -> None:
    """Go on with the latest game, or the one in SLOT."""
    from runner.saves import slots
    from runner.saves.session import Session

    _check_front_end(plain, as_json)
    if restore:
        slot = slots.require(slot)
        click.echo(f"The save that was there is kept in {slots.restore(slot)}.", err=True)
    _run(Session.resume(slot, episode), plain, as_json, resumed=True)


@main.command("list")
@click.option("--seasons", is_flag=True, help="Show the seasons instead.")
@json_option
def list_episodes(seasons: bool, as_json: bool) -> None:
    """Show the episodes that there are to play."""
    if seasons:
        keys = ("id", "title", "episodes", "rules", "path")
        rows = [(each.path.stem, each.title, len(each.entries), each.rules, str(each.path)) for each in shelf.seasons()]
        if as_json:
            return echo_json([dict(zip(keys, row, strict=True)) for row in rows])
        return echo_table([(id, title, _count(size, "episode"), rules) for id, title, size, rules, _ in rows])
    found = shelf.listings()
    if as_json:
        return echo_json(found)
    return echo_table([(each.id, each.title, f"{each.words:,} words", each.rules) for each in found])


@main.command()
@plain_option
def casts(plain: bool) -> None:
    """Build, edit, import and export gangs of your own."""
    from runner.lobby.casts import manage

    if plain or not _has_terminal():
        from runner.cli import menus

        menus.follow(manage())
    else:
        from runner.tui import follow

        follow(manage())


@main.command()
@click.option("--delete", metavar="SLOT", callback=_slot, help="Delete this save, after asking.")
@click.option("--yes", is_flag=True, help="Do not ask.")
@json_option
def saves(delete: str | None, yes: bool, as_json: bool) -> None:
    """Show the saved games, the latest first."""
    from runner.saves import slots

    if delete is not None:
        slots.require(delete)
        if yes or click.confirm(f'Delete the save "{delete}" for good?', err=True, abort=True):
            slots.delete(delete)
        return
    found = [slots.summary(name) for name in slots.names()]
    if as_json:
        echo_json(found)
    elif found:
        echo_table([(each.slot, each.title, each.where or each.problem, each.when()) for each in found])
    else:
        click.echo("There are no saved games.")


@main.command()
@click.argument("paths", nargs=-1, required=True)
@json_option
def check(paths: tuple[str, ...], as_json: bool) -> None:
    """Report every fault in episodes, seasons, stat blocks or casts. Exits 1 if any is an error."""
    found = [fault for name in paths for fault in shelf.check(name)]
    errors = sum(fault.severity == "error" for fault in found)
    if as_json:
        echo_json(found)
    else:
        for fault in found:
            click.echo(f"{fault}\n")
        click.echo(f"{_count(errors, 'error')}, {_count(len(found) - errors, 'warning')}.")
    sys.exit(1 if errors else 0)


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'s' * (number != 1)}"


def echo_json(value: object) -> None:
    click.echo(msgspec.json.encode(value).decode())


def echo_table(rows: list[tuple[str, ...]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())


def _has_terminal() -> bool:
    return sys.stdout.isatty() and sys.stdin.isatty()


def _check_front_end(plain: bool, as_json: bool) -> None:
    if plain and as_json:
        raise click.UsageError("Choose one of --plain and --json.")


def _run(session: "Session", plain: bool, as_json: bool, resumed: bool, watch: "Watch | None" = None) -> None:
    if plain or as_json or not _has_terminal():
        from runner.cli import lines
        from runner.cli.plain import PlainText

        lines.play(session, lines.JsonLines() if as_json else PlainText(session), resumed, watch)
    else:
        _open_tui(session, watch)


def _open_tui(session: "Session | None", watch: "Watch | None" = None) -> None:
    from runner.tui import run

    run(session, watch)
