"""The commands for what a player keeps: episodes, casts, settings and saves."""

from pathlib import Path

import click
from click.shell_completion import shell_complete

from runner.cli.commands import has_terminal, load, plain_option
from runner.cli.options import check_slot, json_option, slot_argument, slot_names
from runner.cli.output import counted, echo_json, echo_table
from runner.menus.flow import Flow
from runner.saves import catalogue, slots
from runner.script.source.spans import clean


@click.command()
@click.argument("path", type=click.Path(path_type=Path))
@click.option("--replace", is_flag=True, help="Replace the one of that name. Its saves carry on in the new one.")
def add(path: Path, replace: bool) -> None:
    """Check an episode or a season, and copy it into your library.

    \b
    stakeout add ~/Downloads/the-long-wait.md
    stakeout add winter/winter.yaml --replace
    """
    added = load("runner.saves.library").add(path, replace)
    click.echo(clean(f"Added “{added.title}” ({counted(added.files, 'file')}) as {added.path}"))
    if added.replaced:
        click.echo(clean(f"The copy that it replaces is now {added.replaced}"))
    click.echo(clean(f'To play it: stakeout play "{added.path.stem}"'))


@click.command("list")
@click.option("--seasons", is_flag=True, help="Show the seasons instead.")
@json_option
def list_episodes(seasons: bool, as_json: bool) -> None:
    """Show the episodes that there are to play.

    \b
    stakeout list --seasons
    """
    if seasons:
        keys = ("id", "title", "episodes", "rules", "path")
        ids = {path: id.replace("_", "-") for id, path in catalogue.by_id().items()}
        rows = [(ids[s.path], s.title, len(s.entries), s.rules, str(s.path)) for s in catalogue.seasons()]
        if as_json:
            return echo_json([dict(zip(keys, row, strict=True)) for row in rows])
        return echo_table([(id, title, counted(size, "episode"), rules) for id, title, size, rules, _ in rows])
    found = catalogue.listings()
    if as_json:
        return echo_json(found)
    return echo_table([(each.id, each.title, f"{each.words:,} words", each.rules) for each in found])


@click.command()
@plain_option
def casts(plain: bool) -> None:
    """Build, edit, import and export gangs of your own."""
    _follow(load("runner.menus.casts").manage(), plain)


@click.command()
@plain_option
def settings(plain: bool) -> None:
    """Change the theme, motion, text speed, odds, undo, difficulty and keys."""
    _follow(load("runner.menus.settings").edit(), plain)


def _follow(flow: Flow[None], plain: bool) -> None:
    if plain or not has_terminal():
        load("runner.plain.menus").follow(flow)
    else:
        load("runner.tui.app").run(flow=flow)


@click.command()
@click.option(
    "--delete", metavar="SLOT", callback=check_slot, shell_complete=slot_names, help="Delete this save, after asking."
)
@click.option("--yes", is_flag=True, help="Do not ask.")
@json_option
def saves(delete: str | None, yes: bool, as_json: bool) -> None:
    """Show the saved games, the latest first.

    \b
    stakeout saves --delete overdue-1
    """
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


@click.command()
@slot_argument
def transcript(slot: str | None) -> None:
    """Print the latest game, or the one in SLOT, as a story in Markdown.

    \b
    stakeout transcript > last-night.md
    """
    from runner.saves.transcript import of_slot

    click.echo(of_slot(slots.require(slot or next(iter(slots.names()), None))), nl=False)


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(ctx: click.Context, shell: str) -> None:
    """Print the script that completes commands, episodes and slots.

    \b
    eval "$(stakeout completion bash)"
    stakeout completion fish | source
    """
    shell_complete(ctx.find_root().command, {}, "stakeout", "_STAKEOUT_COMPLETE", f"{shell}_source")
