"""How the computer spends its members' days and nights. It picks after the players, from what they leave."""

from rules.characters import Character
from runner.engine import jobs
from runner.engine.master import Master

HOPELESS = 0.1  # odds


def plan(gm: Master, offers: dict[Character, list[str]]) -> None:
    plan = jobs.plan(gm)
    mine = [member for member in offers if member.computer]
    for member in mine:
        plan[member.name] = jobs.usual(gm, member, offers[member])
    friends = [member for member in mine if "talk" in offers[member]]
    if friends and "talk" not in plan.values():
        best = max(friends, key=lambda friend: _odds(gm, friend, "talk"))
        if _odds(gm, best, "talk") or len(friends) == 1:  # even a doomed try clears the way for the Watcher
            plan[best.name] = "talk"
    for member in sorted(mine, key=lambda member: member is gm.watcher):
        job = plan[member.name]
        if job == "rest" or jobs.is_reading(job):
            choose = _by_night if gm.state.act == "night" else _by_day
            plan[member.name] = choose(gm, member, offers[member]) or job


def _odds(gm: Master, member: Character, job: str) -> float:
    return jobs.odds(gm, [member], job, jobs.plan(gm) | {member.name: job}) or 0.0


def _by_day(gm: Master, member: Character, offered: list[str]) -> str | None:
    plan = jobs.plan(gm)
    reading = _odds(gm, member, plan[member.name])
    own = [job for job in offered if job.startswith("own:") and _odds(gm, member, job) > reading]
    readers = [name for name, job in plan.items() if jobs.is_reading(job)]
    needed = member is gm.watcher and len(readers) > 1  # the others are worse off without him
    leads = [job for job in offered if job.startswith("lead:") and job not in plan.values()]
    return next(iter(own + (leads if reading < HOPELESS and not needed else [])), None)


def _by_night(gm: Master, member: Character, offered: list[str]) -> str | None:
    if "patrol" not in offered or member is gm.watcher:
        return None
    patrol = jobs.crew(gm, "patrol")
    ailing = gm.rules.combat.wounds(gm.slayer)[0] or any(mark.tone == "bad" for mark in gm.rules.marks(gm.slayer))
    return "patrol" if gm.slayer in patrol and ailing else None
