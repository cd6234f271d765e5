"""The planner for a turn of dispatch: which sites are on offer, and who goes where."""

from rules import dispatch
from rules.characters import Character
from rules.rolls import ADVISED, Option
from runner.engine import acts, seating
from runner.engine.context import Master
from runner.engine.dispatch import resolve
from runner.engine.events import Prompt
from runner.engine.research import jobs
from runner.engine.research.jobs import Plan
from runner.engine.state import Briefing, Sortie

RULE = (
    "Whoever gets back from a site fills its meter: the more ▲, the more it pays and the riskier it is. Being caught "
    "costs resolve, and makes the others there roll again. Safe trips tire you, and staying in makes the next catch "
    "cheaper. In the dark a catch is rarer but costs more; in the light, the reverse. "
    "A decoy is always caught, so that the rest may not be. The backup never is."
)
CAUTION = 0.45  # meter points that the suggested plan would give up to save a point of resolve


def play(gm: Master, frame: Briefing) -> None:
    if not frame.offers:
        _survey(gm, frame)
    plan, present = jobs.plan(gm), gm.world.present()
    seat = gm.next_seat(present, frame.ready) or gm.seat()
    mine = [member for member in present if member.seat == seat]
    action, _, name = gm.ask("plan", lambda: _planner(gm, frame, seat, mine)).partition(":")
    if action == "member":
        member = gm.members[name]
        _assign(gm, frame, plan, member, gm.ask("job", lambda: _jobs_for(gm, frame, member)))
    elif action == "suggest":
        _suggest(gm, frame, mine)
        frame.advised.append(seat)
    elif action == "showdown":
        if seating.agrees(gm, "showdown", seat, f"{seat} wants to start the showdown."):
            acts.trigger(gm, "showdown")
    else:
        frame.ready.append(seat)
        if gm.next_seat(present, frame.ready) is None:
            _set_off(gm, frame)


def _survey(gm: Master, frame: Briefing) -> None:
    state, terms = gm.state, resolve.terms_of(gm)
    state.actor, state.party = gm.world.leader().name, []
    due = [scene for scene in gm.episode.tagged["site"] if scene.day in (None, state.day) and gm.is_open(scene)]
    # This turn's own come first, and then the rest take it in turns, those not yet visited first.
    start = (state.day - 1) * terms.sites
    turn = {scene: (place - start) % len(due) for place, scene in enumerate(due)}
    due.sort(key=lambda scene: (not scene.day, state.seen.get(scene.id, 0), turn[scene]))
    frame.sites = [scene.id for scene in due[: terms.sites]]
    plan = state.jobs["dispatch"] = {}
    for member in gm.world.present():
        allowed = [id for id in frame.sites if _admits(gm, id, member)]
        found = [f"site:{id}" for id in allowed] + [
            f"decoy:{id}" for id in frame.sites if member is not resolve.backup(gm)
        ]
        frame.offers[member.name] = found + ["rest"] * (state.day >= terms.rest_from or member is resolve.backup(gm))
        plan[member.name] = _with_room(gm, frame, plan, member)
    _suggest(gm, frame, [member for member in gm.world.present() if member.computer])
    gm.tip("dispatch", RULE)


def _admits(gm: Master, id: str, member: Character) -> bool:
    site = gm.episode.scenes[id].site
    return bool(site and (not site.roles or member.role in site.roles or member is resolve.backup(gm)))


def _rivals(gm: Master, plan: Plan, member: Character, job: str) -> list[Character]:
    """Whoever would have to make way."""
    kind, _, id = job.partition(":")
    site, anchor = id and gm.episode.scenes[id].site, resolve.backup(gm)
    if not site or member is anchor:
        return []
    others = [other for other in jobs.crew(gm, job, plan) if other is not member and other is not anchor]
    return others[(site.room if kind == "site" else 1) - 1 :]


def _with_room(gm: Master, frame: Briefing, plan: Plan, member: Character) -> str:
    sites = (job for job in frame.offers[member.name] if job.startswith("site:"))
    return next((job for job in sites if not _rivals(gm, plan, member, job)), "rest")


def _assign(gm: Master, frame: Briefing, plan: Plan, member: Character, job: str) -> None:
    rivals = _rivals(gm, plan, member, job)
    plan[member.name] = job
    for rival in rivals:
        plan[rival.name] = ""
        plan[rival.name] = _with_room(gm, frame, plan, rival)


def _suggest(gm: Master, frame: Briefing, members: list[Character]) -> None:
    """Starts from each site in turn, and moves one member at a time for as long as that helps."""
    plan, worths = jobs.plan(gm), dict[object, float]()

    def worth(trial: Plan) -> float:
        total = sum(_rest_worth(gm, member, trial) for member in members if trial[member.name] == "rest")
        for id in frame.sites:
            known_as = (id, *[(name, job) for name, job in trial.items() if job.endswith(f":{id}")])
            if known_as not in worths:
                worths[known_as] = _site_worth(gm, id, trial)
            total += worths[known_as]
        return total

    best = dict(plan)
    for id in frame.sites if members else ():
        trial = dict(plan)
        for member in members:
            if (job := f"site:{id}") in frame.offers[member.name] and not _rivals(gm, trial, member, job):
                trial[member.name] = job
        best = max(best, trial, key=worth)
    for member in members:
        open_jobs = [job for job in frame.offers[member.name] if not _rivals(gm, best, member, job)]
        best = max([best, *(best | {member.name: job} for job in open_jobs)], key=worth)
    plan.update(best)


