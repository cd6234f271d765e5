"""`stakeout playtest`."""

import os
import sys
from functools import partial
from pathlib import Path
from typing import Any

import click

from rules import ruleset
from runner.authoring.playtest.bots import BOTS
from runner.authoring.playtest.findings import findings
from runner.authoring.playtest.tally import Tally
from runner.cli.options import episode_argument, json_option, rules_option
from runner.cli.output import echo_json
from runner.cli.playtest_report import report
from runner.saves import catalogue
from runner.saves.folder import home
from runner.script.episode import Episode
from runner.script.seasons import Season

ROLLED_CASTS = 50


@click.command()
@episode_argument
@click.option("--runs", type=click.IntRange(1, 10**8), default=1500, show_default=True, help="How many games.")
@click.option("--seed", type=int, default=1, help="The same seed gives the same results.")
@click.option("--bot", type=click.Choice(list(BOTS), case_sensitive=False), help="One bot, not each in turn.")
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes to use; by default, one for each core.")
@rules_option
@click.option("--cast", metavar="FILE", type=click.Path(), help="A cast file, or `random` for many rolled gangs.")
@json_option
def playtest(episode: str, seed: int, rules: str | None, as_json: bool, **options: Any) -> None:
    """Have bots play EPISODE, or a season, and report how it went. Exits 1 if a run failed.

    \b
    stakeout playtest overdue
    stakeout playtest my-episode.md --bot careful --runs 10000 --cast random
    """
    path = catalogue.find(episode)
    story, tally = run_bots(path, seed=seed, rules=rules, **options)
    found = findings(story, tally, ruleset(rules or story.rules).morale.name)
    for failure, failed in zip(tally.failures, found.failures, strict=True):
        from runner.authoring.walkthroughs.writer import replay_text
        from runner.saves.storage import write_files

        replay = home() / "replays" / f"{path.stem}-{seed}-{failure.run}.yaml"
        write_files({replay: replay_text(replay, str(path.resolve()), failure.setup, failure.answers, failure.message)})
        failed.replay = str(replay)
    if as_json:
        echo_json(found)
    else:
        click.echo("\n".join(report(found)))
    sys.exit(1 if found.failed else 0)


def run_bots(
    path: Path, runs: int, seed: int = 1, bot: str = "", jobs: int = 0, rules: str | None = None, cast: str = ""
) -> tuple[Episode | Season, Tally]:
    from runner.authoring.playtest.runs import PlaytestPlan, playtest  # multiprocessing would slow `stakeout --help`

    story = catalogue.open_story(path)
    rules, bots = rules or story.rules, [bot] if bot else list(BOTS)
    if cast == "random":
        from runner.saves.casts import roll_cast

        casts = [roll_cast(rules, seed + number) for number in range(ROLLED_CASTS)]
    else:
        casts = [catalogue.open_cast(Path(cast) if cast else None, rules)]
    plan = PlaytestPlan(open=partial(catalogue.open_story, path), casts=casts, rules=rules, bots=bots, seed=seed)
    with click.progressbar(length=runs, label="Playing", file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        return story, playtest(story, plan, runs, jobs or os.cpu_count() or 1, bar.update)
