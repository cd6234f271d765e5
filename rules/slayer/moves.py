"""The tests that a round of a fight calls for. The round rolls them, and the odds are read off the same ones."""

from rules import ladder
from rules.combat.fight import CLOSE, Fight, order_of
from rules.fudge import base
from rules.rolls import Modifier, Test
from rules.slayer.checks import conditions
from rules.slayer.sheet import Sheet

RANGE = {"shoot": ladder.FAIR, "snipe": ladder.GREAT, "hurl": ladder.FAIR}


def buff(fighter: Sheet, enemies: list[Sheet]) -> Test:
    against = fighter.doomed_by
    if against and not any(enemy.foe and enemy.foe.id == against for enemy in enemies):
        against = ""
    return Test(fighter.name, "buff", fighter.attributes["buff"], conditions(fighter, "buff", against))


def swing(fighter: Sheet, opponents: list[Sheet]) -> Test:
    test = buff(fighter, opponents)
    if fighter.combat.weapon and "big" in fighter.combat.weapon.tags:
        test.modifiers += (Modifier("weapon", 1),)
    if len(opponents) > 1 and fighter.role != "slayer":
        test.modifiers += (Modifier("outnumbered", 1 - len(opponents)),)
    return test


def duck(fighter: Sheet) -> Test:
    return Test(fighter.name, "luck", fighter.attributes["luck"], conditions(fighter, "luck"))


def _lookout(fighter: Sheet) -> Test:
    test = duck(fighter)
    if fighter.shown == "psychic":
        test.modifiers += (Modifier("premonition", 1),)
    return test


def lookouts(fight: Fight[Sheet], attackers: list[Sheet]) -> list[Test]:
    """For the drop: the attackers' best Luck, and the other side's."""
    return [max(map(_lookout, side), key=base) for side in (attackers, fight.enemies(attackers[0]))]


def stand(fight: Fight[Sheet], fighter: Sheet) -> Test:
    """The one roll that a fighter makes against everyone within reach."""
    return swing(fighter, fight.opponents(fighter)) if order_of(fighter).action in CLOSE else duck(fighter)


def shot(shooter: Sheet, target: Sheet) -> Test:
    if shooter.intangible:
        return Test(shooter.name, "tude", shooter.attributes["tude"])
    if shooter.wields("crossbow"):
        return buff(shooter, [target])
    return Test(shooter.name, "firearms", ladder.GOOD if shooter.knows("firearms") else ladder.POOR)


def shock(shooter: Sheet, target: Sheet) -> Test | None:
    """To stay standing after a hit, if it is a stun rifle's."""
    if not shooter.wields("stun") or target.intangible:
        return None
    test = buff(target, [shooter])
    test.difficulty = ladder.SUPERB
    return test


def finish(fighter: Sheet, target: Sheet, how: str, to_beat: int) -> Test:
    """The second roll, for the heart, the neck or the weak spot."""
    test = buff(fighter, [target])
    if fighter.role != "slayer" and (fighter.shown, how) != ("initiative_operative", "stake"):
        test.modifiers += (Modifier("not the Slayer", -2),)
    if how == "stake" and fighter.wields("blunt"):
        test.modifiers += (Modifier("blunt", -1),)
    test.difficulty, test.ties_fail = to_beat, True
    return test
