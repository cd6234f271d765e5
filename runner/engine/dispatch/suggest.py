"""A sensible roster: for the computer's members, and for any player who asks for one."""

from rules import dispatch
from rules.characters import Character
from runner.engine.context import Context
from runner.engine.dispatch import teams
from runner.engine.dispatch.state import STAY_IN, Duty, Posting, Roster, Turn

CAUTION = 0.45  # meter points that it would give up to save a point of resolve


def roster(ctx: Context, turn: Turn, members: list[Character]) -> Roster:
    """Starts from each site in turn, and moves one member at a time for as long as that helps."""
    current, worths = ctx.state.dispatch.roster, dict[object, float]()

    def worth(trial: Roster) -> float:
        total = sum(_rest_worth(ctx, member, trial) for member in members if trial[member.name] == STAY_IN)
        for site in turn.sites:
            key = (site, *[(name, posting) for name, posting in trial.items() if posting.site == site])
            if key not in worths:
                worths[key] = _site_worth(ctx, site, trial)
            total += worths[key]
        return total

    best = dict(current)
    for site in turn.sites if members else ():
        trial, posting = dict(current), Posting(Duty.SITE, site)
        for member in members:
            if posting in turn.offers[member.name] and not teams.displaced(ctx, trial, member, posting):
                trial[member.name] = posting
        best = max(best, trial, key=worth)
    for member in members:
        free = [posting for posting in turn.offers[member.name] if not teams.displaced(ctx, best, member, posting)]
        best = max([best, *(best | {member.name: posting} for posting in free)], key=worth)
    return best


def _site_worth(ctx: Context, site: str, trial: Roster) -> float:
    """The reward counts for more if its meter is behind the others."""
    sent = teams.team(ctx, trial, site)
    expected = teams.forecast(ctx, sent)
    levels = [int(ctx.world.vars[meter]) for meter in dispatch.METERS]
    need = (sum(levels) / len(levels) + 15) / (max(int(ctx.world.vars[sent.trip.site.meter]), 0) + 15)
    return expected.reward * need - sum(lost * _caution(ctx, member) for member, lost in expected.losses.items())


def _caution(ctx: Context, member: Character) -> float:
    return CAUTION * ctx.world.terms.resolve / max(ctx.world.standing(member).resolve, 10)


def _rest_worth(ctx: Context, member: Character, trial: Roster) -> float:
    standing, nursed = ctx.world.standing(member), trial.get(teams.backup(ctx).name) == STAY_IN
    later = min(ctx.world.days_left(), 3) / 3  # rest is no use at the very end
    return later * _caution(ctx, member) * (min(standing.catches, 2) * 1.5 + (standing.fatigue / 8 if nursed else 0))
