"""Prints the tables of docs/season.md: how often the bots avoid defeat. Exits 1 if any run fails.

python -m benchmarks.balance [RUNS]            every bundled episode, under every ruleset
python -m benchmarks.balance RUNS generated    the first 200 generated episodes
python -m benchmarks.balance RUNS mysteries    how often each bundled mystery is solved, by reading and by guessing
"""

import json
import sys
import tempfile
from itertools import product
from pathlib import Path
from typing import Any

from click.testing import CliRunner

from rules import RULESETS
from runner.authoring.generate.generator import generate
from runner.cli import main
from runner.saves import catalogue
from runner.script.episode import Episode

RUNS = int(sys.argv[1]) if sys.argv[1:] else 500


def playtest(path: object, bot: str, rules: str, runs: int) -> Any:
    result = CliRunner().invoke(
        main, ["playtest", str(path), *f"--json --bot {bot} --rules {rules} --runs {runs}".split()]
    )
    if result.exit_code:
        sys.exit(f"{path}, {rules}, {bot}: {json.loads(result.stdout)['failures']}")
    return json.loads(result.stdout)


def survival(path: object, bot: str, rules: str, runs: int) -> float:
    return 100 - 100 * playtest(path, bot, rules, runs)["outcomes"]["defeat"] / runs


def bundled() -> None:
    print(f"| Episode | Words | Reckless | {' | '.join(f'Careful, `{rules}`' for rules in RULESETS)} |")
    print("| --- " * (3 + len(RULESETS)) + "|")
    for each in catalogue.listings():
        rates = [survival(each.path, "reckless", each.rules, RUNS // 2)]
        rates += [survival(each.path, "careful", rules, RUNS) for rules in RULESETS]
        print(f"| {each.title} | {each.words:,} | {' | '.join(f'{rate:.0f}%' for rate in rates)} |", flush=True)


def mysteries() -> None:
    """A question's cell has how often the bot was right, and how often its evidence had settled it."""
    for each in catalogue.listings():
        story = catalogue.open_story(Path(each.path))
        if not (isinstance(story, Episode) and story.mystery):
            continue
        print(f"\n| {each.title} | Bot | Victory | Defeat | {' | '.join(story.mystery)} |")
        print("| --- " * (4 + len(story.mystery)) + "|")
        for rules, bot in product(RULESETS, ("careful", "sleuth")):
            found = playtest(each.path, bot, rules, RUNS)
            cells = [f"{found['outcomes'][outcome] / RUNS:.0%}" for outcome in ("victory", "defeat")]
            for score in (question["bots"][bot] for question in found["mystery"]["questions"]):
                cells.append(", ".join(f"{score[key] / max(score['asked'], 1):.0%}" for key in ("right", "settled")))
            print(f"| `{rules}` | {bot} | {' | '.join(cells)} |", flush=True)


def generated() -> None:
    rates = []
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(1, 201):
            (path := Path(folder, "week.md")).write_text(generate(seed), encoding="utf-8")
            rates.append((survival(path, "careful", "slayer", RUNS), survival(path, "reckless", "slayer", RUNS // 4)))
    careful, gaps = [rate for rate, _ in rates], [careful - reckless for careful, reckless in rates]
    print(
        f"careful {min(careful):.0f}% to {max(careful):.0f}%; the smallest lead over reckless is {min(gaps):.0f} points"
    )


if __name__ == "__main__":
    generated() if "generated" in sys.argv else mysteries() if "mysteries" in sys.argv else bundled()
