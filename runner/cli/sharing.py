"""The commands that bring other people's stories in, and take the game to a browser."""

from importlib.util import find_spec
from pathlib import Path

import click

from runner.cli.common import counted, load
from runner.saves.folder import Refused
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


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535), help="0 takes a free one.")
def serve(host: str, port: int) -> None:
    """Play in a web browser.

    \b
    stakeout serve
    stakeout serve --port 8123
    """
    if not host.strip():  # to a socket, that means every address
        raise click.BadParameter("It cannot be empty.", param_hint="--host")
    if not find_spec("textual_serve"):
        raise Refused("Serving needs the serve extra. In Stakeout's source folder, run: pip install '.[serve]'")
    load("runner.cli.server").GameServer(host, port).serve()
