"""Who is at a site under a roster, and what they can expect there."""

from msgspec import Struct

from rules import dispatch
from rules.characters import Character
from rules.dispatch import Trip
from runner.engine.context import Context
from runner.engine.dispatch.state import Duty, Posting, Roster

_SITE, _DECOY = Duty.SITE, Duty.DECOY


class Team(Struct):
    goers: list[Character]
    decoys: list[Character]  # one at most
    trip: Trip


class Forecast(Struct):
    risks: dict[Character, float]  # of being caught
    any_caught: float
    reward: float
    losses: dict[Character, float]


def backup(ctx: Context) -> Character:
    return ctx.world.character(ctx.world.terms.backup)


def posted(ctx: Context, roster: Roster, posting: Posting) -> list[Character]:
    return [member for member in ctx.gang.cast if roster.get(member.name) == posting and not member.away]


def displaced(ctx: Context, roster: Roster, member: Character, posting: Posting) -> list[Character]:
    """Whoever would have to make way for the member."""
    site, anchor = posting.site and ctx.episode.scenes[posting.site].site, backup(ctx)
    if not site or member is anchor:
        return []
    others = [other for other in posted(ctx, roster, posting) if other is not member and other is not anchor]
    return others[(site.room if posting.duty is _SITE else 1) - 1 :]


def team(ctx: Context, roster: Roster, scene: str) -> Team:
    site, anchor = ctx.episode.scenes[scene].site, backup(ctx)
    assert site
    there, decoys = posted(ctx, roster, Posting(_SITE, scene)), posted(ctx, roster, Posting(_DECOY, scene))
    goers = [member for member in there if member is not anchor][: site.room]
    marks = tuple(dispatch.mark(ctx.world.terms, site, ctx.world.standing(member)) for member in goers)
    return Team(goers, decoys, Trip(site, marks, bool(decoys), anchor in there))


def forecast(ctx: Context, sent: Team) -> Forecast:
    world, trip, chances = ctx.world, sent.trip, dispatch.chances(sent.trip)
    risks = {who: sum(p for caught, p in chances.items() if place in caught) for place, who in enumerate(sent.goers)}
    risks |= dict.fromkeys(sent.decoys, 1.0)
    reward = sum(p * dispatch.reward(world.terms, trip, len(caught)) for caught, p in chances.items())
    losses = {
        who: p * dispatch.loss(world.terms, trip, world.standing(who), who in sent.decoys) for who, p in risks.items()
    }
    return Forecast(risks, 1 - chances.get(frozenset(), 0.0), reward, losses)