def _site_worth(gm: Master, id: str, plan: Plan) -> float:
    sent = resolve.party(gm, id, plan)
    seen = resolve.forecast(gm, sent)
    levels = [int(gm.state.vars[meter]) for meter in dispatch.METERS]
    need = (sum(levels) / len(levels) + 15) / (max(int(gm.state.vars[sent.trip.site.meter]), 0) + 15)
    return seen.reward * need - sum(lost * _caution(gm, member) for member, lost in seen.losses.items())


def _caution(gm: Master, member: Character) -> float:
    return CAUTION * resolve.terms_of(gm).resolve / max(gm.world.standing(member).resolve, 10)


def _rest_worth(gm: Master, member: Character, plan: Plan) -> float:
    standing, nursed = gm.world.standing(member), plan.get(resolve.backup(gm).name) == "rest"
    later = min(gm.world.days_left(), 3) / 3  # rest is no use at the very end
    return later * _caution(gm, member) * (min(standing.catches, 2) * 1.5 + nursed * standing.fatigue / 8)


def _set_off(gm: Master, frame: Briefing) -> None:
    plan, terms, anchor = jobs.plan(gm), resolve.terms_of(gm), resolve.backup(gm)
    for member in jobs.crew(gm, "rest"):
        if member is not anchor and gm.state.day >= terms.rest_from:
            standing = gm.state.standings[member.name] = gm.world.standing(member)
            dispatch.stay_in(terms, standing, plan.get(anchor.name) == "rest")
    gm.pop()
    gm.push(*(Sortie(id) for id in frame.sites if (sent := resolve.party(gm, id, plan)).goers or sent.decoys))


def _label(gm: Master, member: Character, job: str) -> str:
    kind, _, id = job.partition(":")
    if not id:
        return "Look after those who stay in" if member is resolve.backup(gm) else "Stay in"
    title = gm.episode.scenes[id].title
    return f"Decoy at {title}" if kind == "decoy" else f"Back up {title}" if member is resolve.backup(gm) else title


def _option(gm: Master, member: Character, plan: Plan, label: str, id: str) -> Option:
    option = Option(label, None, id, who=member.name)
    if (site := plan[member.name].partition(":")[2]) and gm.state.board_odds:
        risk = resolve.forecast(gm, resolve.party(gm, site, plan)).risks.get(member)
        option.odds, option.odds_of = (None, "") if risk is None else (max(1 - risk, 0.0), "to get back")
    return option


def _expected(gm: Master, frame: Briefing, plan: Plan) -> tuple[float, str]:
    """The chance that nobody but a decoy is caught, and the expected reward in words."""
    gains, safe = dict.fromkeys(dispatch.METERS, 0.0), 1.0
    for id in frame.sites:
        seen = resolve.forecast(gm, sent := resolve.party(gm, id, plan))
        gains[sent.trip.site.meter] += seen.reward
        safe *= 1 - seen.any_caught
    return safe, ", ".join(f"{meter} +{gain:.1f}" for meter, gain in gains.items() if gain)


def _planner(gm: Master, frame: Briefing, seat: str, mine: list[Character]) -> Prompt:
    plan, options = jobs.plan(gm), [Option("Move out", None, "go")]
    if gm.state.board_odds:
        options[0].odds, options[0].detail = _expected(gm, frame, plan)
        decoys = sum(job.startswith("decoy:") for job in plan.values())
        options[0].odds_of = ("all get back", "all but the decoy get back", "all but the decoys get back")[
            min(decoys, 2)
        ]
    for member in mine:
        label = f"{member.name}: {_label(gm, member, plan[member.name])}"
        options.append(_option(gm, member, plan, label, f"member:{member.name}"))
    if mine and seat not in frame.advised:
        options.append(Option("Suggest a plan", None, "suggest", tags=ADVISED))
    if "kill" in gm.episode.acts:
        options.append(Option("Start the showdown", None, "showdown"))
    return Prompt("plan", seat, gm.slayer.name, options, "Who goes where?", hint=jobs.others(gm, mine, _label))


def _jobs_for(gm: Master, frame: Briefing, member: Character) -> Prompt:
    plan, options = jobs.plan(gm), []
    for job in dict.fromkeys([plan[member.name], *frame.offers[member.name]]):
        trial = dict(plan)
        _assign(gm, frame, trial, member, job)
        options.append(_option(gm, member, trial, _label(gm, member, job), job))
        if rivals := _rivals(gm, plan, member, job):
            options[-1].detail = f"in place of {rivals[0].name}"
        elif gm.state.board_odds:
            options[-1].detail = _expected(gm, frame, trial)[1]
    return Prompt("job", member.seat, member.name, options, f"Where does {member.name} go?")
