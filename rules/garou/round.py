"""Six seconds of a fight: forms change, everyone rolls, the blows land together, and then wounds have their say."""

from msgspec import Struct

from rules import ladder
from rules.characters import undoable
from rules.combat.fight import CLOSE, RANGED, Blow, Fight, can_disarm, manner, order_of
from rules.garou import beast, harm, moves, shifting
from rules.garou.sheet import Sheet
from rules.garou.shifting import told
from rules.garou.tribes import FORMS
from rules.rolls import Roll
from rules.table import Table

STICKS = 2  # the margin that a homing dart must pass
SHOCK = 6  # a stun gun's offence, on top of a gun's


class Hit(Struct):
    by: Sheet
    on: Sheet
    roll: Roll
    against: int


def play_drop(table: Table, fight: Fight[Sheet], attackers: list[Sheet]) -> list[Blow] | None:
    sneak, notice = (table.roll(f"drop {test.who}", test).result for test in moves.lookouts(fight, attackers))
    if sneak <= notice:
        return None
    with undoable(fight.gang + fight.foes):
        blows, hits = _open(table, fight, attackers), []
        for attacker in attackers:
            if (order := order_of(attacker)).action in CLOSE + RANGED:
                target = fight.named(order.target)
                test = moves.shot(attacker, target) if order.action in RANGED else moves.stand(attacker, [target])
                roll = table.roll(attacker.name, test, True)
                hits.append(Hit(attacker, target, roll, moves.RANGE.get(order.action, ladder.POOR)))
        return blows + _land(table, fight, hits) + shifting.witness(table, fight)


def play_round(table: Table, fight: Fight[Sheet]) -> list[Blow]:
    with undoable(fight.gang + fight.foes):
        melee = fight.melee()
        blows = _open(table, fight, list(melee))
        rolls = {each: table.roll(each.name, moves.stand(each, near), True) for each, near in melee.items() if near}
        hits = []
        for fighter, near in melee.items():
            order = order_of(fighter)
            if order.action in CLOSE and near:
                # However many they beat, they hit one: their own target if they can.
                beaten = next((other for other in near if rolls[other].result < rolls[fighter].result), None)
                if beaten:
                    hits.append(Hit(fighter, beaten, rolls[fighter], rolls[beaten].result))
            elif order.action in RANGED:
                target = fight.named(order.target)
                roll = table.roll(f"shot {fighter.name}", moves.shot(fighter, target), True)
                duck = table.roll(f"duck {target.name}", moves.duck(target), True)
                hits.append(Hit(fighter, target, roll, max(duck.result, moves.RANGE[order.action])))
        blows += _land(table, fight, hits)
        struck = {hit.on for hit in hits if hit.roll.result > hit.against}
        for fighter in melee:
            if not fighter.combat.out:
                blows += _act(table, fight, fighter, fighter in struck)
        for fighter in fight.gang + fight.foes:
            if fighter.wounds and fighter not in struck:
                blows += _knit(table, fighter, resting=not melee.get(fighter) and not order_of(fighter).target)
        return blows + shifting.witness(table, fight)


def _open(table: Table, fight: Fight[Sheet], fighters: list[Sheet]) -> list[Blow]:
    blows = []
    for fighter in fighters:
        if fighter.breed:
            blows += shifting.shift(table, fighter)
            order = order_of(fighter)
            if order.action == "surge" and order.opening not in FORMS:
                fighter.gain(rage=-1)
            if fighter.wields("silver"):
                fighter.tainted = max(fighter.tainted, 1)
    return blows


def _land(table: Table, fight: Fight[Sheet], hits: list[Hit]) -> list[Blow]:
    blows, provoked = [], {}
    # Worked out before anyone is disarmed: the blows are simultaneous.
    weighed = [(hit, *_weigh(hit)) for hit in hits]
    # A killing stroke is not wasted on a foe that a lesser blow fells in the same instant.
    for hit, blow, wound, aggravated in sorted(weighed, key=lambda each: each[1].effect != "destroyed"):
        target = hit.on
        if target.combat.out and not (target.breed and wound and target.combat.out == "down"):
            continue
        blows.append(blow)
        if blow.effect == "destroyed":
            target.combat.out = "destroyed"
        elif blow.effect == "disarmed" and target.combat.weapon:
            target.combat.dropped, target.combat.weapon = target.combat.weapon, None
        elif wound:
            fatal = target.worst == harm.CRITICAL and aggravated and fight.deadly
            wound = harm.mark(target, wound, aggravated)
            blow.wound = harm.NAMES[wound] + ", aggravated" * (aggravated and harm.regenerates(target))
            blow.effect = "scratch" if wound == harm.SCRATCH else "injured"
            if wound >= harm.falls_at(target):
                blow.effect = target.combat.out = "destroyed" if fatal else "down"
            if target.breed and wound >= harm.HURT:
                provoked[target] = hit.by
    for who, by in provoked.items():
        if not (who.combat.out or who.frenzy) and beast.provoke(table, who, by, minor=True):
            who.frenzy = "fox" if who.worst >= harm.VERY_HURT else "berserk"
            who.form = who.aim = "crinos"
            blows.append(told(who, f"frenzy.{who.frenzy}", False, by, "frenzy"))
    return blows


