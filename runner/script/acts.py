"""The order of an episode's acts. The engine's state machine, the compiler's checks and the map all follow ROUTES."""

from enum import Enum, StrEnum, auto
from functools import cache
from typing import NamedTuple


class Act(StrEnum):
    """The parts that an author divides an episode into."""

    MEET = "meet"
    RESEARCH = "research"
    KILL = "kill"


class Phase(StrEnum):
    """The states of a game. Research is made of several, and some are outside any act."""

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

ACT_ORDER = tuple(dict.fromkeys(ACT_OF[each.to] for each in ROUTES if each.move is Move.RUN_OUT and each.to in ACT_OF))

# Given only an episode's acts, a guard fails if the act that it needs is missing. The uncertain ones may fail anyway.
_NEEDED_ACT = {Guard.HAS_RESEARCH: Act.RESEARCH, Guard.HAS_DISPATCH: Act.RESEARCH, Guard.HAS_KILL: Act.KILL}
_UNCERTAIN = {Guard.HAS_DISPATCH, Guard.DAYS_LEFT}


@cache
def next_acts(move: Move, act: Act | None, present: tuple[Act, ...]) -> tuple[Act, ...]:
    """The acts that a move can lead to from this act (or from any, if None), in an episode that has those present."""
    reached = set()
    for phase in (phase for phase in ACT_OF if act in (None, ACT_OF[phase])):
        for route in ROUTES:
            needed = {_NEEDED_ACT[guard] for guard in route.guards if guard in _NEEDED_ACT}
            if route.move is move and phase in route.sources and needed.issubset(present):
                reached.add(ACT_OF.get(route.to))
                if _UNCERTAIN.isdisjoint(route.guards):
                    break
    return tuple(each for each in ACT_ORDER if each in reached)
