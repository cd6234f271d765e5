"""How foes fight, and what members do until a player says otherwise. No dice: the same board gives the same orders."""

from rules.characters import C, Item, Order
from rules.combat import orders
from rules.combat.fight import BACK, CLOSE, KEEP_CLEAR, RANGED, REACH, Fight, finisher, is_ranged, order_of
from rules.protocol import Ruleset

BREAKS_AT = {"coward": 1, "wary": 2}  # wounds
OUTMATCHED = 2  # steps of Buff, past which a member stays out of a foe's way


def declare(rules: Ruleset[C], fight: Fight[C], rethink: bool = True) -> None:
    """Replaces orders that cannot be carried out and, on a rethink, all that no player gave."""
    idle = [
        member
        for member in fight.gang
        if not member.combat.out and not ((member.combat.told or not rethink) and _stands(rules, fight, member))
    ]
    for member in idle:
        member.combat.order, member.combat.weapon, member.combat.told = None, None, False
    # Those who can shoot get first pick of the guns.
    idle.sort(key=lambda member: (not rules.has_skill(member, "firearms"), -rules.level(member, "buff")))
    for member in sorted(idle, key=lambda member: member.role != "slayer"):
        orders.give(fight, member, _member_order(rules, fight, member))
    declare_foes(rules, fight)


def _stands(rules: Ruleset[C], fight: Fight[C], member: C) -> bool:
    order = member.combat.order
    return order is not None and orders.is_possible(fight, member, order) and rules.combat.allows(fight, member, order)


def command(rules: Ruleset[C], fight: Fight[C], given: dict[C, Order]) -> None:
    """A player gives orders, and everyone else makes room."""
    for member, order in given.items():
        orders.give(fight, member, order)
        member.combat.told = True
    declare(rules, fight, rethink=False)


def free_shots(fight: Fight[C]) -> list[C]:
    """The members who would strike on getting the drop."""
    return [member for member in fight.gang if fight.surprise and order_of(member).action in CLOSE + RANGED]


def odds(rules: Ruleset[C], fight: Fight[C], member: C) -> tuple[float | None, str]:
    """The odds of a member's order. Before a surprise they are of the first attack, whether or not it is free."""
    chance, what = rules.combat.odds(fight, member)
    if chance is None or not (first := free_shots(fight)):
        return chance, what
    if member not in first:  # the free shots will have changed the board
        return None, ""
    drop, free = rules.combat.drop_odds(fight, fight.gang), rules.combat.odds(fight, member, free=True)[0]
    return chance + drop * ((free or 0.0) - chance), what


def odds_if(rules: Ruleset[C], fight: Fight[C], given: dict[C, Order]) -> list[tuple[float | None, str]]:
    """The odds of each of these orders, were they given."""
    before = [
        (fighter, fighter.combat.order, fighter.combat.weapon, fighter.combat.told)
        for fighter in fight.gang + fight.foes
    ]
    command(rules, fight, given)
    found = [odds(rules, fight, member) for member in given]
    for fighter, order, weapon, told in before:
        fighter.combat.order, fighter.combat.weapon, fighter.combat.told = order, weapon, told
    return found


def declare_foes(rules: Ruleset[C], fight: Fight[C]) -> None:
    foes = [foe for foe in fight.foes if not foe.combat.out]
    for foe in foes:
        if order_of(foe).action != "run" or not _stands(rules, fight, foe):
            foe.combat.order = None
    # Those who are under attack have least choice, so they go first.
    for foe in sorted(foes, key=lambda foe: not fight.attackers(foe)):
        foe.combat.order = foe.combat.order or _foe_order(rules, fight, foe)


def might(rules: Ruleset[C], fighter: C) -> int:
    return rules.level(fighter, "buff") + fighter.wields("big") - rules.combat.wounds(fighter)[0]


