"""How foes fight, and what members do until a player says otherwise. No dice: the same board gives the same orders."""

from rules import orders
from rules.characters import C, Order
from rules.fight import BACK, CLOSE, KEEP_CLEAR, Fight, finisher, is_ranged, order_of
from rules.protocol import Ruleset

BREAKS_AT = {"coward": 1, "wary": 2}  # wounds
OUTMATCHED = 2  # steps of Buff, past which a member stays out of a foe's way


def declare(rules: Ruleset[C], fight: Fight[C], rethink: bool = True) -> None:
    """Replaces orders that cannot be carried out and, on a rethink, all that no player gave."""
    idle = [
        member
        for member in fight.gang
        if not member.out
        and not (member.order and (member.told or not rethink) and orders.is_possible(fight, member, member.order))
    ]
    for member in idle:
        member.order, member.weapon, member.told = None, None, False
    for member in sorted(idle, key=lambda member: (member.role != "slayer", -rules.level(member, "buff"))):
        orders.give(fight, member, _member_order(rules, fight, member))
    declare_foes(rules, fight)


def command(rules: Ruleset[C], fight: Fight[C], given: dict[C, Order]) -> None:
    """A player gives orders, and everyone else makes room."""
    for member, order in given.items():
        orders.give(fight, member, order)
        member.told = True
    declare(rules, fight, rethink=False)


def odds_if(rules: Ruleset[C], fight: Fight[C], given: dict[C, Order]) -> list[tuple[float | None, str]]:
    """The odds of each of these orders, were they given."""
    before = [(fighter, fighter.order, fighter.weapon, fighter.told) for fighter in fight.standing()]
    command(rules, fight, given)
    odds = [rules.combat.odds(fight, member) for member in given]
    for fighter, order, weapon, told in before:
        fighter.order, fighter.weapon, fighter.told = order, weapon, told
    return odds


def declare_foes(rules: Ruleset[C], fight: Fight[C]) -> None:
    foes = [foe for foe in fight.foes if not foe.out]
    for foe in foes:
        if order_of(foe).action != "run":
            foe.order = None
    # Those who are under attack have least choice, so they go first.
    for foe in sorted(foes, key=lambda foe: not fight.attackers(foe)):
        foe.order = foe.order or _foe_order(rules, fight, foe)


def might(rules: Ruleset[C], fighter: C) -> int:
    return rules.level(fighter, "buff") + fighter.wields("big") - rules.combat.wounds(fighter)[0]


def _member_order(rules: Ruleset[C], fight: Fight[C], member: C) -> Order:
    arms = orders.free_weapons(fight, member)
    foes = sorted(fight.enemies(member), key=lambda foe: -might(rules, foe))
    crowd = {foe: len(fight.attackers(foe)) for foe in foes}
    open_foes = [foe for foe in foes if orders.has_room(fight, member, foe)]
    if any(crowd.values()):
        mine = might(rules, member) + any("big" in weapon.tags for weapon in arms)
        open_foes = [foe for foe in open_foes if might(rules, foe) - crowd[foe] - mine <= OUTMATCHED]
    if open_foes:
        foe = min(open_foes, key=lambda foe: crowd[foe])
        choices = orders.attacks(fight, member, foe, [weapon for weapon in arms if not is_ranged(weapon)])
        # Anyone but the Slayer does better with a good weapon than with a long shot at the heart.
        armed = [order for order in choices if order.opening == "hurt" and order.weapon]
        return (armed if armed and member.role != "slayer" else choices)[0]
    if weapon := next(filter(is_ranged, arms), None):
        return Order("shoot", foes[0].name, weapon, "finish" if finisher(weapon, foes[0]) else "hurt")
    return KEEP_CLEAR


def _foe_order(rules: Ruleset[C], fight: Fight[C], foe: C) -> Order:
    tactics = foe.foe.tactics if foe.foe else ()
    wounds = rules.combat.wounds(foe)[0]
    alone = len(fight.foes) > 1 and len(fight.friends(foe)) == 1
    if any(wounds >= BREAKS_AT[tactic] for tactic in tactics if tactic in BREAKS_AT) or (alone and "coward" in tactics):
        return Order("run")
    pressing = fight.attackers(foe, CLOSE)
    if foe.dropped and (not pressing or "stubborn" in tactics):
        return Order("fetch")
    gang = fight.enemies(foe)
    targets = pressing or [member for member in gang if order_of(member).action not in BACK] or gang
    if "bully" in tactics:
        target = min(targets, key=lambda member: might(rules, member))
    elif "duellist" in tactics:
        target = max(targets, key=lambda member: (member.role == "slayer", might(rules, member)))
    else:
        target = min(targets, key=lambda member: (len(fight.attackers(member)), -might(rules, member)))
    action = "shoot" if is_ranged(foe.weapon) else "fight"
    return Order(action, target.name, foe.weapon, "disarm" if "disarmer" in tactics else "hurt")
