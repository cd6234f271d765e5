"""A character in the Slayer game: making one, and showing one."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from rules import ladder
from rules.characters import ATTRIBUTES, Character, Illegal, StatBlock
from rules.display import Mark, Section, Tone
from rules.fudge import trait_name
from rules.names import did_you_mean, key
from rules.slayer.deals import DEALS, NATURES, RANDOM, Deal, own_deal

MAX_SKILLS = 3
MAX_SCOOBIES = 6
YES, NO = ("true", "yes", "on"), ("false", "no", "off")
WEEK = 7
BEAST = 2  # steps of Buff
DOOM = 3  # points of Gloom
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
    own_deal: Deal | None = None  # what `deal` names, if the player wrote it
    secret: bool = False  # the Deal has not shown yet
    fated: bool = False  # the game's dice picked it, so while it is secret not even their player knows
    points: int = 0

    stunned: bool = False
    injuries: int = 0
    crippled: int = 0  # episode endings until it mends
    burning: bool = False
    braved_holy: bool = False
    shaded: bool = False
    dazzled: bool = False
    has_tried: bool = False  # to possess or to summon, in this fight
    possessed_by: str = ""
    feeding: str = ""  # on whom
    chipped: bool = False
    seen_fangs: bool = False
    bitten: bool = False  # by a werewolf, in this fight

    beast: bool = False
    beside: tuple[str, ...] = ()  # the friends who were there when the beast came out
    unfed: int = 0  # days
    soulless: bool = False
    visible: bool = False  # a ghost, until dusk
    rattled: str = ""  # what has put Brains and Sosh off until dawn
    has_looked: bool = False  # the Deal has taught the gang something this episode
    on_call: bool = False  # an Operative has orders for today
    suspended: bool = False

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

    @property
    def shown(self) -> str:
        """The Deal in play. A secret one does nothing at all until it shows."""
        return "" if self.secret else self.deal

    @property
    def terms(self) -> Deal | None:
        return DEALS.get(self.shown, self.own_deal) if self.shown else None

    @property
    def nature(self) -> str:
        return NATURES.get(self.shown, self.kind) if self.deal else self.kind

    @property
    def intangible(self) -> bool:
        return (self.nature if self.deal else self.kind) == "ghost"

    @property
    def muzzled(self) -> bool:
        return self.chipped or self.shown == "muzzled_vampire"

    @property
    def tame(self) -> bool:
        """A werewolf who has learned to ignore the moon."""
        return self.knows("meditation")

    @property
    def hunger(self) -> int:
        """Injuries that only blood will mend. The gang would not let it come to a third."""
        return min(self.unfed // WEEK, 2) if self.nature == "vampire" else 0

    def level(self, attribute: str) -> int:
        """With whatever the Deal adds."""
        if not (deal := self.deal and self.terms):
            return self.attributes[attribute]
        beast = BEAST if self.beast and attribute == "buff" else 0
        return self.attributes[attribute] + deal.modifiers.get(attribute, 0) + beast

    def has_knack(self, knack: str) -> bool:
        trained = {
            "recall": self.role == "watcher",
            "improvise": self.attributes["magic"] >= ladder.SUPERB,
            "lore": self.role in ("slayer", "watcher") or self.knows("vampire_lore"),
            "sight": self.intangible,
        }
        given = self.terms.knacks if self.terms and not self.suspended else ()
        return trained.get(knack, False) or knack in given

    def knows(self, skill: str) -> bool:
        return skill in map(key, self.skills)


def npc(block: StatBlock) -> Sheet:
    # Whoever is issued a gun has been taught to use it.
    skills = ("firearms",) if block.weapon and {"gun", "dart", "stun"} & {*block.weapon.tags} else ()
    made = Sheet(name=block.name, pronouns=block.pronouns, kind=block.kind, attributes=block.attributes, skills=skills)
    made.chipped, made.unfed = block.chipped, block.starved * WEEK
    made.injuries = made.hunger
    return made


def recruit(person: Character, traits: dict[str, Any]) -> Sheet:
    known = (*ATTRIBUTES, "skills", "deal", "secret")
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

    deal, own, secret = "", None, key(str(traits.get("secret") or "false"))
    try:
        deal, own = _deal(person, traits.get("deal") or "")
    except ValueError as error:
        faults["deal"] = str(error)
    if secret not in (*YES, *NO):
        faults["secret"] = "secret is true or false."
    elif secret in YES and not traits.get("deal"):
        faults["secret"] = "There is no Deal to keep secret. Add one, or write deal: random."
    if deal == "initiative_operative" and "skills" not in faults:
        if len(with_firearms(skills)) > MAX_SKILLS:
            faults["skills"] = f"Firearms is one of an Operative's {MAX_SKILLS} skills, so choose two others at most."
        elif secret in NO:
            skills = with_firearms(skills)
    if slayer and person.pronouns != "she":
        faults["pronouns"] = "The Slayer is always a girl, so her pronouns are she."
    if slayer and person.sweetheart:
        faults["sweetheart"] = "The Slayer cannot be her own sweetheart."
    if faults:
        raise Illegal(dict(sorted(faults.items())))
    sheet = Sheet(**structs.asdict(person), attributes=attributes, skills=tuple(skills))
    sheet.deal, sheet.own_deal, sheet.secret = deal, own, secret in YES
    return sheet


def _deal(person: Character, written: Any) -> tuple[str, Deal | None]:
    if written and person.role != "scooby":
        raise ValueError(f"The {person.role.capitalize()} has no Deal: the job is enough.")
    if isinstance(written, dict):
        own = own_deal(written)
        return key(own.name), own
    deal = key(str(written))
    if isinstance(written, list) or (written and deal not in (*DEALS, RANDOM)):
        advice = "One is the limit." if isinstance(written, list) else did_you_mean(deal, DEALS)
        raise ValueError(f'There is no Deal called "{written}". {advice}')
    return deal, None


def with_firearms(skills: Sequence[str]) -> tuple[str, ...]:
    return (*skills,) if "firearms" in map(key, skills) else ("firearms", *skills)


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
        "dazzled": who.dazzled,
        "possessed": who.possessed_by,
        "feeding": who.feeding,
        "beast": who.beast,
        "starving": who.hunger,
        "soulless": who.soulless,
        "suspended": who.suspended,
        who.rattled: who.rattled,
        "Doom" if who.doom else f"Gloom {who.gloom}": who.gloom,
        f"sleepless {who.sleepless}": who.sleepless,
    }
    found = [Mark(text, Tone.BAD) for text, holds in bad.items() if holds]
    if who.points:
        found.append(Mark(points(who, who.points), Tone.PLAIN if who.gloom else Tone.GOOD))
    return found


def points(who: Sheet, count: int) -> str:
    return f"{count} {'Slayer' if who.role == 'slayer' else 'Character'} Point{'s' * (count != 1)}"


def sections(who: Sheet) -> list[Section]:
    found = [Section("Attributes", [(trait_name(name), ladder.name(who.attributes[name])) for name in ATTRIBUTES])]
    if who.skills:
        found.append(Section("Skills", [(skill, "Good") for skill in who.skills]))
    if deal := who.terms:
        steps = [(trait_name(attribute), f"{value:+}") for attribute, value in deal.modifiers.items()]
        found.append(Section("Deal", [(deal.name, ""), ("Use", deal.use), ("Hassle", deal.hassle), *steps]))
    elif who.shown == RANDOM:
        found.append(Section("Deal", [("Rolled when the game starts", "")]))
    return found


def secrets(who: Sheet) -> list[str]:
    deal = DEALS.get(who.deal, who.own_deal)
    if not (deal and who.secret):
        return []
    if who.fated:
        return [f"{who.name} has a secret Deal, left to fate. You will learn what it is when it shows."]
    return [f"{who.name} has a secret Deal, which does nothing until it shows: {deal.name}. {deal.use} {deal.hassle}"]
