"""`stakeout generate`: a new episode, or a season of them, from authored parts."""

import os
import random
from pathlib import Path

import click

from runner.saves.folder import Refused, home
from runner.saves.storage import write_files


@click.command()
@click.option("--seed", type=int, help="The same seed gives the same episode. Random by default.")
@click.option("-o", "--output", type=click.Path(path_type=Path), help="The file to write, or a season's folder.")
@click.option("--season", "length", type=click.IntRange(1, 100), help="Write this many episodes, and a season file.")
@click.option("--force", is_flag=True, help="Overwrite what is there.")
def generate(seed: int | None, output: Path | None, length: int | None, force: bool) -> None:
    """Make up a monster of the week, as an episode file that you can play and edit.

    \b
    stakeout generate --seed 7 -o tonight.md
    stakeout generate --season 6 -o bad-weeks
    """
    from runner.authoring.generate import generator

    if length and not output:
        raise click.UsageError("A season needs a folder: add -o FOLDER.")
    if seed is None:
        seed = random.randrange(1, 1_000_000)
        click.echo(f"Seed {seed}", err=True)
    try:
        texts = generator.season(seed, length or 1, home() / "parts")
    except generator.PartError as error:
        raise Refused(str(error)) from None
    if output is None:
        click.echo(texts[0], nl=False)
    elif length:
        files = {output / f"week-{week:02}.md": text for week, text in enumerate(texts, 1)}
        listed = "".join(f"  - {path.name}\n" for path in files)
        _write({**files, output / "season.yaml": f"title: Bad weeks, no. {seed}\nepisodes:\n{listed}"}, force)
    else:
        _write({output: texts[0]}, force)


def _write(files: dict[Path, str], force: bool) -> None:
    if not force and (taken := next(filter(os.path.lexists, files), None)):
        raise Refused(f"{taken} already exists. Add --force to overwrite it.")
    write_files(files)
    for path in files:
        click.echo(f"Wrote {path}")
