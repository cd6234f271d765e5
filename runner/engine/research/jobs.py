"""What there is to do in a shift of research, and the odds of it.

A job is `read`, `spell:ID`, `lead:ID`, `talk`, `patrol`, `rest`, or `own:ID`, one of the ruleset's.
"""

from collections.abc import Callable, Collection
from math import prod

from rules import research
from rules.characters import Character
from rules.effects import Job
from rules.ladder import SUPERB
from rules.rolls import Challenge, Test
from runner.engine.context import Master
from runner.engine.effects import Stage
from runner.script.episode import Spell
from runner.text.narration import listed

Plan = dict[str, str]  # each member's job


def plan(gm: Master) -> Plan:
    return gm.state.jobs.setdefault(gm.state.act, {})


def crew(gm: Master, job: str, jobs: Plan | None = None) -> list[Character]:
    jobs = plan(gm) if jobs is None else jobs
    return [member for member in gm.world.present() if jobs.get(member.name) == job]


def is_reading(job: str) -> bool:
    return job == "read" or job.startswith("spell:")


def has_library(gm: Master) -> bool:
    return gm.episode.library is None or bool(gm.episode.library(gm.world))


def uses_database(gm: Master, member: Character) -> bool:
    """Until it runs dry, when they go back to the books like anyone else."""
    return gm.rules.has_knack(member, "database") and not gm.state.case.database_bare


def watcher_reads(gm: Master, jobs: Plan) -> bool:
    return not gm.watcher.away and is_reading(jobs.get(gm.watcher.name, ""))


def own_jobs(gm: Master, member: Character) -> dict[str, Job]:
    return {f"own:{job.id}": job for job in gm.rules.nature.jobs(Stage(gm), member)}


def sought_spells(gm: Master) -> list[Spell]:
    warm = gm.world.knows(research.WARMER)
    return [
        spell
        for spell in (gm.episode.spells.values() if has_library(gm) else ())
        if spell.in_library and not gm.world.found(spell.id) and (warm or not spell.against_monster)
    ]


def on_offer(gm: Master) -> dict[Character, list[str]]:
    """Every job that each member could take, the most usual first."""
    state, episode, stage = gm.state, gm.episode, Stage(gm)
    spells = [f"spell:{spell.id}" for spell in sought_spells(gm)]
    library, comforters = has_library(gm), gm.rules.nerve.comforters(state.cast)
    leads = (
        [] if stage.night else [scene for scene in episode.tagged["lead"] if scene.again or scene.id not in state.seen]
    )
    offers = {}
    for member in gm.world.present():
        found = ["patrol"] if stage.night else []
        readable = (library or uses_database(gm, member)) and (episode.monster or episode.tagged["clue"])
        if readable and (not state.case.shelves_bare or gm.next_scene("clue", member, [member])):
            found.append("read")
        state.actor, state.party = member.name, [member.name]
        found += spells
        found += [f"lead:{scene.id}" for scene in leads if gm.is_open(scene)]
        found += ["talk", "rest"] if member in comforters and not stage.night else ["rest"]
        for job in gm.rules.nature.jobs(stage, member):
            if job.besides is not None:
                found = [each for each in found if each in job.besides or each.startswith("own:")]
            found.insert(len(found) - ("rest" in found), f"own:{job.id}")
        offers[member] = found
    return offers


def usual(gm: Master, member: Character, offered: list[str]) -> str:
    """What a member does unless told otherwise."""
    if job := pressing(gm, member):
        return job
    if gm.state.act == "night":
        return "patrol" if member is _sentry(gm) else "rest"
    return offered[0] if is_reading(offered[0]) else "rest"


def pressing(gm: Master, member: Character) -> str | None:
    return next((id for id, job in own_jobs(gm, member).items() if job.pressing), None)


def _sentry(gm: Master) -> Character:
    if not gm.slayer.away:
        return gm.slayer
    return max(gm.world.present(), key=lambda member: (not member.intangible, gm.rules.level(member, "buff")))


def label(gm: Master, member: Character, job: str) -> str:
    kind, _, id = job.partition(":")
    night = gm.state.act == "night"
    if kind == "own":
        return own_jobs(gm, member)[job].label
    if job == "read" and uses_database(gm, member):
        return "Stay up with the database" if night else "Search the database"
    if kind == "lead":
        return gm.episode.scenes[id].title
    if kind == "spell":
        return f"{'Stay up looking' if night else 'Look'} for {gm.episode.spells[id].name}"
    return {
        "read": "Stay up reading" if night else "Read up on the monster",
        "talk": f"Talk to {gm.slayer.name}",
        "patrol": "Patrol",
        "rest": "Sleep" if night else "Take the day off",
    }[kind]


def others(gm: Master, mine: Collection[Character], label: Callable[[Master, Character, str], str]) -> str:
    """What the rest of the gang are down for, for a player who is planning only their own."""
    if len(mine) == len(jobs := plan(gm)):
        return ""
    crews: dict[str, list[str]] = {}
    for member in gm.world.present():
        if member not in mine:
            crews.setdefault(label(gm, member, jobs[member.name]), []).append(member.name)
    return " ".join(f"{listed(names)}: {job}." for job, names in crews.items())


def reading_test(gm: Master, reader: Character, job: str, watcher_reads: bool) -> Test:
    case, episode = gm.state.case, gm.episode
    if job == "read":
        rarity = episode.npcs[episode.monster].block.rarity if episode.monster else "ordinary"
        challenge = research.for_clue(reader, watcher_reads, case.knowledge, rarity, uses_database(gm, reader))
    else:
        challenge = research.for_spell(reader, watcher_reads, case.recalled.get(job.partition(":")[2], SUPERB))
    return gm.test(reader, challenge)


def waking_test(gm: Master, reader: Character) -> Test | None:
    if gm.state.act == "night" and reader.sleepless >= research.NODDING_OFF:
        return gm.rules.test(reader, research.STAY_AWAKE, gm.state.cast)
    return None


def noticing_test(gm: Master, friend: Character) -> Test | None:
    level = gm.episode.notice
    return None if level is None else gm.rules.test(friend, Challenge("sosh", level), gm.state.cast)


def odds(gm: Master, members: list[Character], job: str, jobs: Plan) -> float | None:
    """The chance that at least one of these members succeeds at the job, under this plan."""

    def passes(test: Test | None) -> float:
        return gm.rules.dice.odds(test) if test else 1.0

    if job == "talk":
        return passes(noticing_test(gm, members[0])) * gm.rules.nerve.comfort_odds(gm.state.cast, members[0])
    if job.startswith("own:"):
        tests = [own_jobs(gm, member)[job].test for member in members]
        return 1 - prod(1 - passes(test) for test in tests) if all(tests) else None
    if not is_reading(job):
        return None

    def all_fail(guided: bool) -> float:
        return prod(
            1
            - (guided if member is gm.watcher else passes(waking_test(gm, member)))
            * passes(reading_test(gm, member, job, guided))
            for member in members
        )

    watcher = passes(waking_test(gm, gm.watcher)) if watcher_reads(gm, jobs) else 0.0
    return 1 - sum(chance * all_fail(reads) for reads, chance in ((True, watcher), (False, 1 - watcher)) if chance)
