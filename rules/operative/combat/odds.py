"""The exact odds of each order in an operative fight."""

from functools import cache

from rules.characters import Order
from rules.combat.base import CERTAIN, GOALS, Odds
from rules.combat.enums import ATTACKS, DESTROYED, DISARM, FINISH, HURT, SURGE, Effect, Opening
from rules.combat.fight import Fight, order_of
from rules.message import Message, Words
from rules.operative.combat import rolls
from rules.operative.combat.rolls import PLEAS, ROLLS
from rules.operative.dice import DICE
from rules.operative.sheet import Sheet

WANTED = {FINISH: (DESTROYED,), DISARM: (Effect.DISARMED,), HURT: (Effect.INJURED, Effect.DOWN, Effect.TAGGED)}


def special(fight: Fight[Sheet], fighter: Sheet, order: Order) -> Odds | None:
    if order.action in PLEAS:
        return DICE.odds(rolls.plea(fight, fighter)), Message("combat_operative.odds.spared")
    return CERTAIN if order.action == SURGE else None


def attack(fight: Fight[Sheet], fighter: Sheet, target: Sheet, aim: Opening, free: bool) -> Odds:
    works = cache(lambda margin: _result(fighter, target, margin)[0] in WANTED[aim])
    chance = sum(p for result, mark, p in ROLLS.outcomes(fight, fighter, target, free) if works(result - mark))
    if order_of(target).action in PLEAS and not free:
        chance *= 1 - DICE.odds(rolls.plea(fight, target))
    goal: Words = GOALS[aim] if aim != HURT or fighter.wields("dart") else Message("combat_operative.odds.wound")
    return chance, goal


def defence(fight: Fight[Sheet], fighter: Sheet) -> float:
    def harmless(attacker: Sheet, margin: int) -> float:
        return not rolls.hinders(*_result(attacker, fighter, margin), order_of(fighter).action)

    return ROLLS.spared(fight, fighter, fight.attackers(fighter, ATTACKS), harmless)


def _result(by: Sheet, on: Sheet, margin: int) -> tuple[Effect, int]:
    return rolls.settle(by, on, margin, sum(rolls.damage(by, on).values()), order_of(by).opening)
