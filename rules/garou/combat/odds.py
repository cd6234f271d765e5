"""The exact odds of each order in a Garou fight."""

from math import prod

from rules.characters import Order
from rules.combat.base import GOALS, Odds
from rules.combat.enums import CLOSE, DISARM, FINISH, HURT, RANGED, Action, Opening
from rules.combat.fight import Fight
from rules.garou import beast
from rules.garou.combat import rolls
from rules.garou.combat.rolls import ROLLS
from rules.garou.dice import DICE
from rules.garou.sheet import Sheet
from rules.message import Message


def special(fight: Fight[Sheet], fighter: Sheet, order: Order) -> Odds | None:
    if order.action != Action.THREATEN:
        return None
    chance = DICE.odds(beast.speech(fighter)) * DICE.odds(rolls.threat(fighter, fight.named(order.target)))
    return chance * defence(fight, fighter), Message("combat_garou.odds.cow")


def attack(fight: Fight[Sheet], fighter: Sheet, target: Sheet, aim: Opening, free: bool) -> Odds:
    if aim == FINISH:
        least = rolls.CALLED
    elif not rolls.can_touch(fighter, target):
        return 0.0, GOALS[HURT]
    elif fighter.wields("dart"):
        least = rolls.STICKS + 1
    else:
        least = rolls.grip(target) if aim == DISARM else 1
    outcomes = ROLLS.outcomes(fight, fighter, target, free)
    return sum(p for result, mark, p in outcomes if result - mark >= least), GOALS[aim]


def defence(fight: Fight[Sheet], fighter: Sheet) -> float:
    """Any hit spoils it. One dodge answers all close attacks, and another all shots."""
    groups = (fight.attackers(fighter, actions) for actions in (CLOSE, RANGED))
    return prod(ROLLS.spared(fight, fighter, attackers, lambda *_: 0.0) for attackers in groups)
