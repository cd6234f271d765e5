"""What the Deals have in common: a test of one attribute, and a day spent looking for the monster."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from rules.effects import EpisodeAccess, Moment, SpecialJob, roll_or_attempt
from rules.message import Message
from rules.rolls import Challenge, Test
from rules.slayer import checks
from rules.slayer.sheet import Sheet

Handler = Callable[[EpisodeAccess[Sheet], Sheet], None]
NUISANCE = 3  # an everyday hassle strikes on one morning in this many


class DealEffects(Struct, frozen=True):
    moments: Mapping[Moment, Handler]
    offer_jobs: Callable[[EpisodeAccess[Sheet], Sheet], list[SpecialJob]] | None = None
    jobs: Mapping[str, Handler] = {}  # by id


def trial(episode: EpisodeAccess[Sheet], who: Sheet, attribute: str, difficulty: int, purpose: str = "") -> Test:
    return checks.test(who, Challenge(attribute, difficulty, purpose=purpose), episode.cast)


def say(episode: EpisodeAccess[Sheet], who: Sheet, topic: str) -> None:
    if episode.table.once(topic):
        episode.table.narrate(f"deals.{topic}", name=who.name)


def strikes(episode: EpisodeAccess[Sheet]) -> bool:
    return episode.table.lot("hassle", NUISANCE) == 0


def search(episode: EpisodeAccess[Sheet], who: Sheet, job: SpecialJob) -> list[SpecialJob]:
    """A Deal's own way of learning about the monster, which works once an episode."""
    return [job] if episode.can_learn and not who.has_looked else []


def look(episode: EpisodeAccess[Sheet], who: Sheet, topic: str, test: Test) -> bool:
    say(episode, who, f"{topic}.opening")
    # The computer tries every day, and nobody wants to be asked for a point each time.
    found = roll_or_attempt(episode, "look", test, episode.can_learn and not who.computer).passed
    say(episode, who, f"{topic}.{'pass' if found else 'fail'}")
    if found:
        learn(episode, who)
    return found


def learn(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    if episode.can_learn and not who.has_looked:
        who.has_looked = True
        episode.table.record(Message("slayer.deed.learned", name=who.name))
        episode.learn()
