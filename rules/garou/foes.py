"""Turns a stat block into a sheet, scaled up so that it is a match for a pack in Crinos."""

from rules import ladder
from rules.characters import StatBlock
from rules.combat.fight import is_ranged
from rules.creation import TraitReader
from rules.garou import harm, skills
from rules.garou.sheet import MAX_POOL, Sheet

NATIVE = (*skills.ATTRIBUTES, "fighting", "scale", "armour", "claws", "aggravated", "silver")
TOP = ladder.SUPERB + 6
SEASONED = ladder.SUPERB + 1  # past this, skill rises half as fast as Buff: Scale is adding to every wound too


def npc(block: StatBlock) -> Sheet:
    rungs = block.attributes
    buff = rungs["buff"]
    uncanny = block.kind != "human" or buff >= ladder.SUPERB
    usual = {
        **dict.fromkeys(("strength", "stamina"), buff // 2),
        **dict.fromkeys(("dexterity", "agility", "perception"), rungs["luck"]),
        "intelligence": rungs["brains"],
        "willpower": rungs["tude"],
        "appearance": rungs["sosh"],
        "fighting": min(buff, (buff + SEASONED) // 2),
    }
    read = TraitReader(block.native.get("garou", {}), NATIVE)
    levels = usual | {name: read.level(name, read.traits[name], TOP) for name in usual if name in read.traits}
    fighting = levels.pop("fighting")

    made = Sheet(name=block.name, pronouns=block.pronouns, kind=block.kind, attributes=levels, rungs=rungs)
    aim = max(fighting, ladder.GOOD) if is_ranged(block.weapon) else ladder.POOR
    made.skills = {"brawling": fighting, "melee": fighting, "firearms": aim, "archery": aim}
    made.scale = read.number("scale", min(max(buff + 2, 0), 10) if uncanny else 0, 0, MAX_POOL)
    made.armour, made.claws = (
        read.number("armour", 0, 0, MAX_POOL),
        read.number("claws", 2 if uncanny else 0, 0, MAX_POOL),
    )
    made.aggravates = read.flag("aggravated", uncanny and (buff > ladder.SUPERB or block.kind == "werewolf"))
    # A skilled, armed human is assumed to have brought silver.
    made.silvered = read.flag("silver", block.kind == "human" and block.weapon is not None and buff >= ladder.GREAT)
    made.chipped, made.native = block.chipped, "fighting" in read.traits
    read.finish()
    harm.start_with(made, min(block.starved, 2))
    return made
