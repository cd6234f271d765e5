"""From a cast file's entry to a legal Garou: what everything costs, and every limit."""

from collections.abc import Collection

from msgspec import Struct

from rules import ladder
from rules.characters import KINDS, Character
from rules.creation import TraitReader, Traits, lead_faults
from rules.garou import gifts, skills
from rules.garou.sheet import MAX_POOL, RANKS, Sheet
from rules.garou.tribes import AUSPICES, BREEDS, TRIBES, title

ATTRIBUTE, GIFT, RITE, MINOR_RITE, RAGE, GNOSIS = 3, 12, 6, 3, 2, 4  # prices, in levels
FREE_ATTRIBUTES, FREE_SKILLS, FREE_ADVANTAGES, FINISHING = 6, 50, 12, 12
MAX_DISADVANTAGES, MAX_REFUND, FINE_TUNING = 24, 4, 2
MOST_SKILLS = {ladder.SUPERB: 2, ladder.GREAT: 4}
CUB_RENOWN, ELDER_RENOWN = 3, RANKS[2]
KEYS = (
    *("breed", "auspice", "tribe", "breed_gift", "auspice_gift", "tribe_gift", "extra_gifts", "rites", "skills"),
    *("advantages", "disadvantages", "rage", "gnosis", "deformity", "derangement", "intolerance", *skills.ATTRIBUTES),
)


class Costs(Struct):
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
        """Attribute and skill levels trade freely, so they are counted together with the finishing levels."""
        purse = FREE_ATTRIBUTES * ATTRIBUTE + FREE_SKILLS + FINISHING + self.disadvantages
        return purse - self.attributes - self.skills - self.extras

    @property
    def beyond_skills(self) -> int:
        """What is left once the free skill levels are set aside."""
        return self.left - max(FREE_SKILLS - self.skills, 0)


def start(who: Sheet, attribute: str) -> int:
    return TRIBES[who.tribe].willpower if attribute == "willpower" else ladder.FAIR


def gift_lists(who: Sheet) -> dict[str, tuple[str, ...]]:
    breed, auspice, tribe = BREEDS[who.breed], AUSPICES[who.auspice], TRIBES[who.tribe]
    return {"breed_gift": breed.gifts, "auspice_gift": auspice.gifts, "tribe_gift": tribe.gifts}


def open_gifts(who: Sheet) -> list[str]:
    return list(dict.fromkeys(gift for each in gift_lists(who).values() for gift in each))


def costs(who: Sheet) -> Costs:
    def count(names: Collection[str]) -> int:
        return sum(name in names for name, _ in who.edges)

    def worth(names: Collection[str]) -> int:
        return sum(gifts.WORTH[grade] for name, grade in who.edges if name in names)

    prices = [skills.cost(skill, level) for skill, level in who.skills.items()]
    learnt = GIFT * max(count(gifts.GIFTS) - 3, 0) + RITE * count(gifts.RITES) + MINOR_RITE * count(gifts.MINOR_RITES)
    return Costs(
        ATTRIBUTE * sum(level - start(who, name) for name, level in who.attributes.items()),
        sum(max(cost, 0) for cost in prices) - min(sum(max(-cost, 0) for cost in prices), MAX_REFUND),
        worth(gifts.ADVANTAGES) + learnt,
        RAGE * (who.rage_rating - AUSPICES[who.auspice].pool) + GNOSIS * (who.gnosis_rating - BREEDS[who.breed].pool),
        worth(gifts.DISADVANTAGES),
    )


def recruit(person: Character, traits: Traits) -> Sheet:
    read = TraitReader(traits, KEYS)
    who = Sheet.of(person, attributes={})
    who.breed = read.pick("breed", BREEDS)
    who.auspice = read.pick("auspice", AUSPICES, "ahroun" if person.role == "slayer" else "philodox")
    who.tribe = read.pick("tribe", TRIBES)
    who.attributes = {
        name: read.level(name, traits.get(name, ladder.name(start(who, name)))) for name in skills.ATTRIBUTES
    }
    who.skills = {name: read.level("skills", level) for name, level in read.mapping("skills", "brawling: Good").items()}
    who.rage = who.rage_rating = read.number("rage", AUSPICES[who.auspice].pool, AUSPICES[who.auspice].pool, MAX_POOL)
    who.gnosis = who.gnosis_rating = read.number("gnosis", BREEDS[who.breed].pool, BREEDS[who.breed].pool, MAX_POOL)
    who.renown = ELDER_RENOWN if person.role == "watcher" else CUB_RENOWN
    held = [*_gifts(read, who), *read.several("rites", gifts.RITES | gifts.MINOR_RITES), *_burdens(read, who)]
    who.edges = (
        *((name, 1) for name in held),
        *(edge for field, terms in gifts.GRADED.items() for edge in read.graded(field, *terms).items()),
    )
    read.faults |= lead_faults(person, "Alpha")
    read.finish()
    read.faults = _overspent(costs(who)) | _forbidden(who)
    read.finish()
    return who


def birth_gifts(read: TraitReader, who: Sheet) -> dict[str, str]:
    """One from each list. If the file names none from a list, it is the first that is not already held."""
    lists = gift_lists(who)
    held = {field: read.pick(field, options) for field, options in lists.items() if read.traits.get(field)}
    for field, options in lists.items():
        held.setdefault(field, next((gift for gift in options if gift not in held.values()), options[0]))
    return held


def _gifts(read: TraitReader, who: Sheet) -> list[str]:
    held = [*birth_gifts(read, who).values(), *read.several("extra_gifts", open_gifts(who))]
    if twice := next((gift for gift in held if held.count(gift) > 1), None):
        read.faults["gifts"] = f"{title(twice)} can be taken only once."
    return held


def _burdens(read: TraitReader, who: Sheet) -> list[str]:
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


def _overspent(spent: Costs) -> dict[str, str]:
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
