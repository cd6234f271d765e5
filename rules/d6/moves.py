"""The tests that a round calls for. The round rolls them, and the odds are read off the same ones."""

from rules.characters import Order
from rules.combat.fight import CLOSE, RANGED, Fight, finisher, is_ranged, order_of
from rules.d6.checks import magic, trial
from rules.d6.dice import BONUS, KARMA, D
from rules.d6.sheet import Sheet
from rules.rolls import Modifier, Test

PASSIVE = 10  # to hit someone who makes no defence, and what a full dodge adds
FAR = 15  # to hit from well back
HEART, NECK, WEAK_SPOT, DISARM = 15, 20, 5, 5
WOUNDING = 4  # damage over the resistance
MAX_ACTIONS = 5
ATTACKS = CLOSE + RANGED

# An order's opening also says how a close attack is made: several times, with points, or with Bad Karma.
FLURRIES = {f"x{count}": count for count in range(2, MAX_ACTIONS + 1)}
POINTS, DARK = "points", "dark"
BOLT = "hurl"  # the action of a firebolt


def initiative(fight: Fight[Sheet]) -> list[Sheet]:
    return sorted(fight.standing(), key=lambda who: -who.attributes["instincts"])


def lookouts(fight: Fight[Sheet], attackers: list[Sheet]) -> tuple[Test, Test]:
    """For the drop: the attackers' best at sneaking, and the other side's at noticing."""
    sneak = max(attackers, key=lambda who: who.rating("stealth"))
    return trial(sneak, "stealth"), trial(max(fight.enemies(sneak), key=lambda who: who.rating("notice")), "notice")


def strikes(order: Order) -> int:
    return FLURRIES.get(order.opening, 1) if order.action in ATTACKS else 0


def is_doubled(who: Sheet) -> bool:
    order = order_of(who)
    return order.action == "surge" or order.opening == DARK


def _doubled(who: Sheet, test: Test) -> Test:
    if is_doubled(who):
        test.modifiers += (Modifier(KARMA, test.level),)
    return test


def _act(who: Sheet, test: Test, actions: int) -> Test:
    if (extra := actions - 1 - ("speed" in who.powers)) > 0:
        test.modifiers += (Modifier(f"{actions} actions", -D * extra),)
    if who.native and who.foe and who.foe.weakened:
        test.modifiers += (Modifier("weakened", -D * who.foe.weakened),)
    return _doubled(who, test)


def skill(who: Sheet) -> str:
    weapon = who.combat.weapon
    if weapon is None:
        return "brawling"
    if is_ranged(weapon):
        return "crossbow" if "crossbow" in weapon.tags else "firearms"
    kinds = (("blade", "blades"), ("big", "clubs"), ("stake", "wooden_stake"))
    return next((name for tag, name in kinds if tag in weapon.tags), "melee_weapons")


def stance(fight: Fight[Sheet], who: Sheet) -> tuple[int, Test | None]:
    """How many actions they take, and their defence. That is an action too, so it is made only if it beats standing."""
    order = order_of(who)
    actions = strikes(order) or int(order.action not in ("dodge", "clear", "run"))
    if actions >= MAX_ACTIONS or not fight.attackers(who, ATTACKS):
        return actions, None
    trait = "dodge"
    if order.action in CLOSE and not is_ranged(who.combat.weapon) and not fight.attackers(who, RANGED):
        trait = max(trait, skill(who), key=who.rating)  # a parry
    test = _act(who, trial(who, trait), actions + 1)
    if order.action == "dodge":
        test.modifiers += (Modifier(BONUS, PASSIVE),)
    elif test.level + sum(modifier.value for modifier in test.modifiers) < 3 * D:
        return actions, None
    return actions + 1, test


def attack(who: Sheet, actions: int) -> Test:
    return _act(who, magic(who) if order_of(who).action == BOLT else trial(who, skill(who)), actions)


def to_hit(who: Sheet, defence: int) -> int:
    return max(defence, FAR) if order_of(who).action == "snipe" else defence


def aim(who: Sheet, target: Sheet) -> str:
    """The killing stroke that their order tries for, if any."""
    return finisher(who.combat.weapon, target) if order_of(who).opening not in ("hurt", "disarm") else ""


def to_finish(how: str, mark: int) -> int:
    return {"stake": max(mark, HEART), "beheading": mark + NECK, "weak_spot": mark + WEAK_SPOT}[how]


def harmless(who: Sheet, target: Sheet, on_the_spot: bool) -> str:
    """The effect of a hit that rolls no damage, if it is one."""
    if on_the_spot:
        return ""
    return "through" if target.intangible else "tagged" if who.wields("dart") else ""


def damage(who: Sheet, target: Sheet) -> Test:
    tags = who.combat.weapon.tags if who.combat.weapon else ()
    if order_of(who).action == BOLT:
        return Test(who.name, "damage", 3 * D + who.mana)
    found = []
    if target.kind == "vampire" and "holy" in tags:
        found.append(Modifier("holy", 3 * D))
    if target.kind == "werewolf" and "silver" in tags:
        found.append(Modifier("silver", 3 * D))
    if is_ranged(who.combat.weapon):
        return Test(who.name, "damage", (6 if "stun" in tags else 4) * D, tuple(found))
    if who.combat.weapon:
        edge = D * (("big" in tags) + ("blade" in tags) + ("fire" in tags)) or 2 * ("stake" in tags)
        found += [Modifier("weapon", edge)] if edge else []
    elif "claws" in who.powers:
        found.append(Modifier("claws", D))
    if target.combat.stunned and who.foe and "feeder" in who.foe.tactics:
        found.append(Modifier("bite", D))
    return _doubled(who, Test(who.name, "damage", who.attributes["strength"], tuple(found)))


def resistance(fight: Fight[Sheet], who: Sheet) -> Test:
    """No penalty touches it, as it is no action."""
    found = [Modifier("hide", D)] if "hide" in who.powers else []
    if wards := [friend.mana for friend in fight.friends(who) if friend.mana and order_of(friend).action == "ward"]:
        found.append(Modifier("ward", max(wards)))
    return Test(who.name, "constitution", who.attributes["constitution"], tuple(found))
