"""What the story has put on the calendar: the leads that are warm today, and tonight's troubles."""

from collections.abc import Iterable

from rules.message import Message
from runner.engine.context import Context
from runner.engine.research.state import Job, JobKind
from runner.engine.story import scenes
from runner.script.acts import Phase
from runner.script.episode import Scene, SceneTag


def _is_in_date(ctx: Context, lead: Scene) -> bool:
    """By night, a lead whose last day is over is already out of date."""
    day = ctx.state.day
    return lead.from_day <= day and (lead.until is None or day + (ctx.state.phase is Phase.NIGHT) <= lead.until)


def leads(ctx: Context) -> list[Scene]:
    """Those open to whoever is in focus."""
    return [lead for lead in ctx.episode.tagged[SceneTag.LEAD] if _is_in_date(ctx, lead) and scenes.is_open(ctx, lead)]


def outings(ctx: Context) -> list[Job]:
    """Today's leads or tonight's troubles, for whoever is in focus."""
    if ctx.state.phase is not Phase.NIGHT:
        return [Job(JobKind.LEAD, scene.id) for scene in leads(ctx)]
    tonight = (scene for scene in ctx.episode.tagged[SceneTag.TROUBLE] if scene.day == ctx.state.day)
    return [Job(JobKind.TROUBLE, scene.id) for scene in tonight if scenes.is_open(ctx, scene)]


def among(ctx: Context, kind: JobKind, lists: Iterable[Iterable[Job]]) -> list[Job]:
    """The different leads, or troubles, in these lists of jobs, in file order."""
    if not (written := ctx.episode.tagged[SceneTag.LEAD if kind is JobKind.LEAD else SceneTag.TROUBLE]):
        return []
    found = {job.target: job for jobs in lists for job in jobs if job.kind is kind}
    return [found[scene.id] for scene in written if scene.id in found]


def has_more_to_come(ctx: Context) -> bool:
    """Whether a lead or a trouble is dated later than today. Guards are ignored, as they could give the truth away."""
    tagged, day, days = ctx.episode.tagged, ctx.state.day, ctx.episode.days
    return any(day < lead.first_day <= days for lead in tagged[SceneTag.LEAD]) or any(
        day <= trouble.first_day <= days for trouble in tagged[SceneTag.TROUBLE]
    )


def tell_what_went_cold(ctx: Context, offered: list[Job]) -> None:
    """For each day's planner. It names the leads that ran out yesterday, and remembers those that run out today."""
    research, written = ctx.state.research, ctx.episode.scenes
    ctx.gang.focus(ctx.gang.leader())
    last = (written[id] for id in research.last_chances if id in written)
    if cold := [lead.title for lead in last if not _is_in_date(ctx, lead) and scenes.is_open(ctx, lead)]:
        titles = [Message("common.quoted", text=title) for title in cold]
        ctx.log.notice("research.cold", leads=titles, count=len(cold))
    research.last_chances = [lead.target for lead in offered if written[lead.target].until == ctx.state.day]
