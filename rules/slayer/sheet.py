"""A character in the Slayer game: making one, and showing one."""

from typing import Any

from msgspec import structs

from rules import ladder
from rules.characters import ATTRIBUTES, Character, Illegal, StatBlock
from rules.fudge import trait_name
from rules.names import did_you_mean, key
from rules.protocol import Mark, Section

MAX_SKILLS = 3
MAX_SCOOBIES = 6
DOOM = 3  # points of Gloom
DEALS = (
    *("magical_prodigy", "werewolf", "cursed_vampire", "muzzled_vampire"),
    *("initiative_operative", "ghost", "medium", "psychic"),
)
NOT_SKILLS = {
    "Brains": ("research", "researching", "occult_research"),
    "Luck": ("dodge", "dodging"),
    "Magic": ("casting", "spellcasting", "spell_casting", "casting_spells", "spells", "witchcraft"),
    "Sosh": ("talking_down_gloom", "pep_talks"),
    "Buff": ("combat", "fighting", "martial_arts", "karate", "kung_fu", "judo", "boxing", "brawling", "staking"),
}


class Sheet(Character, kw_only=True):
    attributes: dict[str, int]
    skills: tuple[str, ...] = ()
    deal: str = ""
    secret: bool = False  # the Deal has not shown yet
    points: int = 0

    stunned: bool = False
    injuries: int = 0
    crippled: int = 0  # episode endings until it mends
    burning: bool = False
    braved_holy: bool = False

    gloom: int = 0
    doomed_by: str = ""  # an NPC's id
    failed_talks: tuple[str, ...] = ()  # friends who have tried since the Gloom began
    barred: tuple[str, ...] = ()  # friends who may not try again during this Doom
    began_in_doom: bool = False  # this episode
    rogue_tests: int = 0
    rogue: bool = False
    untrained: bool = False  # her Watcher has been gone since the last episode

    @property
    def doom(self) -> bool:
        return self.gloom >= DOOM

    def knows(self, skill: str) -> bool:
        return skill in map(key, self.skills)


def npc(block: StatBlock) -> Sheet:
    # Whoever is issued a gun has been taught to use it.
    skills = ("firearms",) if block.weapon and "gun" in block.weapon.tags else ()
    return Sheet(name=block.name, pronouns=block.pronouns, kind=block.kind, attributes=block.attributes, skills=skills)


def recruit(person: Character, traits: dict[str, Any]) -> Sheet:
    known = (*ATTRIBUTES, "skills", "deal")
    faults = {name: f'"{name}" is not a trait. {did_you_mean(name, known)}' for name in traits if name not in known}
    slayer = person.role == "slayer"

    attributes = dict.fromkeys(ATTRIBUTES, ladder.FAIR) | ({"buff": ladder.GREAT} if slayer else {})
    for name in traits.keys() & attributes.keys():
        level = ladder.parse(str(traits[name]))
        if level is None or not ladder.TERRIBLE <= level <= ladder.SUPERB:
            faults[name] = f'{trait_name(name)} starts between Terrible and Superb, not at "{traits[name]}".'
        else:
            attributes[name] = level

    skills = traits.get("skills") or []
    skills = [skill.strip() for skill in skills.split(",")] if isinstance(skills, str) else skills
    if fault := skills_fault(skills, slayer):
        faults["skills"] = fault

    deal = key(str(traits.get("deal", "")))
    if deal and person.role != "scooby":
        faults["deal"] = f"The {person.role.capitalize()} has no Deal: the job is enough."
    elif deal and deal not in DEALS:
        faults["deal"] = f'There is no Deal called "{traits["deal"]}". {did_you_mean(deal, DEALS)}'
    if slayer and person.pronouns != "she":
        faults["pronouns"] = "The Slayer is always a girl, so her pronouns are she."
    if slayer and person.sweetheart:
        faults["sweetheart"] = "The Slayer cannot be her own sweetheart."
    if faults:
        raise Illegal(dict(sorted(faults.items())))
    return Sheet(**structs.asdict(person), attributes=attributes, skills=tuple(skills), deal=deal)


def skills_fault(skills: Any, slayer: bool) -> str:
    if not isinstance(skills, list) or not all(isinstance(skill, str) and key(skill) for skill in skills):
        return "Skills are a list of names, like [computers, driving]."
    if len(skills) > (1 if slayer else MAX_SKILLS):
        return "The Slayer has time for one skill at most." if slayer else f"Nobody has more than {MAX_SKILLS} skills."
    for skill in skills:
        for attribute, covered in NOT_SKILLS.items():
            if key(skill) in covered or key(skill) == key(attribute):
                return f'"{skill}" cannot be a skill: {attribute} covers it.'
    return ""


def check_cast(cast: list[Sheet]) -> None:
    roles = [member.role for member in cast]
    slayers, watchers, scoobies = map(roles.count, ("slayer", "watcher", "scooby"))
    if slayers != 1 or watchers != 1 or not 1 <= scoobies <= MAX_SCOOBIES:
        rule = f"A cast has one Slayer, one Watcher and 1 to {MAX_SCOOBIES} Scoobies"
        raise Illegal({"cast": f"{rule}; this one has {slayers}, {watchers} and {scoobies}."})


def marks(who: Sheet) -> list[Mark]:
    bad = {
        "stunned": who.stunned,
        "burning": who.burning,
        "crippled": who.crippled,
        "Doom" if who.doom else f"Gloom {who.gloom}": who.gloom,
        f"sleepless {who.sleepless}": who.sleepless,
    }
    found = [Mark(text, "bad") for text, holds in bad.items() if holds]
    if who.points:
        found.append(Mark(points(who, who.points), "plain" if who.gloom else "good"))
    return found


def points(who: Sheet, count: int) -> str:
    return f"{count} {'Slayer' if who.role == 'slayer' else 'Character'} Point{'s' * (count != 1)}"


def sections(who: Sheet) -> list[Section]:
    found = [Section("Attributes", [(trait_name(name), ladder.name(who.attributes[name])) for name in ATTRIBUTES])]
    if who.skills:
        found.append(Section("Skills", [(skill, "Good") for skill in who.skills]))
    if who.deal and not who.secret:
        found.append(Section("Deal", [(who.deal.replace("_", " ").title(), "")]))
    return found


def secrets(who: Sheet) -> list[str]:
    return [f"{who.name} has a secret Deal: {who.deal.replace('_', ' ').title()}."] if who.secret else []
