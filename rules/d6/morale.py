"""Strain. A heart-to-heart is also penance for Bad Karma."""

from rules.characters import lead
from rules.d6 import checks, dice, karma
from rules.d6.sheet import BREAKING, Sheet
from rules.morale import Morale
from rules.rolls import Test
from rules.table import Table


class Strain(Morale[Sheet]):
    def cheer(self, table: Table, who: Sheet) -> None:
        super().cheer(table, who)
        who.moody = False

    def needs_comfort(self, who: Sheet) -> bool:
        return who.strain > 0 or (who.bad_karma > 0 and not who.atoned)

    def comfort_test(self, cast: list[Sheet], friend: Sheet) -> Test:
        who = lead(cast)
        level = checks.level(who, "tude") + (who.strain >= BREAKING) + who.turned
        return checks.trial(friend, "pep_talks", dice.difficulty(level))

    def comfort(self, table: Table, cast: list[Sheet], friend: Sheet) -> str:
        outcome = super().comfort(table, cast, friend)
        lead(cast).atoned |= outcome == "pass"
        return outcome


MORALE = Strain("Strain", "strain", BREAKING, dice.DICE, checks.test, karma.rescue, "d6.morale")