def _weigh(hit: Hit) -> tuple[Blow, int, bool]:
    """The blow, the wound that it deals, and whether that is aggravated."""
    by, on, margin = hit.by, hit.on, hit.roll.result - hit.against
    how = "hurl" if by.intangible else manner(by.combat.weapon)
    if how == "hands" and by.form in ("crinos", "hispo", "lupus"):
        how = "beast"
    blow = Blow(by=by.name, on=on.name, effect="miss", how=how, roll=hit.roll, against=hit.against)
    if margin <= 0:
        pass
    elif margin >= moves.CALLED and (finish := moves.called_shot(by, on)):
        blow.effect, blow.how = "destroyed", finish
    elif not moves.can_touch(by, on):
        blow.effect = "through"
    elif how == "dart":
        blow.effect = "tagged" if margin > STICKS else "miss"
    elif order_of(by).opening == "disarm" and can_disarm(on) and margin >= moves.grip(on):
        blow.effect = "disarmed"
    elif on.foe and on.foe.shielded:
        blow.effect = "blocked"
    else:
        offence, defence, silver = harm.offence(by, on) + SHOCK * (how == "stun"), harm.defence(on), harm.burns(by, on)
        damage = margin + offence - defence
        blow.detail = f"won by {margin}, offence {offence}, defence {defence}: damage {max(damage, 0)}"
        blow.detail += ", and a level for silver" * silver
        blow.effect, blow.wound = "scratch", "no damage"  # unless a wound is marked
        fierce = by.aggravates or how in ("fire", "beast")
        return blow, harm.level(damage) + silver, silver or fierce
    return blow, harm.UNHURT, False


def _act(table: Table, fight: Fight[Sheet], who: Sheet, struck: bool) -> list[Blow]:
    """Whatever a fighter does that is not an attack. Being hit spoils it."""
    order = order_of(who)
    if (
        who.frenzy == "berserk"
        and order.verb
        and table.roll(f"calm {who.name}", beast.will(who, ladder.GREAT), True).passed
    ):
        who.frenzy = ""
        return [told(who, "frenzy.over")]
    if struck or order.action in CLOSE:
        return []
    if order.action == "run":
        who.combat.out = "fled"
        return [Blow(by=who.name, on=who.name, effect="fled")]
    if order.action == "fetch":
        who.combat.weapon, who.combat.dropped = who.combat.dropped, None
        return [Blow(by=who.name, on=who.name, effect="fetched")]
    if order.action == "summon":
        who.combat.has_tried = True
        return [Blow(by=who.name, on=who.name, effect="summoned")]
    if order.action == "mend" and harm.heal(patient := fight.named(order.opening), aggravated=True, fully=True):
        who.gain(gnosis=-1)
        _rise(patient)
        return [told(patient, "mended", by=who, detail=f"1 Gnosis; {who.gnosis} left")]
    if order.action == "threaten" and not (target := fight.named(order.target)).combat.out:
        words = beast.speech(who)
        if not (words.foregone or table.roll(f"speech {who.name}", words, True).passed):
            return [told(who, "garbled", good=False)]
        if table.roll(f"threat {who.name}", moves.threat(who, target), True).passed:
            target.combat.shaken = True
            return [told(target, "cowed", False, who, "-1 for the rest of the fight")]
    return []


def _knit(table: Table, who: Sheet, resting: bool) -> list[Blow]:
    if who.combat.out and not (who.breed and who.combat.out == "down"):
        return []
    before = who.worst
    if not harm.regenerate(who, resting or bool(who.combat.out)) or before == who.worst or before == harm.SCRATCH:
        return []
    table.tip("regeneration")
    return [told(who, "rises" if _rise(who) else "knits", detail=f"now {harm.NAMES[who.worst]}")]


def _rise(who: Sheet) -> bool:
    if who.combat.out != "down" or who.worst >= harm.INCAPACITATED:
        return False
    who.combat.out, who.frenzy, who.combat.order, who.combat.weapon, who.combat.told = "", "", None, None, False
    return True


def sunburn(fight: Fight[Sheet]) -> list[Blow]:
    blows = []
    for who in fight.standing():
        if who.kind == "vampire":
            wound = harm.mark(who, harm.HURT, aggravated=True)
            who.combat.out = "destroyed" if wound >= harm.falls_at(who) else ""
            blows.append(
                Blow(by=who.name, on=who.name, effect=who.combat.out or "injured", how="sun", wound=harm.NAMES[wound])
            )
    return blows
