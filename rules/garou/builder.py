"""Making a Garou, a page at a time. `recruit` says what is legal, and every page shows the levels spent."""

from collections.abc import Iterable, Mapping
from functools import partial

from rules import ladder
from rules.builder import Builder, BuilderPage, PageItem, counted, one, pick, some
from rules.characters import KINDS
from rules.creation import TraitReader, Traits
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
RITE_PRICES = dict.fromkeys(gifts.RITES, creation.RITE) | dict.fromkeys(gifts.MINOR_RITES, creation.MINOR_RITE)
Rating = tuple[str, int, Traits]  # its name, its cost, and the changes that give it


class GarouBuilder(Builder[Sheet]):
    recruit = staticmethod(creation.recruit)

    @property
    def spent(self) -> creation.Costs:
        return creation.costs(self.who)

    def randomize(self) -> None:
        dice = self.dice
        self.change(FORTES[self.draft.person.role])
        for field, options in BIRTHS.items():
            self.attempt(self._born(field, one(list(options), dice)))
        who = self.who
        for field, offered in (creation.gift_lists(who) | BURDENS).items():
            self.attempt({field: one(offered, dice)})
        self.attempt({"rites": [one(list(RITE_PRICES), dice)]})
        for field, (edges, grades) in gifts.GRADED.items():
            self.attempt(self._entry(field, one(list(edges), dice), grades[1 + dice.below(2)]))
        self.attempt({"rage": str(who.rage + dice.below(2)), "gnosis": str(who.gnosis + dice.below(3))})
        for _ in range(creation.FREE_ATTRIBUTES):
            self.attempt(self._raised(one(skills.ATTRIBUTES, dice)))
        names = [name for name in self._skill_names() if name not in who.skills]
        for name in some(names, len(names), dice):
            self.attempt(self._entry("skills", name, ladder.name(dice.below(3))))

    def unspent(self) -> list[str]:
        left = {"": self.spent.left, " of advantages": creation.FREE_ADVANTAGES - self.spent.advantages}
        return [counted(count, "level") + what for what, count in left.items() if count > 0]

    def finish(self) -> Traits:
        lacking = [name for name in gifts.ADVANTAGES if not self.who.grade(name)]
        minor = partial(self._entry, "advantages", value="minor")
        self.improve(lacking, minor, lambda: self.spent.advantages < creation.FREE_ADVANTAGES)
        self.improve(skills.ATTRIBUTES, self._raised, lambda: self.spent.beyond_skills >= creation.ATTRIBUTE)
        liked = [*FORTES[self.who.role]["skills"], *self.who.skills] * 3
        self.improve(liked + self._skill_names(), self._raised, lambda: self.spent.left)
        return self.draft.traits

    def totals(self) -> list[Section]:
        who, spent = self.who, self.spent
        rows = [
            ("Born", f"{title(who.breed)} {title(who.auspice)}, {title(who.tribe)}"),
            ("Attributes", f"{spent.attributes // creation.ATTRIBUTE} of {creation.FREE_ATTRIBUTES}"),
            ("Skills", f"{spent.skills} of {creation.FREE_SKILLS}"),
            ("Advantages", f"{spent.advantages} of {creation.FREE_ADVANTAGES}"),
            ("Finishing", f"{spent.extras} of {creation.FINISHING + spent.disadvantages}"),
            ("Levels left", str(spent.left)),
        ]
        return [Section("Levels", rows)]

    def top_page(self) -> BuilderPage:
        who, link, traits = self.who, self.link, self.draft.traits
        items = [
            *(PageItem(title(field), title(getattr(who, field)), opens=link(self._birth, field)) for field in BIRTHS),
            *(self._picker(field, key(traits[field]), BURDENS[field]) for field in BURDENS if field in traits),
            PageItem("Gifts", about="One each for breed, auspice and tribe.", opens=link(self._gifts)),
            PageItem("Attributes", about="Six free levels.", opens=link(self._attributes)),
            PageItem("Skills", about="Fifty free levels.", opens=link(self._skills)),
            PageItem("Advantages", about="Twelve free levels.", opens=link(self._graded, "advantages")),
            PageItem("Rites", about="Bought as advantages.", opens=link(self._several, "rites", RITE_PRICES)),
            PageItem("Disadvantages", about="They give up to 24 levels.", opens=link(self._graded, "disadvantages")),
            self._pool("rage", "Shifts at once, and risks frenzy.", AUSPICES[who.auspice].pool, creation.RAGE),
            self._pool("gnosis", "Opens the Umbra, and saves rolls.", BREEDS[who.breed].pool, creation.GNOSIS),
        ]
        return self.page(who.name, items)

    def _entry(self, field: str, name: str, value: str) -> Traits:
        """Sets one entry of a mapping, or drops it."""
        entries = {key(each): held for each, held in (self.draft.traits.get(field) or {}).items()} | {name: value}
        return {field: {each: held for each, held in entries.items() if held}}

    def _raised(self, name: str) -> Traits:
        if name in self.who.attributes:
            return {name: ladder.name(self.who.attributes[name] + 1)}
        return self._entry("skills", name, ladder.name(self.who.skill(name) + 1))

    def _born(self, field: str, name: str) -> Traits:
        """A new breed, auspice or tribe, with whatever it demands, and without what belonged to the old one."""
        changes: Traits = {field: name, **NO_GIFTS}
        if field == "breed":
            return changes | {"gnosis": "", "deformity": BURDENS["deformity"][0] if name == "metis" else ""}
        if field == "auspice":
            return changes | {"rage": ""}
        changes["derangement"] = BURDENS["derangement"][0] if name == "silver_fangs" else ""
        changes["intolerance"] = "vampire" if name == "get_of_fenris" else ""
        if "silver_fangs" in (name, self.who.tribe):
            changes |= self._entry("advantages", "pure_breed", "outstanding" if name == "silver_fangs" else "")
        return changes

    def _birth(self, field: str) -> BuilderPage:
        now, items = getattr(self.who, field), []
        for name, birth in BIRTHS[field].items():
            if isinstance(birth, Tribe):
                barred = f" May not buy {', '.join(map(title, birth.barred))}." if birth.barred else ""
                terms = f"Willpower starts {ladder.name(birth.willpower)}.{barred}"
            else:
                terms = f"{'Gnosis' if field == 'breed' else 'Rage'} starts at {birth.pool}."
            text = Message("common.spaces", parts=[about(name), terms])
            items.append(pick(title(name), {} if name == now else self._born(field, name), name == now, about=text))
        return self.page(title(field), items, "Changing it resets the gifts.")

    def _picker(self, field: str, now: str, options: Iterable[str]) -> PageItem:
        """For a burden, or the gift that comes from one list."""
        items = [pick(title(name), {field: name}, name == now, about=_about(name)) for name in options]
        return PageItem(trait_name(field), title(now), opens=self.link(self.page, title(field), items))

    def _gifts(self) -> BuilderPage:
        held = creation.birth_gifts(TraitReader(self.draft.traits, creation.KEYS), self.who)
        items = [self._picker(field, held[field], options) for field, options in creation.gift_lists(self.who).items()]
        extra = self.link(self._several, "extra_gifts", dict.fromkeys(creation.open_gifts(self.who), creation.GIFT))
        items.append(PageItem("Extra gifts", f"{creation.GIFT} each", opens=extra))
        return self.page("Gifts", items, ", ".join(title(name) for name, _ in self.who.edges if name in gifts.GIFTS))

    def _several(self, field: str, prices: dict[str, int]) -> BuilderPage:
        held = TraitReader(self.draft.traits, creation.KEYS).several(field, prices)
        items = [
            PageItem(title(name), str(price), about(name), {field: sorted({*held} ^ {name})}, held=name in held)
            for name, price in prices.items()
        ]
        return self.page(trait_name(field), items, "Choose one again to drop it.")

    def _rating(self, label: str, now: str, text: Words, steps: Iterable[Rating], held: bool = True) -> PageItem:
        """Opens a page of ratings. The present one is shown only for a trait that is `held`."""
        items = [pick(name, sets, name == now, f"{cost:>3}") for name, cost, sets in steps]
        rule = "Each figure is the cost in levels. Three skill levels are one of attribute."
        return PageItem(label, now if held else "", text, opens=self.link(self.page, label, items, rule))

    def _pool(self, field: str, text: str, least: int, price: int) -> PageItem:
        steps = [(str(n), price * (n - least), {field: str(n)}) for n in range(least, MAX_POOL + 1)]
        return self._rating(title(field), str(getattr(self.who, field)), text, steps)

    def _attributes(self) -> BuilderPage:
        items = []
        for name, now in self.who.attributes.items():
            start = creation.start(self.who, name)
            steps = [(rung, creation.ATTRIBUTE * (level - start), {name: rung}) for level, rung in ladder.NAMES.items()]
            items.append(self._rating(title(name), ladder.name(now), about(name), steps))
        return self.page("Attributes", items)

    def _skill_names(self) -> list[str]:
        return list(dict.fromkeys([*skills.SKILLS, *map(key, self.tested), *self.who.skills]))

    def _skills(self) -> BuilderPage:
        items, entry = [], partial(self._entry, "skills")
        for name in self._skill_names():
            now = ladder.name(self.who.skills[name]) if name in self.who.skills else "Untrained"
            steps = [(rung, skills.cost(name, level), entry(name, rung)) for level, rung in ladder.NAMES.items()]
            tested = " An installed episode tests it." if name in map(key, self.tested) else ""
            text = f"{skills.GRADE_NAMES[skills.grade(name)]}.{tested}"
            steps.insert(0, ("Untrained", 0, entry(name, "")))
            items.append(self._rating(trait_name(name), now, text, steps, name in self.who.skills))
        own = PageItem("Type a skill", "", "It is Average, and starts Fair.", typed=lambda t: entry(key(t), "Fair"))
        text = "At most two Superb and four Great. Fights roll Brawling, Melee or Kailindo; spells roll Rituals."
        return self.page("Skills", [*items, own], text)

    def _graded(self, field: str) -> BuilderPage:
        (edges, grades), items = gifts.GRADED[field], []
        sign = 1 if field == "advantages" else -1
        for name in edges:
            steps = [
                (grade.title(), sign * gifts.WORTH[n], self._entry(field, name, grade if n else ""))
                for n, grade in enumerate(grades)
            ]
            now = self.who.grade(name)
            items.append(self._rating(title(name), grades[now].title(), about(name), steps, now > 0))
        return self.page(title(field), items)


def _about(name: str) -> Words:
    return "Rage counts one more for frenzy against them." if name in KINDS else about(name)
