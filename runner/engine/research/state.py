"""What a save holds of research."""

from enum import StrEnum

from msgspec import Struct

from runner.engine.frame import Frame, Planning
from runner.script.acts import Phase


class JobKind(StrEnum):
    READ = "read"
    SPELL = "spell"
    LEAD = "lead"
    TALK = "talk"
    PATROL = "patrol"
    TROUBLE = "trouble"
    REST = "rest"
    OWN = "own"  # one of the ruleset's


_READING = (JobKind.READ, JobKind.SPELL)
_OUTINGS = (JobKind.LEAD, JobKind.TROUBLE)
_WATCHES = (JobKind.PATROL, JobKind.TROUBLE)


class Job(Struct, frozen=True, omit_defaults=True):
    """How a member spends a day or a night."""

    kind: JobKind
    target: str = ""  # the id of the spell, the scene or the ruleset's job

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.target}" if self.target else str(self.kind)

    @property
    def is_reading(self) -> bool:
        return self.kind in _READING

    @property
    def is_outing(self) -> bool:
        """Whether it is a scene, offered under its title."""
        return self.kind in _OUTINGS

    @property
    def is_watch(self) -> bool:
        """Whether it guards the town by night."""
        return self.kind in _WATCHES


READ, TALK, PATROL, REST = Job(JobKind.READ), Job(JobKind.TALK), Job(JobKind.PATROL), Job(JobKind.REST)
Plan = dict[str, Job]  # by member


class ResearchState(Struct, omit_defaults=True):
    plans: dict[Phase, Plan] = {}  # the last day's and the last night's
    recalled: dict[str, int] = {}  # how hard each spell is to find
    shelves_bare: bool = False
    database_bare: bool = False
    night_lost: bool = False  # the town has had an unguarded night
    last_chances: list[str] = []  # the leads that were on offer for the last time, on the latest day


class Shift(Planning):
    """Planning a day or a night."""

    offers: dict[str, list[Job]] = {}  # each member's possible jobs; empty until they have been found
    begun: bool = False


class StayAwake(Frame):
    """Those who read at night try to stay awake."""


class Reading(Frame):
    job: Job


class FollowLead(Frame):
    """Those who were sent to a lead, or to a trouble, get there."""

    scene: str


class HeartToHeart(Frame):
    friend: str
    begun: bool = False


class Evening(Frame):
    """Counts each member's days of work."""

    workers: list[str]


class Patrol(Frame):
    begun: bool = False
    beaten: bool = False


class Bedtime(Frame):
    """Counts each member's sleepless nights."""


ResearchFrame = Shift | StayAwake | Reading | FollowLead | HeartToHeart | Evening | Patrol | Bedtime
