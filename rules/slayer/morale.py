"""Gloom, Doom, and the friends who talk the Slayer out of them."""

from rules import ladder
from rules.characters import lead, mentor
from rules.fudge import FUDGE
from rules.rolls import Challenge, Test
from rules.slayer import checks
from rules.slayer.sheet import Sheet
from rules.table import NoteKind, Table


class Gloom:
    name = "Gloom"

    def state(self, lead: Sheet) -> tuple[int, bool]:
        return lead.gloom, lead.doom

    def shake(self, table: Table, cast: list[Sheet], difficulty: int, cause: str) -> None:
        slayer = lead(cast)
        if slayer.doom:
            return
        test = checks.test(slayer, Challenge("tude", difficulty, against=cause), cast)
        roll = table.roll("gloom", test)
        if roll.passed or checks.rescue(table, cast, test, roll).passed:
            table.note(NoteKind.CHEER, f"{slayer.name} holds together, for now.")
            return
        slayer.gloom += 1
        if slayer.doom:
            slayer.doomed_by = cause
            table.note(NoteKind.GLOOM, f"{slayer.name} stops feeling it at all. This is Doom.")
        else:
            table.note(NoteKind.GLOOM, f"It gets to {slayer.name}. Gloom {slayer.gloom}.")
        table.tip("Doom" if slayer.doom else "Gloom")

    def cheer(self, table: Table, lead: Sheet) -> None:
        if lead.gloom:
            table.note(NoteKind.CHEER, f"{lead.name}'s {'Doom' if lead.doom else 'Gloom'} lifts.")
        lead.gloom, lead.doomed_by, lead.failed_talks, lead.barred = 0, "", (), ()
        lead.began_in_doom = False  # should it come back, it has not lasted the whole episode

    def comforters(self, cast: list[Sheet]) -> list[Sheet]:
        slayer = lead(cast)
        if not slayer.gloom or slayer.away:
            return []
        friends = [member for member in cast if member.role == "scooby" and not member.away]
        if all(friend.name in slayer.failed_talks for friend in friends):
            friends.append(mentor(cast))
        return [friend for friend in friends if friend.name not in slayer.barred and not friend.away]

    def comfort_odds(self, cast: list[Sheet], friend: Sheet) -> float:
        odds = FUDGE.odds(_reaching(cast, friend))
        return odds * (1 - FUDGE.odds(_holding_out(cast))) if lead(cast).doom else odds

    def comfort(self, table: Table, cast: list[Sheet], friend: Sheet) -> str:
        slayer = lead(cast)
        outcome = table.roll("reach", _reaching(cast, friend)).outcome or "fail"
        if outcome == "pass" and slayer.doom and table.roll("hold out", _holding_out(cast)).passed:
            outcome = "backlash"
            slayer.barred += (friend.name,)
        if outcome == "pass":
            self.cheer(table, slayer)
        elif friend.name not in slayer.failed_talks:
            slayer.failed_talks += (friend.name,)
        return outcome


def _reaching(cast: list[Sheet], friend: Sheet) -> Test:
    slayer = lead(cast)
    test = checks.test(friend, Challenge("sosh", ladder.SUPERB if slayer.doom else slayer.attributes["tude"]), cast)
    if friend.sweetheart:
        test.foregone, test.why = False, "too close to see her clearly"
    return test


def _holding_out(cast: list[Sheet]) -> Test:
    """In Doom she has to fail this, and cry."""
    return checks.test(lead(cast), Challenge("tude", ladder.GOOD), cast)
