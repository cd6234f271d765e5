"""The attributes, skills, gifts and faults, and how an episode's words map on to them."""

from functools import lru_cache

from msgspec import Struct

from rules.ladder import FAIR, MEDIOCRE, POOR, TERRIBLE
from rules.message import Message
from rules.names import key

ATTRIBUTES = ("agility", "strength", "constitution", "comeliness", "ego", "charisma", "perception", "education")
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
    rolls: dict[str, int] = {}  # to rolls of these traits, and of the skills that they govern
    knacks: tuple[str, ...] = ()
    deal: str = ""  # the Slayer Deal that it passes for
    truths: tuple[tuple[str, ...], ...] = ()  # a hidden gift helps one of these sets of attributes, drawn by lot
    curable: bool = True

    @property
    def sort(self) -> str:
        return "gift" if self.points > 0 else "fault"


QUIRKS = {
    key(quirk.name): quirk
    for quirk in (
        Quirk("Combat Sense", 1),
        Quirk("Body Armour", 1),
        Quirk("Fast Healer", 1),
        Quirk("Contortionist", 1, {"dodge": 1, "climbing": 1, "sneaking": 1}),
        Quirk("Many Faces", 1, {"acting": 2, "disguise": 2}),
        Quirk("Clearance", 1, knacks=("database",), deal="initiative_operative"),
        Quirk("Second Sight", 1, knacks=("sight",), deal="medium"),
        Quirk("Tracker", 1, knacks=("scent",)),
        Quirk("Adept", 2, {"occultism": 1}, ("improvise",), "magical_prodigy"),
        Quirk("Hunches", 1, deal="psychic", truths=(("education",), ("perception",), ("perception", "charisma"))),
        Quirk("Charmed Life", 2, truths=(("agility",), ("agility", "constitution"), ("agility", "perception"))),
        Quirk("Odd Stillness", 1, truths=(("ego",), ("charisma",), ("ego", "comeliness"))),
        Quirk("Bad Temper", -1, {"charisma": -1}),
        Quirk("Guilt", -1, {"ego": -1}, curable=False),
        Quirk("Short Sight", -1, {"perception": -1}),
        Quirk("Truant", -1, {"education": -1}),
        Quirk("Nightmares", -1),
        Quirk("Slow Healer", -1),
        Quirk("Never Say Die", -1, curable=False),
        Quirk("Bad Knee", -2, {"agility": -1}),
    )
}


def about(name: str) -> Message:
    """What an attribute, gift or fault does."""
    return Message(f"operative.about.{name}")
