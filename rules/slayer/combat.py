"""Fights as the runner sees them, with the exact odds of each order."""

from collections.abc import ItemsView
from math import prod

from rules import ladder
from rules.characters import Order, lead
from rules.combat import orders
from rules.combat.fight import CLOSE, RANGED, Blow, Fight, can_disarm, finisher, order_of, unopposed
from rules.fudge import FUDGE
from rules.rolls import Test, opposed_odds
from rules.slayer import checks, harm, instincts, moves, twists
from rules.slayer.round import play_drop, play_round
from rules.slayer.sheet import Sheet, State
from rules.table import Table


class Slayage:
    allows = staticmethod(instincts.allows)
    instinct = staticmethod(instincts.instinct)

    def extra_orders(self, fight: Fight[Sheet], fighter: Sheet) -> list[tuple[str, Order]]:
        powers = [(orders.describe(fight, fighter, power), power) for power in instincts.powers(fight, fighter)]
        return [extra for extra in self._surges(fight, fighter) + powers if self.allows(fight, fighter, extra[1])]

    def _surges(self, fight: Fight[Sheet], fighter: Sheet) -> list[tuple[str, Order]]:
        slayer = lead(fight.cast)
        if not checks.can_spend(slayer) or any(order_of(other).action == "surge" for other in fight.friends(fighter)):
            return []
        found = []
        for foe in fight.enemies(fighter):
            if foe.foe and not foe.foe.shielded:
                ways = orders.attacks(fight, fighter, foe, orders.free_weapons(fight, fighter))
                for way in [way for way in ways if way.action in CLOSE][:1]:
                    if foe.intangible and way.opening != "finish":
                        continue
                    verb = "finish" if way.opening == "finish" else "injure" if foe.foe.monster else "take down"
                    surge = Order("surge", foe.name, way.weapon, way.opening)
                    found.append((f"Spend a Slayer Point to {verb} {foe.name}", surge))
        return found

    def odds(self, fight: Fight[Sheet], fighter: Sheet, free: bool = False) -> tuple[float | None, str]:
        order = order_of(fighter)
        if order.action == "surge":
            return 1.0, ""
        if order.action == "dazzle":
            rolls = (twists.trial(fight, fighter, attribute, ladder.FAIR) for attribute in ("brains", "magic"))
            steady = sum(p * _safe(fight, fighter, luck, harm.STUNNED) for luck, p in _ducks(fighter))
            return steady * prod(map(FUDGE.odds, rolls)), "to dazzle"
        if order.action == "possess":
            ghost, host = (twists.trial(fight, each, "tude") for each in (fighter, fight.named(order.target)))
            if fight.named(order.target).combat.possessed_by:
                return 1 - opposed_odds(FUDGE, host, ghost), "to hold on"
            return opposed_odds(FUDGE, ghost, host), "to possess"
        if order.target:
            return _attack_odds(fight, fighter, fight.named(order.target), free)
        if not fight.attackers(fighter, CLOSE + RANGED):
            return unopposed(order)
        limit = harm.STUNNED if order.action == "run" else harm.SCRATCH
        chance = sum(p * _safe(fight, fighter, luck, limit) for luck, p in _ducks(fighter))
        return chance, {"run": "to get away", "fetch": "to reach it", "shade": "to reach it"}.get(
            order.action, "to dodge"
        )

    def drop_odds(self, fight: Fight[Sheet], attackers: list[Sheet]) -> float:
        return opposed_odds(FUDGE, *moves.lookouts(fight, attackers))

    def drop(self, table: Table, fight: Fight[Sheet], attackers: list[Sheet]) -> list[Blow] | None:
        return play_drop(table, fight, attackers)

    def round(self, table: Table, fight: Fight[Sheet]) -> list[Blow]:
        return play_round(table, fight)

    def wounds(self, fighter: Sheet) -> tuple[int, int]:
        return fighter.injuries, 1 if fighter.foe and fighter.foe.minion else harm.MAX_INJURIES

    def wound(self, fighter: Sheet, count: int) -> None:
        fighter.injuries = max(fighter.injuries, count)

    def recover(self, member: Sheet) -> None:
        member.injuries, member.combat = member.hunger, State()


def _ducks(fighter: Sheet) -> ItemsView[int, float]:
    return FUDGE.spread(moves.duck(fighter)).items()


def _safe(fight: Fight[Sheet], fighter: Sheet, luck: int, limit: int) -> float:
    return _spared(fight, fighter, luck, limit) * _unshot(fight, fighter, luck, limit)


def _attack_odds(fight: Fight[Sheet], fighter: Sheet, target: Sheet, free: bool) -> tuple[float, str]:
    order = order_of(fighter)
    ranged = order.action in RANGED
    opponents = [target] if free else fight.opponents(fighter)
    mine = FUDGE.spread(moves.shot(fighter, target) if ranged else moves.swing(fighter, opponents))
    guard = moves.duck(target) if ranged else moves.stand(fight, target)
    theirs = {ladder.POOR: 1.0} if free else FUDGE.spread(guard)
    how = finisher(fighter.combat.weapon, target) if order.opening == "finish" else ""
    disarm = order.opening == "disarm" and can_disarm(target)

    chance = 0.0
    for result, p in mine.items():
        steady = _steady(fight, fighter, None if ranged else result, target) if how and not free else 1.0
        for other, q in theirs.items():
            to_beat = max(other, moves.RANGE[order.action]) if ranged else other
            row = harm.row(result - to_beat, fighter.combat.weapon, target)
            if how and row and not harm.takes_out(row, target):
                chance += p * q * steady * FUDGE.odds(moves.finish(fighter, target, how, to_beat))
            elif disarm:
                chance += p * q * (row == harm.STUNNED and result - to_beat >= 3 and not harm.takes_out(row, target))
            elif row and not target.intangible:
                chance += p * q * (not fighter.wields("dart") or result - to_beat > harm.STICKS)
    return chance, "to finish" if how else "to disarm" if disarm else "to hit"


def _steady(fight: Fight[Sheet], fighter: Sheet, buff: int | None, target: Sheet) -> float:
    """The chance of not being stunned or worse this round, having rolled `buff`, or having only dodged."""
    if buff is None:
        return sum(p * _safe(fight, fighter, luck, harm.STUNNED) for luck, p in _ducks(fighter))
    spared = _spared(fight, fighter, buff, harm.STUNNED, target)
    if not fight.attackers(fighter, RANGED):
        return spared
    return spared * sum(p * _unshot(fight, fighter, luck, harm.STUNNED) for luck, p in _ducks(fighter))


def _under(attacker: Sheet, fighter: Sheet, test: Test, to_beat: int, limit: int) -> float:
    """The chance that one attack stays under a row of the damage table."""
    shock = moves.shock(attacker, fighter)
    bearable = FUDGE.odds(shock) if shock else 1.0
    return sum(
        p * bearable if row else p
        for result, p in FUDGE.spread(test).items()
        if (row := harm.row(result - to_beat, attacker.combat.weapon, fighter)) < limit
    )


def _spared(fight: Fight[Sheet], fighter: Sheet, result: int, limit: int, beaten: Sheet | None = None) -> float:
    return prod(
        _under(attacker, fighter, moves.stand(fight, attacker), result, limit)
        for attacker in fight.attackers(fighter)
        if attacker is not beaten
    )


def _unshot(fight: Fight[Sheet], fighter: Sheet, luck: int, limit: int) -> float:
    return prod(
        _under(shooter, fighter, moves.shot(shooter, fighter), max(luck, moves.RANGE[order_of(shooter).action]), limit)
        for shooter in fight.attackers(fighter, RANGED)
    )
