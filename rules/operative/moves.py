"""The tests of a round, and what a margin does. The round and the odds both read them here."""

from rules import ladder
from rules.characters import Item
from rules.combat.fight import CLOSE, Fight, can_disarm, finisher, is_ranged, order_of
from rules.fudge import base
from rules.operative import harm
from rules.operative.checks import conditions, trial
from rules.operative.harm import LIGHT, SERIOUS, UNHURT
from rules.operative.sheet import Sheet
from rules.rolls import Modifier, Test

RANGE = {"shoot": ladder.FAIR, "snipe": ladder.GREAT}  # the least that a shot has to beat
WEAPONS = {"handgun": 2, "longarm": 3, "bow": 2}
BANES = {"vampire": {"holy": 3, "fire": 2}, "werewolf": {"silver": 3}}
DISARMS = 2  # the margin that it takes


def _sort(weapon: Item) -> str:
    if is_ranged(weapon):
        long = "big" in weapon.tags or any(word in weapon.name.lower() for word in ("rifle", "shotgun"))
        return "bow" if "crossbow" in weapon.tags else "longarm" if long else "handgun"
    return "blade" if "blade" in weapon.tags else "club" if "big" in weapon.tags else "stake"


def _art(fighter: Sheet) -> str:
    """Their best way of fighting bare-handed."""
    arts = [skill for skill in fighter.skills if skill.startswith("martial_art")]
    return max([*arts, "brawling"], key=lambda skill: fighter.skills.get(skill, ladder.POOR))


def attack(fighter: Sheet, opponents: int = 1) -> Test:
    if fighter.role == "npc":
        made = Test(fighter.name, "fighting", fighter.prowess, conditions(fighter, "fighting", "agility"))
    elif (weapon := fighter.combat.weapon) and is_ranged(weapon):
        made = trial(fighter, f"projectile_weapon_{_sort(weapon)}")
    else:
        # Anyone can brawl with a thing in their hand, if not quite so well.
        made = trial(fighter, f"melee_weapon_{_sort(weapon)}" if weapon else _art(fighter))
        if weapon and made.level < fighter.skills["brawling"] - 1:
            made = trial(fighter, "brawling")
            made.modifiers += (Modifier("strange weapon", -1),)
    if opponents > 1 and "combat_sense" not in fighter.quirks:
        made.modifiers += (Modifier("outnumbered", 1 - opponents),)
    return made


def guard(fighter: Sheet, opponents: list[Sheet]) -> Test:
    """The one roll that a fighter makes against everyone within reach."""
    return attack(fighter, len(opponents)) if order_of(fighter).action in CLOSE else trial(fighter, "dodge")


def lookouts(fight: Fight[Sheet], attackers: list[Sheet]) -> tuple[Test, Test]:
    """For the drop: the attackers' best at sneaking, and the other side's at noticing."""
    sneaks = (trial(each, "agility" if each.role == "npc" else "sneaking") for each in attackers)
    return max(sneaks, key=base), max((trial(each, "perception") for each in fight.enemies(attackers[0])), key=base)


def plea(fight: Fight[Sheet], fighter: Sheet) -> Test:
    """To have a surrender accepted, or to pass for dead, in which wounds are no hindrance."""
    enemies = fight.enemies(fighter)
    if order_of(fighter).action == "surrender":
        merciful = all(enemy.kind == "human" for enemy in enemies)
        made = trial(fighter, "charisma", ladder.TERRIBLE if merciful else ladder.FAIR)
    else:
        made = trial(fighter, "acting", max(enemy.attributes["perception"] for enemy in enemies))
        made.modifiers += (Modifier("convincing blood", fighter.worst),)
    made.modifiers = tuple(modifier for modifier in made.modifiers if modifier.why != "wounds")
    return made


def damage(by: Sheet, on: Sheet) -> dict[str, int]:
    """All that is added to the margin."""
    weapon = by.combat.weapon
    if weapon is None:
        found = {"bare hands": -(by.kind == "human" and _art(by) == "brawling")}
    else:
        found = {"weapon": WEAPONS.get(_sort(weapon), ("big" in weapon.tags) + ("blade" in weapon.tags))}
        found |= {tag: extra for tag, extra in BANES.get(on.kind, {}).items() if tag in weapon.tags}
    strength = 0 if is_ranged(weapon) else by.attributes["strength"]
    return found | {"Strength": strength, "armour": -on.armour, "Constitution": -on.attributes["constitution"]}


def settle(by: Sheet, on: Sheet, margin: int, extra: int, opening: str) -> tuple[str, int]:
    """What winning by this margin does: an effect, and the degree of wound that it leaves."""
    if margin <= 0:
        return "miss", UNHURT
    degree = harm.chart(margin + extra)
    if opening == "finish" and finisher(by.combat.weapon, on):
        return ("destroyed" if degree >= SERIOUS else "fumble"), UNHURT
    if on.intangible:
        return "through", UNHURT
    if by.wields("dart"):
        return "tagged", UNHURT
    if opening == "disarm" and can_disarm(on):
        return ("disarmed" if margin >= DISARMS else "miss"), UNHURT
    if on.foe and on.foe.shielded:
        return "blocked", UNHURT
    if by.wields("stun"):
        return ("down" if degree >= SERIOUS else "scratch"), UNHURT
    if on.kind == "vampire" and by.wields("gun"):
        degree = min(degree, LIGHT)
    if degree == UNHURT:
        return "scratch", UNHURT
    return ("down" if degree > SERIOUS or (on.foe and on.foe.minion) else "injured"), degree


def hampers(effect: str, degree: int, action: str) -> bool:
    """Whether a blow spoils a defence. A runner can carry a light wound."""
    return effect in ("down", "destroyed") or degree > (LIGHT if action == "run" else UNHURT)
