"""What being what they are does to the members, outside fights, in episodes that never mention it."""

from collections.abc import Collection, Mapping
from typing import Any, Protocol

from msgspec import Struct

from rules.characters import C, Character
from rules.message import Words
from rules.rolls import Roll, Test
from rules.table import Table

LUNATION = 28  # days
FULL_MOON = (13, 14, 15)  # days since the new moon


class Job(Struct):
    """A way to spend a shift that only this ruleset has. Doing it is the moment named by its id."""

    id: str
    label: Words
    test: Test | None = None  # the one whose odds the planner shows
    pressing: bool = False  # the member does it unless told otherwise
    besides: tuple[str, ...] | None = None  # if set, the only ordinary jobs that are still possible


class Cue(Struct, frozen=True):
    """An instruction that only one ruleset has. An episode writes `garou shift crinos by slayer`."""

    about: str
    words: tuple[str, ...] = ()  # one of these must follow it
    test: bool = False  # it passes or fails; under any other ruleset it fails


class Teller(Table, Protocol):
    def attempt(self, name: str, test: Test) -> Roll:
        """A roll on which something may be spent. A step has one at most."""

    def lot(self, name: str, count: int) -> int:
        """A number below `count`, from the game's dice."""

    def once(self, name: str) -> bool: ...
    def narrate(self, topic: str, **names: Any) -> None: ...
    def record(self, deed: Words) -> None: ...


class Stage(Protocol[C]):
    """What a ruleset may know of the episode, and do to it."""

    @property
    def table(self) -> Teller: ...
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
    def hunting(self) -> bool:
        """The episode has a monster."""

    @property
    def puzzled(self) -> bool:
        """There is more to learn about it."""

    @property
    def outcome(self) -> str: ...
    def learn(self) -> None:
        """Raises what the gang knows by one step."""

    def give(self, item: str) -> None: ...
    def take(self, item: str) -> None: ...
    def lose_someone(self) -> None: ...
    def send_away(self, member: Character) -> bool:
        """False if nobody else is left, and so they stay."""


class Nature(Protocol[C]):
    def moment(self, stage: Stage[C], who: C, name: str) -> None:
        """One member's part in a moment, as one step.

        Everyone, even the absent: new season, start, dawn, dusk, showdown, end. Those concerned: daylight (out on a
        lead), fought, joy, bite, or a Job's id.
        """

    def jobs(self, stage: Stage[C], who: C) -> list[Job]: ...

    @property
    def cues(self) -> Mapping[str, Cue]: ...
    def cue(self, stage: Stage[C], who: C, verb: str, word: str) -> bool:
        """Carries one out, as one step. Whether it passed."""

    @property
    def stats(self) -> Collection[str]:
        """What an episode may ask with `stat(NAME)`. Under any other ruleset the answer is 0."""

    def stat(self, who: C, name: str) -> int: ...


def roll_or_attempt(stage: Stage[C], name: str, test: Test, matters: bool) -> Roll:
    """Nothing is spent on a job that somebody else's work has made needless since it was planned."""
    return stage.table.attempt(name, test) if matters else stage.table.roll(name, test)
