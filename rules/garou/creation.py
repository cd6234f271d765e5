"""From a cast file's entry to a legal Garou: what everything costs, and every limit."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct

from rules import ladder
from rules.characters import KINDS, Character, Illegal
from rules.garou import gifts, skills
from rules.garou.sheet import MAX_POOL, RANKS, Sheet
from rules.garou.tribes import AUSPICES, BREEDS, TRIBES, title
from rules.names import did_you_mean, key

ATTRIBUTE, GIFT, RITE, MINOR_RITE, RAGE, GNOSIS = 3, 12, 6, 3, 2, 4  # prices, in levels
FREE_ATTRIBUTES, FREE_SKILLS, FREE_ADVANTAGES, FINISHING = 6, 50, 12, 12
MAX_DISADVANTAGES, MAX_REFUND, FINE_TUNING = 24, 4, 2
MOST_SKILLS = {ladder.SUPERB: 2, ladder.GREAT: 4}
CUB_RENOWN, ELDER_RENOWN = 3, RANKS[2]
MAX_PACKMATES = 6
KEYS = (
    *("breed", "auspice", "tribe", "breed_gift", "auspice_gift", "tribe_gift", "extra_gifts", "rites", "skills"),
    *("advantages", "disadvantages", "rage", "gnosis", "deformity", "derangement", "intolerance", *skills.ATTRIBUTES),
)


class Reader:
    """Reads traits, and gathers what is wrong with them."""

    def __init__(self, traits: dict[str, Any], known: Collection[str]) -> None:
        self.traits = traits
        self.faults = {
            name: f'"{name}" is not a trait. {did_you_mean(name, known)}'.strip()
            for name in traits
            if name not in known
        }

    def among(self, field: str, written: Any, options: Collection[str]) -> str:
        if isinstance(written, str) and key(written) in options:
            return key(written)
        self.faults[field] = f'For {field}, "{written}" is not one of: {", ".join(options)}.'
        return next(iter(options))

    def pick(self, field: str, options: Collection[str], default: str = "") -> str:
        return self.among(field, self.traits.get(field) or default or next(iter(options)), options)

    def several(self, field: str, options: Collection[str]) -> list[str]:
        written = self.traits.get(field) or []
        written = written.split(",") if isinstance(written, str) else written
        return list(dict.fromkeys(self.among(field, each, options) for each in written))

    def mapping(self, field: str, example: str) -> dict[str, Any]:
        written = self.traits.get(field) or {}
        if isinstance(written, dict) and all(map(key, written)):
            found = {key(name): value for name, value in written.items()}
            if len(found) < len(written):
                self.faults[field] = f"One of the {field} is given twice."
            return found
        self.faults[field] = f"Write {field} like {{{example}}}."
        return {}

    def graded(self, field: str, options: Collection[str], grades: tuple[str, ...]) -> dict[str, int]:
        written = self.mapping(field, f"{next(iter(options))}: {grades[1]}").items()
        return {self.among(field, name, options): grades.index(self.among(field, n, grades[1:])) for name, n in written}

    def level(self, field: str, written: Any, top: int = ladder.SUPERB) -> int:
        level = ladder.parse(str(written))
        if level is None or not ladder.TERRIBLE <= level <= top:
            self.faults[field] = f'For {field}, "{written}" is not a level from Terrible to {ladder.name(top)}.'
            return ladder.FAIR
        return level

    def number(self, field: str, default: int, least: int, most: int = MAX_POOL) -> int:
        written = str(self.traits.get(field, default)).strip().removeprefix("+")
        if written in map(str, range(least, most + 1)):
            return int(written)
        self.faults[field] = f'{title(field)} is a number from {least} to {most} here, not "{written}".'
        return default

    def finish(self) -> None:
        if self.faults:
            raise Illegal(dict(sorted(self.faults.items())))


class Bill(Struct):
    """What a character has cost, in levels."""

    attributes: int
    skills: int
    advantages: int  # with rites and extra gifts
    pools: int
    disadvantages: int

    @property
    def extras(self) -> int:
        """What only finishing levels and disadvantages can pay for."""
        return max(self.advantages - FREE_ADVANTAGES, 0) + self.pools

    @property
    def left(self) -> int:
        """Attribute and skill levels trade freely, so they and the finishing levels make one purse."""
        purse = FREE_ATTRIBUTES * ATTRIBUTE + FREE_SKILLS + FINISHING + self.disadvantages
        return purse - self.attributes - self.skills - self.extras


def start(who: Sheet, attribute: str) -> int:
    return TRIBES[who.tribe].willpower if attribute == "willpower" else ladder.FAIR


def gift_lists(breed: str, auspice: str, tribe: str) -> dict[str, tuple[str, ...]]:
    return {
        "breed_gift": BREEDS[breed].gifts,
        "auspice_gift": AUSPICES[auspice].gifts,
        "tribe_gift": TRIBES[tribe].gifts,
    }


def open_gifts(who: Sheet) -> list[str]:
    return list(dict.fromkeys(gift for each in gift_lists(who.breed, who.auspice, who.tribe).values() for gift in each))


def bill(who: Sheet) -> Bill:
    def count(names: Collection[str]) -> int:
        return sum(name in names for name, _ in who.edges)

    def worth(names: Collection[str]) -> int:
        return sum(gifts.WORTH[grade] for name, grade in who.edges if name in names)

    costs = [skills.cost(skill, level) for skill, level in who.skills.items()]
    learnt = GIFT * max(count(gifts.GIFTS) - 3, 0) + RITE * count(gifts.RITES) + MINOR_RITE * count(gifts.MINOR_RITES)
    return Bill(
        ATTRIBUTE * sum(level - start(who, name) for name, level in who.attributes.items()),
        sum(max(cost, 0) for cost in costs) - min(sum(max(-cost, 0) for cost in costs), MAX_REFUND),
        worth(gifts.ADVANTAGES) + learnt,
        RAGE * (who.rage_rating - AUSPICES[who.auspice].pool) + GNOSIS * (who.gnosis_rating - BREEDS[who.breed].pool),
        worth(gifts.DISADVANTAGES),
    )


def recruit(person: Character, traits: dict[str, Any]) -> Sheet:
    read = Reader(traits, KEYS)
    who = Sheet.of(person, attributes={})
    who.breed = read.pick("breed", BREEDS)
    who.auspice = read.pick("auspice", AUSPICES, "ahroun" if person.role == "slayer" else "philodox")
    who.tribe = read.pick("tribe", TRIBES)
    who.attributes = {
        name: read.level(name, traits.get(name, ladder.name(start(who, name)))) for name in skills.ATTRIBUTES
    }
    who.skills = {name: read.level("skills", level) for name, level in read.mapping("skills", "brawling: Good").items()}
    who.rage = who.rage_rating = read.number("rage", AUSPICES[who.auspice].pool, AUSPICES[who.auspice].pool)
    who.gnosis = who.gnosis_rating = read.number("gnosis", BREEDS[who.breed].pool, BREEDS[who.breed].pool)
    who.renown = ELDER_RENOWN if person.role == "watcher" else CUB_RENOWN
    held = [*_gifts(read, who), *read.several("rites", gifts.RITES | gifts.MINOR_RITES), *_burdens(read, who)]
    who.edges = (
        *((name, 1) for name in held),
        *read.graded("advantages", gifts.ADVANTAGES, gifts.ADVANTAGE_GRADES).items(),
        *read.graded("disadvantages", gifts.DISADVANTAGES, gifts.DISADVANTAGE_GRADES).items(),
    )
    if person.role == "slayer" and person.pronouns != "she":
        read.faults["pronouns"] = "Episodes call the Alpha she, so those are her pronouns."
    if person.role == "slayer" and person.sweetheart:
        read.faults["sweetheart"] = "The Alpha cannot be her own sweetheart."
    read.finish()
    read.faults = _overspent(bill(who)) | _forbidden(who)
    read.finish()
    return who


def birth_gifts(read: Reader, who: Sheet) -> dict[str, str]:
    """One from each list. A list that the file is silent on gives its first that is still free."""
    lists = gift_lists(who.breed, who.auspice, who.tribe)
    held = {field: read.pick(field, options) for field, options in lists.items() if read.traits.get(field)}
    for field, options in lists.items():
        held.setdefault(field, next((gift for gift in options if gift not in held.values()), options[0]))
    return held


def _gifts(read: Reader, who: Sheet) -> list[str]:
    held = [*birth_gifts(read, who).values(), *read.several("extra_gifts", open_gifts(who))]
    if twice := next((gift for gift in held if held.count(gift) > 1), None):
        read.faults["gifts"] = f"{title(twice)} can be taken only once."
    return held


def _burdens(read: Reader, who: Sheet) -> list[str]:
    found = [who.tribe] if who.tribe in gifts.TRIBAL else []
    for field, due, whom, options in (
        ("deformity", who.breed == "metis", "A Metis", tuple(gifts.DEFORMITIES)),
        ("derangement", who.tribe == "silver_fangs", "A Silver Fang", tuple(gifts.DERANGEMENTS)),
        ("intolerance", who.tribe == "get_of_fenris", "One of the Get of Fenris", KINDS),
    ):
        if due != bool(read.traits.get(field)):
            must = f"{whom} must choose one {field}: {', '.join(options)}."
            read.faults[field] = must if due else f"Only {whom[0].lower()}{whom[1:]} chooses {field}."
        elif due and field == "intolerance":
            who.intolerance = read.pick(field, options)
        elif due:
            found.append(read.pick(field, options))
    return found


def _overspent(spent: Bill) -> dict[str, str]:
    if spent.disadvantages > MAX_DISADVANTAGES:
        return {"disadvantages": f"Disadvantages give {MAX_DISADVANTAGES} levels at most, not {spent.disadvantages}."}
    if spent.extras > (limit := FINISHING + FINE_TUNING + spent.disadvantages):
        rule = f"Rage, Gnosis, and advantages, rites and gifts past the free {FREE_ADVANTAGES}, take finishing levels"
        return {"advantages": f"{rule}: there are {limit}, and these cost {spent.extras}."}
    if spent.left < 0:
        free = f"{FREE_ATTRIBUTES} attribute levels (worth {ATTRIBUTE} each), {FREE_SKILLS} skill levels"
        return {"skills": f"Overspent by {-spent.left}: a Garou has {free} and {FINISHING} finishing levels."}
    return {}


def _forbidden(who: Sheet) -> dict[str, str]:
    faults = {}
    for level, most in MOST_SKILLS.items():
        if list(who.skills.values()).count(level) > most:
            faults["skills"] = f"A new Garou has at most {most} skills at {ladder.name(level)}."
    if who.breed == "lupus" and (skill := next(filter(who.knows, skills.HUMAN_ONLY), None)):
        faults["skills"] = f"A Lupus grew up a wolf, and cannot start with {title(skill)}."
    if barred := next(filter(who.grade, TRIBES[who.tribe].barred), None):
        faults["advantages"] = f"{title(who.tribe)} may not buy {title(barred)}."
    if who.tribe == "silver_fangs" and who.grade("pure_breed") < gifts.ADVANTAGE_GRADES.index("outstanding"):
        faults["advantages"] = "Silver Fangs must buy Pure Breed, Outstanding or better."
    return faults


def check_cast(cast: list[Sheet]) -> None:
    alphas, elders, rest = ([member.role for member in cast].count(role) for role in ("slayer", "watcher", "scooby"))
    if (alphas, elders) != (1, 1) or not 1 <= rest <= MAX_PACKMATES:
        rule = f"A pack has one Alpha (slayer), one Elder (watcher) and 1 to {MAX_PACKMATES} Packmates (scooby)"
        raise Illegal({"cast": f"{rule}; this one has {alphas}, {elders} and {rest}."})
