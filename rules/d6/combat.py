"""Fights as the runner sees them: the orders that these rules add, and the odds of each."""

from rules.characters import Order
from rules.combat import orders
from rules.combat.fight import CLOSE, Fight, can_disarm, order_of, unopposed
from rules.d6 import harm, karma, moves
from rules.d6.dice import DICE, D
from rules.d6.forecast import Forecast
from rules.d6.round import play_drop, play_round
from rules.d6.sheet import Sheet, State
from rules.d6.traits import INCAPACITATED, MORTAL, SEVERE, WOUNDED
from rules.rolls import opposed_odds

WARD, SUMMON = Order("ward", verb="Hold a ward"), Order("summon", verb="Summon help")
ENDS = {"run": "to get away", "fetch": "to reach it"}
HARM = ("stunned", "injured", "down", "destroyed")
AIMS = {
    "to hit": (*HARM, "scratch", "blocked", "tagged"),
    "to finish": ("destroyed",),
    "to disarm": ("disarmed",),
}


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
        if fighter.foe and fighter.foe.summons and not fighter.combat.has_tried and len(fight.friends(fighter)) == 1:
            return SUMMON
        if "firebolt" in fighter.spells and not fighter.chipped and (targets := fight.targets(fighter)):
            return _bolt(min(targets, key=lambda enemy: enemy.attributes["constitution"]))
        return WARD if "ward" in fighter.spells and len(fight.friends(fighter)) > 1 else None

    def odds(self, fight: Fight[Sheet], fighter: Sheet, free: bool = False) -> tuple[float | None, str]:
        order, forecast = order_of(fighter), Forecast(fight, free)
        if order.target:
            aim, target = "to hit", fight.named(order.target)
            if order.opening == "finish" and moves.aim(fighter, target):
                aim = "to finish"
            elif order.opening == "disarm" and can_disarm(target):
                aim = "to disarm"
            return forecast.achieves(fighter, AIMS[aim]), aim
        if not fight.attackers(fighter, moves.ATTACKS):
            return unopposed(order)
        return 1 - forecast.suffers(fighter, HARM), ENDS.get(order.action, "to stay unhurt")

    def drop_odds(self, fight: Fight[Sheet], attackers: list[Sheet]) -> float:
        return opposed_odds(DICE, *moves.lookouts(fight, attackers))

    def wounds(self, fighter: Sheet) -> tuple[int, int]:
        limit = 1 if fighter.foe and fighter.foe.minion else INCAPACITATED
        return min(fighter.wounds, limit), limit

    def wound(self, fighter: Sheet, count: int) -> None:
        fighter.wounds = max(fighter.wounds, count)

    def recover(self, member: Sheet) -> None:
        """Patching up leaves one wound on anyone who had more, and two after a mortal one."""
        left = SEVERE if member.wounds >= MORTAL else int(member.wounds > WOUNDED)
        harm.carry(member, 0 if "regeneration" in member.powers else left)
        member.motive, member.combat = "", State()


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
