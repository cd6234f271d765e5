"""Effects that a ruleset applies outside fights: at dawn, dusk and other fixed moments, in jobs, and on instruction."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Any, Generic, Protocol

from msgspec import Struct

from rules.characters import C, Character
from rules.message import Words
from rules.rolls import Roll, Test
from rules.table import Table

LUNATION = 28  # days
FULL_MOON = (13, 14, 15)  # days since the new moon


class Moment(StrEnum):
    # For every member, even one who is away:
    NEW_SEASON = "new season"
    START = "start"
    DAWN = "dawn"
    DUSK = "dusk"
    SHOWDOWN = "showdown"
    END = "end"
    # For the members concerned:
    DAYLIGHT = "daylight"  # they go out on a lead
    FOUGHT = "fought"
    JOY = "joy"
    BITE = "bite"


class SpecialJob(Struct):
    """A way to spend a shift that only one ruleset has."""

    id: str  # never the value of a Moment, as a saved frame holds either in one field
    label: Words
    test: Test | None = None  # the one whose odds the planner shows
    pressing: bool = False  # the member does it unless told otherwise
    other_jobs: tuple[str, ...] | None = None  # if set, the only ordinary jobs that are still possible


class SpecialInstruction(Struct, frozen=True):
    """An instruction that only one ruleset has, such as `garou shift crinos by slayer`."""

    words: tuple[str, ...] = ()  # one of these must follow it
    test: bool = False  # it passes or fails; under any other ruleset it fails


class StoryTable(Table, Protocol):
    def attempt(self, name: str, test: Test) -> Roll:
        """A roll on which something may be spent. A step has one at most."""

    def lot(self, name: str, count: int) -> int:
        """A number below `count`, from the game's dice."""

    def once(self, name: str) -> bool: ...
    def narrate(self, topic: str, **names: Any) -> None: ...
    def record(self, deed: Words) -> None: ...


class EpisodeAccess(Protocol[C]):
    """What a ruleset may know of the episode, and do to it."""

    @property
    def table(self) -> StoryTable: ...
    @property
    def cast(self) -> list[C]: ...
    @property
    def night(self) -> bool: ...
    @property
    def moon(self) -> int:
        """Days since it was new."""

    @property
    def full_moon(self) -> bool: ...
    @property
    def has_monster(self) -> bool:
        """The episode has a monster."""

    @property
    def can_learn(self) -> bool:
        """There is more to learn about it."""

    @property
    def outcome(self) -> str: ...
    def learn(self) -> None:
        """Raises what the gang knows by one step."""

    def give(self, item: str) -> None: ...
    def take(self, item: str) -> None: ...
    def add_victim(self) -> None: ...
    def send_away(self, member: Character) -> bool:
        """False if nobody else is left, and so they stay."""


class Effects(Generic[C]):
    """Each call is one step, for one member. By default a ruleset has no effects."""

    instructions: Mapping[str, SpecialInstruction] = {}  # by verb
    stats: Mapping[str, Callable[[C], int]] = {}  # for an episode's `stat(NAME)`, which is 0 under any other ruleset

    def apply(self, episode: EpisodeAccess[C], who: C, moment: Moment) -> None:
        pass

    def jobs(self, episode: EpisodeAccess[C], who: C) -> list[SpecialJob]:
        return []

    def do_job(self, episode: EpisodeAccess[C], who: C, job: str) -> None:
        """`job` is an id that `jobs` offered when the shift was planned."""
        raise NotImplementedError(job)

    def run_instruction(self, episode: EpisodeAccess[C], who: C, verb: str, word: str) -> bool:
        """Returns whether it passed."""
        raise NotImplementedError(verb)


def roll_or_attempt(episode: EpisodeAccess[C], name: str, test: Test, matters: bool) -> Roll:
    """Nothing is spent on a job that somebody else's work has made needless since it was planned."""
    return episode.table.attempt(name, test) if matters else episode.table.roll(name, test)
