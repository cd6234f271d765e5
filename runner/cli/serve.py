"""`stakeout serve`."""

from importlib.util import find_spec

import click

from runner.cli.commands import load
from runner.saves.folder import Refused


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
    load("runner.web.server").GameServer(host, port).serve()
