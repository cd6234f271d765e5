"""The author's commands. Each imports what it needs when it runs."""

import shlex
import sys
from pathlib import Path

import click

from rules import RULESETS
from runner.cli.common import check_slot, episode_names, json_option, slot_names
from runner.saves import catalogue
from runner.saves.folder import Refused, home


@click.command()
@click.argument("name")
def new(name: str) -> None:
    """Write a starter episode: among your own episodes, or at NAME if that is a path.

    \b
    stakeout new haunted-kettle
    stakeout new ./drafts/kettle.md
    """
    from rules.names import key
    from runner.authoring.generate.starter import starter
    from runner.cli.walkthroughs import create

    path = Path(name)
    if not key(path.name) or name.endswith("/"):
        raise click.BadParameter("It needs a name with a letter or a digit in it.", param_hint="NAME")
    shelved = path.name == name and path.suffix.lower() != ".md"
    if path.suffix.lower() != ".md":
        path = path.with_name(f"{path.name}.md")
    if shelved:
        path = home() / "episodes" / path
        taken = [*catalogue.BUNDLED.glob("*.md"), *catalogue.BUNDLED.glob("seasons/*.yaml"), *path.parent.glob("*.md")]
        if twin := next((each for each in taken if key(each.stem) == key(name)), None):
            raise Refused(f"{twin} already has that name. Choose another.")
    create(path, starter(path.stem))
    called = shlex.quote(key(name).replace("_", "-") if shelved else str(path))
    click.echo(f"Wrote {path}\nOpen it in any text editor. Then:\n")
    for command in (f"play {called} --watch", f"check {called}", f"map {called}", f"playtest {called}"):
        click.echo(f"  stakeout {command}")


@click.command()
@click.argument("paths", nargs=-1, shell_complete=episode_names)
def test(paths: tuple[str, ...]) -> None:
    """Run walkthroughs: files, or those in NAME.tests/ beside an episode. Exits 1 if any fails.

    \b
    stakeout test
    stakeout test kettle.md
    """
    from runner.cli import walkthroughs

    sys.exit(0 if walkthroughs.test(paths or ["."]) else 1)


@click.command()
@click.argument("slot", required=False, callback=check_slot, shell_complete=slot_names)
@click.option("-o", "--output", required=True, type=click.Path(path_type=Path), help="The file to write.")
def record(slot: str | None, output: Path) -> None:
    """Turn the latest game, or the one in SLOT, into a walkthrough.

    \b
    stakeout record -o kettle.tests/best-ending.yaml
    """
    from runner.cli import walkthroughs

    walkthroughs.record(slot, output)


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def replay(file: Path) -> None:
    """Print the game in a walkthrough, or in a playtest's failure. No save is touched.

    \b
    stakeout replay kettle.tests/best-ending.yaml
    """
    from runner.cli import walkthroughs

    walkthroughs.replay(file)


@click.command("map")
@click.argument("episode", shell_complete=episode_names)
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

    chart = builder.build_map(catalogue.open_episode(_episode(episode)))
    if heat:
        from runner.cli.playtest import scene_rates

        chart.shade(scene_rates(episode, runs))
    click.echo("\n".join(formats.FORMATS[form](chart)))


@click.command()
@click.argument("kind", type=click.Choice(["episode", "data", "cast", "season"], case_sensitive=False))
def schema(kind: str) -> None:
    """Print a JSON Schema, for an editor: of front matter, a data file, a cast or a season.

    \b
    stakeout schema cast > cast.schema.json
    """
    import json

    from runner.authoring.editor import schemas

    click.echo(json.dumps(schemas.schema(kind), indent=2))


@click.command()
@click.argument("episode", shell_complete=episode_names)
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
        click.echo("\n" * (not lines), nl=False)


@click.command()
@click.argument("dice", nargs=-1, required=True)
@click.option("--seed", type=int, help="Fix the dice.")
@click.option("--odds", is_flag=True, help="Show the exact chance of each total, and roll nothing.")
@click.option("--rules", type=click.Choice(RULESETS, case_sensitive=False), help="Roll as this game does.")
@json_option
def roll(dice: tuple[str, ...], seed: int | None, odds: bool, rules: str | None, as_json: bool) -> None:
    """Roll DICE for the table: 4dF+1, 2d6, or with --rules a trait such as Good or 3D+1.

    \b
    stakeout roll 4dF+1 --odds
    stakeout roll --rules d6 3D+1
    """
    from runner.cli.roll import show, show_trait

    if rules:
        show_trait(" ".join(dice), rules, seed, odds, as_json)
    else:
        show(" ".join(dice), seed, odds, as_json)


def _episode(name: str) -> Path:
    from runner.script.seasons import is_season

    if is_season(path := catalogue.find(name)):
        raise Refused(f"{name} is a season. Name one of its episodes.")
    return path
