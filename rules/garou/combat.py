"""Fights as the runner sees them: a Garou's own orders, and the exact odds of each."""

from math import prod

from rules import ladder
from rules.characters import Order
from rules.combat import orders
from rules.combat.fight import CLOSE, RANGED, Blow, Fight, can_disarm, order_of, unopposed
from rules.garou import beast, harm, moves, shifting
from rules.garou.dice import DICE
from rules.garou.round import STICKS, play_drop, play_round, sunburn
from rules.garou.sheet import Sheet, State, effective_gnosis
from rules.garou.tribes import FORMS
from rules.rolls import opposed_odds
from rules.table import Table

FOX = Order("run", verb="Fox frenzy: flee")


class ToothAndClaw:
    wounds = staticmethod(harm.count)

    def wound(self, fighter: Sheet, count: int) -> None:
        harm.start_with(fighter, count)

    def extra_orders(self, fight: Fight[Sheet], fighter: Sheet) -> list[tuple[str, Order]]:
        if not fighter.breed or fighter.frenzy:
            return []
        found, foes = [], fight.enemies(fighter)
        for foe in foes:
            ways = orders.attacks(fight, fighter, foe, orders.free_weapons(fight, fighter))
            if fighter.rage and ways and ways[0].action in CLOSE and not (foe.foe and foe.foe.shielded):
                surge = Order("surge", foe.name, ways[0].weapon, ways[0].opening)
                found.append((f"Spend 1 Rage for +2 against {foe.name}", surge))
        found += [(order.verb, order) for order in _mending(fight, fighter)]
        # Forms are offered against one foe only, to keep the list short.
        near = [foe for foe in foes if orders.has_room(fight, fighter, foe)]
        if near:
            found += shifting.offers(fighter, min(near, key=lambda foe: foe.name != order_of(fighter).target))
        found += [(f"Threaten {foe.name}", Order("threaten", foe.name, verb="Threaten")) for foe in foes]
        return [extra for extra in found if self.allows(fight, fighter, extra[1])]

    def allows(self, fight: Fight[Sheet], fighter: Sheet, order: Order) -> bool:
        if fighter.frenzy:
            return order == _frenzied(fight, fighter)
        match order.action:
            case "mend":
                return order in _mending(fight, fighter)
            case "threaten":
                return fighter.form != "lupus" and not fight.named(order.target).combat.shaken
            case "summon":
                return not fighter.combat.has_tried
            case "surge":
                return fighter.rage > 0
            case "shoot" | "snipe" if not FORMS[fighter.form].hands:
                return False
        if not order.target:
            return True
        if order.verb and order.opening not in FORMS and fighter.breed:  # a frenzy that has passed
            return False
        if fighter.intangible:
            return order.action == "hurl"
        return not (fighter.chipped and fight.named(order.target).kind == "human")

    def instinct(self, fight: Fight[Sheet], fighter: Sheet) -> Order | None:
        if fighter.frenzy:
            return _frenzied(fight, fighter)
        if fighter.intangible and (targets := fight.targets(fighter)):
            return Order("hurl", targets[0].name, verb="Throw things at")
        if fighter.foe and fighter.foe.summons and not fighter.combat.has_tried and len(fight.friends(fighter)) == 1:
            return Order("summon", verb="Summon help")
        return next((order for order in _mending(fight, fighter) if fight.named(order.opening).combat.out), None)

    def odds(self, fight: Fight[Sheet], fighter: Sheet, free: bool = False) -> tuple[float | None, str]:
        order = order_of(fighter)
        if order.action == "threaten":
            chance = DICE.odds(beast.speech(fighter)) * DICE.odds(moves.threat(fighter, fight.named(order.target)))
            return chance * _untouched(fight, fighter), "to cow"
        if order.target:
            return _attack_odds(fight, fighter, fight.named(order.target), free)
        if not fight.attackers(fighter, CLOSE + RANGED):
            return unopposed(order)
        aims = {"run": "to get away", "fetch": "to reach it", "mend": "to heal"}
        return _untouched(fight, fighter), aims.get(order.action, "to dodge")

    def drop_odds(self, fight: Fight[Sheet], attackers: list[Sheet]) -> float:
        return opposed_odds(DICE, *moves.lookouts(fight, attackers))

    def drop(self, table: Table, fight: Fight[Sheet], attackers: list[Sheet]) -> list[Blow] | None:
        return play_drop(table, fight, attackers)

    def round(self, table: Table, fight: Fight[Sheet]) -> list[Blow]:
        blows = play_round(table, fight)
        return blows + sunburn(fight) if fight.sunlit else blows

    def recover(self, member: Sheet) -> None:
        harm.patch_up(member)
        if member.combat.out:
            member.frenzy = ""
        member.form, member.aim, member.combat = "homid", "", State()


def _frenzied(fight: Fight[Sheet], fighter: Sheet) -> Order:
    foes = fight.attackers(fighter) or fight.enemies(fighter)
    if fighter.frenzy == "fox" or not foes:
        return FOX
    current = order_of(fighter)
    keeps_on = current.verb == "Berserk: savage" and not fight.named(current.target).combat.out
    return current if keeps_on else Order("fight", foes[0].name, verb="Berserk: savage")


def _mending(fight: Fight[Sheet], healer: Sheet) -> list[Order]:
    """The patient goes in `opening`, since an order's target is an enemy."""
    if not (healer.grade("lick_the_wound") and effective_gnosis(healer, fight.cast)):
        return []
    hurt = [each for each in fight.gang if harm.HURT <= each.worst < harm.CRITICAL and each.combat.out in ("", "down")]
    return [Order("mend", opening=each.name, verb=f"Heal {each.name} (1 Gnosis)") for each in hurt]


def _attack_odds(fight: Fight[Sheet], fighter: Sheet, target: Sheet, free: bool) -> tuple[float, str]:
    order = order_of(fighter)
    least, aim = 1, "to hit"
    if moves.called_shot(fighter, target):
        least, aim = moves.CALLED, "to finish"
    elif not moves.can_touch(fighter, target):
        return 0.0, aim
    elif fighter.wields("dart"):
        least = STICKS + 1
    elif order.opening == "disarm" and can_disarm(target):
        least, aim = moves.grip(target), "to disarm"
    if order.action in RANGED:
        mine, theirs = moves.shot(fighter, target), moves.duck(target)
    else:
        mine = moves.stand(fighter, [target] if free else fight.opponents(fighter))
        theirs = moves.stand(target, fight.opponents(target))
    chance = 0.0
    for result, p in ({ladder.POOR: 1.0} if free else DICE.spread(theirs)).items():
        mine.difficulty = max(result, moves.RANGE.get(order.action, result)) + least
        chance += p * DICE.odds(mine)
    return chance, aim


def _untouched(fight: Fight[Sheet], fighter: Sheet) -> float:
    """The chance that no attacker beats them. One dodge answers all close attacks, and another all shots."""
    close = [(moves.stand(each, fight.opponents(each)), None) for each in fight.attackers(fighter)]
    shots = [
        (moves.shot(each, fighter), moves.RANGE[order_of(each).action]) for each in fight.attackers(fighter, RANGED)
    ]
    return prod(
        sum(
            p
            * prod(
                sum(
                    q
                    for result, q in DICE.spread(test).items()
                    if result <= (dodge if floor is None else max(dodge, floor))
                )
                for test, floor in attacks
            )
            for dodge, p in DICE.spread(moves.duck(fighter)).items()
        )
        for attacks in (close, shots)
        if attacks
    )
