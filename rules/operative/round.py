"""One round of a fight: pleas are heard, everyone else rolls, and all the blows land together."""

from msgspec import Struct

from rules import ladder
from rules.characters import lead
from rules.combat.fight import CLOSE, SHOTS, Blow, Fight, can_disarm, finisher, manner, order_of
from rules.operative import harm, moves
from rules.operative.checks import trial
from rules.operative.harm import FATAL, SERIOUS, UNHURT, Wound
from rules.operative.sheet import Sheet
from rules.rolls import Roll
from rules.table import Option, PromptKind, Table

PLEAS = {"surrender": "down", "possum": "fled"}  # and how each leaves the fight
ASH = 6  # the penalty at which sunlight has finished a vampire


class Hit(Struct):
    by: Sheet
    on: Sheet
    blow: Blow
    degree: int


def play_drop(table: Table, fight: Fight[Sheet], attackers: list[Sheet]) -> list[Blow] | None:
    sneak, notice = moves.lookouts(fight, attackers)
    if table.roll("sneak", sneak).result <= table.roll("notice", notice).result:
        return None
    hits = []
    for attacker in attackers:
        order = order_of(attacker)
        if order.action == "surge":
            hits.append(_marksman(attacker, fight.named(order.target)))
        elif order.action in CLOSE + SHOTS and not attacker.helpless:
            roll = table.roll(attacker.name, moves.attack(attacker), minor=True)
            against = moves.RANGE.get(order.action, ladder.FAIR)
            hits.append(_hit(table, fight, attacker, fight.named(order.target), roll, against))
    return _land(fight, hits) + _collapses(fight)


def play_round(table: Table, fight: Fight[Sheet]) -> list[Blow]:
    melee = fight.melee()
    actions = {fighter: order_of(fighter).action for fighter in melee}
    pleas = {
        fighter: table.roll(f"plea {fighter.name}", moves.plea(fight, fighter), minor=bool(fighter.foe)).passed
        for fighter, action in actions.items()
        if action in PLEAS
    }
    safe = [fighter for fighter, action in actions.items() if action == "surge" or pleas.get(fighter)]
    rolls = {
        fighter: table.roll(fighter.name, moves.guard(fighter, opponents), True)
        for fighter, opponents in melee.items()
        if opponents and fighter not in safe
    }
    hits = []
    for fighter, action in actions.items():
        if action == "fight" and (roll := rolls.get(fighter)):
            if beaten := [other for other in melee[fighter] if other in rolls and rolls[other].result < roll.result]:
                hits.append(_hit(table, fight, fighter, beaten[0], roll, rolls[beaten[0]].result))
        elif action == "surge":
            hits.append(_marksman(fighter, melee[fighter][0]))
        elif action in SHOTS and (target := fight.named(order_of(fighter).target)) not in safe:
            hits.append(_shoot(table, fight, fighter, target))
    hampered = [hit.on for hit in hits if moves.hampers(hit.blow.effect, hit.degree, actions[hit.on])]
    calls = {
        fighter: table.roll(f"summon {fighter.name}", trial(fighter, "occultism", ladder.GOOD), True).passed
        for fighter, action in actions.items()
        if action == "summon"
    }

    # Nothing has changed until here, so that the table could be asked.
    blows = _land(fight, hits)
    for fighter, action in actions.items():
        name = fighter.name
        if fighter.combat.out:
            continue
        if pleas.get(fighter):
            blows.append(_leave(fighter, PLEAS[action], action, "boon"))
        elif fighter in pleas:
            blows.append(Blow(by=name, on=name, effect="bane", topic=f"operative.{action}_fails"))
        elif fighter in calls:
            fighter.combat.has_tried = True
            blows.append(Blow(by=name, on=name, effect="summoned" if calls[fighter] else "unanswered"))
        elif action == "run" and fighter not in hampered:
            fighter.combat.out = "fled"
            blows.append(Blow(by=name, on=name, effect="fled"))
        elif action == "fetch" and fighter not in hampered:
            fighter.combat.weapon, fighter.combat.dropped = fighter.combat.dropped, None
            blows.append(Blow(by=name, on=name, effect="fetched"))
        if fight.sunlit and fighter.kind == "vampire" and not fighter.combat.out:
            blows.append(_burn(fighter))
    return blows + _collapses(fight)


def _collapses(fight: Fight[Sheet]) -> list[Blow]:
    """Of those whose lesser wounds have added up."""
    return [_leave(fighter, "down", "helpless", "bane") for fighter in fight.standing() if fighter.helpless]


