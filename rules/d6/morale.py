"""Strain: what the job does to the lead, and the friends who talk her down."""

from rules.characters import lead
from rules.d6 import dice, karma
from rules.d6.checks import level, trial
from rules.d6.sheet import BREAKING, Sheet
from rules.rolls import Test
from rules.table import NoteKind, Table


class Strain:
    name = "Strain"

    def state(self, lead: Sheet) -> tuple[int, bool]:
        return lead.strain, lead.strain >= BREAKING

    def shake(self, table: Table, cast: list[Sheet], difficulty: int, cause: str) -> None:
        who = lead(cast)
        if who.strain >= BREAKING:
            return
        test = trial(who, "willpower", dice.difficulty(difficulty))
        roll = table.roll("strain", test)
        if roll.passed or karma.rescue(table, cast, test, roll).passed:
            table.note(NoteKind.CHEER, f"{who.name} holds steady.")
            return
        who.strain += 1
        table.note(NoteKind.GLOOM, f"It tells on {who.name}. Strain {who.strain}.")
        table.tip("Strain")

    def cheer(self, table: Table, lead: Sheet) -> None:
        if lead.strain:
            table.note(NoteKind.CHEER, f"The Strain goes out of {lead.name}.")
        lead.strain, lead.moody = 0, False

    def comforters(self, cast: list[Sheet]) -> list[Sheet]:
        who = lead(cast)
        needed = (who.strain or (who.bad_karma and not who.atoned)) and not who.away
        return [friend for friend in cast if friend is not who and not friend.away] if needed else []

    def comfort_odds(self, cast: list[Sheet], friend: Sheet) -> float:
        return dice.DICE.odds(_reaching(cast, friend))

    def comfort(self, table: Table, cast: list[Sheet], friend: Sheet) -> str:
        roll = table.roll("reach", _reaching(cast, friend))
        if roll.passed:
            self.cheer(table, lead(cast))
            lead(cast).atoned = True  # talking with friends is penance
        return roll.outcome or "fail"


def _reaching(cast: list[Sheet], friend: Sheet) -> Test:
    who = lead(cast)
    return trial(friend, "pep_talks", dice.difficulty(level(who, "tude") + (who.strain >= BREAKING) + who.turned))
