"""A sensible plan for a day or a night: for the computer's members, and for any player who asks for one."""

from rules.characters import Character
from runner.engine.context import Master
from runner.engine.research import jobs

HOPELESS = 0.1  # odds
WASTED = 0.02  # on a spell, when there are clues to look for
WORTH_A_NIGHT = 0.15

Offers = dict[Character, list[str]]


def plan(gm: Master, offers: Offers) -> None:
    """Gives these members jobs, around what everyone else is doing."""
    plan = jobs.plan(gm)
    for member, offered in offers.items():
        plan[member.name] = jobs.usual(gm, member, offered)
    free = {member: offered for member, offered in offers.items() if not jobs.pressing(gm, member)}
    if free:
        (_night if gm.state.act == "night" else _day)(gm, free)


def _odds(gm: Master, member: Character, job: str) -> float:
    return jobs.odds(gm, [member], job, jobs.plan(gm) | {member.name: job}) or 0.0


def _read(gm: Master, offers: Offers) -> dict[Character, float]:
    """Shares out the reading, the spells to the best at it. Returns each member's odds, the best first."""
    plan, odds = jobs.plan(gm), {}
    readers = sorted(offers, key=lambda member: (member is not gm.watcher, -gm.rules.level(member, "brains")))
    for place, member in enumerate(readers):
        books = sorted(filter(jobs.is_reading, offers[member]), key=lambda job: job == "read")
        if books:
            plan[member.name] = books[min(place, len(books) - 1)]
        odds[member] = _odds(gm, member, plan[member.name]) if books else 0.0
        if odds[member] < WASTED and "read" in books and plan[member.name] != "read":
            plan[member.name] = "read"
            odds[member] = _odds(gm, member, "read")
    return odds


def _day(gm: Master, offers: Offers) -> None:
    plan, odds = jobs.plan(gm), _read(gm, offers)
    friends = {member: _odds(gm, member, "talk") for member in offers if "talk" in offers[member]}
    if friends and "talk" not in plan.values():
        best = max(friends, key=friends.__getitem__)
        if friends[best] or len(friends) == 1:  # even a doomed try clears the way for the Watcher
            plan[best.name] = "talk"
            del odds[best]
    for member in list(odds):
        own = (job for job in offers[member] if job.startswith("own:") and _odds(gm, member, job) > odds[member])
        if job := next(own, None):
            plan[member.name] = job
            del odds[member]
    # The Watcher stays, as the others are worse off without him.
    ranked = [member for member in reversed(odds) if member is not gm.watcher or not odds[member]]
    spare = sorted(
        [member for member in ranked if odds[member] < HOPELESS] or ranked[:1], key=lambda m: m is not gm.slayer
    )
    taken = set(plan.values())
    for place, member in enumerate(spare):
        if leads := [job for job in offers[member] if job.startswith("lead:") and job not in taken]:
            plan[member.name] = leads[place % min(len(leads), (len(spare) + 1) // 2)]  # in pairs


def _night(gm: Master, offers: Offers) -> None:
    plan = jobs.plan(gm)
    indoors = {member: offered for member, offered in offers.items() if plan[member.name] != "patrol"}
    # Two nights running would cost more by day than they gain, unless there is no day left.
    fresh = {member: offered for member, offered in indoors.items() if not (member.sleepless and gm.world.days_left())}
    for member, odds in _read(gm, fresh).items():
        if odds < WORTH_A_NIGHT:
            plan[member.name] = "rest"
    ailing = gm.rules.combat.wounds(gm.slayer)[0] or any(mark.tone == "bad" for mark in gm.rules.marks(gm.slayer))
    for member, offered in indoors.items():
        if ailing and plan[member.name] == "rest" and "patrol" in offered and member is not gm.watcher:
            plan[member.name] = "patrol"
