"""One planner for the whole gang, each day and each night. It starts from the last shift's jobs."""

from rules import ladder, research
from rules.characters import ATTRIBUTES, Character
from rules.fudge import trait_name
from rules.rolls import ADVISED, Option
from runner.engine import acts, seating
from runner.engine.context import Master
from runner.engine.effects import moment
from runner.engine.events import Prompt, percent
from runner.engine.research import jobs, suggest
from runner.engine.state import AnyFrame, Bedtime, Errand, Patrol, Reading, Shift, Talk, Vigil
from runner.text.narration import listed

PASS = "to pass the research roll"
ADVICE = "Nobody follows a lead unless you send them. “Suggest a plan” shares out the leads and the reading."


def play(gm: Master, frame: Shift) -> None:
    if gm.state.picks.get("plan") == "go":
        return _set_off(gm, frame)
    if not frame.offers:
        if _recall(gm):
            return None
        _survey(gm, frame)
    offers = {gm.members[name]: offered for name, offered in frame.offers.items()}
    if computers := {member: offered for member, offered in offers.items() if member.computer}:
        suggest.plan(gm, computers)

    seat = gm.next_seat(list(offers), frame.ready) or gm.seat()
    mine = {member: offered for member, offered in offers.items() if member.seat == seat}
    action, _, what = gm.ask("plan", lambda: _planner(gm, frame, seat, mine)).partition(":")
    if action == "showdown":
        if seating.agrees(gm, "showdown", seat, f"{seat} wants to start the showdown."):
            acts.trigger(gm, "showdown")
    elif action == "suggest":
        suggest.plan(gm, mine)
        frame.advised.append(seat)
    elif action == "member":
        member = gm.members[what]
        _assign(gm, [member], gm.ask("job", lambda: _jobs_for(gm, member, offers[member])))
    elif action == "job":
        able = [member for member, offered in mine.items() if what in offered]
        who = gm.ask("who", lambda: _members_for(gm, seat, what, able)) if len(able) > 1 else "everyone"
        _assign(gm, [member for member in able if who in ("everyone", f"member:{member.name}")], what)
    return None


def _survey(gm: Master, frame: Shift) -> None:
    """Finds what there is to do, and gives the usual job to anyone whose last one is over."""
    plan, offers = jobs.plan(gm), jobs.on_offer(gm)
    for member in gm.state.cast:
        job = plan.get(member.name, "")
        if member.away:
            plan.pop(member.name, None)
        elif job not in offers[member] or (not frame.begun and (job.startswith("own:") or jobs.pressing(gm, member))):
            plan[member.name] = jobs.usual(gm, member, offers[member])
    if any(job.startswith("lead:") for offered in offers.values() for job in offered):
        gm.tip("plan", ADVICE)
    frame.begun, frame.offers = True, {member.name: offered for member, offered in offers.items()}


def _set_off(gm: Master, frame: Shift) -> None:
    present = gm.world.present()
    frame.ready.append(gm.next_seat(present, frame.ready) or gm.seat())
    if gm.next_seat(present, frame.ready) is None:
        gm.pop()
        gm.push(*_work(gm))


def _recall(gm: Master) -> bool:
    """Before a spell is first looked for, those who might have heard of it think back."""
    recalled, cast = gm.state.case.recalled, gm.state.cast
    spell = next((spell for spell in jobs.sought_spells(gm) if spell.id not in recalled), None)
    if spell is None:
        return False
    scholars = [member for member in gm.world.present() if gm.rules.has_knack(member, "recall")]
    if not scholars:
        return False
    if gm.once("introduced"):
        gm.narrate("research.recall", spell=spell.name)
    rolls = [gm.roll(member.name, gm.rules.test(member, research.RECALL, cast)) for member in scholars]
    best = max(rolls, key=lambda roll: roll.degree or 0)
    recalled[spell.id] = research.spell_difficulty(ladder.GOOD + (best.degree or 0))
    gm.narrate(f"research.recalled.{recalled[spell.id]}", name=best.who)
    gm.tip("recall")
    return True


def _assign(gm: Master, members: list[Character], job: str) -> None:
    plan = jobs.plan(gm)
    if job == "talk" and members:  # there is one heart-to-heart a day
        for friend in jobs.crew(gm, job):
            plan[friend.name] = jobs.usual(gm, friend, jobs.on_offer(gm)[friend])
    plan.update({member.name: job for member in members})


def _work(gm: Master) -> list[AnyFrame]:
    taken = list(dict.fromkeys(jobs.plan(gm)[member.name] for member in gm.world.present()))
    # The books come first, so that they are rolled at the odds that the planner showed.
    readings = [Reading(job) for job in sorted(taken) if jobs.is_reading(job)]
    own = [moment(job.removeprefix("own:"), jobs.crew(gm, job)) for job in taken if job.startswith("own:")]
    if gm.state.act == "night":
        return [Vigil(), *readings, *own, Patrol(), Bedtime()]
    talks = [Talk(friend.name) for friend in jobs.crew(gm, "talk")]
    leads = [job for job in taken if job.startswith("lead:")]
    errands = [frame for job in leads for frame in (moment("daylight", jobs.crew(gm, job)), Errand(job))]
    return [*readings, *own, *talks, *errands]


