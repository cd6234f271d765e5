"""Making a Slayer, a Watcher or a Scooby. There is no budget, so `recruit` alone says what is legal."""

from collections.abc import Sequence
from functools import partial

from rules import ladder
from rules.builder import Builder, BuilderPage, Draft, PageItem, one, some
from rules.characters import ATTRIBUTES, Character
from rules.creation import Traits
from rules.dice import Stream
from rules.display import Section
from rules.fudge import FUDGE, trait_name
from rules.message import Message, Words
from rules.names import key
from rules.rolls import Test
from rules.slayer import creation
from rules.slayer.deals import DEALS, RANDOM, Deal

USES = {name: Message(f"slayer.about.{name}") for name in ATTRIBUTES}
SKILLS = (
    *("computers", "driving", "lockpicking", "first aid", "chemistry", "dead languages", "firearms", "acting"),
    *("gymnastics", "mechanics", "local history", "photography", "cooking", "music", "swimming", "bureaucracy"),
)
# What a role is good at, and the least that it is rolled at.
FORTES = {"slayer": ("buff", ladder.GREAT), "watcher": ("brains", ladder.GOOD)}
EXAMPLE: Traits = {
    "name": "Lucky Coin",
    "use": "It always comes down your way.",
    "hassle": "Nobody trusts a person who never loses a toss.",
    "bonus": {"luck": "1"},
    "penalty": {"sosh": "1"},
}


class SlayerBuilder(Builder):
    def page(self, draft: Draft, tested: Sequence[str], dice: Stream) -> BuilderPage:
        levels = [(trait_name(name), _level(draft, name)) for name in ATTRIBUTES]
        choices = [
            PageItem(label, level, USES[name], opens=partial(_ladder, name))
            for name, (label, level) in zip(ATTRIBUTES, levels, strict=True)
        ]
        skills = creation.recruit(draft.person, draft.traits).skills  # with what a public Deal brings
        deal = "Secret" if _secret(draft) else _deal_name(draft)
        about = "Things learnt, each rolled at Good."
        choices.append(PageItem("Skills", str(len(skills)), about, opens=partial(_skill_list, tested)))
        if draft.person.role == "scooby":
            about = "Something special, with a use and a hassle."
            choices.append(
                PageItem("Deal", deal or "None", about, opens=lambda now: _deals(self, _secret(now), dice, now))
            )
        rows = [*levels, ("Skills", ", ".join(skills)), ("Deal", deal)]
        return BuilderPage(draft.person.name, choices, totals=[Section("Sheet", [row for row in rows if row[1]])])

    def start(self, person: Character, dice: Stream) -> Traits:
        """With no points to share out, only dice make one new person unlike the next."""
        levels = {name: dice.below(3) + dice.below(3) - 2 for name in ATTRIBUTES}
        forte, least = FORTES.get(person.role) or (one(ATTRIBUTES, dice), ladder.GOOD)
        levels[forte] = least + dice.below(ladder.SUPERB - least + 1)
        return {name: ladder.name(level) for name, level in levels.items()}

    def roll(self, person: Character, tested: Sequence[str], dice: Stream) -> Traits:
        draft = Draft(person, self.start(person, dice))
        if person.role == "scooby" and dice.below(2):
            deal = one([*DEALS, RANDOM, EXAMPLE], dice)
            draft = draft.changed({"deal": deal, "secret": "" if dice.below(4) else "true"})
        for skill in some(_suggestions(tested), 1 + dice.below(creation.MAX_SKILLS), dice):
            draft = self.if_legal(draft, {"skills": [*_skills(draft), skill]}) or draft
        return draft.traits


def _level(draft: Draft, attribute: str) -> str:
    default = "Great" if (draft.person.role, attribute) == ("slayer", "buff") else "Fair"
    return ladder.name(ladder.parse(draft.traits.get(attribute, default)) or ladder.FAIR)


def _ladder(attribute: str, draft: Draft) -> BuilderPage:
    now, choices = _level(draft, attribute), []
    for level, rung in enumerate(ladder.RUNGS, ladder.TERRIBLE):
        odds = FUDGE.odds(Test("", attribute, level, difficulty=ladder.FAIR))
        choices.append(PageItem(rung, f"{odds:>4.0%}", sets={attribute: rung}, closes=1, held=rung == now))
    rule = "There is no budget. Each figure is the chance of passing a Fair test."
    return BuilderPage(trait_name(attribute), choices, Message("common.spaces", parts=[USES[attribute], rule]))


def _skills(draft: Draft) -> list[str]:
    skills = draft.traits.get("skills") or []
    return [skill.strip() for skill in skills.split(",")] if isinstance(skills, str) else list(skills)


def _suggestions(*lists: Sequence[str]) -> list[str]:
    return list({key(skill): skill for skills in (*lists, SKILLS) for skill in skills}.values())


