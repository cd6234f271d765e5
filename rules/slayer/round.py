"""One round of a fight: everyone rolls, openings are taken, and then all the blows land together."""

from rules import ladder
from rules.characters import lead
from rules.combat.fight import CLOSE, KEEP_CLEAR, RANGED, Blow, Fight, can_disarm, finisher, manner, order_of
from rules.fudge import FUDGE
from rules.rolls import Roll, Test
from rules.slayer import harm, moves, twists
from rules.slayer.harm import Hit
from rules.slayer.sheet import Sheet
from rules.table import Option, PromptKind, Table

OPENINGS = {"stake": "Stake", "beheading": "Behead", "weak_spot": "Go for the weak spot of"}


def play_drop(table: Table, fight: Fight[Sheet], attackers: list[Sheet]) -> list[Blow] | None:
    sneak, notice = (table.roll(f"drop {test.who}", test) for test in moves.lookouts(fight, attackers))
    if sneak.result <= notice.result:
        return None
    hits = []
    for attacker in attackers:
        order = order_of(attacker)
        if order.action == "surge":
            hits.append(_surge(attacker, fight.named(order.target)))
        elif order.action in CLOSE + RANGED:
            target = fight.named(order.target)
            test = moves.shot(attacker, target) if order.action in RANGED else moves.swing(attacker, [target])
            roll = table.roll(attacker.name, test, minor=True)
            hits.append(_hit(attacker, target, roll, moves.RANGE.get(order.action, ladder.POOR)))
    return _land(fight, _take_openings(table, fight, hits))


def play_round(table: Table, fight: Fight[Sheet]) -> list[Blow]:
    melee = fight.melee()
    actions = {fighter: (fighter.combat.order or KEEP_CLEAR).action for fighter in melee}
    rolls = {}
    for fighter, opponents in melee.items():
        if opponents and actions[fighter] != "surge":
            test = moves.swing(fighter, opponents) if actions[fighter] == "fight" else moves.duck(fighter)
            rolls[fighter] = table.roll(fighter.name, test, True)
    hits = []
    for fighter, action in actions.items():
        if action == "fight" and fighter in rolls:
            result = rolls[fighter].result
            if beaten := [other for other in melee[fighter] if other in rolls and rolls[other].result < result]:
                hits.append(_strike(table, fight, fighter, beaten, rolls))
        elif action == "surge":
            hits.append(_surge(fighter, melee[fighter][0]))
        elif action in RANGED:
            hits.append(_shoot(table, fighter, fight.named(order_of(fighter).target)))
    hits = _take_openings(table, fight, hits)
    later = twists.gather(table, fight, hits)

    # Nothing has changed until here, so that the table could be asked.
    for fighter in melee:
        fighter.combat.stunned = False
    blows = _land(fight, hits)
    for fighter, action in actions.items():
        if (
            action in ("run", "fetch")
            and not fighter.combat.out
            and (blow := _move(fighter, harm.worst(hits, fighter)))
        ):
            blows.append(blow)
    return blows + [blow for twist in later if (blow := twist())]


def _hit(by: Sheet, on: Sheet, roll: Roll, against: int) -> Hit:
    return Hit(by, on, roll, against, harm.row(roll.result - against, by.combat.weapon, on))


def _strike(table: Table, fight: Fight[Sheet], fighter: Sheet, beaten: list[Sheet], rolls: dict[Sheet, Roll]) -> Hit:
    """However many a fighter beats, they hit one: their own target if they can, else whoever is most open."""
    roll = rolls[fighter]
    if len(beaten) > 1 and fight.ask_openings and not fighter.foe:
        options = [Option(f"{foe.name}, beaten by {roll.result - rolls[foe].result}", None, foe.name) for foe in beaten]
        question = f"{fighter.name} can hit only one. Which?"
        target = fight.named(
            table.choose(f"target {fighter.name}", PromptKind.OPENING, fighter.name, question, options)
        )
    elif beaten[0].name == order_of(fighter).target:
        target = beaten[0]
    else:
        target = min(beaten, key=lambda other: rolls[other].result)
    return _hit(fighter, target, roll, rolls[target].result)


def _shoot(table: Table, shooter: Sheet, target: Sheet) -> Hit:
    roll = table.roll(f"shot {shooter.name}", moves.shot(shooter, target), minor=True)
    # One who is dodging already has made this roll.
    name = f"duck {target.name}" if order_of(target).action in CLOSE else target.name
    duck = table.roll(name, moves.duck(target), minor=True)
    return _hit(shooter, target, roll, max(moves.RANGE[order_of(shooter).action], duck.result))


def _surge(fighter: Sheet, target: Sheet) -> Hit:
    if finisher(fighter.combat.weapon, target):
        return Hit(fighter, target, None, 0, harm.OUT, "finish", finished=True)
    return Hit(fighter, target, None, 0, harm.INJURED if target.foe and target.foe.monster else harm.OUT)


