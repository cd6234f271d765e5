"""Prints a playtest's findings."""

from collections.abc import Iterator

from runner.authoring.playtest.findings import Findings, margin
from runner.text.wrapping import pad, shorten

BAR = 24  # the width of a full bar
DAYS = 8  # columns in the table of clues
MOST = 15  # rows of a list


def report(found: Findings) -> Iterator[str]:
    yield f"{found.title}: {found.runs:,} runs, {found.choices:,} choices, {found.seconds:.1f} s"
    for bot, outcomes in found.bots.items():
        yield from _chart(f"The {bot} bot (about {found.minutes[bot]:.0f} minutes to play)", outcomes)
    if {"careful", "reckless"} <= found.bots.keys() and found.fights:
        tallies = found.bots["careful"], found.bots["reckless"]
        careful, reckless = (1 - outcomes["defeat"] / sum(outcomes.values()) for outcomes in tallies)
        yield f"\nThe careful bot avoids defeat in {careful:.0%} of its runs, and the reckless one in {reckless:.0%}."
        yield _verdict(careful, reckless)
    yield from _chart("Endings", found.endings, found.runs)
    if found.clues:
        days = range(1, len(found.clues[0].by_day[:DAYS]) + 1)
        yield "\nClues and spells: found by".ljust(33) + "".join(f" day {day}" for day in days)
        for clue in found.clues:
            yield f"  {_name(clue.title)}" + "".join(f"{count / found.runs:6.0%}" for count in clue.by_day[:DAYS])
    if found.fights:
        yield f"\n{'Fights, with the stock patrols':46}{'fought':>8}{'rounds':>8}{'at most':>9}{'won':>6}"
        for fight in sorted(found.fights, key=lambda fight: -fight.count)[:MOST]:
            won = fight.outcomes.get("won", 0) / fight.count
            yield f"  {_name(fight.against, 44)}{fight.count:8,}{fight.median_rounds:8}{fight.most_rounds:9}{won:6.0%}"
        yield from _chart(f"The hero's nerve at the end ({found.victims} victims a run)", found.gloom)
    yield from _list("Scenes that nobody reached", found.unreached)
    unplayed = [f"{each.file}:{each.line}: {each.kind}: {each.text[:50]}" for each in found.unplayed]
    yield from _list("Never played", unplayed)
    if not (found.unreached or found.unplayed):
        yield "\nEvery line and choice was played."
    if found.failed:
        yield f"\n{found.failed:,} of the runs failed"
        for failure in found.failures:
            yield f"  Run {failure.run} ({failure.bot}), {failure.kind}: {failure.message}"
            if failure.replay:
                yield f"    stakeout replay {failure.replay}"


def _verdict(careful: float, reckless: float) -> str:
    if careful - reckless < 0.25:
        return "Research hardly pays: aim for a gap of 25 points or more."
    if not 0.6 <= careful <= 0.9:
        return f"That is {'easy' if careful > 0.9 else 'harsh'}: aim for 60 to 90% for the careful bot."
    return "That is well balanced."


def _name(text: str, width: int = 30) -> str:
    return pad(shorten(text, width - 1), width)


def _chart(title: str, counts: dict[str, int], runs: int = 0) -> Iterator[str]:
    runs = runs or sum(counts.values())
    if counts:
        yield f"\n{title}"
    for name, count in counts.items():
        bar = "█" * round(BAR * count / runs)
        yield f"  {_name(name)}{bar:·<{BAR}} {count / runs:6.1%} ±{margin(count, runs):.1%}"


def _list(title: str, lines: list[str]) -> Iterator[str]:
    if lines:
        yield f"\n{title}"
        yield from (f"  {line}" for line in lines[:MOST])
        if len(lines) > MOST:
            yield f"  … and {len(lines) - MOST:,} more, which --json lists"
