"""The `stakeout` command, and the two front ends that need no screen."""

from runner.cli import generate, playtest, tools  # noqa: F401 - importing them adds their commands
from runner.cli.commands import main

__all__ = ["main"]
