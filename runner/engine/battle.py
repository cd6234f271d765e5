"""Runs a fight: rounds go by on standing orders until something happens that the players should answer."""

from collections import Counter

from rules import research, tactics
from rules.characters import Character, Foe
from rules.fight import TELLING, Blow, Fight, order_of
from runner.engine import case, commentary, events, huddle
from runner.engine.master import Master
from runner.engine.narration import listed
from runner.engine.state import Battle, Nerve, Patrol, Story
from runner.script.episode import MAX_FOES

DEADLOCK = 100  # rounds with nobody hurt, after which the foes break off
HURT = ("injured", "down", "destroyed")
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def begin(gm: Master, gang: list[Character], foes: list[tuple[str, int]], drop: str | None, rounds: int | None) -> None:
    if sum(max(count, 0) for _, count in foes) > MAX_FOES:
        raise ValueError(f"a fight has at most {MAX_FOES} foes")
    gm.state.foes = [_foe(gm, npc) for npc, count in foes for _ in range(count)]
    frame = Battle([member.name for member in gang], drop, rounds)
    gm.push(frame)
    if not gm.state.foes:
        return
    frame.against = _crowd(gm)
    gm.events.append(events.Time(f"Fight: {frame.against}"))
    _tell_apart(gm.state.foes, set(gm.members))
    gm.tip("fight")
    if any(foe.foe and foe.foe.monster for foe in gm.state.foes):
        case.learn(gm, research.SIGHTING)
    tactics.declare(gm.rules, assemble(gm, frame))


def _foe(gm: Master, id: str) -> Character:
    npc = gm.episode.npcs[id]
    block = npc.block
    foe: Character = gm.rules.npc(block)
    foe.weapon = block.weapon
    foe.foe = Foe(
        id=id,
        monster=id == gm.episode.monster,
        minion=block.minion,
        fledgling=block.fledgling,
        tactics=block.tactics,
        shielded=bool(npc.shielded and npc.shielded(gm.world)),
    )
    if (spot := npc.weak_spot) and (spot.needs is None or spot.needs(gm.world)):
        foe.foe.weak_spot, foe.foe.instruments = spot.name, tuple(filter(gm.world.has, spot.instruments))
    return foe


def _crowd(gm: Master) -> str:
    counts = Counter(foe.name for foe in gm.state.foes)
    return listed(f"{_noun(name) or name} ×{count}" if count > 1 else name for name, count in counts.items())


def _noun(name: str) -> str:
    """The `thug` of `a thug`; nothing for a proper name."""
    article, _, noun = name.partition(" ")
    return noun if article in ("a", "an", "the") else ""


def _tell_apart(foes: list[Character], taken: set[str]) -> None:
    """Orders find their targets by name."""
    counts = Counter(foe.name for foe in foes)
    for foe in foes:
        name, noun, number = foe.name, _noun(foe.name), 0
        foe.name = f"the {noun}" if noun else name
        while foe.name in taken or (number == 0 and counts[name] > 1):
            number += 1
            foe.name = f"the {ORDINALS[number - 1]} {noun}" if noun and number <= len(ORDINALS) else f"{name} {number}"
        taken.add(foe.name)


def assemble(gm: Master, frame: Battle) -> Fight[Character]:
    return Fight(
        gang=[gm.members[name] for name in frame.gang],
        foes=gm.state.foes,
        cast=gm.state.cast,
        items=[gm.episode.items[item] for item in gm.state.case.items],
        ask_openings=frame.pace == "rounds",
    )


def play(gm: Master, frame: Battle) -> None:
    fight = assemble(gm, frame)
    if outcome := _outcome(frame, fight):
        _finish(gm, frame, fight, outcome)
    elif frame.halted and frame.drop != "ambush":
        huddle.play(gm, frame, fight)
    elif frame.drop:
        blows = gm.rules.combat.drop(gm, fight, fight.foes if frame.drop == "ambush" else fight.gang)
        commentary.drop(gm, fight, frame.drop, blows)
        frame.drop = None
        _aftermath(gm, frame, fight, blows or [])
    else:
        blows = gm.rules.combat.round(gm, fight)
        frame.fought += 1
        commentary.round(gm, frame, fight, blows)
        frame.halted = frame.pace == "rounds"
        _aftermath(gm, frame, fight, blows)


def _outcome(frame: Battle, fight: Fight[Character]) -> str | None:
    if outcome := fight.outcome():
        return outcome
    if frame.fought == frame.rounds:
        return "held"
    return "escaped" if frame.deadlock >= DEADLOCK else None


def _aftermath(gm: Master, frame: Battle, fight: Fight[Character], blows: list[Blow]) -> None:
    frame.deadlock = 0 if any(blow.effect in HURT for blow in blows) else frame.deadlock + 1
    spent = [member for member in fight.gang if order_of(member).action == "surge"]
    for member in spent:
        member.order = None
    if fight.outcome() is None and (spent or any(blow.effect in TELLING for blow in blows)):
        tactics.declare(gm.rules, fight)
    if frame.pace != "out" and (spent or any(_calls_a_halt(fight, blow) for blow in blows)):
        frame.halted = True
    fallen = any(member.out == "down" and member is not gm.slayer for member in fight.gang)
    if fallen and not frame.mourned and gm.slayer in fight.gang and not gm.slayer.out:
        frame.mourned = True
        gm.narrate("fight.mourn", slayer=gm.slayer.name)
        gm.push(Nerve(cause=_villain(fight)))


def _calls_a_halt(fight: Fight[Character], blow: Blow) -> bool:
    foe = fight.named(blow.on).foe
    if foe is None:
        return blow.effect in (*HURT, "disarmed")
    if foe.minion:  # they fall too fast to stop for each
        return blow.effect in HURT and not any(other.foe and other.foe.minion for other in fight.standing())
    return blow.effect in HURT


def _villain(fight: Fight[Character]) -> str:
    return next((foe.foe.id for foe in fight.foes if foe.foe and foe.foe.monster), "")


def _finish(gm: Master, frame: Battle, fight: Fight[Character], outcome: str) -> None:
    gm.pop()
    if fight.foes:
        commentary.close(gm, frame, fight, outcome)
        gm.record(gm.line(f"fight.record.{outcome}", foes=frame.against))
    for member in fight.gang:
        gm.rules.combat.recover(member)
        member.weapon = member.dropped = member.order = None
        member.told, member.out = False, ""
    gm.state.foes = []

    stack = gm.state.stack
    if isinstance(stack[-1], Story):
        stack[-1].outcome = outcome
    for waiting in stack:
        if isinstance(waiting, Patrol) and outcome in ("lost", "fled"):
            waiting.beaten = True
    if outcome == "lost" and gm.slayer in fight.gang and (villain := _villain(fight)):
        gm.push(Nerve(cause=villain))
