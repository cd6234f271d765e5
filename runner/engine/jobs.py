"""What there is to do in a shift of research, and the odds of it.

A job is `read`, `spell:ID`, `lead:ID`, `talk`, `patrol` or `rest`.
"""

from math import prod

from rules import research
from rules.characters import Character
from rules.ladder import SUPERB
from rules.rolls import Challenge, Test
from runner.engine.master import Master
from runner.script.episode import Spell

Plan = dict[str, str]  # each member's job


def plan(gm: Master) -> Plan:
    return gm.state.jobs.setdefault(gm.state.act, {})


def crew(gm: Master, job: str, jobs: Plan | None = None) -> list[Character]:
    jobs = plan(gm) if jobs is None else jobs
    return [member for member in gm.state.cast if jobs.get(member.name) == job]


def is_reading(job: str) -> bool:
    return job == "read" or job.startswith("spell:")


def has_library(gm: Master) -> bool:
    return gm.episode.library is None or bool(gm.episode.library(gm.world))


def sought_spells(gm: Master) -> list[Spell]:
    warm = gm.world.knows(research.WARMER)
    return [
        spell
        for spell in (gm.episode.spells.values() if has_library(gm) else ())
        if spell.in_library and not gm.world.found(spell.id) and (warm or not spell.against_monster)
    ]


def on_offer(gm: Master, member: Character) -> list[str]:
    """Every job that this member could take, the most usual first."""
    state = gm.state
    found = [f"spell:{spell.id}" for spell in sought_spells(gm)]
    readable = has_library(gm) and (gm.episode.monster or gm.episode.tagged["clue"])
    if readable and (not state.case.shelves_bare or gm.next_scene("clue", member, [member])):
        found.insert(0, "read")
    if state.act == "night":
        return ["patrol", *found, "rest"]
    state.actor, state.party = member.name, [member.name]
    found += [f"lead:{scene.id}" for scene in gm.episode.tagged["lead"] if gm.is_open(scene)]
    if member in gm.rules.nerve.comforters(state.cast):
        found.append("talk")
    return [*found, "rest"]


def usual(gm: Master, member: Character, offered: list[str]) -> str:
    """What a member does unless told otherwise."""
    if gm.state.act == "night":
        return "patrol" if member is gm.slayer else "rest"
    return offered[0] if is_reading(offered[0]) else "rest"


def label(gm: Master, job: str) -> str:
    kind, _, id = job.partition(":")
    night = gm.state.act == "night"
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


def reading_test(gm: Master, reader: Character, job: str, watcher_reads: bool) -> Test:
    case, episode = gm.state.case, gm.episode
    if job == "read":
        rarity = episode.npcs[episode.monster].block.rarity if episode.monster else "ordinary"
        challenge = research.for_clue(reader, watcher_reads, case.knowledge, rarity)
    else:
        challenge = research.for_spell(reader, watcher_reads, case.recalled.get(job.partition(":")[2], SUPERB))
    return gm.rules.test(reader, challenge, gm.state.cast)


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
    if not is_reading(job):
        return None

    def all_fail(watcher_reads: bool) -> float:
        return prod(
            1
            - (watcher_reads if member is gm.watcher else passes(waking_test(gm, member)))
            * passes(reading_test(gm, member, job, watcher_reads))
            for member in members
        )

    watcher = passes(waking_test(gm, gm.watcher)) if is_reading(jobs[gm.watcher.name]) else 0.0
    return 1 - sum(chance * all_fail(reads) for reads, chance in ((True, watcher), (False, 1 - watcher)) if chance)