def _take_openings(table: Table, fight: Fight[Sheet], hits: list[Hit]) -> list[Hit]:
    landed = [hit for hit in hits if hit.row and hit.roll]
    for hit in landed:
        _shock(table, hit)
    for hit in landed:
        if manner(hit.by.combat.weapon) in ("stun", "dart") and not finisher(hit.by.combat.weapon, hit.on):
            continue
        if order_of(hit.by).opening == "hurt" and not fight.ask_openings:
            continue
        how = finisher(hit.by.combat.weapon, hit.on)
        rocked = harm.worst(hits, hit.by) >= harm.STUNNED
        finish = moves.finish(hit.by, hit.on, how, hit.against) if how and not rocked else None
        disarm = can_disarm(hit.on) and harm.row(hit.degree, None, hit.on) >= harm.STUNNED
        if fight.ask_openings and not hit.by.foe:
            hit.opening = _ask_opening(table, hit, finish, disarm)
        elif not harm.takes_out(hit.row, hit.on):
            wanted = order_of(hit.by).opening
            if (wanted == "finish" and finish) or (wanted == "disarm" and disarm and hit.row == harm.STUNNED):
                hit.opening = wanted
        if finish and hit.opening == "finish":
            hit.finished = table.roll(f"finish {hit.by.name}", finish, minor=True).passed
    return hits


def _shock(table: Table, hit: Hit) -> None:
    if (test := moves.shock(hit.by, hit.on)) and not table.roll(f"shock {hit.by.name}", test, minor=True).passed:
        hit.row = harm.STUNNED if hit.on.foe and hit.on.foe.shielded else harm.OUT


def _ask_opening(table: Table, hit: Hit, finish: Test | None, disarm: bool) -> str:
    effect = harm.EFFECTS[harm.OUT if harm.takes_out(hit.row, hit.on) else hit.row]
    options = [Option(f"Land the blow: {effect}", None, "hurt")]
    if disarm and hit.row == harm.STUNNED:
        options.append(Option(f"Disarm {hit.on.name}", None, "disarm"))
    if finish:
        label = f"{OPENINGS[finisher(hit.by.combat.weapon, hit.on)]} {hit.on.name}, or miss altogether"
        options.insert(0, Option(label, FUDGE.odds(finish), "finish"))
    question = f"{hit.by.name} beats {hit.on.name} by {hit.degree}."
    return table.choose(f"opening {hit.by.name}", PromptKind.OPENING, hit.by.name, question, options)


def _land(fight: Fight[Sheet], hits: list[Hit]) -> list[Blow]:
    for hit in hits:
        if hit.roll is None:
            lead(fight.cast).points -= 1
    # A point or a killing stroke is not wasted on a foe that a lesser blow fells in the same instant.
    hits = sorted(hits, key=lambda hit: (hit.roll is not None, not hit.finished))
    # Read before anyone is disarmed: the blows are simultaneous.
    ways = [finisher(hit.by.combat.weapon, hit.on) if hit.opening == "finish" else _manner(hit.by) for hit in hits]
    blows = []
    emptied = [Blow(by=hit.by.name, on=hit.by.name, effect="empty") for hit in hits if fight.discharge(hit.by)]
    for hit, how in zip(hits, ways, strict=True):
        target = hit.on
        if target.combat.out:
            continue
        blow = Blow(by=hit.by.name, on=target.name, effect="", how=how, roll=hit.roll, against=hit.against)
        blows.append(blow)
        if hit.finished:
            blow.effect = target.combat.out = "destroyed"
        elif hit.opening == "finish":
            blow.effect = "fumble"
        elif hit.opening == "disarm" and target.combat.weapon:
            blow.effect, target.combat.dropped, target.combat.weapon = "disarmed", target.combat.weapon, None
        elif hit.row and target.intangible:
            blow.effect = "through"
        elif how == "dart":
            blow.effect = "embedded" if hit.degree > harm.EMBEDS else "tagged" if hit.degree > harm.STICKS else "miss"
        else:
            blow.effect = harm.inflict(hit.row, target)
            if target.foe and target.foe.shielded:
                blow.effect = "blocked" if hit.row == harm.STUNNED else blow.effect
            elif how == "fire" and target.nature == "vampire" and hit.row >= harm.STUNNED and not target.combat.burning:
                target.combat.burning = True
                blows.append(Blow(by=hit.by.name, on=target.name, effect="alight", how=how))
            if hit.degree >= harm.CRIPPLING and target.combat.out and how != "stun" and not target.foe:
                blow.crippling, target.crippled = True, harm.CRIPPLED_FOR
            target.bitten |= hit.by.kind == "werewolf" and how == "hands" and hit.row >= harm.INJURED
    return blows + emptied


def _manner(fighter: Sheet) -> str:
    return "hurl" if fighter.intangible else "beast" if fighter.beast else manner(fighter.combat.weapon)


def _move(fighter: Sheet, worst: int) -> Blow | None:
    action = order_of(fighter).action
    if action == "run" and worst < harm.STUNNED:
        fighter.combat.out = "fled"
        return Blow(by=fighter.name, on=fighter.name, effect="fled")
    if action == "fetch" and worst == harm.MISS:
        fighter.combat.weapon, fighter.combat.dropped = fighter.combat.dropped, None
        return Blow(by=fighter.name, on=fighter.name, effect="fetched")
    return None
