"""Harano, the grief of an Alpha. A shock may also send her into a frenzy."""

from rules.characters import lead
from rules.garou import beast, checks
from rules.garou.dice import DICE
from rules.garou.sheet import Sheet
from rules.message import Message
from rules.morale import Morale
from rules.rolls import Test
from rules.table import NoteKind, Table

MAX_HARANO = 3


class Harano(Morale[Sheet]):
    def shock_test(self, cast: list[Sheet], difficulty: int, cause: str) -> Test:
        return checks.trial(lead(cast), "willpower", difficulty, "nerve")

    def worsen(self, table: Table, who: Sheet, cause: str) -> None:
        # In a fight, only wounds call for a frenzy roll.
        if not who.combat.order and beast.provoke(table, who):
            who.breached = True
            table.note(NoteKind.GLOOM, Message("garou.morale.frenzies", name=who.name))
            table.tip("frenzy")
        super().worsen(table, who, cause)

    def comfort_test(self, cast: list[Sheet], friend: Sheet) -> Test:
        test = super().comfort_test(cast, friend)
        test.modifiers += friend.modifiers("comfort")
        return test


MORALE = Harano("Harano", "harano", MAX_HARANO, DICE, checks.test, checks.rescue, "garou.morale")
