"""What a hit does."""

from msgspec import Struct

from rules.characters import Item
from rules.rolls import Roll
from rules.slayer.sheet import Sheet
from rules.table import NoteKind, Table

MISS, SCRATCH, STUNNED, INJURED, OUT = range(5)
EFFECTS = ("miss", "scratch", "stunned", "injured", "down")
MAX_INJURIES = 3
CRIPPLING = 7  # degrees
STICKS, EMBEDS = 2, 4  # degrees that a homing dart must pass
CRIPPLED_FOR = 2  # episode endings: this one's and the next's


class Hit(Struct):
    """An attack that has been rolled and has not landed yet."""

    by: Sheet
    on: Sheet
    roll: Roll | None  # None for a Slayer Point
    against: int
    row: int
    opening: str = "hurt"
    finished: bool = False

    @property
    def degree(self) -> int:
        return self.roll.result - self.against if self.roll else 0


def row(degree: int, weapon: Item | None, target: Sheet) -> int:
    """The row of the damage table: two degrees to a row, moved by the weapon and by what it hits."""
    if degree <= 0:
        return MISS
    tags = weapon.tags if weapon else ()
    if target.intangible or "dart" in tags or "stun" in tags:
        return SCRATCH
    nature = target.nature
    found = min((degree + 1) // 2 + ("gun" in tags or "crossbow" in tags), OUT)
    if nature == "werewolf" and "gun" in tags and "silver" in tags:
        found = OUT
    if nature == "vampire" and "holy" in tags:
        found = max(found, INJURED)
    if (nature == "vampire" and "gun" in tags) or (target.foe and target.foe.shielded):
        found = min(found, STUNNED)
    return found


def worst(hits: list[Hit], target: Sheet) -> int:
    return max([hit.row for hit in hits if hit.on is target], default=MISS)


def takes_out(found: int, target: Sheet) -> bool:
    if target.foe and target.foe.minion and not target.foe.shielded:
        return found >= STUNNED
    return found == OUT or (found == INJURED and target.injuries + 1 >= MAX_INJURIES)


def inflict(found: int, target: Sheet) -> str:
    """Marks the sheet, and says what it came to."""
    out = takes_out(found, target)
    target.combat.stunned |= found == STUNNED
    target.injuries += found == INJURED
    if out:
        target.combat.out = "down"
    return EFFECTS[OUT if out else found]


def carry(table: Table, member: Sheet) -> None:
    """An injury from outside a fight, which is never the one that takes them out."""
    member.injuries = min(member.injuries + 1, MAX_INJURIES - 1)
    table.note(NoteKind.FIGHT, f"{member.name} is injured, until dawn or the end of the next fight.")
