"""Doubt: what the work does to the Asset's conscience."""

from rules import ladder
from rules.characters import lead
from rules.operative import checks
from rules.operative.dice import DICE
from rules.operative.sheet import BURNOUT, Sheet
from rules.rolls import Challenge, Test
from rules.table import NoteKind, Table


class Doubt:
    name = "Doubt"

    def state(self, lead: Sheet) -> tuple[int, bool]:
        return lead.doubt, lead.doubt >= BURNOUT

    def shake(self, table: Table, cast: list[Sheet], difficulty: int, cause: str) -> None:
        asset = lead(cast)
        if asset.doubt >= BURNOUT:
            return
        test = checks.trial(asset, "ego", difficulty)
        roll = table.roll("doubt", test)
        if roll.passed or checks.rescue(table, cast, test, roll).passed:
            table.note(NoteKind.CHEER, f"{asset.name} files it away, where it will keep.")
            return
        asset.doubt += 1
        how = "This is Burnout" if asset.doubt >= BURNOUT else f"Doubt {asset.doubt}"
        table.note(NoteKind.GLOOM, f"{asset.name} wonders who the monsters are. {how}.")
        table.tip("Doubt")

    def cheer(self, table: Table, lead: Sheet) -> None:
        if lead.doubt:
            table.note(NoteKind.CHEER, f"{lead.name} remembers what it is all for. Her Doubt lifts.")
        lead.doubt = 0

    def comforters(self, cast: list[Sheet]) -> list[Sheet]:
        asset = lead(cast)
        friends = [member for member in cast if member is not asset and not (member.away or member.helpless)]
        return friends if asset.doubt and not asset.away else []

    def comfort_odds(self, cast: list[Sheet], friend: Sheet) -> float:
        return DICE.odds(_debrief(cast, friend))

    def comfort(self, table: Table, cast: list[Sheet], friend: Sheet) -> str:
        roll = table.roll("debrief", _debrief(cast, friend))
        if roll.passed:
            self.cheer(table, lead(cast))
        return roll.outcome or "fail"


def _debrief(cast: list[Sheet], friend: Sheet) -> Test:
    return checks.test(friend, Challenge("sosh", ladder.FAIR + lead(cast).doubt, with_friend=True), cast)
