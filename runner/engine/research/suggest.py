"""A sensible plan for a day or a night: for the computer's members, and for any player who asks for one."""

from rules.characters import Character
from rules.display import Tone
from runner.engine.context import Context
from runner.engine.research import agenda, jobs
from runner.engine.research.jobs import Offers
from runner.engine.research.state import PATROL, READ, REST, TALK, Job, JobKind

HOPELESS = 0.1  # odds
WASTED = 0.02  # on a spell, when there are clues to look for
WORTH_A_NIGHT = 0.15


def plan(ctx: Context, offers: Offers) -> None:
    """Gives these members jobs, around what everyone else is doing."""
    plan, free = jobs.plan(ctx), {}
    for member, offered in offers.items():
        if not (job := jobs.pressing(ctx, member, offered)):
            job, free[member] = jobs.usual(ctx, member, offered), offered
        plan[member.name] = job
    if free:
        (_night if jobs.is_night(ctx) else _day)(ctx, free)


def _odds(ctx: Context, member: Character, job: Job) -> float:
    return jobs.odds(ctx, [member], job) or 0.0


def _read(ctx: Context, offers: Offers) -> dict[Character, float]:
    """Shares out the reading, the spells to the best at it. Returns each member's odds, the best first."""
    plan, odds = jobs.plan(ctx), {}
    readers = sorted(offers, key=lambda member: (member is not ctx.gang.watcher, -ctx.rules.level(member, "brains")))
    for place, member in enumerate(readers):
        books = sorted([job for job in offers[member] if job.is_reading], key=lambda job: job == READ)
        if books:
            plan[member.name] = books[min(place, len(books) - 1)]
        odds[member] = _odds(ctx, member, plan[member.name]) if books else 0.0
        if odds[member] < WASTED and READ in books and plan[member.name] != READ:
            plan[member.name] = READ
            odds[member] = _odds(ctx, member, READ)
    return odds


def _day(ctx: Context, offers: Offers) -> None:
    plan, odds = jobs.plan(ctx), _read(ctx, offers)
    friends = {member: _odds(ctx, member, TALK) for member in offers if TALK in offers[member]}
    if friends and TALK not in plan.values():
        best = max(friends, key=friends.__getitem__)
        if friends[best] or len(friends) == 1:  # even a doomed try clears the way for the Watcher
            plan[best.name] = TALK
            del odds[best]
    for member in list(odds):
        own = (job for job in offers[member] if job.kind is JobKind.OWN and _odds(ctx, member, job) > odds[member])
        if job := next(own, None):
            plan[member.name] = job
            del odds[member]
    # The Watcher stays, as the others are worse off without him.
    ranked = [member for member in reversed(odds) if member is not ctx.gang.watcher or not odds[member]]
    spare = [member for member in ranked if odds[member] < HOPELESS] or ranked[:1]
    spare.sort(key=lambda member: member is not ctx.gang.slayer)
    taken = {job for job in plan.values() if job.kind is JobKind.LEAD}
    room, chosen = (ctx.episode.leads_a_day or len(plan)) - len(taken), set[Job]()
    for place, member in enumerate(spare):
        leads = [job for job in offers[member] if job.kind is JobKind.LEAD and job not in taken]
        if leads := [job for job in leads if job in chosen or len(chosen) < room]:
            plan[member.name] = leads[place % min(len(leads), (len(spare) + 1) // 2)]  # in pairs
            chosen.add(plan[member.name])


def _night(ctx: Context, offers: Offers) -> None:
    plan = jobs.plan(ctx)
    _answer_troubles(ctx, offers)
    indoors = {member: offered for member, offered in offers.items() if not plan[member.name].is_watch}
    # Two nights running would cost more by day than they gain, unless there is no day left.
    fresh = {member: offered for member, offered in indoors.items() if not (member.sleepless and ctx.world.days_left())}
    for member, odds in _read(ctx, fresh).items():
        if odds < WORTH_A_NIGHT:
            plan[member.name] = REST
    slayer = ctx.gang.slayer
    ailing = ctx.rules.combat.wounds(slayer)[0] or any(mark.tone is Tone.BAD for mark in ctx.rules.marks(slayer))
    watch = hers if (hers := plan.get(slayer.name, REST)).is_watch else PATROL
    for member, offered in indoors.items():
        if ailing and plan[member.name] == REST and watch in offered and member is not ctx.gang.watcher:
            plan[member.name] = watch


def _answer_troubles(ctx: Context, offers: Offers) -> None:
    """Sends a pair to each trouble that nobody is going to, if there are enough to go round. The Watcher goes last."""
    plan = jobs.plan(ctx)
    ignored = [job for job in agenda.troubles(ctx) if job not in plan.values()]
    for job in ignored * 2:
        able = [member for member in offers if job in offers[member] and not plan[member.name].is_watch]
        if job in plan.values():
            able = [member for member in able if member is not ctx.gang.watcher]
        if able:
            best = max(able, key=lambda member: (member is not ctx.gang.watcher, ctx.rules.level(member, "buff")))
            plan[best.name] = job