def _job_option(gm: Master, members: list[Character], job: str, label: str, id: str) -> Option:
    odds = None
    if gm.state.board_odds:
        odds = jobs.odds(gm, members, job, jobs.plan(gm) | {member.name: job for member in members})
    odds_of = "to pass" if job == "read" and odds is not None else ""
    return Option(label, odds, id, odds_of, who=members[0].name if len(members) == 1 else "")


def _planner(gm: Master, frame: Shift, seat: str, mine: dict[Character, list[str]]) -> Prompt:
    plan, night = jobs.plan(gm), gm.state.act == "night"
    options = [_go(gm)]
    for member in mine:
        job = plan[member.name]
        label = f"{member.name}: {jobs.label(gm, member, job)}"
        options.append(_job_option(gm, [member], job, label, f"member:{member.name}"))
    for job, member in {job: member for member, offered in mine.items() for job in offered}.items():
        if job != "rest" and job not in plan.values():
            kind = {"lead": "a lead", "spell": "a spell", "talk": f"to lift the {gm.rules.nerve.name}"}.get(
                job.partition(":")[0], ""
            )
            detail = f"for {member.name}" if job.startswith("own:") else kind
            options.append(Option(jobs.label(gm, member, job), None, f"job:{job}", detail=detail))
    idle = all(job == "rest" or job.startswith("own:") for offered in mine.values() for job in offered)
    if not idle and seat not in frame.advised:
        options.append(Option("Suggest a plan", None, "suggest", tags=ADVISED))
    if not night and "kill" in gm.episode.acts:
        options.append(Option("Start the showdown", None, "showdown", tags=ADVISED * (idle and bool(mine))))
    prompt = Prompt("plan", seat, gm.slayer.name, options, f"Who does what {'tonight' if night else 'today'}?")
    prompt.hint = jobs.others(gm, mine, jobs.label)
    return prompt


def _go(gm: Master) -> Option:
    plan, night = jobs.plan(gm), gm.state.act == "night"
    option = Option("See the night through" if night else "Get to work", None, "go")
    notes = []
    for job in sorted(set(filter(jobs.is_reading, plan.values()))) if gm.state.board_odds else ():
        odds = jobs.odds(gm, jobs.crew(gm, job), job, plan) or 0.0
        # Only a pass shows whether there is a clue left to find, so no clue is promised.
        goal = PASS if job == "read" else f"for {gm.episode.spells[job.partition(':')[2]].name}"
        if option.odds is None:
            option.odds, option.odds_of = odds, goal
        else:
            notes.append(f"{percent(odds)} {goal}")
    if night and "patrol" not in plan.values():
        notes.append("no patrol: the town will lose someone")
    if not night and set(plan.values()) == {"rest"}:
        notes.append("nobody has a job: the day will go to waste")
    option.detail = "; ".join(notes)
    return option


def _jobs_for(gm: Master, member: Character, offered: list[str]) -> Prompt:
    current = jobs.plan(gm)[member.name]
    offered = list(dict.fromkeys([current, *offered]))
    options = [_job_option(gm, [member], job, jobs.label(gm, member, job), job) for job in offered]
    for option in options:
        if company := [other.name for other in jobs.crew(gm, option.id) if other is not member]:
            option.detail = f"{'in place of' if option.id == 'talk' else 'with'} {listed(company)}"
    return Prompt("job", member.seat, member.name, options, f"What does {member.name} do?")


def _members_for(gm: Master, seat: str, job: str, able: list[Character]) -> Prompt:
    plan = jobs.plan(gm)
    able = sorted(able, key=lambda member: -(jobs.odds(gm, [member], job, plan | {member.name: job}) or 0))
    options = [_job_option(gm, [member], job, member.name, f"member:{member.name}") for member in able]
    for member, option in zip(able, options, strict=True):
        if plan[member.name].startswith("lead:"):
            option.detail = f"gives up “{jobs.label(gm, member, plan[member.name])}”"
        elif job.startswith("lead:"):
            option.detail = _strengths(gm, member)
    if job != "talk":
        everyone = _job_option(gm, able, job, "Everyone", "everyone")
        options.insert(0 if jobs.is_reading(job) else len(options), everyone)
    options.append(Option("Nobody, after all", None, "nobody"))
    return Prompt("who", seat, gm.slayer.name, options, f"{jobs.label(gm, able[0], job)}: who?")


def _strengths(gm: Master, member: Character) -> str:
    """Nobody knows what a lead will test, so the players are reminded what each member is best at."""
    levels = {attribute: gm.rules.level(member, attribute) for attribute in ATTRIBUTES}
    best = sorted(levels, key=lambda attribute: -levels[attribute])[:2]
    return ", ".join(f"{trait_name(attribute)} {ladder.name(levels[attribute])}" for attribute in best)
