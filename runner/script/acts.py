"""The order of an episode's acts. The engine's state machine and the compiler's checks are both built from ROUTES."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Act(StrEnum):
    """As an author writes them."""

    MEET = "meet"
    RESEARCH = "research"
    KILL = "kill"


class Phase(StrEnum):
    """Where a game can be."""

    OPENING = "opening"
    MEET = "meet"
    DAY = "day"
    NIGHT = "night"
    DISPATCH = "dispatch"
    DEADLINE = "deadline"
    KILL = "kill"
    WRAP_UP = "wrap_up"
    INTERLUDE = "interlude"


ACT_OF = {
    Phase.MEET: Act.MEET,
    **dict.fromkeys((Phase.DAY, Phase.NIGHT, Phase.DISPATCH, Phase.DEADLINE), Act.RESEARCH),
    Phase.KILL: Act.KILL,
}


class Move(StrEnum):
    RUN_OUT = "run_out"  # the phase has nothing left to play
    SHOWDOWN = "showdown"
    STRAY = "stray"  # a `go` from another act into one of Kill's scenes
    RETREAT = "retreat"
    END = "end"
    GO_ON = "go_on"  # the season has another episode
    FINISH = "finish"  # after the interlude, it turns out to have none


class Guard(Enum):
    HAS_RESEARCH = auto()
    HAS_KILL = auto()
    HAS_DISPATCH = auto()
    DAYS_LEFT = auto()


class Route(NamedTuple):
    move: Move
    sources: tuple[Phase, ...]
    to: Phase
    guards: tuple[Guard, ...] = ()


_STORY = tuple(ACT_OF)

# A move takes the first of its routes whose guards all hold.
ROUTES = (
    Route(Move.RUN_OUT, (Phase.OPENING,), Phase.MEET),
    Route(Move.RUN_OUT, (Phase.MEET, Phase.DISPATCH), Phase.DISPATCH, (Guard.HAS_DISPATCH, Guard.DAYS_LEFT)),
    Route(Move.RUN_OUT, (Phase.MEET, Phase.NIGHT), Phase.DAY, (Guard.HAS_RESEARCH, Guard.DAYS_LEFT)),
    Route(Move.RUN_OUT, (Phase.DAY,), Phase.NIGHT),
    Route(Move.RUN_OUT, (Phase.MEET, Phase.NIGHT, Phase.DISPATCH), Phase.DEADLINE, (Guard.HAS_RESEARCH,)),
    Route(Move.RUN_OUT, (Phase.MEET, Phase.NIGHT, Phase.DISPATCH, Phase.DEADLINE), Phase.KILL, (Guard.HAS_KILL,)),
    Route(Move.SHOWDOWN, _STORY, Phase.KILL, (Guard.HAS_KILL,)),
    Route(Move.STRAY, _STORY, Phase.KILL),
    Route(Move.RETREAT, _STORY, Phase.DISPATCH, (Guard.HAS_DISPATCH, Guard.DAYS_LEFT)),
    Route(Move.RETREAT, _STORY, Phase.DAY, (Guard.HAS_RESEARCH, Guard.DAYS_LEFT)),
    Route(Move.RETREAT, _STORY, Phase.KILL, (Guard.HAS_KILL, Guard.DAYS_LEFT)),
    Route(Move.RETREAT, _STORY, Phase.WRAP_UP),
    Route(Move.END, _STORY, Phase.WRAP_UP),
    Route(Move.GO_ON, (Phase.OPENING, Phase.WRAP_UP), Phase.INTERLUDE),
    Route(Move.FINISH, (Phase.INTERLUDE,), Phase.WRAP_UP),
)
