"""What the Deals have in common: a test of one attribute, and a day spent looking for the monster."""

from collections.abc import Callable

from rules.effects import Job, Stage, roll_or_attempt
from rules.rolls import Challenge, Test
from rules.slayer import checks
from rules.slayer.sheet import Sheet

Moments = dict[str, dict[str, Callable[[Stage[Sheet], Sheet], None]]]  # by Deal, then by moment
Jobs = dict[str, Callable[[Stage[Sheet], Sheet], list[Job]]]
NUISANCE = 3  # an everyday hassle strikes on one morning in this many


def trial(stage: Stage[Sheet], who: Sheet, attribute: str, difficulty: int, purpose: str = "") -> Test:
    return checks.test(who, Challenge(attribute, difficulty, purpose=purpose), stage.cast)


def say(stage: Stage[Sheet], who: Sheet, topic: str) -> None:
    if stage.table.once(topic):
        stage.table.narrate(f"deals.{topic}", name=who.name)


def strikes(stage: Stage[Sheet]) -> bool:
    return stage.table.lot("hassle", NUISANCE) == 0


def search(stage: Stage[Sheet], who: Sheet, job: Job) -> list[Job]:
    """A Deal's own way of learning about the monster, which works once an episode."""
    return [job] if stage.puzzled and not who.has_looked else []


def look(stage: Stage[Sheet], who: Sheet, topic: str, test: Test) -> bool:
    say(stage, who, f"{topic}.opening")
    # The computer tries every day, and nobody wants to be asked for a point each time.
    found = roll_or_attempt(stage, "look", test, stage.puzzled and not who.computer).passed
    say(stage, who, f"{topic}.{'pass' if found else 'fail'}")
    if found:
        learn(stage, who)
    return found


def learn(stage: Stage[Sheet], who: Sheet) -> None:
    if stage.puzzled and not who.has_looked:
        who.has_looked = True
        stage.table.record(f"{who.name} learned something that is not in the books.")
        stage.learn()
