"""Runs a fight: rounds go by on standing orders until something happens that the players should answer."""

from collections.abc import Sequence

from rules import research
from rules.characters import Character
from rules.combat import tactics
from rules.combat.fight import TELLING, Blow, Fight, order_of
from runner.engine import absence, case, events
from runner.engine.combat import orders, report, spawn
from runner.engine.context import Master
from runner.engine.effects import moment
from runner.engine.state import Battle, Nerve, Patrol, Story
from runner.script import nodes
from runner.script.episode import MAX_FOES
from runner.script.world import Expression

DEADLOCK = 100  # rounds with nobody hurt, after which the foes break off
PATIENCE = 5  # quiet rounds of dodging, after which the players are asked again
HURT = ("injured", "down", "destroyed")


def stage(gm: Master, node: nodes.Fight) -> None:
    """An author's fight."""
    world = gm.world
    named = [member for member in dict.fromkeys(map(world.character, node.fighters)) if not member.away]
    foes, wave = _heads(gm, node.foes), _heads(gm, node.wave)
    fight = Battle([member.name for member in named or world.party()], node.drop, node.rounds)
    if "at_home" in node.terms:
        outside = [npc for npc in dict.fromkeys(foes + wave) if world.vampire(npc) and not world.invited(npc)]
        for npc in outside:
            gm.narrate("fight.threshold", foe=world.block(npc).name)
        fight.barred = bool(foes) and all(npc in outside for npc in foes)
        foes, wave = ([npc for npc in heads if npc not in outside] for heads in (foes, wave))
    fight.wave, fight.wave_after, fight.sunrise = wave, node.wave_after, node.sunrise
    fight.deadly = "to_the_death" in node.terms
    begin(gm, fight, foes, _heads(gm, node.allies), "still_hurt" in node.terms)


def _heads(gm: Master, crowd: list[tuple[str, Expression]]) -> list[str]:
    return [npc for npc, count in crowd for _ in range(int(count(gm.world)))]


def begin(gm: Master, frame: Battle, foes: list[str], allies: Sequence[str] = (), still_hurt: bool = False) -> None:
    """Foes and allies are NPCs' ids, one for each head."""
    state = gm.state
    if max(len(foes) + len(frame.wave), len(allies)) > MAX_FOES:
        raise ValueError(f"a fight has at most {MAX_FOES} foes, and as many allies")
    state.foes = [spawn.foe(gm, npc) for npc in foes if not spawn.is_banished(gm, npc)]
    gm.push(frame)
    if not state.foes:
        return
    frame.against = spawn.crowd(foe.name for foe in state.foes)
    gm.events.append(events.Time(f"Fight: {frame.against}"))
    spawn.tell_apart(gm, state.foes)
    state.allies = [spawn.ally(gm, npc) for npc in allies]
    spawn.tell_apart(gm, state.allies)
    gm.tip("fight")
    if any(foe.foe and foe.foe.shielded for foe in state.foes):
        gm.tip("shield")
    _sight(gm)
    fight = assemble(gm, frame)
    for fighter in fight.standing() if still_hurt else ():
        limit = gm.rules.combat.wounds(fighter)[1]
        gm.rules.combat.wound(fighter, min(state.case.wounds.get(_known_as(fighter), 0), limit - 1))
    for member in fight.gang:
        taken, limit = gm.rules.combat.wounds(member)
        if taken >= limit:
            member.out = "down"
            gm.note("fight", f"{member.name} is too badly hurt to fight.")
    if all(member.intangible for member in fight.gang):
        gm.narrate("fight.ghost_alone", name=fight.gang[0].name, foe=fight.foes[0].name)
    elif fight.outcome() is None:
        tactics.declare(gm.rules, fight)


def _sight(gm: Master) -> None:
    met = gm.state.case.met
    met += [id for id in dict.fromkeys(foe.foe.id for foe in gm.state.foes if foe.foe) if id not in met]
    if any(foe.foe and foe.foe.monster for foe in gm.state.foes):
        case.learn(gm, research.SIGHTING)


def _known_as(fighter: Character) -> str:
    """What follows a fighter from one fight to the next."""
    return f"foe {fighter.foe.id}" if fighter.foe else f"{fighter.role} {fighter.name}"


