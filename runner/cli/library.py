"""The commands that show and tidy what a player has."""

import click

from runner.cli.common import check_slot, counted, echo_json, echo_table, has_terminal, json_option, plain_option
from runner.saves import shelf, slots


@click.command("list")
@click.option("--seasons", is_flag=True, help="Show the seasons instead.")
@json_option
def list_episodes(seasons: bool, as_json: bool) -> None:
    """Show the episodes that there are to play."""
    if seasons:
        keys = ("id", "title", "episodes", "rules", "path")
        rows = [(each.path.stem, each.title, len(each.entries), each.rules, str(each.path)) for each in shelf.seasons()]
        if as_json:
            return echo_json([dict(zip(keys, row, strict=True)) for row in rows])
        return echo_table([(id, title, counted(size, "episode"), rules) for id, title, size, rules, _ in rows])
    found = shelf.listings()
    if as_json:
        return echo_json(found)
    return echo_table([(each.id, each.title, f"{each.words:,} words", each.rules) for each in found])


@click.command()
@plain_option
def casts(plain: bool) -> None:
    """Build, edit, import and export gangs of your own."""
    from runner.lobby.casts import manage

    if plain or not has_terminal():
        from runner.cli import menus

        menus.follow(manage())
    else:
        from runner.tui import follow

        follow(manage())


@click.command()
@click.option("--delete", metavar="SLOT", callback=check_slot, help="Delete this save, after asking.")
@click.option("--yes", is_flag=True, help="Do not ask.")
@json_option
def saves(delete: str | None, yes: bool, as_json: bool) -> None:
    """Show the saved games, the latest first."""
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
