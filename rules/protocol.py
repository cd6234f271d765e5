"""All that the runner may ask of a ruleset. It never asks which one it has."""

from typing import Any, Protocol

from rules.builder import Builder
from rules.characters import C, Character, Order, StatBlock
from rules.combat.fight import Blow, Fight
from rules.display import Mark, Section
from rules.effects import Effects
from rules.growth import Growth
from rules.rolls import Challenge, Dice, Roll, Test
from rules.table import Table


class Combat(Protocol[C]):
    """Settles rounds. Sides, orders, tactics, shields and weak spots are shared: see fight, orders and tactics."""

    def extra_orders(self, fight: Fight[C], fighter: C) -> list[tuple[str, Order]]:
        """Orders that only this ruleset has, with their labels. A surge lasts one round."""

    def allows(self, fight: Fight[C], fighter: C, order: Order) -> bool: ...
    def instinct(self, fight: Fight[C], fighter: C) -> Order | None:
        """What the fighter's nature suggests ahead of the usual tactics. It must be allowed."""

    def odds(self, fight: Fight[C], fighter: C, free: bool = False) -> tuple[float | None, str]:
        """The chance that the fighter's order does what it is for this round, and what that is: "to hit".

        With `free`, the order is an attack, made as a free shot. None if nothing opposes it, or there is no telling.
        """

    def drop_odds(self, fight: Fight[C], attackers: list[C]) -> float:
        """The chance that they are not seen coming."""

    def drop(self, table: Table, fight: Fight[C], attackers: list[C]) -> list[Blow] | None:
        """The attackers' free shots, or None if they were seen coming."""

    def round(self, table: Table, fight: Fight[C]) -> list[Blow]: ...
    def wounds(self, fighter: C) -> tuple[int, int]:
        """How many they have, and how many take them out."""

    def wound(self, fighter: C, count: int) -> None:
        """They start the fight with at least this many."""

    def recover(self, member: C) -> None:
        """The fight is over."""


class Morale(Protocol[C]):
    """What the job does to the lead, and how her friends get her back."""

    @property
    def name(self) -> str:
        """What she suffers from: Gloom."""

    def state(self, lead: C) -> tuple[int, bool]:
        """An episode's `gloom` and `doom`."""

    def shake(self, table: Table, cast: list[C], difficulty: int, cause: str) -> None: ...
    def cheer(self, table: Table, lead: C) -> None: ...
    def comforters(self, cast: list[C]) -> list[C]:
        """Who may start a heart-to-heart."""

    def comfort_odds(self, cast: list[C], friend: C) -> float: ...
    def comfort(self, table: Table, cast: list[C], friend: C) -> str:
        """Plays a heart-to-heart: pass, fail, botch or backlash."""


class Ruleset(Protocol[C]):
    @property
    def name(self) -> str: ...
    @property
    def about(self) -> str:
        """What sort of game it is, in a line."""

    @property
    def roles(self) -> dict[str, str]:
        """What it calls the slayer, the watcher and a scooby."""

    @property
    def character(self) -> type[C]: ...
    @property
    def dice(self) -> Dice: ...
    @property
    def combat(self) -> Combat[C]: ...
    @property
    def morale(self) -> Morale[C]: ...
    @property
    def effects(self) -> Effects[C]: ...
    @property
    def builder(self) -> Builder: ...
    @property
    def growth(self) -> Growth[C]: ...
    @property
    def tips(self) -> dict[str, str]:
        """Each rule in a line, by the name that `Table.tip` or a modifier gives it."""

    def recruit(self, person: Character, traits: dict[str, Any]) -> C:
        """A member from a cast file's entry. Raises Illegal."""

    def check_cast(self, cast: list[C]) -> None:
        """Raises Illegal."""

    def npc(self, block: StatBlock) -> C:
        """Raises Illegal for faults in the traits that the block has under this ruleset's name."""

    def level(self, who: C, attribute: str) -> int:
        """One of the six attributes, on the ladder."""

    def has_skill(self, who: C, skill: str) -> bool: ...
    def has_deal(self, who: C, deal: str) -> bool: ...
    def has_knack(self, who: C, knack: str) -> bool:
        """One of KNACKS.

        `recall`: may have heard of a spell. `improvise`: casts on the fly. `lore`: knows a vampire's work. `scent`:
        tracks by it. `sight`: sees ghosts. `database`: researches without the library.
        """

    def marks(self, who: C) -> list[Mark]: ...
    def sheet(self, who: C) -> list[Section]:
        """What anyone may see."""

    def secrets(self, who: C) -> list[str]:
        """What only their own player may."""

    def train(self, table: Table, cast: list[C]) -> None:
        """Starts an episode."""

    def test(self, who: C, challenge: Challenge, cast: list[C]) -> Test: ...
    def rescue(self, table: Table, cast: list[C], test: Test, failed: Roll) -> Roll:
        """A roll that matters has failed: offers whatever can be spent on it, and returns the roll that stands.

        It leaves the test as it is, and changes no member unless it has asked the table.
        """