def assemble(gm: Master, frame: Battle) -> Fight[Character]:
    sunlit = frame.sunrise is not None and frame.fought >= frame.sunrise
    return Fight(
        gang=[gm.members[name] for name in frame.gang] + gm.state.allies,
        foes=gm.state.foes,
        cast=gm.state.cast,
        items=[gm.episode.items[item] for item in gm.state.case.items],
        ask_openings=frame.pace == "rounds",
        surprise=frame.drop == "surprise",
        sunlit=sunlit,
        moonlit=not sunlit and gm.state.act != "day" and gm.world.moon("full"),
        deadly=frame.deadly,
        shots=gm.state.case.shots,
    )


def play(gm: Master, frame: Battle) -> None:
    fight = assemble(gm, frame)
    if outcome := _outcome(frame, fight):
        _finish(gm, frame, fight, outcome)
    elif frame.halted and frame.drop != "ambush":
        orders.play(gm, frame, fight)
    elif frame.drop:
        _drop(gm, frame, fight, frame.drop)
    else:
        while _round(gm, frame, fight):
            gm.settle()


def _drop(gm: Master, frame: Battle, fight: Fight[Character], kind: str) -> None:
    """If nobody gets a free shot, every order stands for the first round."""
    blows = None
    if kind == "ambush" or tactics.free_shots(fight):
        blows = gm.rules.combat.drop(gm, fight, fight.foes if kind == "ambush" else fight.gang)
        report.drop(gm, fight, kind, blows)
    frame.drop = None
    if blows is not None:
        frame.halted |= frame.pace == "rounds"
        _aftermath(gm, frame, fight, blows)


def _round(gm: Master, frame: Battle, fight: Fight[Character]) -> bool:
    """Whether it has changed so little that the next can follow at once."""
    blows = gm.rules.combat.round(gm, fight)
    frame.fought += 1
    report.round(gm, frame, fight, blows)
    frame.halted = frame.pace == "rounds" or (frame.pace == "orders" and _is_stalling(frame, fight))
    if frame.halted:
        report.lull(gm, frame, fight, frame.fought)
    due = (
        frame.halted
        or frame.fought in (frame.rounds, frame.sunrise, frame.wave_after)
        or frame.deadlock >= DEADLOCK - 1
    )
    if not (due or [blow for blow in blows if blow.effect in TELLING] or _spent(fight)):
        frame.deadlock += 1
        return True
    _aftermath(gm, frame, fight, blows)
    if _outcome(frame, fight) is None:
        _turn_of_events(gm, frame, fight, blows)
    return False


def _is_stalling(frame: Battle, fight: Fight[Character]) -> bool:
    """Nobody is fighting back, so it could go on all night."""
    return frame.lull >= PATIENCE and not any(order_of(member).target for member in fight.gang if not member.out)


def _spent(fight: Fight[Character]) -> list[Character]:
    return [member for member in fight.gang if member.order and member.order.action == "surge"]


def _turn_of_events(gm: Master, frame: Battle, fight: Fight[Character], blows: list[Blow]) -> None:
    """More foes arrive, or the sun does."""
    callers = [fight.named(blow.by).foe for blow in blows if blow.effect == "summoned"]
    coming = [caller.summons for caller in callers if caller]
    coming += frame.wave if frame.fought == frame.wave_after else []
    coming = [npc for npc in coming if npc in gm.episode.npcs and not spawn.is_banished(gm, npc)]
    newcomers = [spawn.foe(gm, npc) for npc in coming[: MAX_FOES - len(fight.foes)]]
    if not (newcomers or frame.fought == frame.sunrise):
        return
    report.lull(gm, frame, fight, frame.fought)
    if newcomers:
        gm.narrate("fight.wave", foes=spawn.crowd(foe.name for foe in newcomers))
        spawn.tell_apart(gm, newcomers)
        gm.state.foes += newcomers
        _sight(gm)
    if frame.fought == frame.sunrise:
        gm.narrate("fight.sunrise")
    tactics.declare(gm.rules, assemble(gm, frame))
    frame.halted = frame.pace != "out"


def _outcome(frame: Battle, fight: Fight[Character]) -> str | None:
    if frame.barred:
        return "escaped"
    if outcome := fight.outcome():
        return outcome
    if frame.fought == frame.rounds:
        return "held"
    return "escaped" if frame.deadlock >= DEADLOCK else None


