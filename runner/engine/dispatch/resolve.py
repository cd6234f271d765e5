"""A turn of dispatch, once it is planned: who is at each site, what they can expect, and how it goes."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count

from msgspec import Struct

from rules import dispatch
from rules.characters import Character
from rules.dispatch import SIDES, Terms, Trip
from runner.engine import events
from runner.engine.context import Master
from runner.engine.events import Prompt
from runner.engine.research.jobs import Plan, crew, plan
from runner.engine.state import Sortie
from runner.text.narration import listed


class Party(Struct):
    goers: list[Character]
    decoys: list[Character]  # one at most
    trip: Trip


class Forecast(Struct):
    risks: dict[Character, float]  # of being caught
    any_caught: float
    reward: float
    losses: dict[Character, float]


def terms_of(gm: Master) -> Terms:
    return gm.episode.dispatch or Terms()


def backup(gm: Master) -> Character:
    return gm.world.character(terms_of(gm).backup)


def party(gm: Master, site_id: str, jobs: Plan) -> Party:
    site, terms, anchor = gm.episode.scenes[site_id].site, terms_of(gm), backup(gm)
    assert site
    there, decoys = crew(gm, f"site:{site_id}", jobs), crew(gm, f"decoy:{site_id}", jobs)
    goers = [member for member in there if member is not anchor][: site.room]
    marks = tuple(dispatch.mark(terms, site, gm.world.standing(member)) for member in goers)
    return Party(goers, decoys, Trip(site, marks, bool(decoys), anchor in there))


def forecast(gm: Master, sent: Party) -> Forecast:
    terms, chances = terms_of(gm), dispatch.chances(sent.trip)
    risks = {
        member: sum(p for caught, p in chances.items() if place in caught) for place, member in enumerate(sent.goers)
    }
    risks |= dict.fromkeys(sent.decoys, 1.0)
    return Forecast(
        risks,
        1 - chances.get(frozenset(), 0.0),
        sum(p * dispatch.reward(terms, sent.trip, len(caught)) for caught, p in chances.items()),
        {
            who: p * dispatch.loss(terms, sent.trip, gm.world.standing(who), who in sent.decoys)
            for who, p in risks.items()
        },
    )


def is_throw(prompt: Prompt, typed: str) -> bool:
    faces = typed.replace(",", " ").split()
    return len(faces) == int(prompt.expects.partition("d")[0]) and all(re.fullmatch("[0-9]{1,2}|100", f) for f in faces)


def _throw(gm: Master, name: str, dice: int, rollers: list[Character]) -> list[int]:
    players = [member for member in rollers if not member.computer]
    if gm.state.dice_mode == "auto" or (gm.state.dice_mode == "table" and not players):
        return [gm.lot(f"{name} {die}", SIDES) + 1 for die in range(dice)]
    who = (players or rollers)[0]
    prompt = Prompt("dice", gm.seat(who), who.name, [], trait="risk", expects=f"{dice}d{SIDES}")
    prompt.question = f"Roll {prompt.expects} for {listed(member.name for member in rollers)}."
    prompt.hint = f"Type {dice} numbers from 1 to {SIDES} in the order rolled, with spaces between. 00 is {SIDES}."
    return [int(face) or SIDES for face in gm.ask(name, lambda: prompt).replace(",", " ").split()]


def _passes(gm: Master, sent: Party) -> list[dict[Character, int]]:
    """Each pass's dice. Whenever one catches somebody, the others roll again."""
    marks = dict(zip(sent.goers, sent.trip.marks, strict=True))
    passes: list[dict[Character, int]] = []
    free = sent.goers
    while free and (not passes or len(free) < len(passes[-1])):
        name, lots = f"pass {len(passes)}", count()
        thrown = _throw(gm, name, len(free) + sum(sent.trip.spare), free)
        kept = dispatch.keep(thrown, sent.trip, partial(_lot, gm, name, lots))
        passes.append(dict(zip(free, kept, strict=True)))
        free = [member for member in free if passes[-1][member] > marks[member]]
    return passes


def _lot(gm: Master, name: str, lots: Iterator[int], among: int) -> int:
    return gm.lot(f"{name} tie {next(lots)}", among)


def play(gm: Master, frame: Sortie) -> None:
    scene, terms, state = gm.episode.scenes[frame.site], terms_of(gm), gm.state
    sent = party(gm, frame.site, plan(gm))
    passes = _passes(gm, sent)

    gm.pop()
    gm.events.append(events.Scene(scene.title))
    marks, caught = dict(zip(sent.goers, sent.trip.marks, strict=True)), []
    for number, rolled in enumerate(passes):
        taken = [member for member, face in rolled.items() if face <= marks[member]]
        text = gm.line(
            f"dispatch.{'chain.' if number else 'first.'}{'caught' if taken else 'clear'}",
            names=_names(taken or rolled),
        )
        working = ", ".join(f"{member.name} {face} (caught on {marks[member]})" for member, face in rolled.items())
        gm.events.append(events.Blow(text, "bane" if taken else "boon", not taken, detail=working))
        caught += taken
    for member in sent.goers + sent.decoys:
        standing = state.standings[member.name] = gm.world.standing(member)
        if member in caught or member in sent.decoys:
            dispatch.catch(standing, lost := dispatch.loss(terms, sent.trip, standing, member in sent.decoys))
            why = ", the decoy," if member in sent.decoys else ""
            gm.note("gloom", f"{member.name}{why} loses {lost} resolve, and has {standing.resolve}.")
        else:
            standing.fatigue += terms.fatigue
    meter = sent.trip.site.meter
    if earned := dispatch.reward(terms, sent.trip, len(caught)):
        was = gm.world.band(meter)
        state.vars[meter] = int(state.vars[meter]) + earned
        band = gm.world.band(meter)
        gm.note("knowledge", f"{meter} +{earned}, to {state.vars[meter]}: {'still' if band == was else 'now'} {band}.")
    state.vars["caught"] = len(caught)
    there = sent.goers + sent.decoys + [backup(gm)] * sent.trip.backup
    gm.stage(scene, (caught + there)[0], there)


def _names(members: Iterable[Character]) -> str:
    return listed(member.name for member in members)
