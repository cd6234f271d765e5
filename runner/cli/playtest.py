"""`stakeout playtest`."""

import os
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rules import RULESETS, ruleset
from runner.cli.common import echo_json, episode_names, json_option
from runner.saves import catalogue
from runner.saves.folder import home

if TYPE_CHECKING:
    from runner.authoring.playtest.runs import Story, Tally

BOT_NAMES = ("random", "reckless", "careful")
ROLLED_CASTS = 50


@click.command()
@click.argument("episode", shell_complete=episode_names)
@click.option("--runs", type=click.IntRange(1, 10**8), default=1500, show_default=True, help="How many games.")
@click.option("--seed", type=int, default=1, help="The same seed gives the same results.")
@click.option("--bot", type=click.Choice(BOT_NAMES, case_sensitive=False), help="One bot, not each in turn.")
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes to use; by default, one for each core.")
@click.option("--rules", type=click.Choice(RULESETS, case_sensitive=False), help="In place of the episode's own.")
@click.option("--cast", metavar="FILE", type=click.Path(), help="A cast file, or `random` for many rolled gangs.")
@json_option
def playtest(
    episode: str,
    runs: int,
    seed: int,
    bot: str | None,
    jobs: int | None,
    rules: str | None,
    cast: str | None,
    as_json: bool,
) -> None:
    """Have bots play EPISODE, or a season, and report how it went. Exits 1 if a run failed.

    \b
    stakeout playtest overdue
    stakeout playtest my-episode.md --bot careful --runs 10000 --cast random
    """
    from runner.authoring.playtest.findings import findings
    from runner.cli.report import report

    path = catalogue.find(episode)
    story, tally = _try(path, runs, seed, [bot] if bot else list(BOT_NAMES), jobs, rules, cast)
    found = findings(story, tally, ruleset(rules or story.rules).morale.name)
    for failure, failed in zip(tally.failures, found.failures, strict=True):
        from runner.authoring.walkthroughs.files import replay_text
        from runner.saves.storage import write_files

        replay = home() / "replays" / f"{path.stem}-{seed}-{failure.run}.yaml"
        write_files({replay: replay_text(replay, str(path.resolve()), failure.setup, failure.answers, failure.message)})
        failed.replay = str(replay)
    if as_json:
        echo_json(found)
    else:
        click.echo("\n".join(report(found)))
    sys.exit(1 if found.failed else 0)


def scene_rates(episode: str, runs: int) -> dict[str, float]:
    """How often the bots enter each scene."""
    _, tally = _try(catalogue.find(episode), runs, 1, list(BOT_NAMES), None, None, None)
    return {scene: count / runs for (_, scene), count in tally.scenes.items()}


def _try(
    path: Path, runs: int, seed: int, bots: list[str], jobs: int | None, rules: str | None, cast: str | None
) -> tuple["Story", "Tally"]:
    from runner.authoring.playtest.runs import PlaytestPlan, playtest

    story = catalogue.open_story(path)
    rules = rules or story.rules
    if cast == "random":
        from runner.saves.casts import roll_cast

        casts = [roll_cast(rules, seed + number) for number in range(ROLLED_CASTS)]
    else:
        casts = [catalogue.open_cast(Path(cast) if cast else None, rules)]
    plan = PlaytestPlan(open=partial(catalogue.open_story, path), casts=casts, rules=rules, bots=bots, seed=seed)
    with click.progressbar(length=runs, label="Playing", file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        return story, playtest(story, plan, runs, jobs or os.cpu_count() or 1, bar.update)