def _skill_list(tested: Sequence[str], draft: Draft) -> BuilderPage:
    held = {key(skill): skill for skill in _skills(draft)}
    wanted = set(map(key, tested))

    def learn(typed: str) -> Traits:
        return {"skills": list((held | {key(each): each.strip() for each in typed.split(",") if each}).values())}

    choices = [PageItem("Type a skill", about="Anything that can be learnt. Put commas between several.", typed=learn)]
    for skill in _suggestions(tested, SKILLS, list(held.values())):
        note = "tested" if key(skill) in wanted else ""
        if key(skill) in held:
            rest = [each for name, each in held.items() if name != key(skill)]
            choices.append(PageItem(skill, note, "Choose it again to drop it.", {"skills": rest}, held=True))
        else:
            about = f"{'An' if key(skill) in wanted else 'No'} installed episode tests it."
            choices.append(PageItem(skill, note, about, {"skills": [*held.values(), skill]}))
    most = 1 if draft.person.role == "slayer" else creation.MAX_SKILLS
    text = "A holder rolls at Good, and the rest of the gang at Poor. If nobody has it, an attribute stands in."
    known = creation.recruit(draft.person, draft.traits).skills
    totals = [Section(f"{len(known)} of {most}", [(each, "") for each in known])]
    return BuilderPage("Skills", choices, text, totals, private=_secret(draft))  # a refusal would unmask an Operative


def _secret(draft: Draft) -> bool:
    return key(str(draft.traits.get("secret", ""))) in creation.YES


def _secrecy(secret: bool) -> Traits:
    return {"secret": "true" if secret else ""}


def _deal_name(draft: Draft) -> str:
    deal = draft.traits.get("deal", "")
    if isinstance(deal, dict):
        return str(deal.get("name", ""))
    return DEALS[key(deal)].name if key(deal) in DEALS else "Left to fate" if key(deal) == RANDOM else ""


def _terms(deal: Deal) -> Message:
    return Message("slayer.use_and_hassle", use=deal.use, hassle=deal.hassle)


def _deals(builder: Builder, secret: bool, dice: Stream, draft: Draft) -> BuilderPage:
    now, was = draft.traits.get("deal"), _deal_name(draft)
    flag = _secrecy(secret)
    as_here = _secret(draft) == secret  # a public Deal is not ticked among the secret ones

    def offer(label: str, deal: str, about: Words) -> PageItem:
        sets = {"deal": deal} | (flag if deal else {"secret": ""})
        held = label == was and as_here and not isinstance(now, dict) if deal else not was
        return PageItem(label, "", about, sets, closes=1, held=held)

    rolled = one([name for name in DEALS if name != now and builder.if_legal(draft, {"deal": name})], dice)
    own = as_here and isinstance(now, dict)
    fate = "Rolled when a game starts." + (" Not even you will know, until it shows." if secret else "")
    choices = [
        offer("None", "", "An ordinary person, which takes some nerve."),
        *(offer(deal.name, name, _terms(deal)) for name, deal in DEALS.items()),
        PageItem("Roll one now", about="One of those above.", sets={"deal": rolled} | flag),
        offer("Left to fate", RANDOM, fate),
        PageItem("Write your own", "", "A use, a hassle, a +1 and a -1.", opens=partial(_own, secret), held=own),
    ]
    if not secret:
        about = "The other players are not told until it shows."
        choices.append(PageItem("A secret one", about=about, opens=partial(_deals, builder, True, dice)))
    elif _secret(draft):
        choices.append(PageItem("Make it public", about="Everyone will see it.", sets={"secret": ""}, closes=1))
    text = f"{draft.person.name}'s Deal: {was or 'none'}{'' if as_here or not was else ', which is public'}."
    return BuilderPage("A secret Deal" if secret else "A Deal", choices, text, private=secret)


def _own(secret: bool, draft: Draft) -> BuilderPage:
    """Their own Deal, or else a sample, which becomes theirs only when they change it or take it."""
    now = draft.traits.get("deal")
    deal = now if isinstance(now, dict) else EXAMPLE

    def edited(**changes: object) -> Traits:
        return {"deal": deal | changes} | _secrecy(secret)

    def words(field: str, about: str) -> PageItem:
        return PageItem(
            field.title(), about=about, typed=lambda text: edited(**{field: text}), text=deal.get(field, "")
        )

    def effect(field: str, sign: str) -> PageItem:
        given = deal.get(field) or {}
        picks = [
            PageItem(trait_name(a), "", USES[a], edited(**{field: given if held else {a: "1"}}), closes=1, held=held)
            for a in ATTRIBUTES
            for held in [a in map(key, given)]
        ]
        note = ", ".join(f"{trait_name(name)} {sign}{str(size).lstrip('+-')}" for name, size in given.items())
        return PageItem(
            field.title(), note, f"{sign}1 on an attribute.", opens=lambda _: BuilderPage(field.title(), picks)
        )

    choices = [
        words("name", "What it is called."),
        words("use", "What it is good for, in a sentence."),
        words("hassle", "What it costs, in a sentence."),
        effect("bonus", "+"),
        effect("penalty", "-"),
    ]
    text = ""
    if deal is not now or _secret(draft) != secret:
        choices.append(PageItem("Take it as it is", sets=edited(), closes=2))
        text = f"Change or take it to make it {draft.person.name}'s {'secret ' if secret else ''}Deal."
    totals = [Section(deal.get("name", ""), [("Use", deal.get("use", "")), ("Hassle", deal.get("hassle", ""))])]
    return BuilderPage("Your own Deal", choices, text, totals, private=secret)
