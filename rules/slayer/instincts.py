"""What a fighter's nature adds to their orders, forbids, or leaves them no choice about."""

from rules.characters import Order
from rules.combat import orders
from rules.combat.fight import CLOSE, RANGED, Fight, finisher, is_ranged
from rules.slayer.sheet import Sheet

HUMAN = ("human", "werewolf")  # as far as a chip can tell
SHADE = Order("shade", verb="Dive for the shade")
POSSESSED = Order("clear", verb="Possessed")


def compulsion(fight: Fight[Sheet], fighter: Sheet) -> Order | None:
    if fighter.combat.possessed_by:
        return POSSESSED
    if fighter.beast and (foes := fight.enemies(fighter)):
        return Order("fight", max(foes, key=lambda foe: not foe.intangible).name, verb="Savage")
    return None


def _is_ordinary(fighter: Sheet) -> bool:
    """Most are, and then there is nothing to weigh."""
    return not (fighter.deal or fighter.combat.possessed_by or fighter.chipped or fighter.kind == "ghost")


def allows(fight: Fight[Sheet], fighter: Sheet, order: Order) -> bool:
    if _is_ordinary(fighter) and not (order.verb or order.weapon):
        return True
    if forced := compulsion(fight, fighter):
        return order == forced
    if order.verb:
        return order in powers(fight, fighter)
    if not order.target:
        return True
    if fight.is_empty(fighter, order.weapon):
        return False
    harms = order.action in CLOSE or order.action in RANGED
    return not (fighter.intangible or (harms and fighter.muzzled and fight.named(order.target).nature in HUMAN))


def is_exposed(fight: Fight[Sheet], fighter: Sheet) -> bool:
    return fight.sunlit and fighter.nature == "vampire" and not fighter.combat.shaded


def powers(fight: Fight[Sheet], fighter: Sheet) -> list[Order]:
    found = [SHADE] if is_exposed(fight, fighter) else []
    if fighter.foe and fighter.foe.summons:
        found.append(Order("summon", verb="Summon help"))
    if fighter.intangible:
        for enemy in fight.targets(fighter):
            found.append(Order("hurl", enemy.name, verb="Throw things at"))
            guarded = enemy.foe and enemy.foe.shielded
            if enemy.nature in HUMAN and not guarded and enemy.combat.possessed_by in ("", fighter.name):
                found.append(Order("possess", enemy.name, verb="Possess"))
    elif fighter.shown == "magical_prodigy" and not fighter.combat.dazzled:
        found += [Order("dazzle", foe.name, verb="Dazzle") for foe in fight.targets(fighter) if not foe.combat.dazzled]
    return found


def instinct(fight: Fight[Sheet], fighter: Sheet) -> Order | None:
    if _is_ordinary(fighter) and not (fight.sunlit or (fighter.foe and fighter.foe.summons)):
        return None
    if forced := compulsion(fight, fighter):
        return forced
    able = sorted(powers(fight, fighter), key=lambda order: -_threat(fight, order))
    for order in able:
        if _wants(fight, fighter, order):
            return order
    return _open_fire(fight, fighter) if fighter.shown == "initiative_operative" else None


def _threat(fight: Fight[Sheet], order: Order) -> int:
    return fight.named(order.target).level("buff") * 2 + (order.action == "possess") if order.target else 99


def _wants(fight: Fight[Sheet], fighter: Sheet, order: Order) -> bool:
    match order.action:
        case "shade":
            return not fighter.foe or fighter.injuries > 0
        case "summon":
            return len(fight.friends(fighter)) == 1 and not fighter.combat.has_tried
        case "possess":
            keen = "possessor" in fighter.foe.tactics if fighter.foe else len(fight.friends(fighter)) > 1
            return fight.named(order.target).combat.possessed_by == fighter.name or (
                keen and not fighter.combat.has_tried
            )
        case "dazzle":  # from behind a friend
            return bool(fight.attackers(fight.named(order.target)))
    return True


def _open_fire(fight: Fight[Sheet], soldier: Sheet) -> Order | None:
    guns = sorted(filter(is_ranged, orders.free_weapons(fight, soldier)), key=lambda gun: "stun" not in gun.tags)
    for gun in guns:
        for foe in fight.targets(soldier):
            order = Order("shoot", foe.name, gun)
            bites = "dart" not in gun.tags and (foe.nature != "vampire" or "stun" in gun.tags)
            if bites and not finisher(gun, foe) and allows(fight, soldier, order):
                return order
    return None
