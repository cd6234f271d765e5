"""What a hit does."""

from rules.characters import Item
from rules.slayer.sheet import Sheet

MISS, SCRATCH, STUNNED, INJURED, OUT = range(5)
EFFECTS = ("miss", "scratch", "stunned", "injured", "down")
MAX_INJURIES = 3
CRIPPLING = 7  # degrees
CRIPPLED_FOR = 2  # episode endings: this one's and the next's


def row(degree: int, weapon: Item | None, target: Sheet) -> int:
    """The row of the damage table: two degrees to a row, moved by the weapon and by what it hits."""
    if degree <= 0:
        return MISS
    tags = weapon.tags if weapon else ()
    found = min((degree + 1) // 2 + ("gun" in tags or "crossbow" in tags), OUT)
    if target.kind == "vampire" and "holy" in tags:
        found = max(found, INJURED)
    if (target.kind == "vampire" and "gun" in tags) or (target.foe and target.foe.shielded):
        found = min(found, STUNNED)
    return found


def takes_out(found: int, target: Sheet) -> bool:
    if target.foe and target.foe.minion and not target.foe.shielded:
        return found >= STUNNED
    return found == OUT or (found == INJURED and target.injuries + 1 >= MAX_INJURIES)


def inflict(found: int, target: Sheet) -> str:
    """Marks the sheet, and says what it came to."""
    out = takes_out(found, target)
    target.stunned |= found == STUNNED
    target.injuries += found == INJURED
    if out:
        target.out = "down"
    return EFFECTS[OUT if out else found]
