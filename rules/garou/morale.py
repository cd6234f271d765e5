"""Harano, the grief that settles on an Alpha, and the packmates who howl her out of it."""

from rules import ladder
from rules.characters import lead
from rules.garou import beast, checks
from rules.garou.dice import DICE
from rules.garou.sheet import Sheet
from rules.rolls import Challenge, Test
from rules.table import NoteKind, Table

DEEPEST = 3


class Harano:
    name = "Harano"

    def state(self, lead: Sheet) -> tuple[int, bool]:
        return lead.harano, lead.harano >= DEEPEST

    def shake(self, table: Table, cast: list[Sheet], difficulty: int, cause: str) -> None:
        alpha = lead(cast)
        if alpha.harano >= DEEPEST:
            return
        test = checks.trial(alpha, "willpower", difficulty, "nerve")
        roll = table.roll("harano", test)
        if roll.passed or checks.rescue(table, cast, test, roll).passed:
            table.note(NoteKind.CHEER, f"{alpha.name} growls, and holds together.")
            return
        # In a fight it is wounds that call for frenzy rolls.
        if not alpha.combat.order and beast.provoke(table, alpha):
            alpha.breached = True
            table.note(NoteKind.GLOOM, f"{alpha.name} frenzies. A bus shelter is never the same, and somebody saw.")
            table.tip("frenzy")
        alpha.harano += 1
        table.note(NoteKind.GLOOM, f"The grief of the world gets into {alpha.name}. Harano {alpha.harano}.")
        table.tip("Harano")

    def cheer(self, table: Table, lead: Sheet) -> None:
        if lead.harano:
            lead.harano = 0
            table.note(NoteKind.CHEER, f"{lead.name}'s Harano lifts.")

    def comforters(self, cast: list[Sheet]) -> list[Sheet]:
        alpha = lead(cast)
        return [each for each in cast if each is not alpha and not each.away] if alpha.harano and not alpha.away else []

    def comfort_odds(self, cast: list[Sheet], friend: Sheet) -> float:
        return DICE.odds(_reaching(cast, friend))

    def comfort(self, table: Table, cast: list[Sheet], friend: Sheet) -> str:
        roll = table.roll("reach", _reaching(cast, friend))
        if roll.passed:
            self.cheer(table, lead(cast))
        return roll.outcome or "fail"


def _reaching(cast: list[Sheet], friend: Sheet) -> Test:
    test = checks.test(friend, Challenge("sosh", ladder.FAIR + lead(cast).harano, with_friend=True), cast)
    test.modifiers += friend.moves("comfort")
    return test
