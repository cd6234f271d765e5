"""What a save holds of a dispatch game."""

from enum import StrEnum

from msgspec import Struct

from rules.dispatch import Standing
from runner.engine.frame import Frame, Planning


class Duty(StrEnum):
    SITE = "site"
    DECOY = "decoy"
    REST = "rest"


class Posting(Struct, frozen=True, omit_defaults=True):
    """Where a member goes for a turn."""

    duty: Duty
    site: str = ""  # its scene

    @property
    def id(self) -> str:
        return f"{self.duty}:{self.site}" if self.site else str(self.duty)


STAY_IN = Posting(Duty.REST)
Roster = dict[str, Posting]  # by member


class DispatchState(Struct, omit_defaults=True):
    roster: Roster = {}
    standings: dict[str, Standing] = {}  # by member


class Turn(Planning):
    """Planning a turn."""

    sites: list[str] = []
    offers: dict[str, list[Posting]] = {}  # by member; empty until they have been found


class SiteVisit(Frame):
    site: str
