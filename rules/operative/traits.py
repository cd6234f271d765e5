"""The attributes, skills, gifts and faults, and how an episode's words map on to them."""

from functools import lru_cache

from msgspec import Struct

from rules.ladder import FAIR, MEDIOCRE, POOR, TERRIBLE
from rules.names import key

ATTRIBUTES = {
    "agility": "Governs fighting, dodging and sneaking.",
    "strength": "Feats of Buff. Adds to the damage of every blow struck by hand.",
    "constitution": "Comes off the damage of every wound.",
    "comeliness": "At Great, +1 to Charisma with strangers. At Poor, -1.",
    "ego": "Tests of 'Tude, and keeping Doubt away.",
    "charisma": "Tests of Sosh, surrendering, and talking a friend round.",
    "perception": "Tests of Luck, and spotting an ambush. Governs shooting.",
    "education": "Tests of Brains, and research. The Handler's earns Favours.",
}
# Magic has no attribute: it is the Occultism skill, or Ego unskilled.
STANDS_FOR = {
    "buff": "strength",
    "brains": "education",
    "sosh": "charisma",
    "tude": "ego",
    "magic": "ego",
    "luck": "perception",
}

NONE = TERRIBLE  # the default of a skill that has none, so that Poor is one level up
BASIC = ("climbing", "dodge", "sneaking", "swimming", "search")
# Each skill's governing attribute and default.
SKILLS = {
    "brawling": ("agility", POOR),
    "climbing": ("strength", MEDIOCRE),
    "dodge": ("agility", MEDIOCRE),
    "sneaking": ("agility", MEDIOCRE),
    "swimming": ("constitution", MEDIOCRE),
    "search": ("perception", MEDIOCRE),
    "first_aid": ("education", POOR),
    "acting": ("charisma", POOR),
    "etiquette": ("charisma", POOR),
    "disguise": ("comeliness", POOR),
    "interrogation": ("ego", POOR),
    "driving": ("perception", POOR),
    "shadowing": ("perception", POOR),
    "lockpicking": ("perception", NONE),
    "computers": ("education", NONE),
    "occultism": ("ego", NONE),
    "native_language": ("education", FAIR),
}
# Skills that are learned a subject at a time: attribute, default, and the subjects.
GROUPS = {
    "melee_weapon": ("agility", POOR, ("stake", "blade", "club")),
    "projectile_weapon": ("perception", POOR, ("handgun", "longarm", "bow")),
    "martial_art": ("agility", NONE, ("judo", "savate")),
    "language": ("education", NONE, ("dead_languages",)),
    "knowledge": ("education", NONE, ("chemistry", "bureaucracy", "vampire_lore")),
    "craft": ("perception", POOR, ("cooking", "mechanics", "painting")),
}
CLOSED = ("melee_weapon", "projectile_weapon")  # the other groups take any subject
LISTED = (*SKILLS, *(f"{group}_{subject}" for group, (_, _, subjects) in GROUPS.items() for subject in subjects))
ALIASES = {
    **{subject: f"{group}_{subject}" for group, (_, _, subjects) in GROUPS.items() for subject in subjects},
    "firearms": "projectile_weapon_handgun",
    "stealth": "sneaking",
    "hacking": "computers",
    "medicine": "first_aid",
}


def group_of(skill: str) -> str:
    return next((group for group in GROUPS if skill.startswith(f"{group}_")), "")


@lru_cache(maxsize=1024)
def terms(skill: str) -> tuple[str, int] | None:
    """Its governing attribute and default, if it is a skill."""
    group = group_of(skill)
    if not group or (group in CLOSED and skill not in LISTED):
        return SKILLS.get(skill)
    return GROUPS[group][:2]


def label(trait: str) -> str:
    group = group_of(trait)
    text = f"{group} ({trait.removeprefix(f'{group}_')})" if group else trait
    return text.replace("_", " ").capitalize()


class Quirk(Struct, frozen=True):
    """A gift, or with negative points a fault."""

    name: str
    points: int
    about: str
    rolls: dict[str, int] = {}  # to rolls of these traits, and of the skills that they govern
    knacks: tuple[str, ...] = ()
    deal: str = ""  # the Slayer Deal that it passes for
    truths: tuple[tuple[str, ...], ...] = ()  # a hidden gift leans on one of these sets of attributes, drawn by lot
    curable: bool = True


QUIRKS = {
    key(quirk.name): quirk
    for quirk in (
        Quirk("Combat Sense", 1, "No penalty for being outnumbered."),
        Quirk("Body Armour", 1, "One less damage from every hit."),
        Quirk("Fast Healer", 1, "A day's rest heals two steps."),
        Quirk("Contortionist", 1, "+1 to Dodge, Climbing and Sneaking.", {"dodge": 1, "climbing": 1, "sneaking": 1}),
        Quirk("Many Faces", 1, "+2 to Acting and Disguise.", {"acting": 2, "disguise": 2}),
        Quirk("Clearance", 1, "Researches without the library.", knacks=("database",), deal="initiative_operative"),
        Quirk("Second Sight", 1, "Sees ghosts.", knacks=("sight",), deal="medium"),
        Quirk("Tracker", 1, "Can follow any trail.", knacks=("scent",)),
        Quirk("Adept", 2, "+1 to Occultism; casts on the fly.", {"occultism": 1}, ("improvise",), "magical_prodigy"),
        Quirk(
            "Hunches",
            1,
            "Hidden: knows things, and cannot say how.",
            deal="psychic",
            truths=(("education",), ("perception",), ("perception", "charisma")),
        ),
        Quirk(
            "Charmed Life",
            2,
            "Hidden: has walked away from things that nobody walks away from.",
            truths=(("agility",), ("agility", "constitution"), ("agility", "perception")),
        ),
        Quirk(
            "Odd Stillness",
            1,
            "Hidden: dogs, clerks and candle flames all go quiet.",
            truths=(("ego",), ("charisma",), ("ego", "comeliness")),
        ),
        Quirk("Bad Temper", -1, "-1 to Charisma and its skills.", {"charisma": -1}),
        Quirk("Guilt", -1, "-1 to Ego and its skills.", {"ego": -1}, curable=False),
        Quirk("Short Sight", -1, "-1 to Perception and its skills.", {"perception": -1}),
        Quirk("Truant", -1, "-1 to Education and its skills.", {"education": -1}),
        Quirk("Nightmares", -1, "Loses one night's sleep in three."),
        Quirk("Slow Healer", -1, "A day's rest heals only on a Good Constitution roll."),
        Quirk("Never Say Die", -1, "Will not surrender or play dead.", curable=False),
        Quirk("Bad Knee", -2, "-1 to Agility and its skills.", {"agility": -1}),
    )
}