def _member_order(rules: Ruleset[C], fight: Fight[C], member: C) -> Order:
    allows = rules.combat.allows
    if member.computer or member.role == "npc" or member.intangible:
        played = [other for other in fight.gang if not other.computer and not other.intangible]
        left_behind = all(other.combat.out for other in played) and any(other.combat.out == "fled" for other in played)
        if left_behind and allows(fight, member, Order("run")):
            return Order("run")
    if order := rules.combat.instinct(fight, member):
        return order
    arms = orders.free_weapons(fight, member)
    foes = [foe for foe in fight.enemies(member) if allows(fight, member, Order("fight", foe.name))]
    foes.sort(key=lambda foe: (foe.intangible, -might(rules, foe)))
    if not foes:
        return KEEP_CLEAR
    if is_ranged(member.combat.own_weapon) and (order := _shot(rules, fight, member, foes[0], arms)):
        return order
    crowd = {foe: len(fight.attackers(foe)) for foe in foes}
    open_foes = [foe for foe in foes if crowd[foe] < REACH]
    if any(crowd.values()):
        mine = might(rules, member) + any("big" in weapon.tags for weapon in arms)
        open_foes = [foe for foe in open_foes if might(rules, foe) - crowd[foe] - mine <= OUTMATCHED]
    if open_foes:
        foe = min(open_foes, key=lambda foe: crowd[foe])
        choices = orders.attacks(fight, member, foe, [weapon for weapon in arms if not is_ranged(weapon)])
        # Anyone but the Slayer does better with a good weapon than with a long shot at the heart.
        armed = [order for order in choices if order.opening == "hurt" and order.weapon]
        return (armed if armed and member.role != "slayer" else choices)[0]
    return _shot(rules, fight, member, foes[0], arms) or KEEP_CLEAR


def _shot(rules: Ruleset[C], fight: Fight[C], member: C, foe: C, arms: list[Item]) -> Order | None:
    guns = sorted(filter(is_ranged, arms), key=lambda gun: "dart" in gun.tags)
    shots = (Order("shoot", foe.name, gun, "finish" if finisher(gun, foe) else "hurt") for gun in guns)
    return next((shot for shot in shots if rules.combat.allows(fight, member, shot)), None)


def _fair_game(rules: Ruleset[C], fight: Fight[C], foe: C, members: list[C]) -> list[C]:
    return [
        each for each in members if not each.intangible and rules.combat.allows(fight, foe, Order("fight", each.name))
    ]


def _foe_order(rules: Ruleset[C], fight: Fight[C], foe: C) -> Order:
    tactics = foe.foe.tactics if foe.foe else ()
    wounds = rules.combat.wounds(foe)[0]
    alone = len(fight.foes) > 1 and len(fight.friends(foe)) == 1
    broken = wounds and any(wounds >= BREAKS_AT[tactic] for tactic in tactics if tactic in BREAKS_AT)
    if (broken or (alone and "coward" in tactics)) and rules.combat.allows(fight, foe, Order("run")):
        return Order("run")
    if order := rules.combat.instinct(fight, foe):
        return order
    pressing = fight.attackers(foe, CLOSE)
    if foe.combat.dropped and (not pressing or "stubborn" in tactics):
        return Order("fetch")
    gang = _fair_game(rules, fight, foe, pressing) or _fair_game(rules, fight, foe, fight.enemies(foe))
    if not gang:
        return Order("run")
    targets = [member for member in gang if order_of(member).action not in BACK] or gang
    if len(targets) == 1:
        target = targets[0]
    elif "bully" in tactics:
        target = min(targets, key=lambda member: might(rules, member))
    elif "duellist" in tactics:
        target = max(targets, key=lambda member: (member.role == "slayer", might(rules, member)))
    else:
        target = min(targets, key=lambda member: (len(fight.attackers(member)), -might(rules, member)))
    action = "shoot" if is_ranged(foe.combat.weapon) else "fight"
    order = Order(action, target.name, foe.combat.weapon, "disarm" if "disarmer" in tactics else "hurt")
    return order if rules.combat.allows(fight, foe, order) else Order("fight", target.name)
