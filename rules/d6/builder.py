"""The pages on which dice are shared out, and random characters."""

from collections.abc import Sequence
from functools import partial

from rules.builder import Builder, BuilderPage, Draft, PageItem, counted, one, some, toggled
from rules.characters import Character
from rules.creation import Traits
from rules.d6 import creation, traits
from rules.d6.dice import D, code, title
from rules.d6.sheet import Sheet
from rules.d6.traits import ADVANCED, ALIASES, ATTRIBUTES, SKILLS, SPECIALIZATIONS
from rules.dice import Stream
from rules.display import Section
from rules.names import key

RULES = {
    "attributes": "Three pips make a die. Every skill starts at its attribute.",
    "skills": "A pip costs a pip.",
    "specializations": "Two pips cost one, and serve only for that use of the skill.",
    "advanced": "A pip costs two. Each needs its prerequisite at 5D, and adds its dice to it.",
}
LISTS = {"skills": SKILLS, "specializations": SPECIALIZATIONS, "advanced": ADVANCED}
GIFTS = {"powers": traits.POWERS, "spells": traits.SPELLS}
GIVEN = {"demon": ("powers", 2), "witch": ("spells", 1)}
BUDGETS = {"attributes": creation.attribute_budget, "skills": creation.skill_budget}
# What a random character of each role is good at.
TALENTS = {
    "slayer": (("strength", "dexterity", "constitution"), ("melee_weapons", "brawling", "willpower")),
    "watcher": (("knowledge", "presence"), ("research", "research", "occult", "willpower")),
}


def _sheet(draft: Draft) -> Sheet:
    return creation.draw_up(draft.person, draft.traits)[0]


def _page(draft: Draft, heading: str, choices: list[PageItem], text: str = "") -> BuilderPage:
    who = _sheet(draft)
    budgets = {title(field): budget(who) for field, budget in BUDGETS.items()}
    rows = [(name, f"{code(spent)} of {code(budget)}") for name, (spent, budget) in budgets.items()]
    rated = [(title(name), code(pips)) for name, pips in who.attributes.items()]
    return BuilderPage(heading, choices, text, [Section(f"Dice ({who.type})", rows), Section("Attributes", rated)])


def _bought(who: Sheet, field: str) -> dict[str, int]:
    """Pips above what each would be for nothing."""
    if field == "specializations":
        return {name: pips - who.rating(SPECIALIZATIONS[name]) for name, pips in who.specializations.items()}
    return who.skills if field == "skills" else who.advanced


def _moved(who: Sheet, field: str, name: str, pips: int) -> Traits:
    """Skills are rewritten as steps above their base, so that they cost the same when it moves."""
    bought = {each: _bought(who, each) for each in LISTS}
    changes: Traits = {}
    if field == "attributes":
        changes[name] = code(max(who.attributes[name] + pips, 0))
    else:
        bought[field] = bought[field] | {name: bought[field].get(name, 0) + pips}
    return changes | {each: {n: f"+{code(p)}" for n, p in held.items() if p > 0} for each, held in bought.items()}


def _rating(who: Sheet, name: str) -> str:
    return code(who.advanced.get(name, 0) if name in ADVANCED else who.rating(name))


def _dial(field: str, name: str, draft: Draft) -> BuilderPage:
    who = _sheet(draft)
    refusal = "" if field == "attributes" or _bought(who, field).get(name) else "Nothing is spent on it."
    choices = [
        PageItem(label, sets=_moved(who, field, name, pips), refusal=refusal if pips < 0 else "")
        for label, pips in (("Add a die", D), ("Add a pip", 1), ("Take a pip off", -1), ("Take a die off", -D))
    ]
    return _page(draft, f"{title(name)} {_rating(who, name)}", choices, RULES[field])


def _ratings(field: str, tested: Sequence[str], draft: Draft) -> BuilderPage:
    who, choices = _sheet(draft), []
    for name in LISTS.get(field, ATTRIBUTES):
        about = f"Under {title(LISTS[field][name])}." if field in LISTS else ""
        about += " Your episodes test it." if name in tested else ""
        choices.append(PageItem(title(name), _rating(who, name), about, opens=partial(_dial, field, name)))
    return _page(draft, title(field), choices, RULES[field])


