"""Fights as the runner sees them, with the exact odds of each order."""

from math import prod

from rules import ladder
from rules.characters import FighterState, Order, lead
from rules.combat.fight import CLOSE, KEEP_CLEAR, SHOTS, Fight, can_disarm, finisher, order_of, unopposed
from rules.operative import checks, moves
from rules.operative.dice import DICE
from rules.operative.harm import LIGHT, Wound
from rules.operative.round import PLEAS, play_drop, play_round
from rules.operative.sheet import Sheet
from rules.rolls import opposed_odds

SURRENDER = Order("surrender", verb="Surrender")
POSSUM = Order("possum", verb="Play dead")
SUMMON = Order("summon", verb="Summon help")
PIPS = 5
ENOUGH = 3  # the penalty at which a sensible person gives up
AIMS = {"destroyed": "to finish", "disarmed": "to disarm", "tagged": "to hit", "": "to wound"}


class Wetwork:
    drop = staticmethod(play_drop)
    round = staticmethod(play_round)

    def extra_orders(self, fight: Fight[Sheet], fighter: Sheet) -> list[tuple[str, Order]]:
        found = [(order.verb, order) for order in (SURRENDER, POSSUM) if self.allows(fight, fighter, order)]
        called = any(order_of(friend).action == "surge" for friend in fight.gang)
        if checks.can_spend(lead(fight.cast)) and not called and not fighter.helpless:
            found += [
                (f"Call in a Favour: a marksman for {foe.name}", Order("surge", foe.name, fighter.combat.weapon))
                for foe in fight.targets(fighter)
                if foe.foe and not foe.foe.shielded
            ]
        return found

    def allows(self, fight: Fight[Sheet], fighter: Sheet, order: Order) -> bool:
        if fighter.helpless:
            return order == KEEP_CLEAR
        if order.action in PLEAS:
            return "never_say_die" not in fighter.quirks and (order.action == "surrender" or bool(fighter.wounds))
        if order.action == "summon":
            return not fighter.combat.has_tried
        return not (fighter.chipped and order.target and fight.named(order.target).kind == "human")

    def instinct(self, fight: Fight[Sheet], fighter: Sheet) -> Order | None:
        if fighter.helpless:
            return KEEP_CLEAR
        beaten = fighter.penalty() >= ENOUGH
        if foe := fighter.foe:
            if foe.summons and not fighter.combat.has_tried and len(fight.friends(fighter)) == 1:
                return SUMMON
            return SURRENDER if beaten and fighter.kind == "human" and not foe.monster else None
        outclassed = beaten and any(enemy.prowess - enemy.penalty() >= ladder.FAIR for enemy in fight.enemies(fighter))
        return POSSUM if outclassed and self.allows(fight, fighter, POSSUM) else None

    def odds(self, fight: Fight[Sheet], fighter: Sheet, free: bool = False) -> tuple[float | None, str]:
        order = order_of(fighter)
        if order.action == "surge":
            return 1.0, ""
        if order.action in PLEAS:
            return DICE.odds(moves.plea(fight, fighter)), "to be spared"
        if order.target:
            return _attack_odds(fight, fighter, fight.named(order.target), free)
        if not (attackers := fight.attackers(fighter, CLOSE + SHOTS)):
            return unopposed(order)
        ducks = DICE.spread(checks.trial(fighter, "dodge"))
        spared = [_spared(fight, attacker, fighter, list(ducks)) for attacker in attackers]
        chance = sum(p * prod(each[duck] for each in spared) for duck, p in ducks.items())
        return chance, {"run": "to get away", "fetch": "to reach it"}.get(order.action, "to stay unhurt")

    def drop_odds(self, fight: Fight[Sheet], attackers: list[Sheet]) -> float:
        return opposed_odds(DICE, *moves.lookouts(fight, attackers))

    def wounds(self, fighter: Sheet) -> tuple[int, int]:
        limit = 1 if fighter.foe and fighter.foe.minion else PIPS
        return min(fighter.penalty(), limit - (not fighter.helpless)), limit

    def wound(self, fighter: Sheet, count: int) -> None:
        if fighter.role == "npc":  # a member's have never gone away
            fighter.wounds += (Wound(LIGHT, "chest"),) * (count - fighter.penalty())

    def recover(self, member: Sheet) -> None:
        """Wounds outlast the fight."""
        member.combat = FighterState()


def _margins(attacker: Sheet, target: Sheet, results: list[int]) -> dict[int, tuple[str, int]]:
    extra, opening = sum(moves.damage(attacker, target).values()), order_of(attacker).opening
    return {margin: moves.settle(attacker, target, margin, extra, opening) for margin in set(results)}


def _mark(attacker: Sheet, defence: int) -> int:
    return max(defence, moves.RANGE.get(order_of(attacker).action, defence))


def _swings(fight: Fight[Sheet], attacker: Sheet) -> dict[int, float]:
    ranged = order_of(attacker).action in SHOTS
    return DICE.spread(moves.attack(attacker, 1 if ranged else len(fight.opponents(attacker))))


def _attack_odds(fight: Fight[Sheet], fighter: Sheet, target: Sheet, free: bool) -> tuple[float, str]:
    order = order_of(fighter)
    guard = checks.trial(target, "dodge") if order.action in SHOTS else moves.guard(target, fight.opponents(target))
    guards = {ladder.FAIR: 1.0} if free else DICE.spread(guard)
    swings = DICE.spread(moves.attack(fighter)) if free else _swings(fight, fighter)
    marks = [(_mark(fighter, result), q) for result, q in guards.items()]
    chances = [(swing - mark, p * q) for swing, p in swings.items() for mark, q in marks]
    effects = _margins(fighter, target, [margin for margin, _ in chances])
    aim = "tagged" if fighter.wields("dart") else ""
    if order.opening == "finish" and finisher(fighter.combat.weapon, target):
        aim = "destroyed"
    elif order.opening == "disarm" and can_disarm(target):
        aim = "disarmed"
    wanted = (aim,) if aim else ("injured", "down")
    there = 1 - DICE.odds(moves.plea(fight, target)) if order_of(target).action in PLEAS and not free else 1.0
    return there * sum(p for margin, p in chances if effects[margin][0] in wanted), AIMS[aim]


def _spared(fight: Fight[Sheet], attacker: Sheet, fighter: Sheet, ducks: list[int]) -> dict[int, float]:
    """For each result of a dodge, the chance that this attack does not spoil it."""
    swings, action = _swings(fight, attacker), order_of(fighter).action
    marks = {duck: _mark(attacker, duck) for duck in ducks}
    effects = _margins(attacker, fighter, [swing - mark for swing in swings for mark in marks.values()])
    harmless = {margin for margin, effect in effects.items() if not moves.hampers(*effect, action)}
    return {duck: sum(p for swing, p in swings.items() if swing - mark in harmless) for duck, mark in marks.items()}
