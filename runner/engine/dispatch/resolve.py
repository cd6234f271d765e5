"""Plays a team's visit to a site: who is caught, what that costs, and what the rest earn."""

from itertools import count

from rules import dispatch
from rules.characters import Character
from rules.message import Message
from rules.table import NoteKind
from runner.engine import events
from runner.engine.context import Context
from runner.engine.dispatch import teams
from runner.engine.dispatch.state import SiteVisit
from runner.engine.dispatch.teams import Team
from runner.engine.gang import names
from runner.engine.story import scenes


def visit(ctx: Context, frame: SiteVisit) -> None:
    scene, sent = ctx.episode.scenes[frame.site], teams.team(ctx, ctx.state.dispatch.roster, frame.site)
    marks = dict(zip(sent.goers, sent.trip.marks, strict=True))
    passes = _roll_passes(ctx, sent, marks)

    ctx.stack.pop()
    ctx.log.add(events.Scene(scene.title))
    caught = []
    for number, faces in enumerate(passes):
        taken = [member for member, face in faces.items() if face <= marks[member]]
        topic = f"dispatch.{'chain' if number else 'first'}.{'caught' if taken else 'clear'}"
        text = ctx.log.line(topic, names=names(taken or list(faces)))
        dice = [
            Message("dispatch.die", name=member.name, face=face, mark=marks[member]) for member, face in faces.items()
        ]
        effect = events.Effect.BANE if taken else events.Effect.BOON
        ctx.log.add(events.Blow(text, effect, not taken, (), Message("common.commas", parts=dice)))
        caught += taken
    _pay(ctx, sent, caught)
    _earn(ctx, sent.trip.site.meter, dispatch.reward(ctx.world.terms, sent.trip, len(caught)))
    ctx.world.vars["caught"] = len(caught)
    there = sent.goers + sent.decoys + ([teams.backup(ctx)] if sent.trip.backup else [])
    scenes.start(ctx, scene, (caught + there)[0], there)


def _roll_passes(ctx: Context, sent: Team, marks: dict[Character, int]) -> list[dict[Character, int]]:
    """Each pass's dice. Whenever one catches somebody, the others roll again."""
    passes: list[dict[Character, int]] = []
    free = sent.goers
    while free and (not passes or len(free) < len(passes[-1])):
        passes.append(_roll_pass(ctx, f"pass {len(passes)}", sent.trip, free))
        free = [member for member in free if passes[-1][member] > marks[member]]
    return passes


def _roll_pass(ctx: Context, name: str, trip: dispatch.Trip, free: list[Character]) -> dict[Character, int]:
    thrown, ties = ctx.table.percentile(name, len(free) + sum(trip.spare), free), count()
    kept = dispatch.keep(thrown, trip, lambda among: ctx.table.lot(f"{name} tie {next(ties)}", among))
    return dict(zip(free, kept, strict=True))


def _pay(ctx: Context, sent: Team, caught: list[Character]) -> None:
    for member in sent.goers + sent.decoys:
        standing = ctx.state.dispatch.standings[member.name] = ctx.world.standing(member)
        if (is_decoy := member in sent.decoys) or member in caught:
            dispatch.catch(standing, lost := dispatch.loss(ctx.world.terms, sent.trip, standing, is_decoy))
            said = "dispatch.decoy_caught" if is_decoy else "dispatch.caught"
            ctx.log.note(NoteKind.GLOOM, Message(said, name=member.name, lost=lost, resolve=standing.resolve))
        else:
            standing.fatigue += ctx.world.terms.fatigue


def _earn(ctx: Context, meter: str, gain: int) -> None:
    if gain:
        before = ctx.world.band(meter)
        ctx.world.vars[meter] = points = int(ctx.world.vars[meter]) + gain
        said = "dispatch.meter.same" if (band := ctx.world.band(meter)) == before else "dispatch.meter.changed"
        ctx.log.note(NoteKind.KNOWLEDGE, Message(said, meter=meter, gain=gain, points=points, band=band))