def _types(draft: Draft) -> BuilderPage:
    now = _sheet(draft).type

    def become(name: str) -> Traits:
        return {"type": name} | ({} if name == now else dict.fromkeys(("mana", *GIFTS), ""))

    choices = [
        PageItem(title(name), about=traits.about(name), sets=become(name), closes=1, held=name == now)
        for name in traits.TYPES
    ]
    return _page(draft, "Type", choices, "Anything but mundane costs 4D of skills, and lifts the cap on attributes.")


def _gifts(field: str, draft: Draft) -> BuilderPage:
    held, names = getattr(_sheet(draft), field), GIFTS[field]
    choices = [
        PageItem(title(name), "", traits.about(name), {field: toggled(names, held, name)}, held=name in held)
        for name in names
    ]
    return _page(draft, title(field), choices)


def _details(draft: Draft) -> BuilderPage:
    def item(name: str) -> PageItem:
        text = str(draft.traits.get(name, ""))
        return PageItem(title(name), "written" if text else "", text, typed=lambda typed: {name: typed}, text=text)

    choices = list(map(item, traits.DETAILS))
    return _page(draft, "Details", choices, "They cost nothing, and go on the sheet.")


def _own(tested: Sequence[str]) -> list[str]:
    return [name for skill in map(key, tested) if (name := ALIASES.get(skill, skill)) in SKILLS]


def _left(field: str, draft: Draft) -> int:
    spent, budget = BUDGETS[field](_sheet(draft))
    return budget - spent


def _raised(field: str, draft: Draft, name: str) -> Traits:
    return _moved(_sheet(draft), field, name, 1)


def _unchosen(who: Sheet) -> tuple[str, int]:
    """Powers or spells, and how many more of them come with the type."""
    field, count = GIVEN.get(who.type, ("powers", 0))
    return field, count - len(getattr(who, field))


class D6Builder(Builder):
    def page(self, draft: Draft, tested: Sequence[str], dice: Stream) -> BuilderPage:
        who = _sheet(draft)
        choices = [PageItem("Type", who.type, traits.about(who.type), opens=_types)]
        choices += [
            PageItem(title(f), about=rule, opens=partial(_ratings, f, _own(tested))) for f, rule in RULES.items()
        ]
        if who.type in GIVEN:
            field = GIVEN[who.type][0]
            held = ", ".join(map(title, getattr(who, field)))
            choices.append(PageItem(title(field), held, opens=partial(_gifts, field)))
        return _page(draft, draft.person.name, [*choices, PageItem("Details", opens=_details)])

    def roll(self, person: Character, tested: Sequence[str], dice: Stream) -> Traits:
        kind = {"slayer": "slayer", "watcher": "mundane"}.get(person.role)
        kind = kind or one(("mundane",) * 4 + ("witch", "witch", "demon", "avatar"), dice)
        return self.finish(Draft(person, {"type": kind}), tested, dice)

    def unspent(self, draft: Draft) -> list[str]:
        found = [f"{code(pips)} of {field}" for field in BUDGETS if (pips := _left(field, draft))]
        gifts, count = _unchosen(_sheet(draft))
        return [*found, counted(count, gifts.removesuffix("s"))] if count else found

    def finish(self, draft: Draft, tested: Sequence[str], dice: Stream) -> Traits:
        who = _sheet(draft)
        gifts, count = _unchosen(who)
        held = getattr(who, gifts)
        draft = draft.changed({gifts: [*held, *some([n for n in GIFTS[gifts] if n not in held], count, dice)]})
        strong, skills = TALENTS.get(who.role) or (some(ATTRIBUTES, 2, dice), some(list(SKILLS), 3, dice))
        skills = [*skills, "occult", "occult"] if who.type == "witch" else [*skills]
        skills += some(_own(tested) or list(SKILLS), who.type == "mundane", dice)
        for field, names in (("attributes", [*ATTRIBUTES, *strong, *strong, *strong]), ("skills", skills)):
            draft = self.improve(draft, names, partial(_raised, field), partial(_left, field), dice)
        return draft.traits
