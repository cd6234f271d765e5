"""Making a Garou, a page at a time. `recruit` says what is legal, and every page shows the levels spent."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from rules import ladder
from rules.builder import Builder, BuilderPage, Draft, PageItem, counted, one, some
from rules.characters import KINDS, Character
from rules.creation import TraitReader, Traits
from rules.dice import Stream
from rules.display import Section
from rules.fudge import trait_name
from rules.garou import creation, gifts, skills
from rules.garou.sheet import MAX_POOL, Sheet
from rules.garou.tribes import AUSPICES, BREEDS, TRIBES, Birth, Tribe, about, title
from rules.message import Message, Words
from rules.names import key

BIRTHS: dict[str, Mapping[str, Birth | Tribe]] = {"breed": BREEDS, "auspice": AUSPICES, "tribe": TRIBES}
BURDENS = {"deformity": tuple(gifts.DEFORMITIES), "derangement": tuple(gifts.DERANGEMENTS), "intolerance": KINDS}
NO_GIFTS = dict.fromkeys(("breed_gift", "auspice_gift", "tribe_gift", "extra_gifts"), "")
FORTES: dict[str, Traits] = {
    "slayer": {"strength": "Great", "stamina": "Good", "skills": {"brawling": "Superb"}},
    "watcher": {"intelligence": "Superb", "skills": {"rituals": "Good", "occult": "Good"}},
    "scooby": {"skills": {"brawling": "Good", "rituals": "Fair"}},
}


class GarouBuilder(Builder):
    def page(self, draft: Draft, tested: Sequence[str], dice: Stream) -> BuilderPage:
        who = _sheet(draft)
        choices = [PageItem(title(field), title(getattr(who, field)), opens=partial(_birth, field)) for field in BIRTHS]
        choices += [
            PageItem(title(field), title(draft.traits[field]), opens=partial(_pick, field, options))
            for field, options in BURDENS.items()
            if field in draft.traits
        ]
        choices += [
            PageItem("Gifts", about="One each for breed, auspice and tribe.", opens=_gifts),
            PageItem("Attributes", about="Six free levels.", opens=_attributes),
            PageItem("Skills", about="Fifty free levels.", opens=partial(_skills, tested)),
            PageItem("Advantages", about="Twelve free levels.", opens=partial(_graded, "advantages")),
            PageItem("Rites", about="Bought as advantages.", opens=partial(_several, "rites", _rite_prices())),
            PageItem("Disadvantages", about="They give up to 24 levels.", opens=partial(_graded, "disadvantages")),
            PageItem("Rage", str(who.rage), "Shifts at once, and risks frenzy.", opens=partial(_pool, "rage")),
            PageItem("Gnosis", str(who.gnosis), "Opens the Umbra, and saves rolls.", opens=partial(_pool, "gnosis")),
        ]
        return _page(draft.person.name, choices, draft)

    def roll(self, person: Character, tested: Sequence[str], dice: Stream) -> Traits:
        draft = Draft(person, dict(FORTES[person.role]))

        def attempt(changes: Traits) -> None:
            nonlocal draft
            draft = self.if_legal(draft, changes) or draft

        for field, options in BIRTHS.items():
            attempt(_born(draft, field, one(list(options), dice)))
        who = _sheet(draft)
        for field, offered in (creation.gift_lists(who.breed, who.auspice, who.tribe) | BURDENS).items():
            attempt({field: one(offered, dice)})
        attempt({"rites": [one(list(_rite_prices()), dice)]})
        for field, (edges, grades) in gifts.GRADED.items():
            attempt(_entry(draft, field, one(list(edges), dice), grades[1 + dice.below(2)]))
        attempt({"rage": str(who.rage + dice.below(2)), "gnosis": str(who.gnosis + dice.below(3))})
        for _ in range(creation.FREE_ATTRIBUTES):
            name = one(skills.ATTRIBUTES, dice)
            attempt({name: ladder.name(_sheet(draft).attributes[name] + 1)})
        names = [name for name in _skill_names(tested, who) if name not in who.skills]
        for name in some(names, len(names), dice):
            attempt(_entry(draft, "skills", name, ladder.name(dice.below(3))))
        return self.finish(draft, tested, dice)

    def unspent(self, draft: Draft) -> list[str]:
        spent = _costs(draft)
        left = {"": spent.left, " of advantages": creation.FREE_ADVANTAGES - spent.advantages}
        return [counted(count, "level") + what for what, count in left.items() if count > 0]

    def finish(self, draft: Draft, tested: Sequence[str], dice: Stream) -> Traits:
        who = _sheet(draft)
        lacking = [name for name in gifts.ADVANTAGES if not who.grade(name)]
        draft = self.improve(draft, lacking, _minor, lambda d: _costs(d).advantages < creation.FREE_ADVANTAGES, dice)
        draft = self.improve(draft, skills.ATTRIBUTES, _raised, _can_spare_an_attribute, dice)
        liked = [*FORTES[who.role]["skills"], *who.skills] * 3
        return self.improve(draft, liked + _skill_names(tested, who), _raised, lambda d: _costs(d).left, dice).traits


def _costs(draft: Draft) -> creation.Costs:
    return creation.costs(_sheet(draft))


def _can_spare_an_attribute(draft: Draft) -> bool:
    """Whether a step is left over once the free skill levels are set aside."""
    spent = _costs(draft)
    return spent.left - max(creation.FREE_SKILLS - spent.skills, 0) >= creation.ATTRIBUTE


def _minor(draft: Draft, advantage: str) -> Traits:
    return _entry(draft, "advantages", advantage, "minor")


def _raised(draft: Draft, name: str) -> Traits:
    who = _sheet(draft)
    if name in who.attributes:
        return {name: ladder.name(who.attributes[name] + 1)}
    return _entry(draft, "skills", name, ladder.name(who.skill(name) + 1))


def _sheet(draft: Draft) -> Sheet:
    return creation.recruit(draft.person, draft.traits)


def _page(heading: str, choices: list[PageItem], draft: Draft, text: str = "") -> BuilderPage:
    who = _sheet(draft)
    spent = creation.costs(who)
    rows = [
        ("Born", f"{title(who.breed)} {title(who.auspice)}, {title(who.tribe)}"),
        ("Attributes", f"{spent.attributes // creation.ATTRIBUTE} of {creation.FREE_ATTRIBUTES}"),
        ("Skills", f"{spent.skills} of {creation.FREE_SKILLS}"),
        ("Advantages", f"{spent.advantages} of {creation.FREE_ADVANTAGES}"),
        ("Finishing", f"{spent.extras} of {creation.FINISHING + spent.disadvantages}"),
        ("Levels left", str(spent.left)),
    ]
    return BuilderPage(heading, choices, text, [Section("Levels", rows)])


def _entry(draft: Draft, field: str, name: str, value: str) -> Traits:
    """Sets one entry of a mapping, or drops it."""
    entries = {key(each): held for each, held in (draft.traits.get(field) or {}).items()} | {name: value}
    return {field: {each: held for each, held in entries.items() if held}}


def _born(draft: Draft, field: str, name: str) -> Traits:
    """A new birth, with whatever it demands, and without what belonged to the old one."""
    changes: Traits = {field: name, **NO_GIFTS}
    if field == "breed":
        return changes | {"gnosis": "", "deformity": BURDENS["deformity"][0] if name == "metis" else ""}
    if field == "auspice":
        return changes | {"rage": ""}
    changes["derangement"] = BURDENS["derangement"][0] if name == "silver_fangs" else ""
    changes["intolerance"] = "vampire" if name == "get_of_fenris" else ""
    if name == "silver_fangs" or _sheet(draft).tribe == "silver_fangs":
        changes |= _entry(draft, "advantages", "pure_breed", "outstanding" if name == "silver_fangs" else "")
    return changes


def _birth(field: str, draft: Draft) -> BuilderPage:
    now, choices = getattr(_sheet(draft), field), []
    for name, birth in BIRTHS[field].items():
        if isinstance(birth, Tribe):
            barred = f" May not buy {', '.join(map(title, birth.barred))}." if birth.barred else ""
            terms = f"Willpower starts {ladder.name(birth.willpower)}.{barred}"
        else:
            terms = f"{'Gnosis' if field == 'breed' else 'Rage'} starts at {birth.pool}."
        sets = {} if name == now else _born(draft, field, name)
        text = Message("common.spaces", parts=[about(name), terms])
        choices.append(PageItem(title(name), "", text, sets, closes=1, held=name == now))
    return _page(title(field), choices, draft, "Changing it resets the gifts.")


def _about(name: str) -> Words:
    return about(name) if name in gifts.EDGES else "Rage counts one more for frenzy against them."


def _picked(field: str, draft: Draft) -> str:
    """A burden, or the gift that comes from one list."""
    born = creation.birth_gifts(TraitReader(draft.traits, creation.KEYS), _sheet(draft))
    return born.get(field) or key(draft.traits[field])


def _pick(field: str, options: Iterable[str], draft: Draft) -> BuilderPage:
    now = _picked(field, draft)
    choices = [PageItem(title(name), "", _about(name), {field: name}, closes=1, held=name == now) for name in options]
    return _page(title(field), choices, draft)


def _gifts(draft: Draft) -> BuilderPage:
    who = _sheet(draft)
    lists = creation.gift_lists(who.breed, who.auspice, who.tribe)
    choices = [
        PageItem(trait_name(field), title(_picked(field, draft)), opens=partial(_pick, field, options))
        for field, options in lists.items()
    ]
    prices = dict.fromkeys(creation.open_gifts(who), creation.GIFT)
    choices.append(PageItem("Extra gifts", f"{creation.GIFT} each", opens=partial(_several, "extra_gifts", prices)))
    return _page("Gifts", choices, draft, ", ".join(title(name) for name, _ in who.edges if name in gifts.GIFTS))


def _rite_prices() -> dict[str, int]:
    return dict.fromkeys(gifts.RITES, creation.RITE) | dict.fromkeys(gifts.MINOR_RITES, creation.MINOR_RITE)


def _several(field: str, prices: dict[str, int], draft: Draft) -> BuilderPage:
    held = TraitReader(draft.traits, creation.KEYS).several(field, prices)
    choices = [
        PageItem(title(name), str(price), _about(name), {field: sorted({*held} ^ {name})}, held=name in held)
        for name, price in prices.items()
    ]
    return _page(trait_name(field), choices, draft, "Choose one again to drop it.")


def _steps(heading: str, now: str, steps: Iterable[tuple[str, int, Traits]], draft: Draft) -> BuilderPage:
    choices = [PageItem(label, f"{cost:>3}", sets=sets, closes=1, held=label == now) for label, cost, sets in steps]
    return _page(heading, choices, draft, "Each figure is the cost in levels. Three skill levels are one of attribute.")


def _attributes(draft: Draft) -> BuilderPage:
    who = _sheet(draft)

    def rungs(name: str) -> PageItem:
        now, start = ladder.name(who.attributes[name]), creation.start(who, name)
        steps = [(rung, creation.ATTRIBUTE * (n - start), {name: rung}) for n, rung in enumerate(ladder.RUNGS, -3)]
        return PageItem(title(name), now, about(name), opens=partial(_steps, title(name), now, steps))

    return _page("Attributes", list(map(rungs, skills.ATTRIBUTES)), draft)


def _skill_names(tested: Sequence[str], who: Sheet) -> list[str]:
    return list(dict.fromkeys([*skills.SKILLS, *map(key, tested), *who.skills]))


def _skills(tested: Sequence[str], draft: Draft) -> BuilderPage:
    who, wanted = _sheet(draft), set(map(key, tested))

    def rungs(name: str) -> PageItem:
        now = ladder.name(who.skills[name]) if name in who.skills else "Untrained"
        steps = [("Untrained", 0, _entry(draft, "skills", name, ""))]
        steps += [(r, skills.cost(name, n), _entry(draft, "skills", name, r)) for n, r in enumerate(ladder.RUNGS, -3)]
        text = skills.GRADE_NAMES[skills.grade(name)] + (". An installed episode tests it." if name in wanted else ".")
        label = trait_name(name)
        return PageItem(label, now if name in who.skills else "", text, opens=partial(_steps, label, now, steps))

    def learn(typed: str) -> Traits:
        return _entry(draft, "skills", key(typed), "Fair")

    own = PageItem("Type a skill", about="It is Average, and starts Fair.", typed=learn)
    text = "At most two Superb and four Great. Fights roll Brawling, Melee or Kailindo; spells roll Rituals."
    return _page("Skills", [*map(rungs, _skill_names(tested, who)), own], draft, text)


def _graded(field: str, draft: Draft) -> BuilderPage:
    who, (edges, grades), choices = _sheet(draft), gifts.GRADED[field], []
    sign = 1 if field == "advantages" else -1
    for name in edges:
        now = grades[who.grade(name)].title()
        steps = [
            (grade.title(), sign * gifts.WORTH[n], _entry(draft, field, name, grade if n else ""))
            for n, grade in enumerate(grades)
        ]
        note = now if who.grade(name) else ""
        choices.append(PageItem(title(name), note, about(name), opens=partial(_steps, title(name), now, steps)))
    return _page(title(field), choices, draft)


def _pool(field: str, draft: Draft) -> BuilderPage:
    who = _sheet(draft)
    least = (AUSPICES[who.auspice] if field == "rage" else BREEDS[who.breed]).pool
    price = creation.RAGE if field == "rage" else creation.GNOSIS
    steps = [(str(n), price * (n - least), {field: str(n)}) for n in range(least, MAX_POOL + 1)]
    return _steps(title(field), str(getattr(who, field)), steps, draft)
