"""What the story has put on the calendar: the leads that are warm today, and tonight's troubles."""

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


def _troubles(ctx: Context) -> list[Scene]:
    tonight = (scene for scene in ctx.episode.tagged[SceneTag.TROUBLE] if scene.day == ctx.state.day)
    return [scene for scene in tonight if scenes.is_open(ctx, scene)]


def outings(ctx: Context) -> list[Job]:
    """Today's leads or tonight's troubles, for whoever is in focus."""
    if ctx.state.phase is Phase.NIGHT:
        return [Job(JobKind.TROUBLE, scene.id) for scene in _troubles(ctx)]
    return [Job(JobKind.LEAD, scene.id) for scene in leads(ctx)]


def troubles(ctx: Context) -> list[Job]:
    """Those that are open to any member tonight, in file order."""
    written, found = ctx.episode.tagged[SceneTag.TROUBLE], set[Scene]()
    for member in ctx.gang.present() if written and ctx.state.phase is Phase.NIGHT else ():
        ctx.gang.focus(member, [member])
        found.update(_troubles(ctx))
    return [Job(JobKind.TROUBLE, scene.id) for scene in written if scene in found]


def tell_what_went_cold(ctx: Context, offered: list[Job]) -> None:
    """For each day's planner. It names the leads that ran out yesterday, and remembers those that run out today."""
    research, written = ctx.state.research, ctx.episode.scenes
    ctx.gang.focus(ctx.gang.leader())
    for lead in (written[id] for id in research.last_chances if id in written):
        if not _is_in_date(ctx, lead) and scenes.is_open(ctx, lead):
            ctx.log.narrate("research.cold", lead=lead.title)
    on_offer = dict.fromkeys(job.target for job in offered if job.kind is JobKind.LEAD)
    research.last_chances = [id for id in on_offer if written[id].until == ctx.state.day]
