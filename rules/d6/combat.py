"""Fights as the runner sees them: the orders that these rules add, and the odds of each as the board stands."""

from functools import cache
from math import prod

from rules import orders
from rules.characters import Order
from rules.d6 import harm, karma, moves
from rules.d6.dice import D, Pool, at_least, pool, spread
from rules.d6.round import play_drop, play_round
from rules.d6.sheet import Sheet
from rules.d6.traits import INCAPACITATED, MORTAL, SEVERE, WOUNDED
from rules.fight import CLOSE, Fight, can_disarm, order_of

WARD, SUMMON = Order("ward", verb="Hold a ward"), Order("summon", verb="Summon help")
ENDS = {"run": "to get away", "fetch": "to reach it"}


class Brawl:
    drop = staticmethod(play_drop)
    round = staticmethod(play_round)

    def extra_orders(self, fight: Fight[Sheet], fighter: Sheet) -> list[tuple[str, Order]]:
        found, arms = [], orders.free_weapons(fight, fighter)
        for foe in fight.enemies(fighter):
            if "firebolt" in fighter.spells:
                found.append((f"Cast a firebolt at {foe.name}", _bolt(foe)))
            if way := next((way for way in orders.attacks(fight, fighter, foe, arms) if way.action in CLOSE), None):
                found += _flourishes(fighter, foe, way)
        found.append(("Hold a ward over everyone", WARD))
        return [(label, order) for label, order in found if self.allows(fight, fighter, order)]

    def allows(self, fight: Fight[Sheet], fighter: Sheet, order: Order) -> bool:
        if fight.is_empty(fighter, order.weapon):
            return False
        if fighter.chipped and order.target and fight.named(order.target).kind in ("human", "werewolf"):
            return False
        if order.action == "surge":
            return karma.can_spend(fighter)
        if not order.verb:
            return True
        if order.opening in (moves.POINTS, moves.DARK):
            return (fighter.points if order.opening == moves.POINTS else fighter.bad_karma) > 0
        spell = {"ward": "ward", moves.BOLT: "firebolt"}.get(order.action)
        return not spell or spell in fighter.spells

    def instinct(self, fight: Fight[Sheet], fighter: Sheet) -> Order | None:
        if fighter.foe and fighter.foe.summons and not fighter.has_tried and len(fight.friends(fighter)) == 1:
            return SUMMON
        if "firebolt" in fighter.spells and not fighter.chipped and (targets := fight.targets(fighter)):
            return _bolt(min(targets, key=lambda enemy: enemy.attributes["constitution"]))
        return WARD if "ward" in fighter.spells and len(fight.friends(fighter)) > 1 else None

    def odds(self, fight: Fight[Sheet], fighter: Sheet) -> tuple[float | None, str]:
        order = order_of(fighter)
        if order.target:
            return _attack_odds(fight, fighter, fight.named(order.target))
        threats = [_threat(fight, enemy, fighter) for enemy in fight.attackers(fighter, moves.ATTACKS)]
        if not threats:
            return None, ""
        chance = sum(
            p * prod((1 - at_least(dice, moves.to_hit(by, mark)) * harms) ** n for by, dice, harms, n in threats)
            for mark, p in _marks(fight, fighter).items()
        )
        return chance, ENDS.get(order.action, "to stay unhurt")

    def wounds(self, fighter: Sheet) -> tuple[int, int]:
        limit = 1 if fighter.foe and fighter.foe.minion else INCAPACITATED
        return min(fighter.wounds, limit), limit

    def wound(self, fighter: Sheet, count: int) -> None:
        fighter.wounds = max(fighter.wounds, count)

    def recover(self, member: Sheet) -> None:
        """Patching up leaves one wound on anyone who had more, and two after a mortal one."""
        left = SEVERE if member.wounds >= MORTAL else int(member.wounds > WOUNDED)
        harm.carry(member, 0 if "regeneration" in member.powers else left)
        member.stunned, member.motive = 0, ""


def _bolt(target: Sheet) -> Order:
    return Order(moves.BOLT, target.name, verb="Firebolt")


def _flourishes(who: Sheet, foe: Sheet, way: Order) -> list[tuple[str, Order]]:
    """Ways to make more of a close attack. All but Karma are offered only against the foe in hand."""
    found = []
    if not (foe.foe and foe.foe.shielded) and (way.opening == "finish" or not foe.intangible):
        surge = Order("surge", foe.name, way.weapon, way.opening)
        found.append((f"Spend {who.name}'s Karma: double dice against {foe.name}", surge))
    if order_of(who).target != foe.name:
        return found
    dice = who.rating(moves.skill(who)) // D
    verbs = {name: f"Strike {n} times (-{n - 1}D) at" for name, n in moves.FLURRIES.items() if n < dice}
    verbs |= {moves.POINTS: "Spend Character Points to hit", moves.DARK: "Spend Bad Karma on"}
    return found + [
        (f"{verb} {foe.name}", Order("fight", foe.name, way.weapon, how, verb)) for how, verb in verbs.items()
    ]


def _marks(fight: Fight[Sheet], who: Sheet) -> dict[int, float]:
    defence = moves.stance(fight, who)[1]
    return spread(pool(defence)) if defence else {moves.PASSIVE: 1.0}


@cache
def _beats(damage: Pool, resistance: Pool, margin: int) -> float:
    return sum(p * at_least(damage, resisted + margin) for resisted, p in spread(resistance).items())


def _harms(fight: Fight[Sheet], who: Sheet, target: Sheet, margin: int) -> float:
    return _beats(pool(moves.damage(who, target)), pool(moves.resistance(fight, target)), margin)


def _threat(fight: Fight[Sheet], enemy: Sheet, target: Sheet) -> tuple[Sheet, Pool, float, int]:
    dice = pool(moves.attack(enemy, moves.stance(fight, enemy)[0]))
    harms = 0.0 if enemy.wields("dart") else _harms(fight, enemy, target, 1)
    return enemy, dice, harms, moves.strikes(order_of(enemy))


def _attack_odds(fight: Fight[Sheet], who: Sheet, target: Sheet) -> tuple[float, str]:
    order, dice = order_of(who), pool(moves.attack(who, moves.stance(fight, who)[0]))
    how = moves.aim(who, target) if order.opening == "finish" else ""
    disarm = order.opening == "disarm" and can_disarm(target)
    points = min(who.points, karma.MAX_POINTS) * (order.opening == moves.POINTS)
    tells = _harms(fight, who, target, moves.WOUNDING) if how else float(not target.intangible)
    chance = 0.0
    for defence, p in _marks(fight, target).items():
        mark = moves.to_hit(who, defence)
        mark = moves.to_finish(how, mark) if how else mark + moves.DISARM * disarm
        chance += p * (1 - (1 - at_least(dice, mark, points) * tells) ** moves.strikes(order))
    return chance, "to finish" if how else "to disarm" if disarm else "to hit"