def _aftermath(gm: Master, frame: Battle, fight: Fight[Character], blows: list[Blow]) -> None:
    frame.deadlock = 0 if any(blow.effect in HURT for blow in blows) else frame.deadlock + 1
    for member in fight.gang:
        if member.out == "down":
            member.suffered = "down"
        elif any(blow.on == member.name and blow.effect == "injured" for blow in blows):
            member.suffered = member.suffered or "injured"
    for blow in blows:
        if blow.effect in ("tagged", "embedded") and (foe := fight.named(blow.on).foe):
            case.remember(gm.state.case.tracked, foe.id)
    spent = _spent(fight)
    for member in spent:
        member.order = None
    effects = TELLING.intersection([blow.effect for blow in blows])
    if (spent or effects) and fight.outcome() is None:
        # An injury alone may break a foe's nerve, but is no reason for the gang to change partners.
        tactics.declare(gm.rules, fight, rethink=bool(spent) or effects != {"injured"})
    if frame.pace != "out" and (spent or any(_calls_a_halt(fight, blow) for blow in blows)):
        frame.halted = True
    fallen = any(member.out in HURT and member.role not in ("slayer", "npc") for member in fight.gang)
    if frame.pace == "out" and not frame.warned and _is_turning(gm, fight, blows):
        frame.halted = frame.warned = True
        gm.note("fight", "This is going badly, and there are points to spend.")
    if fallen and not frame.mourned and gm.slayer in fight.gang and not gm.slayer.out:
        frame.mourned = True
        gm.narrate("fight.mourn", slayer=gm.slayer.name)
        gm.push(Nerve(cause=_villain(fight)))


def _is_turning(gm: Master, fight: Fight[Character], blows: list[Blow]) -> bool:
    """Playing it out spends nothing, and nobody wants to lose the showdown with points in hand."""
    if gm.state.act != "kill" or not any(blow.effect in HURT and not fight.named(blow.on).foe for blow in blows):
        return False
    played = [member for member in fight.gang if member.seat and not member.out]
    return fight.outcome() is None and bool(orders.special(gm, fight, played))


def _calls_a_halt(fight: Fight[Character], blow: Blow) -> bool:
    foe = fight.named(blow.on).foe
    if foe is None:
        return blow.effect in (*HURT, "disarmed", "latched", "changed", "possessed", "empty")
    if blow.effect in ("tagged", "embedded"):
        return True
    if foe.minion:  # they fall too fast to stop for each
        return blow.effect in HURT and not any(other.foe and other.foe.minion for other in fight.standing())
    return blow.effect in HURT


def _villain(fight: Fight[Character]) -> str:
    return next((foe.foe.id for foe in fight.foes if foe.foe and foe.foe.monster), "")


def _finish(gm: Master, frame: Battle, fight: Fight[Character], outcome: str) -> None:
    gm.pop()
    if fight.foes:
        report.close(gm, frame, fight, outcome)
        gm.trail.append(("fight", frame.against, frame.fought, outcome))
        gm.record(report.summary(gm, fight, outcome))
    gm.state.case.wounds = {_known_as(each): _wounds(gm, each) for each in (*fight.gang, *reversed(fight.foes))}
    members = [gm.members[name] for name in frame.gang]
    for member in members:
        if member.out == "destroyed":
            absence.leave(gm, member, "dead")
        stand_down(gm, member)
    gm.state.foes, gm.state.allies = [], []

    stack = gm.state.stack
    if isinstance(stack[-1], Story):
        stack[-1].outcome = outcome
    for waiting in stack:
        if isinstance(waiting, Patrol) and outcome in ("lost", "fled"):
            waiting.beaten = True
    if outcome == "lost" and gm.slayer in fight.gang and (villain := _villain(fight)):
        gm.push(Nerve(cause=villain))
    gm.push(moment("fought", members))


def stand_down(gm: Master, member: Character) -> None:
    gm.rules.combat.recover(member)
    member.weapon = member.dropped = member.order = None
    member.told, member.out = False, ""


def _wounds(gm: Master, fighter: Character) -> int:
    taken, limit = gm.rules.combat.wounds(fighter)
    return limit if fighter.out in HURT else taken
