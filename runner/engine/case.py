"""Changes to what the gang knows and has, each with a word to the players."""

from runner.engine.context import Master

KNOWN = ("almost nothing", "a first sighting", "getting warmer", "common knowledge")


def learn(gm: Master, level: int) -> None:
    if level > gm.state.case.knowledge:
        gm.state.case.knowledge = level
        gm.note("knowledge", f"What you know: {KNOWN[level]}. Research is easier now.")


def give(gm: Master, item: str) -> None:
    if item not in gm.state.case.items:
        gm.state.case.items.append(item)
        gm.note("item", f"Gained: {gm.episode.items[item].name}.")


def take(gm: Master, item: str) -> None:
    if item in gm.state.case.items:
        gm.state.case.items.remove(item)
        gm.note("item", f"Lost: {gm.episode.items[item].name}.")


def teach(gm: Master, spell: str) -> None:
    if spell not in gm.state.case.found:
        gm.state.case.found.append(spell)
        gm.trail.append(("find", gm.episode.title, gm.episode.spells[spell].name, gm.state.day))
        gm.note("spell", f"Spell found: {gm.episode.spells[spell].name}.")


def remember(npcs: list[str], npc: str) -> None:
    if npc not in npcs:
        npcs.append(npc)


def lose_someone(gm: Master) -> None:
    gm.state.vars["victims"] = int(gm.state.vars["victims"]) + 1
    gm.note("victim", f"Victims: {gm.state.vars['victims']}.")
    gm.record("The town lost someone.")
