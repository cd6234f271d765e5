"""What a ruleset does between episodes. The runner holds the ballot and asks the players."""

from typing import Protocol

from msgspec import Struct

from rules.characters import C
from rules.table import Table


class Offer(Struct, frozen=True):
    """Something that a member can afford now."""

    id: str
    group: str  # "Raise an attribute"
    label: str
    cost: str  # "3 points"
    consent: tuple[str, ...] = ()  # members who must agree to it
    names_skill: bool = False  # its group also takes a skill that the player types


class Growth(Protocol[C]):
    def close(self, table: Table, cast: list[C], outcome: str) -> None:
        """The episode is over: whatever is earned, mends or comes due with no say from the players."""

    def nominees(self, cast: list[C]) -> list[C]:
        """Who can win the table's award, and so who can have the next spotlight."""

    def award(self, table: Table, winner: C) -> None: ...
    def offers(self, member: C, cast: list[C], skills: list[str]) -> list[Offer]:
        """`skills` are the ones to suggest."""

    def buy(self, member: C, offer: Offer) -> None: ...
    def carry_over(self, table: Table, cast: list[C]) -> None:
        """The spending is done, and the next episode is about to start."""

    def has_turned(self, lead: C) -> bool:
        """Whether the next episode must be about getting her back."""