def _leave(fighter: Sheet, out: str, topic: str, effect: str) -> Blow:
    fighter.combat.out = out
    return Blow(by=fighter.name, on=fighter.name, effect=effect, topic=f"operative.{topic}")


def _burn(vampire: Sheet) -> Blow:
    vampire.wounds += (Wound(SERIOUS, "head"),)
    vampire.combat.out = "destroyed" if vampire.penalty() >= ASH else ""
    return Blow(by=vampire.name, on=vampire.name, effect=vampire.combat.out or "injured", how="sun")


def _shoot(table: Table, fight: Fight[Sheet], shooter: Sheet, target: Sheet) -> Hit:
    roll = table.roll(f"shot {shooter.name}", moves.attack(shooter), minor=True)
    # One who is dodging already has made this roll.
    name = f"duck {target.name}" if order_of(target).action in CLOSE else target.name
    duck = table.roll(name, trial(target, "dodge"), minor=True)
    return _hit(table, fight, shooter, target, roll, max(moves.RANGE[order_of(shooter).action], duck.result))


def _marksman(by: Sheet, on: Sheet) -> Hit:
    effect, degree = ("injured", SERIOUS) if on.foe and on.foe.monster else ("down", SERIOUS + 1)
    return Hit(by, on, Blow(by=by.name, on=on.name, effect=effect, topic="operative.marksman"), degree)


def _hit(table: Table, fight: Fight[Sheet], by: Sheet, on: Sheet, roll: Roll, against: int) -> Hit:
    margin, parts, opening = roll.result - against, moves.damage(by, on), order_of(by).opening
    extra = sum(parts.values())
    if fight.ask_openings and not by.foe and margin > 0:
        opening = _ask_opening(table, by, on, margin, extra)
    effect, degree = moves.settle(by, on, margin, extra, opening)
    how = (opening == "finish" and finisher(by.combat.weapon, on)) or manner(by.combat.weapon)
    blow = Blow(by=by.name, on=on.name, effect=effect, how=how, roll=roll, against=against)
    if degree or effect in ("scratch", "fumble", "destroyed"):
        sums = "".join(f", {why} {value:+}" for why, value in parts.items() if value)
        blow.detail = f"{ladder.name(roll.result)} against {ladder.name(against)}{sums}: damage {margin + extra}"
    return Hit(by, on, blow, degree)


def _ask_opening(table: Table, by: Sheet, on: Sheet, margin: int, extra: int) -> str:
    options = [Option("Land the blow", None, "hurt")]
    if can_disarm(on) and moves.settle(by, on, margin, extra, "disarm")[0] == "disarmed":
        options.append(Option(f"Disarm {on.name}", None, "disarm"))
    if moves.settle(by, on, margin, extra, "finish")[0] == "destroyed":
        options.insert(0, Option(f"Finish {on.name}", 1.0, "finish"))
    return table.choose(
        f"opening {by.name}", PromptKind.OPENING, by.name, f"{by.name} beats {on.name} by {margin}.", options
    )


def _land(fight: Fight[Sheet], hits: list[Hit]) -> list[Blow]:
    blows = []
    # A Favour or a killing stroke is not wasted on a foe that a lesser blow fells in the same instant.
    for hit in sorted(hits, key=lambda hit: (hit.blow.effect != "destroyed", hit.blow.roll is not None)):
        target, blow = hit.on, hit.blow
        if target.combat.out or (blow.effect == "disarmed" and not target.combat.weapon):
            continue
        if blow.roll is None:
            lead(fight.cast).favours -= 1
        blows.append(blow)
        if hit.degree > UNHURT:
            # The dice that struck it also place it: no new roll is made.
            faces = blow.roll.dice if blow.roll else ()
            place = harm.place(sum(face * 3**at for at, face in enumerate(faces)) + (blow.against or 0) + 1)
            target.wounds += (Wound(hit.degree, place, fresh=True),)
            blow.wound = str(target.wounds[-1])
            if hit.degree == FATAL and fight.deadly and not target.foe:
                blow.effect, blow.topic = "destroyed", "operative.killed"
            elif hit.degree < SERIOUS and blow.effect == "injured":
                blow.topic = "operative.light"
        if blow.effect in ("down", "destroyed"):
            target.combat.out = blow.effect
        elif blow.effect == "disarmed":
            target.combat.dropped, target.combat.weapon = target.combat.weapon, None
        elif hit.degree == SERIOUS and not target.foe:  # told apart, so that the gang thinks again about its orders
            blows.append(Blow(by=blow.by, on=blow.on, effect="bane", topic="operative.reeling"))
    return blows
