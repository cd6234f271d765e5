"""What a member can be told to do in a fight."""

from rules.characters import C, Character, Item, Order
from rules.combat.fight import CLOSE, REACH, SHOTS, Fight, can_disarm, finisher, is_plentiful, is_ranged

DEFENCES = {"dodge": "Dodge, and draw them off", "clear": "Keep clear", "run": "Run"}


def free_weapons(fight: Fight[C], member: C) -> list[Item]:
    """The gang's weapons that nobody else is holding and that are not on the floor."""
    if member.role == "npc":
        return [member.combat.own_weapon] if member.combat.own_weapon and not member.combat.dropped else []
    taken = [other.combat.dropped for other in fight.gang]
    taken += [other.combat.weapon for other in fight.gang if other is not member and not other.combat.out]
    return [item for item in weapons(fight) if item not in taken or is_plentiful(item)]


def weapons(fight: Fight[C]) -> list[Item]:
    return [item for item in fight.items if item.tags]


def has_room(fight: Fight[C], member: C, foe: C) -> bool:
    return sum(attacker is not member for attacker in fight.attackers(foe)) < REACH


def heft(weapon: Item | None, target: Character) -> int:
    """Ranks close weapons for plain hitting."""
    tags = weapon.tags if weapon else ()
    return ("big" in tags) + (2 * ("holy" in tags) + ("fire" in tags) if target.kind == "vampire" else 0)


def attacks(fight: Fight[C], member: C, foe: C, arms: list[Item]) -> list[Order]:
    """Each distinct way of going for one foe with these weapons."""
    orders = []
    if has_room(fight, member, foe):
        close: list[Item | None] = [None, *(weapon for weapon in arms if not is_ranged(weapon))]
        close.sort(key=lambda weapon: -heft(weapon, foe))
        finishers = {finisher(weapon, foe): weapon for weapon in reversed(close)}
        orders += [Order("fight", foe.name, weapon, "finish") for how, weapon in finishers.items() if how]
        orders += [Order("fight", foe.name, weapon) for weapon in close if weapon is None or heft(weapon, foe)]
        if can_disarm(foe):
            orders.append(Order("fight", foe.name, close[0], "disarm"))
    for weapon in filter(is_ranged, arms):
        orders += [Order(action, foe.name, weapon, "finish" if finisher(weapon, foe) else "hurt") for action in SHOTS]
    return orders


def defences(member: Character) -> list[Order]:
    fetch = [Order("fetch", weapon=member.combat.weapon)] if member.combat.dropped else []
    return fetch + [Order(action) for action in DEFENCES]


def is_possible(fight: Fight[C], member: C, order: Order) -> bool:
    if order.action == "fetch":
        return member.combat.dropped is not None
    if order.weapon and order.weapon != member.combat.weapon:
        return False
    return not order.target or not fight.named(order.target).combat.out


def give(fight: Fight[C], fighter: C, order: Order) -> None:
    """Readying a weapon is free between rounds, even out of a friend's hand."""
    if order.weapon and not is_plentiful(order.weapon) and fighter.role != "npc":
        for friend in fight.gang:
            if friend.combat.weapon == order.weapon and friend.role != "npc":
                friend.combat.weapon = None
    fighter.combat.order, fighter.combat.weapon = order, order.weapon


def describe(fight: Fight[C], fighter: C, order: Order, brief: bool = False) -> str:
    """A brief one leaves out the target's name."""
    if order.action == "fetch" and fighter.combat.dropped:
        return f"Pick up the {fighter.combat.dropped.name}"
    if order.verb:
        return order.verb if brief else f"{order.verb} {order.target}".strip()
    if not order.target:
        return DEFENCES.get(order.action, order.action.capitalize())
    target = fight.named(order.target)
    name = "" if brief else f" {target.name}"
    how = finisher(order.weapon, target) if order.opening == "finish" else ""
    weapon = f" ({order.weapon.name})" if order.weapon and not (how == "stake" and is_plentiful(order.weapon)) else ""
    if order.action not in CLOSE:
        return f"Shoot{name}{' from well back' if order.action == 'snipe' else ''}{weapon}"
    if how == "weak_spot" and target.foe:
        return f"Strike {target.foe.weak_spot}{weapon}"
    verb = {"stake": "Stake", "beheading": "Behead"}.get(how, "Fight")
    if order.opening == "disarm" and can_disarm(target):
        verb = "Disarm"
    return f"{verb}{name}{weapon}"
