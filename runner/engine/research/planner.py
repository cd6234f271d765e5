"""The planner for a day or a night of research. It starts from the last such shift's jobs."""

from collections.abc import Collection

from rules import ladder, research
from rules.characters import ATTRIBUTES, Character
from rules.effects import Moment
from rules.message import Message, Words
from rules.table import Control, Option, PromptKind
from runner.engine.context import Context
from runner.engine.effects import moment
from runner.engine.events import Prompt
from runner.engine.gang import names
from runner.engine.planner import Command, Planner, member_id
from runner.engine.research import agenda, jobs, state, suggest
from runner.engine.research.state import PATROL, READ, REST, TALK, Job, JobKind, Shift
from runner.script.episode import SceneTag

_OWN, _LEAD = JobKind.OWN, JobKind.LEAD


class ResearchPlanner(Planner[Shift, Job]):
    def __init__(self, ctx: Context, frame: Shift) -> None:
        super().__init__(ctx, frame)
        self.plan, self.offers = jobs.plan(ctx), frame.offers

    def label(self, member: Character, job: Job) -> Words:
        return jobs.label(self.ctx, member, job)

    def prepare(self) -> bool:
        if not self.offers:
            if self._recall_a_spell():
                return False
            self._find_offers()
        self.suggest([member for member in self.ctx.gang.present() if member.computer])
        return True

    def _recall_a_spell(self) -> bool:
        """Before a spell is first looked for, those who might have heard of it think back. Whether any did."""
        ctx, recalled = self.ctx, self.ctx.state.research.recalled
        spell = next((spell for spell in jobs.sought_spells(ctx) if spell.id not in recalled), None)
        scholars = [member for member in ctx.gang.present() if ctx.rules.has_knack(member, "recall")] if spell else []
        if not (spell and scholars):
            return False
        if ctx.step.once("introduced"):
            ctx.log.narrate("research.recall", spell=spell.name)
        rolls = [ctx.table.roll(each.name, ctx.rules.test(each, research.RECALL, ctx.gang.cast)) for each in scholars]
        best = max(rolls, key=lambda roll: roll.degree or 0)
        recalled[spell.id] = research.spell_difficulty(ladder.GOOD + (best.degree or 0))
        ctx.log.narrate(f"research.recalled.{recalled[spell.id]}", name=best.who)
        ctx.log.tip("recall")
        return True

    def _find_offers(self) -> None:
        """Also gives the usual job to anyone whose last one is over."""
        ctx, frame, offers = self.ctx, self.frame, jobs.on_offer(self.ctx)
        for member in ctx.gang.cast:
            job = self.plan.get(member.name)
            if member.away:
                self.plan.pop(member.name, None)
                continue
            pressing = jobs.pressing(ctx, member, offers[member])
            called_out = offers[member][0].kind is JobKind.TROUBLE and member is jobs.sentry(ctx)
            if job not in offers[member] or (not frame.begun and (job.kind is _OWN or pressing or called_out)):
                self.plan[member.name] = pressing or jobs.usual(ctx, member, offers[member])
        if not jobs.is_night(ctx):
            agenda.tell_what_went_cold(ctx, [job for offered in offers.values() for job in offered])
        if any(job.kind is _LEAD for offered in offers.values() for job in offered):
            ctx.log.tip("plan", Message("research.tip"))
        frame.begun = True
        self.offers |= {member.name: offered for member, offered in offers.items()}
        for lead in self._leads_taken()[ctx.episode.leads_a_day :] if ctx.episode.leads_a_day else ():
            self._call_off(lead)  # the limit has been edited, or a player has taken over from the computer

    def suggest(self, members: list[Character]) -> None:
        if members:
            suggest.plan(self.ctx, {member: self.offers[member.name] for member in members})

    def assign(self, member: Character, job: Job) -> None:
        if job == TALK:  # there is one heart-to-heart a day
            self._call_off(job)
        elif self._is_one_too_many(job, [member]):
            if not (dropped := self._ask_which_to_drop(member.seat, job, [member])):
                return
            self._drop(dropped, member.seat)
        self.plan[member.name] = job

    def _call_off(self, job: Job) -> None:
        for member in jobs.crew(self.ctx, job):
            offered = self.offers[member.name]
            self.plan[member.name] = jobs.pressing(self.ctx, member, offered) or jobs.usual(self.ctx, member, offered)

    def _leads_taken(self, leaving: Collection[Character] = ()) -> list[Job]:
        """By the players' members. The computer's make way for them."""
        staying = [member for member in self.ctx.gang.present() if not member.computer and member not in leaving]
        taken = {job for member in staying if (job := self.plan[member.name]).kind is _LEAD}
        return [job for lead in self.ctx.episode.tagged[SceneTag.LEAD] if (job := Job(_LEAD, lead.id)) in taken]

    def _is_one_too_many(self, job: Job, crew: list[Character]) -> bool:
        limit = self.ctx.episode.leads_a_day
        return limit is not None and job.kind is _LEAD and len({job, *self._leads_taken(crew)}) > limit

    def _ask_which_to_drop(self, seat: str, job: Job, crew: list[Character]) -> Job | None:
        ctx, leads = self.ctx, {lead.id: lead for lead in self._leads_taken(crew)}

        def prompt() -> Prompt[Words]:
            options: list[Option[Words]] = []
            for id, lead in leads.items():
                going = jobs.crew(ctx, lead)
                detail = Message("research.detail.crew", names=names(going))
                options.append(Option(self.label(going[0], lead), None, id, detail=detail))
            options.append(Option(Message("research.limit.keep"), None, "nobody", control=Control.CANCEL))
            title = ctx.episode.scenes[job.target].title
            question = Message("research.limit.question", count=len(leads), lead=title)
            return Prompt(PromptKind.JOB, seat, ctx.gang.slayer.name, options, question)

        return leads.get(ctx.step.ask("drop", prompt))

    def _drop(self, lead: Job, seat: str) -> None:
        """Another player whose lead it was gets to plan again."""
        others = {member.seat for member in jobs.crew(self.ctx, lead)} - {seat}
        self.frame.overruled += [each for each in self.frame.ready if each in others]
        self._call_off(lead)

    def set_off(self) -> None:
        ctx = self.ctx
        taken = list(dict.fromkeys(self.plan[member.name] for member in ctx.gang.present()))
        # The books come first, so that they are rolled at the odds that the planner showed.
        readings = list(map(state.Reading, _readings(taken)))
        own = [moment(job.target, jobs.crew(ctx, job)) for job in taken if job.kind is _OWN]
        if jobs.is_night(ctx):
            troubles: list[state.ResearchFrame] = [state.FollowLead(job.target) for job in agenda.troubles(ctx)]
            return ctx.push(state.StayAwake(), *readings, *own, *(troubles or [state.Patrol()]), state.Bedtime())
        for job in reversed([job for job in taken if job.kind is _LEAD]):
            ctx.push(moment(Moment.DAYLIGHT, jobs.crew(ctx, job)), state.FollowLead(job.target))
        return ctx.push(*readings, *own, *(state.HeartToHeart(friend.name) for friend in jobs.crew(ctx, TALK)))

    def overview(self, seat: str, mine: list[Character]) -> Prompt[Words]:
        ctx, taken, options = self.ctx, set(self.plan.values()), [self._go_option()]
        for member in mine:
            job = self.plan[member.name]
            options.append(self.member_row(self._option([member], job, self.label(member, job), member_id(member))))
        offered = {job: member for member in mine for job in self.offers[member.name]}
        for job, member in offered.items():
            if job != REST and job not in taken:
                label, about = self.label(member, job), self._about(member, job)
                options.append(Option(label, None, _open_job_id(job), detail=about))
        idle = all(job == REST or job.kind is _OWN for job in offered)
        question, limit = Message(f"research.{ctx.state.phase}.question"), ctx.episode.leads_a_day
        if limit and limit < len({job for each in self.offers.values() for job in each if job.kind is _LEAD}):
            question = Message("common.spaces", parts=[question, Message("research.limit.told", count=limit)])
        return self.prompt(seat, mine, question, options, idle)

    def _about(self, member: Character, job: Job) -> Words:
        if job in (READ, PATROL):
            return ""
        return Message(f"research.detail.{job.kind}", name=member.name, trouble=self.ctx.rules.morale.name)

    def _go_option(self) -> Option[Words]:
        ctx, taken = self.ctx, set(self.plan.values())
        option: Option[Words] = Option(Message(f"research.{ctx.state.phase}.go"), None, Command.GO.value)
        notes = []
        for job in _readings(list(taken)) if ctx.state.options.board_odds else ():
            odds = jobs.odds(ctx, jobs.crew(ctx, job), job) or 0.0
            # Only a pass shows whether there is a clue left to find, so no clue is promised.
            goal = Message(f"research.odds.{job.kind}", spell=job.target and ctx.episode.spells[job.target].name)
            if option.odds is None:
                option.odds, option.odds_of = odds, goal
            else:
                notes.append(Message("research.odds.also", odds=odds, goal=goal))
                option.quotes_odds = True
        if troubles := agenda.troubles(ctx):
            ignored = [ctx.episode.scenes[job.target].title for job in troubles if job not in taken]
            notes += [Message("research.detail.ignored", title=title) for title in ignored]
        elif PATROL not in taken if jobs.is_night(ctx) else taken == {REST}:
            notes.append(Message("research.detail.no_patrol" if jobs.is_night(ctx) else "research.detail.no_work"))
        option.detail = Message("common.semicolons", parts=notes) if notes else ""
        return option

    def _option(self, members: list[Character], job: Job, label: Words, id: str) -> Option[Words]:
        odds = jobs.odds(self.ctx, members, job) if self.ctx.state.options.board_odds else None
        odds_of = Message("research.odds.pass") if odds is not None and job == READ else ""
        return Option(label, odds, id, odds_of, members[0].name if len(members) == 1 else "")

    def job_question(self, member: Character) -> Words:
        return Message("common.what_does", name=member.name)

    def job_option(self, member: Character, job: Job) -> Option[Words]:
        option = self._option([member], job, self.label(member, job), job.id)
        if company := [other.name for other in jobs.crew(self.ctx, job) if other is not member]:
            option.detail = Message(
                "research.planner.in_place_of" if job == TALK else "research.detail.with", names=company
            )
        return option

    def other_action(self, id: str, seat: str, mine: list[Character]) -> None:
        """A job that nobody has was picked, so the player says who does it, or which lead's crew changes course."""
        job = next(job for member in mine for job in self.offers[member.name] if _open_job_id(job) == id)
        able = [member for member in mine if job in self.offers[member.name]]
        if self._is_one_too_many(job, []):
            if not (dropped := self._ask_which_to_drop(seat, job, [])):
                return
            if not (crew := [member for member in able if self.plan[member.name] == dropped]):
                crew = self._ask_who(seat, job, able)
            if crew:
                self._drop(dropped, seat)
        else:
            crew = self._ask_who(seat, job, able)
        for member in crew:
            self.assign(member, job)

    def _ask_who(self, seat: str, job: Job, able: list[Character]) -> list[Character]:
        if len(able) == 1:
            return able
        crews = {"everyone": able, "nobody": [], **{member_id(member): [member] for member in able}}
        return self.ctx.step.pick(PromptKind.WHO, crews, lambda: self._who_prompt(seat, job, able))

    def _who_prompt(self, seat: str, job: Job, able: list[Character]) -> Prompt[Words]:
        able = sorted(able, key=lambda member: -(jobs.odds(self.ctx, [member], job) or 0))
        options = [self._option([member], job, member.name, member_id(member)) for member in able]
        for member, option in zip(able, options, strict=True):
            if (current := self.plan[member.name]).is_outing:
                option.detail = Message("research.detail.gives_up", job=self.label(member, current))
            elif job.kind is _LEAD:
                option.detail = self._strengths(member)
        if job != TALK:
            everyone = self._option(able, job, Message("research.everyone"), "everyone")
            options.insert(0 if job.is_reading else len(options), everyone)
        options.append(Option(Message("research.nobody"), None, "nobody", control=Control.CANCEL))
        question = Message("research.who", job=self.label(able[0], job))
        return Prompt(PromptKind.WHO, seat, self.ctx.gang.slayer.name, options, question)

    def _strengths(self, member: Character) -> Message:
        """Nobody knows what a lead will test, so the players are reminded what each member is best at."""
        levels = {attribute: self.ctx.rules.level(member, attribute) for attribute in ATTRIBUTES}
        best = sorted(levels, key=lambda attribute: -levels[attribute])[:2]
        parts = [Message("common.level", trait=each, level=levels[each]) for each in best]
        return Message("common.commas", parts=parts)


def _readings(taken: list[Job]) -> list[Job]:
    """In the order that they are rolled: for a clue, and then for each spell."""
    return sorted((job for job in taken if job.is_reading), key=lambda job: job.target)


def _open_job_id(job: Job) -> str:
    return f"job:{job.id}"
