"""What a ruleset does between episodes. The runner holds the ballot and asks the players."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic

from msgspec import Struct

from rules.characters import C
from rules.message import Message, Words
from rules.table import Table


class OfferGroup(Struct, frozen=True):
    id: str  # of its option in the protocol
    label: Message
    takes_skill: bool = False  # the player may also type the name of a skill


class Offer(Struct, frozen=True):
    """Something that a member can buy."""

    id: str  # of its option in the protocol
    group: OfferGroup
    label: Words
    price: int
    changes: dict[str, object]  # the new values of fields of their sheet
    consent: tuple[str, ...] = ()  # members who must agree to it


RAISE_ATTRIBUTE = OfferGroup("Raise an attribute", Message("rules.growth.raise_attribute"))


def to_level(trait: str, level: int) -> Message:
    return Message("rules.growth.to_level", trait=trait, level=level)


class Growth(ABC, Generic[C]):
    """The runner calls `close`, `award`, `offers` and `buy`, and `carry_over`, in that order."""

    currency = "points"  # the field of a sheet that pays for offers
    cost_message = "rules.growth.cost"

    @abstractmethod
    def close(self, table: Table, cast: list[C], outcome: str) -> None:
        """The episode is over: applies whatever is earned, heals or falls due with no choice from the players."""

    def nominees(self, cast: list[C]) -> list[C]:
        """Who can win the table's award, and so who can have the next spotlight."""
        return [member for member in cast if member.role != "slayer"]

    @abstractmethod
    def award(self, table: Table, winner: C) -> None: ...

    @abstractmethod
    def catalogue(self, member: C, cast: list[C], skills: list[str]) -> Iterable[Offer]:
        """What they could buy, at any price. `skills` are those to suggest, or the single one that was typed."""

    def cost(self, member: C, price: int) -> Message:
        return Message(self.cost_message, count=price)

    def offers(self, member: C, cast: list[C], skills: list[str]) -> list[Offer]:
        funds = getattr(member, self.currency)
        return [offer for offer in self.catalogue(member, cast, skills) if offer.price <= funds]

    def buy(self, member: C, offer: Offer) -> None:
        setattr(member, self.currency, getattr(member, self.currency) - offer.price)
        for field, value in offer.changes.items():
            setattr(member, field, value)

    @abstractmethod
    def carry_over(self, table: Table, cast: list[C]) -> None:
        """Readies the cast for the next episode. The dead come back, so that every player has a part."""

    def has_turned(self, lead: C) -> bool:
        """Whether the next episode must be about getting her back."""
        return False
