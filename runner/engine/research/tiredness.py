"""In a mystery, two days' work running leaves a member tired until they take a day off."""

from rules.characters import ROLES, Character
from rules.message import Message
from rules.research import TIRING_DAYS, is_tired
from runner.engine.context import Context
from runner.engine.gang import names
from runner.engine.research import jobs
from runner.engine.research.state import REST, Evening, Job, JobKind


def applies(ctx: Context) -> bool:
    return bool(ctx.episode.mystery) and not jobs.is_night(ctx)


def is_work(ctx: Context, member: Character, job: Job) -> bool:
    if job.kind is JobKind.OWN and (own := jobs.own_jobs(ctx, member).get(job)):
        return not own.restful
    return job != REST


def would_tire(ctx: Context, member: Character, job: Job) -> bool:
    """Whether today at this job would leave them tired, when they are not yet."""
    return member.days_worked == TIRING_DAYS - 1 and applies(ctx) and is_work(ctx, member, job)


def explain(ctx: Context) -> None:
    ctx.log.tip("tired", Message("research.tired.tip"))


def end_day(ctx: Context, frame: Evening) -> None:
    ctx.stack.pop()
    before = [member for member in ctx.gang.present() if is_tired(member)]
    for member in ctx.gang.cast:
        member.days_worked = min(member.days_worked + 1, TIRING_DAYS) if member.name in frame.workers else 0
    _tell(ctx, "tired", [member for member in ctx.gang.present() if is_tired(member) and member not in before])
    _tell(ctx, "rested", [member for member in before if not is_tired(member)])


def _tell(ctx: Context, change: str, members: list[Character]) -> None:
    """One line for each role is enough, however many there are."""
    for role in ROLES:
        if alike := [member for member in members if member.role == role]:
            ctx.log.narrate(f"research.{change}.{role}", name=alike[ctx.log.vary(len(alike))].name)
    if members:
        ctx.log.notice(f"research.{change}.notice", names=names(members), count=len(members))
