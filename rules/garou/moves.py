"""The tests that a round calls for. The round rolls them, and the odds are read off the same ones."""

from rules import ladder
from rules.combat.fight import CLOSE, Fight, finisher, order_of
from rules.fudge import base
from rules.garou import checks
from rules.garou.sheet import Sheet
from rules.garou.tribes import FORMS
from rules.rolls import Modifier, Test

RANGE = {"shoot": ladder.FAIR, "snipe": ladder.GREAT, "hurl": ladder.FAIR}
CALLED = 2  # the margin that finishes, or that disarms someone of Fair Dexterity
RAGE_STRIKE = Modifier("Rage", 2)


def called_shot(fighter: Sheet, target: Sheet) -> str:
    return finisher(fighter.combat.weapon, target) if order_of(fighter).opening == "finish" else ""


def grip(target: Sheet) -> int:
    return max(CALLED + target.attributes["dexterity"] + target.bonus("dexterity"), 1)


def can_touch(fighter: Sheet, target: Sheet) -> bool:
    return not target.intangible or bool(fighter.grade("second_sight"))


def _attack(fighter: Sheet, skill: str, target: Sheet) -> Test:
    test = checks.trial(fighter, skill)
    if fighter.combat.shaken:
        test.modifiers += (Modifier("shaken", -1),)
    if fighter.native and fighter.foe and fighter.foe.weakened:
        test.modifiers += (Modifier("weakened", -fighter.foe.weakened),)
    if called_shot(fighter, target):
        test.modifiers += (Modifier("called shot", -1),)
    return test


def stand(fighter: Sheet, opponents: list[Sheet]) -> Test:
    """The one roll that a fighter makes against everyone within reach, their own target first."""
    order = order_of(fighter)
    if order.action not in CLOSE:
        return duck(fighter)
    skill = "brawling"
    if fighter.breed:
        skill = max((skill, "kailindo", "melee") if fighter.combat.weapon else (skill, "kailindo"), key=fighter.skill)
    test = _attack(fighter, skill, opponents[0])
    if order.action == "surge" and order.opening not in FORMS:
        test.modifiers += (RAGE_STRIKE,)
    # A Garou has ends enough for two.
    if (crowd := min(len(opponents) - 1 - bool(fighter.breed), 2)) > 0:
        test.modifiers += (Modifier("outnumbered", -crowd),)
    return test


def duck(fighter: Sheet) -> Test:
    test = checks.trial(fighter, "agility")
    speed = FORMS[fighter.form].speed
    if speed := speed if order_of(fighter).action == "run" else speed // 2:
        test.modifiers += (Modifier("Speed", speed),)
    return test


def shot(shooter: Sheet, target: Sheet) -> Test:
    if shooter.intangible:
        return checks.trial(shooter, "willpower")
    return _attack(shooter, "archery" if shooter.wields("crossbow") else "firearms", target)


def lookouts(fight: Fight[Sheet], attackers: list[Sheet]) -> list[Test]:
    """For the drop: the attackers' best Perception, and the other side's."""
    sides = attackers, fight.enemies(attackers[0])
    return [max((checks.trial(each, "perception", purpose="drop") for each in side), key=base) for side in sides]


def threat(fighter: Sheet, target: Sheet) -> Test:
    return checks.trial(fighter, "intimidation", target.attributes["willpower"] + 1)
