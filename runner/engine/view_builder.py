"""Builds the View. Looking changes nothing: it rolls no dice and draws no flavour."""

from copy import copy

from msgspec import structs

from rules import dispatch, research
from rules.characters import Character
from rules.combat.fight import Fight, order_of
from rules.display import Mark
from runner.engine import case, view
from runner.engine.combat import orders, rounds
from runner.engine.context import PERIODS, Master
from runner.engine.dispatch import resolve
from runner.engine.state import Battle, Briefing, Story
from runner.script.episode import ACTS
from runner.text.narration import sentence

CLOCK = {
    "opening": "meet",
    "day": "research",
    "night": "research",
    "dispatch": "research",
    "deadline": "research",
    "wrap_up": "wrap-up",
    "interlude": "wrap-up",
}


def look(gm: Master, seat: str | None) -> view.View:
    # An author's guard may roll dice or read `actor`, so guards are tried on a copy.
    state = structs.replace(gm.state, dice=copy(gm.state.dice), flavour=copy(gm.state.flavour))
    gm = Master(gm.episode, gm.rules, state)
    frame = next((frame for frame in state.stack if isinstance(frame, Battle)), None)
    return view.View(
        title=gm.episode.title,
        seats=state.seats,
        voting=state.voting,
        gang=[_member(gm, member, seat) for member in state.cast],
        case=_case_file(gm),
        clock=view.Clock(
            act=CLOCK.get(state.act, state.act),
            acts=[act for act in ACTS if act in gm.episode.acts],
            day=state.day,
            days=gm.episode.days if "research" in gm.episode.acts else 0,
            period="Turn" if gm.episode.dispatch else PERIODS.get(state.act, "Day"),
        ),
        board=_board(gm, frame) if frame else None,
        crisis=_crisis(gm) if gm.episode.dispatch else None,
    )


def where(gm: Master) -> str:
    state = gm.state
    if state.act == "wrap_up":
        return f"{state.outcome.capitalize()}: {state.ending}"
    if state.act == "interlude":
        return "Between episodes"
    place = f"{PERIODS[state.act]} {state.day}" if state.act in PERIODS else state.act.capitalize()
    for frame in reversed(state.stack):
        if isinstance(frame, Battle):
            return f"{place}, fighting {frame.against}"
        if isinstance(frame, Story):
            return f"{place}, {gm.episode.scenes[frame.scene].title}"
    return place


def _member(gm: Master, member: Character, seat: str | None) -> view.Member:
    return view.Member(
        name=member.name,
        role=gm.rules.roles[member.role],
        lead=member is gm.slayer,
        seat=member.seat,
        about=member.about,
        wounds=gm.rules.combat.wounds(member),
        marks=[Mark(member.away, "bad")] * bool(member.away) + gm.rules.marks(member) + _wear(gm, member),
        sheet=gm.rules.sheet(member),
        secrets=gm.rules.secrets(member) if seat and seat == member.seat else [],
    )


def _wear(gm: Master, member: Character) -> list[Mark]:
    if not gm.episode.dispatch or not gm.state.day:
        return []
    if member is resolve.backup(gm):
        return [Mark("backup")]
    standing = gm.world.standing(member)
    tone = "plain" if dispatch.resolve_band(standing.resolve) == "fine" else "bad"
    return [Mark(f"resolve {standing.resolve}", tone)] + [Mark(f"tired +{standing.fatigue}")] * bool(standing.fatigue)


def _crisis(gm: Master) -> view.Crisis:
    state, sites = gm.state, []
    for id in top.sites if state.stack and isinstance(top := state.stack[-1], Briefing) else ():
        sent = resolve.party(gm, id, state.jobs["dispatch"])
        seen, site = resolve.forecast(gm, sent), sent.trip.site
        title = gm.episode.scenes[id].title
        sites.append(view.Place(title, site.meter, site.challenge, site.tint, site.room, seen.any_caught, seen.reward))
    meters = [(meter, int(state.vars[meter]), gm.world.band(meter)) for meter in dispatch.METERS]
    return view.Crisis(meters=meters, sites=sites)


def _case_file(gm: Master) -> view.CaseFile:
    episode, known = gm.episode, gm.state.case
    monster, about, facts = None, "", []
    if episode.monster:
        npc = episode.npcs[episode.monster]
        monster = sentence(gm.world.block(episode.monster).name) if known.knowledge else "Something"
        warm = known.knowledge >= research.WARMER
        about = npc.block.about if warm else ""
        if warm:
            facts.append(Mark(gm.world.block(episode.monster).kind))
        if npc.shielded and (warm or known.shield_seen):
            facts.append(Mark("shielded", "bad") if npc.shielded(gm.world) else Mark("shield down", "good"))
        if (spot := npc.weak_spot) and (spot.needs(gm.world) if spot.needs else known.knowledge):
            facts.append(Mark(f"weak spot: {spot.name}", "good"))
    return view.CaseFile(
        monster=monster,
        about=about,
        knowledge=known.knowledge,
        known=case.KNOWN[known.knowledge],
        facts=facts,
        clues=[(episode.scenes[scene].title, text) for scene, text in known.clues.items()],
        leads=[scene.title for scene in episode.tagged["lead"] if gm.state.day and gm.is_open(scene)],
        spells=[episode.spells[spell].name + " (cast)" * (spell in known.cast) for spell in known.found],
        items=[episode.items[item].name for item in known.items],
        victims=int(gm.state.vars["victims"]),
    )


def _board(gm: Master, frame: Battle) -> view.Board:
    fight = rounds.assemble(gm, frame)
    gang, foes = ([_fighter(gm, fight, fighter) for fighter in side] for side in (fight.gang, fight.foes))
    return view.Board(round=frame.fought + 1, rounds=frame.rounds, gang=gang, foes=foes)


def _fighter(gm: Master, fight: Fight[Character], fighter: Character) -> view.Fighter:
    marks = [mark for mark in gm.rules.marks(fighter) if mark.tone == "bad"]
    if foe := fighter.foe:
        if foe.shielded:
            marks.append(Mark("shielded", "bad"))
        elif foe.weak_spot:
            marks.append(Mark("weak spot", "good"))
        if foe.weakened:
            marks.append(Mark(f"weakened {foe.weakened}", "good"))
    if fighter.dropped and not fighter.weapon:
        marks.append(Mark("disarmed", "bad"))
    return view.Fighter(
        name=fighter.name,
        doing="" if fighter.out else orders.doing(gm, fight, fighter),
        move="" if fighter.out else orders.doing(gm, fight, fighter, brief=True),
        target="" if fighter.out else order_of(fighter).target,
        wounds=gm.rules.combat.wounds(fighter),
        marks=marks,
        out=fighter.out,
    )
