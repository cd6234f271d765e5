"""An operative, or anyone they meet, and how the sheet is shown."""

from msgspec import field

from rules import ladder
from rules.characters import Character
from rules.display import Mark, Section, Tone
from rules.operative import traits
from rules.operative.harm import DEGREES, FATAL, INCAPACITATING, LIGHT, PENALTIES, PLACES, Wound
from rules.operative.traits import QUIRKS

BURNOUT = 3  # points of Doubt
COLLAPSE = 9  # the penalty at which lesser wounds incapacitate, or bullets could chip at a vampire for ever
CLOSE_SKILLS = ("brawling", "melee_weapon", "martial_art")


class Sheet(Character, kw_only=True):
    attributes: dict[str, int]
    skills: dict[str, int] = field(default_factory=dict)
    quirks: tuple[str, ...] = ()
    truths: dict[str, tuple[str, ...]] = field(default_factory=dict)  # what each hidden gift helps; never shown
    armour: int = 0
    prowess: int = 0  # an NPC's skill with every weapon
    chipped: bool = False
    has_summoned: bool = False

    wounds: tuple[Wound, ...] = ()
    by_location: bool = False  # a light wound hinders only what uses that part
    favours: int = 0
    points: int = 0  # of training, to spend between episodes
    doubt: int = 0
    awol: bool = False

    @property
    def worst(self) -> int:
        return max(self.wounds).degree if self.wounds else 0

    @property
    def helpless(self) -> bool:
        return self.worst >= INCAPACITATING or self.penalty() >= COLLAPSE

    def penalty(self, attribute: str = "") -> int:
        if not self.wounds:
            return 0
        spared = self.by_location and attribute
        return sum(
            PENALTIES[wound.degree]
            for wound in self.wounds
            if not (spared and wound.degree == LIGHT and attribute not in PLACES[wound.place])
        )

    def skill_for(self, name: str) -> str:
        """The skill that an episode means by this name, whether or not they have it; nothing if there is none."""
        held = (skill for group in traits.GROUPS if (skill := f"{group}_{name}") in self.skills)
        return name if traits.terms(name) else next(held, traits.ALIASES.get(name, ""))


def level(who: Sheet, attribute: str) -> int:
    if attribute == "buff":  # what the tactics weigh is skill in a fight
        if who.role == "npc":
            return who.prowess
        return max(level for skill, level in who.skills.items() if skill.startswith(CLOSE_SKILLS))
    if attribute == "magic":
        return who.skills.get("occultism", who.attributes["ego"] - 1)
    return who.attributes[traits.STANDS_FOR[attribute]]


def has_skill(who: Sheet, skill: str) -> bool:
    return who.skills.get(who.skill_for(skill), traits.NONE) >= ladder.FAIR


def has_deal(who: Sheet, deal: str) -> bool:
    return any(deal in (name, QUIRKS[name].deal) for name in who.quirks)


def has_knack(who: Sheet, knack: str) -> bool:
    trained = {
        "recall": who.role == "watcher" or "occultism" in who.skills,
        "lore": who.role in ("slayer", "watcher") or "knowledge_vampire_lore" in who.skills,
        "improvise": who.skills.get("occultism", 0) >= ladder.SUPERB,
    }
    return trained.get(knack) or any(knack in QUIRKS[name].knacks for name in who.quirks)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def marks(who: Sheet) -> list[Mark]:
    bad = [f"{DEGREES[wound.degree]} ({wound.place})" for wound in sorted(who.wounds, reverse=True)]
    bad += ["in hospital"] * (who.worst == FATAL and not who.foe and who.away == "away")
    bad += ["Burnout" if who.doubt >= BURNOUT else f"Doubt {who.doubt}"] * bool(who.doubt)
    bad += [f"sleepless {who.sleepless}"] * bool(who.sleepless)
    held = [counted(count, noun) for count, noun in ((who.favours, "Favour"), (who.points, "training point")) if count]
    return [Mark(text, Tone.BAD) for text in bad] + [Mark(text, Tone.GOOD) for text in held]


def sections(who: Sheet) -> list[Section]:
    quirks = [QUIRKS[name] for name in who.quirks]
    skills = sorted(who.skills.items(), key=lambda each: (-each[1], each[0]))
    found = [
        Section("Attributes", [(traits.label(name), ladder.name(level)) for name, level in who.attributes.items()]),
        Section("Skills", [(traits.label(name), ladder.name(level)) for name, level in skills]),
        Section("Gifts", [(quirk.name, quirk.about) for quirk in quirks if quirk.points > 0]),
        Section("Faults", [(quirk.name, quirk.about) for quirk in quirks if quirk.points < 0]),
        Section("Wounds", [(str(wound).capitalize(), f"-{PENALTIES[wound.degree]}") for wound in who.wounds]),
    ]
    return [section for section in found if section.rows]
