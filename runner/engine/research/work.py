"""The work of a day or a night, once it has been planned: reading, errands, patrols and sleep."""

from rules.characters import Character
from runner.engine import case
from runner.engine.combat import rounds
from runner.engine.context import Master
from runner.engine.research import jobs
from runner.engine.state import Battle, Bedtime, Errand, Nerve, Patrol, Reading, Vigil
from runner.text import narration


def vigil(gm: Master, frame: Vigil) -> None:
    plan = jobs.plan(gm)
    readers = [member for member in gm.world.present() if jobs.is_reading(plan.get(member.name, ""))]
    tests = [test for reader in readers if (test := jobs.waking_test(gm, reader))]
    for roll in [gm.roll(test.who, test) for test in tests]:
        if not roll.passed:
            plan[roll.who] = "rest"
            gm.narrate("research.nods_off", name=roll.who)
    gm.pop()


def read(gm: Master, frame: Reading) -> None:
    readers = jobs.crew(gm, frame.job)
    if not readers:
        return gm.pop()
    watcher_reads = jobs.watcher_reads(gm, jobs.plan(gm))
    tests = {reader.name: jobs.reading_test(gm, reader, frame.job, watcher_reads) for reader in readers}
    rolls = sorted((gm.roll(name, test) for name, test in tests.items()), key=lambda roll: -(roll.degree or 0))
    best = rolls[0]
    found = gm.attempt(best.who, tests[best.who]).passed

    gm.pop()
    gm.tip("research")
    finder = gm.members[best.who]
    if not found:
        gm.narrate("research.nothing", name=finder.name)
        return gm.banter(readers[gm.world.vary(len(readers))], "stuck")
    if frame.job == "read":
        return _find_clue(gm, [finder, *(gm.members[roll.who] for roll in rolls[1:] if roll.passed)], readers)
    return _find_spell(gm, finder, readers, frame.job.partition(":")[2])


def _find_clue(gm: Master, passed: list[Character], readers: list[Character]) -> None:
    finder = passed[0]
    scene = gm.next_scene("clue", finder, readers)
    if scene and jobs.uses_database(gm, finder):
        scene = next((clue for clue in gm.episode.tagged["clue"] if not clue.magic and gm.is_open(clue)), None)
        if scene is None:
            gm.state.case.database_bare = True
            gm.narrate("research.database_bare", name=finder.name)
            others = [reader for reader in passed if not gm.rules.has_knack(reader, "database")]
            return _find_clue(gm, others, readers) if others else None
    gm.state.case.shelves_bare = scene is None
    if scene is None:
        return gm.narrate("research.bare", name=finder.name)
    gm.trail.append(("find", gm.episode.title, scene.title, gm.state.day))
    gm.note("clue", f"{finder.name} finds a clue.")
    gm.banter(finder, "clue")
    gm.record(f"{finder.name} found a clue: {scene.title}.")
    return gm.stage(scene, finder, readers)


def _find_spell(gm: Master, finder: Character, readers: list[Character], spell: str) -> None:
    case.teach(gm, spell)
    gm.banter(finder, "clue")
    gm.record(f"{finder.name} found {gm.episode.spells[spell].name}.")
    if scene := gm.next_scene("spell", finder, readers, spell):
        gm.stage(scene, finder, readers)


def errand(gm: Master, frame: Errand) -> None:
    gm.pop()
    party, scene = jobs.crew(gm, frame.job), gm.episode.scenes[frame.job.partition(":")[2]]
    if not party:
        return
    gm.state.actor, gm.state.party = party[0].name, [member.name for member in party]
    if gm.is_open(scene):
        gm.record(f"{narration.listed(gm.state.party)} followed a lead: {scene.title}.")
        gm.stage(scene, party[0], party)
    else:
        gm.narrate("research.moot", name=party[0].name)


def patrol(gm: Master, frame: Patrol) -> None:
    party = jobs.crew(gm, "patrol")
    if party and not frame.begun:
        frame.begun = True
        actor = gm.slayer if gm.slayer in party else party[0]
        if scene := gm.next_scene("patrol", actor, party):
            gm.stage(scene, actor, party)
        else:
            _stock_trouble(gm, actor, party)
        return
    gm.pop()
    if frame.beaten or not party:
        _lose_someone(gm)


def _stock_trouble(gm: Master, actor: Character, party: list[Character]) -> None:
    npcs = gm.episode.npcs
    due = {"always": True, "later": bool(gm.state.series.played)}
    due["later, at the full moon"] = due["later"] and gm.world.moon("full")
    troubles = [
        trouble
        for trouble in narration.book("patrol")["trouble"]
        if trouble["foe"] != gm.episode.monster and not npcs[trouble["foe"]].shielded
        if due[trouble.get("when", "always")]
    ]
    if troubles:
        trouble = troubles[gm.state.dice.below(len(troubles))]
        gm.narrate(f"patrol.openings.{trouble['opening']}", name=actor.name)
        rounds.begin(
            gm, Battle([member.name for member in party], trouble.get("drop")), [trouble["foe"]] * int(trouble["count"])
        )


def _lose_someone(gm: Master) -> None:
    state = gm.state
    gm.narrate("patrol.victim")
    case.lose_someone(gm)
    gm.tip("victim")
    if not state.case.night_lost:
        state.case.night_lost = True
        gm.push(Nerve())


def bedtime(gm: Master, frame: Bedtime) -> None:
    plan = jobs.plan(gm)
    for member in gm.state.cast:
        member.sleepless = member.sleepless + 1 if jobs.is_reading(plan.get(member.name, "")) else 0
    gm.pop()
