"""`stakeout map`, `stakeout schema` and `stakeout prose`. Each imports what it needs when it runs."""

import json
from pathlib import Path

import click

from runner.cli.options import episode_argument
from runner.saves import catalogue
from runner.saves.folder import Refused
from runner.script.seasons import is_season


@click.command("map")
@episode_argument
@click.option("--format", "form", type=click.Choice(["tree", "mermaid", "dot"], case_sensitive=False), default="tree")
@click.option("--heat", is_flag=True, help="Shade each scene by how often bots enter it.")
@click.option("--runs", type=click.IntRange(1, 1_000_000), default=300, show_default=True, help="Games, for --heat.")
def story_map(episode: str, form: str, heat: bool, runs: int) -> None:
    """Show EPISODE's scenes, and where each leads.

    \b
    stakeout map overdue --heat
    stakeout map overdue --format dot | dot -Tsvg > map.svg
    """
    from runner.authoring.story_map import builder, formats
    from runner.cli.playtest import run_bots

    chart = builder.build_map(catalogue.open_episode(_episode(episode)))
    if heat:
        _, tally = run_bots(catalogue.find(episode), runs)
        chart.shade({scene: count / runs for (_, scene), count in tally.scenes.items()})
    click.echo("\n".join(formats.FORMATS[form](chart)))


@click.command()
@click.argument("kind", type=click.Choice(["episode", "data", "cast", "season"], case_sensitive=False))
def schema(kind: str) -> None:
    """Print a JSON Schema, for an editor: of front matter, a data file, a cast or a season.

    \b
    stakeout schema cast > cast.schema.json
    """
    from runner.authoring.editor import schemas

    click.echo(json.dumps(schemas.schema(kind), indent=2))


@click.command()
@episode_argument
@click.option("--lines", is_flag=True, help="Start each line with its file and line number.")
def prose(episode: str, lines: bool) -> None:
    """Print only EPISODE's prose and labels, for a spell-checker.

    \b
    stakeout prose kettle.md | aspell list
    """
    from runner.authoring.editor.prose import paragraphs

    path = _episode(episode)
    catalogue.open_episode(path)  # with a brace or backtick astray, prose cannot be told from code
    for paragraph in paragraphs(path):
        click.echo("\n".join(f"{file}:{line}: {text}" if lines else text for file, line, text in paragraph))
        click.echo(nl=not lines)


def _episode(name: str) -> Path:
    if is_season(path := catalogue.find(name)):
        raise Refused(f"{name} is a season. Name one of its episodes.")
    return path
