"""The sleuth's plan for a day or a night: the suggested one, with somebody sent wherever the evidence may be."""

import pickle
from collections import Counter

from rules import ruleset
from rules.characters import Character
from rules.research import is_tired
from runner.authoring.playtest.worth import Worth
from runner.engine.context import Context
from runner.engine.game import Game
from runner.engine.research import jobs, suggest
from runner.engine.research.state import READ, Job, JobKind, Plan, Shift
from runner.script.episode import Scene, SceneTag


class Errands:
    """`useful` has the worth of each tagged scene that may yet play and has any."""

    def __init__(self, game: Game, shift: Shift, worth: Worth, useful: dict[Scene, float]) -> None:
        # Asking for advice changes the plan, so it is asked of a copy.
        self.ctx = ctx = Context(game.episode, ruleset(game.state.rules), pickle.loads(pickle.dumps(game.state)))
        self.worth, self.useful = worth, useful
        self.offers = {member: shift.offers[member.name] for member in ctx.gang.present()}
        self.free = [member for member, offered in self.offers.items() if not jobs.pressing(ctx, member, offered)]
        suggest.plan(ctx, self.offers)
        self.advice = jobs.plan(ctx)

    def plan(self) -> Plan:
        plan = dict(self.advice)
        (self._night if jobs.is_night(self.ctx) else self._day)(plan)
        return plan

    def _on_offer(self, kind: JobKind) -> list[Scene]:
        """The useful ones, the best first."""
        offered = {job.target for member in self.free for job in self.offers[member] if job.kind is kind}
        return sorted((scene for scene in self.useful if scene.id in offered), key=lambda scene: -self.useful[scene])

    def _night(self, plan: Plan) -> None:
        """The advice has somebody at each trouble if it can. The Slayer's crew changes places with the best one's."""
        sentry, troubles = jobs.sentry(self.ctx), self._on_offer(JobKind.TROUBLE)
        hers = plan[sentry.name]
        if troubles and hers.kind is JobKind.TROUBLE:
            best = Job(JobKind.TROUBLE, troubles[0].id)
            for member in self.free if self.useful[troubles[0]] > self._worth_of(hers) else ():
                if (job := {hers: best, best: hers}.get(plan[member.name])) in self.offers[member] and job:
                    plan[member.name] = job

    def _worth_of(self, job: Job) -> float:
        return self.useful.get(self.ctx.episode.scenes[job.target], 0)

    def _day(self, plan: Plan) -> None:
        ctx, leads = self.ctx, self._on_offer(JobKind.LEAD)
        waiting = [lead for lead in leads if self._should_wait(lead)]
        leads = [lead for lead in leads if lead not in waiting]
        readers = [member for member in self.free if plan[member.name].is_reading]
        keeper = max(
            readers, key=lambda each: (each is ctx.gang.watcher, ctx.rules.level(each, "brains")), default=None
        )
        limit = ctx.episode.leads_a_day or len(self.free)
        last_chances = sum(self._last_day(lead) == ctx.state.day for lead in leads)
        if leads and max(1, min(limit, last_chances)) >= len(self.free):  # nobody can be spared
            keeper = None
        hands = [member for member in self.free if member is not keeper]
        sent: list[Job] = []
        for lead in self._by_urgency(leads, min(limit, len(hands))):
            job = Job(JobKind.LEAD, lead.id)
            if len(sent) < limit and (able := [member for member in hands if job in self.offers[member]]):
                hands.remove(member := max(able, key=lambda member: self._fitness(member, job)))
                plan[member.name] = job
                sent.append(job)
        for member in hands:  # the advice's own leads, if there is room for them
            job, offered = plan[member.name], self.offers[member]
            if job.kind is JobKind.LEAD and job not in sent:
                if len(sent) < limit and ctx.episode.scenes[job.target] not in waiting:
                    sent.append(job)
                else:
                    plan[member.name] = next(
                        (each for each in sent if each in offered), jobs.usual(ctx, member, offered)
                    )
        has_clues = any(scene.tag is SceneTag.CLUE for scene in self.useful)
        if has_clues and keeper and READ in self.offers[keeper] and READ not in plan.values():
            plan[keeper.name] = READ

    def _last_day(self, lead: Scene) -> int:
        return min(lead.until or self.ctx.episode.days, self.ctx.episode.days)

    def _should_wait(self, lead: Scene) -> bool:
        """Whether it would tell more on a later day, once another lead has been followed."""
        last, paths = self._last_day(lead), self.worth.paths
        others = (each for each in self.useful if each is not lead and each.first_day < last)
        return last > self.ctx.state.day and any(
            self.worth.is_locked(lead, paths.tagged[each]) and not self.worth.is_locked(each, paths.tagged[lead])
            for each in others
            if each.tag in (SceneTag.LEAD, SceneTag.TROUBLE)
        )

    def _by_urgency(self, leads: list[Scene], room: int) -> list[Scene]:
        """Books each lead, the best first, on its last day that has room. Those booked for today go to the front."""
        today, booked, days = self.ctx.state.day, Counter[int](), dict[Scene, int]()
        for lead in sorted((each for each in self.useful if each.tag is SceneTag.LEAD), key=lambda s: -self.useful[s]):
            first, last = today if lead in leads else max(today + 1, lead.first_day), self._last_day(lead)
            if self.worth.has_key(lead):  # what it opens needs a day too
                last = max(first, min(last, self.ctx.episode.days - 1))
            if day := next((day for day in range(last, first - 1, -1) if booked[day] < room), 0):
                booked[day] += 1
                days[lead] = day
        return sorted(leads, key=lambda lead: (days.get(lead) != today, lead not in days))

    def _fitness(self, member: Character, lead: Job) -> tuple[bool, int, bool, int]:
        """Whether they are fresh, and how good at what it tests; and then, how little they would be missed."""
        is_spare = self.advice[member.name].kind in (JobKind.LEAD, JobKind.REST)
        return not is_tired(member), suggest.aptitude(self.ctx, member, lead), is_spare, -member.days_worked
