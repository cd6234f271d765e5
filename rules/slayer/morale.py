"""Gloom and Doom. Each Scooby must fail to reach the Slayer before her Watcher may try."""

from rules import ladder
from rules.characters import lead
from rules.fudge import FUDGE
from rules.message import Message
from rules.morale import Morale
from rules.rolls import Challenge, Test
from rules.slayer import checks
from rules.slayer.sheet import DOOM, Sheet
from rules.table import Table


class Gloom(Morale[Sheet]):
    def condition(self, who: Sheet) -> str:
        return "Doom" if who.doom else self.name

    def worsen(self, table: Table, who: Sheet, cause: str) -> None:
        super().worsen(table, who, cause)
        if who.doom:
            who.doomed_by = cause

    def cheer(self, table: Table, who: Sheet) -> None:
        super().cheer(table, who)
        who.doomed_by, who.failed_talks, who.barred = "", (), ()
        who.began_in_doom = False  # if Doom returns, it has not lasted the whole episode

    def comforters(self, cast: list[Sheet]) -> list[Sheet]:
        slayer = lead(cast)
        if not (present := super().comforters(cast)):
            return []
        friends = [member for member in present if member.role == "scooby"]
        if all(friend.name in slayer.failed_talks for friend in friends):
            friends += [member for member in present if member.role == "watcher"]
        return [friend for friend in friends if friend.name not in slayer.barred]

    def comfort_test(self, cast: list[Sheet], friend: Sheet) -> Test:
        slayer = lead(cast)
        test = checks.test(friend, Challenge("sosh", ladder.SUPERB if slayer.doom else slayer.attributes["tude"]), cast)
        if friend.sweetheart:
            test.foregone, test.why = False, Message("slayer.why.too_close")
        return test

    def comfort_odds(self, cast: list[Sheet], friend: Sheet) -> float:
        odds = super().comfort_odds(cast, friend)
        return odds * (1 - FUDGE.odds(_holding_out(cast))) if lead(cast).doom else odds

    def comfort(self, table: Table, cast: list[Sheet], friend: Sheet) -> str:
        slayer = lead(cast)
        outcome = table.roll(self.comfort_roll, self.comfort_test(cast, friend)).outcome or "fail"
        if outcome == "pass" and slayer.doom and table.roll("hold out", _holding_out(cast)).passed:
            outcome = "backlash"
            slayer.barred += (friend.name,)
        if outcome == "pass":
            self.cheer(table, slayer)
        elif friend.name not in slayer.failed_talks:
            slayer.failed_talks += (friend.name,)
        return outcome


def _holding_out(cast: list[Sheet]) -> Test:
    """In Doom, a friend reaches her only if she fails this."""
    return checks.test(lead(cast), Challenge("tude", ladder.GOOD), cast)


MORALE = Gloom("Gloom", "gloom", DOOM, FUDGE, checks.test, checks.rescue, "slayer.morale")
