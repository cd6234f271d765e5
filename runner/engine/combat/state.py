"""What a save holds of a fight."""

from enum import StrEnum
from typing import Generic

from msgspec import Struct

from rules.characters import C
from rules.combat.enums import Drop
from runner.engine.frame import Frame


class Pace(StrEnum):
    """When a fight stops for orders."""

    ORDERS = "orders"  # when something happens that the players should answer
    ROUNDS = "rounds"  # after every round
    OUT = "out"  # never


class CombatState(Struct, Generic[C], omit_defaults=True):
    foes: list[C] = []
    allies: list[C] = []
    shots: dict[str, int] = {}  # fired this episode from weapons that run out
    wounds: dict[str, int] = {}  # as the last fight ended


class Battle(Frame):
    gang: list[str]
    drop: Drop | None = None  # until it has been tried
    rounds: int | None = None  # the limit
    against: str = ""  # the foes, in words
    fought: int = 0  # rounds
    lull: int = 0  # rounds since anything happened that was worth telling
    deadlock: int = 0  # rounds since anyone was hurt
    pace: Pace = Pace.ORDERS
    halted: bool = True
    ready: list[str] = []  # seats
    warned: bool = False  # playing it out has stopped once, as there were points to spend
    mourned: bool = False  # the lead has seen a friend fall
    wave: list[str] = []  # NPCs on their way
    wave_after: int = 0  # rounds
    sunrise: int | None = None  # rounds
    deadly: bool = False
    barred: bool = False  # every foe is a vampire that has not been invited in
    disguised: bool = False  # until the first blow, foes show nothing that depends on a mystery's truth
