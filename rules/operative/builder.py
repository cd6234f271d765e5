"""The pages for making an operative, one set for each stage. `creation` says what is legal."""

from collections.abc import Sequence
from functools import partial

from rules import ladder
from rules.builder import Builder, BuilderPage, Draft, PageItem, counted, some, toggled
from rules.characters import Character
from rules.creation import Traits
from rules.dice import Stream
from rules.display import Section
from rules.names import key
from rules.operative import creation, traits
from rules.operative.creation import ATTRIBUTE, BEFORE, GIFT, TRAINING, LifeStage, Profile
from rules.operative.traits import ATTRIBUTES, QUIRKS, label

RULES = {
    BEFORE: "Four attribute levels, with one Superb and one Great at most, and 35 skill points.",
    TRAINING: "Two more levels and 35 more points, less the basics, Brawling, First aid and two weapons.",
}
RATE = f"All is counted in skill points: an attribute level is {ATTRIBUTE}, and a gift point {GIFT}."
FORTES = {
    "slayer": {"attributes": {"agility": "Superb"}, "skills": {"melee_weapon_stake": "Superb", "brawling": "Great"}},
    "watcher": {"attributes": {"education": "Superb"}, "skills": {"occultism": "Good"}},
}


class OperativeBuilder(Builder):
    def page(self, draft: Draft, tested: Sequence[str], dice: Stream) -> BuilderPage:
        choices = [
            PageItem(stage.name, _left(stage, draft), RULES[stage], opens=partial(_stage_page, stage))
            for stage in RULES
        ]
        local = key(str(draft.traits.get("penalties"))) == "by_location"
        about = "By location, a light wound hinders only the rolls that use that part of the body."
        sets = {"penalties": "" if local else "by location"}
        choices.append(PageItem("Wound penalties", "by location" if local else "all rolls", about, sets))
        return BuilderPage(draft.person.name, choices, totals=_totals(draft))

    def roll(self, person: Character, tested: Sequence[str], dice: Stream) -> Traits:
        draft = Draft(person, dict(FORTES.get(person.role, {})))
        for part, sign in (("faults", -1), ("gifts", 1)):
            fitting = [name for name, quirk in QUIRKS.items() if quirk.points == sign]
            draft = draft.changed({part: some(fitting, 1, dice)})
        return self.finish(draft, tested, dice)

    def unspent(self, draft: Draft) -> list[str]:
        left = {"before recruitment": _points(BEFORE, draft), "in training": _points(TRAINING, draft)}
        return [f"{counted(points, 'point')} {when}" for when, points in left.items() if points]

    def finish(self, draft: Draft, tested: Sequence[str], dice: Stream) -> Traits:
        liked = some(traits.LISTED, 9, dice)
        for stage in RULES:
            raised = partial(_raised, stage)
            draft = self.improve(draft, ATTRIBUTES, raised, partial(_has_free_levels, stage), dice)
            for skills in (liked, traits.LISTED):
                draft = self.improve(draft, skills, raised, partial(_points, stage), dice)
        return draft.traits


def _profile(stage: LifeStage, draft: Draft) -> Profile:
    return creation.stages(draft.traits)[stage is TRAINING]


def _points(stage: LifeStage, draft: Draft) -> int:
    return stage.budget - sum(_profile(stage, draft).spent.values())


def _left(stage: LifeStage, draft: Draft) -> str:
    return f"{_points(stage, draft)} of {stage.budget} left"


def _has_free_levels(stage: LifeStage, draft: Draft) -> bool:
    return _profile(stage, draft).spent["attributes"] < stage.levels * ATTRIBUTE


def _raised(stage: LifeStage, draft: Draft, name: str) -> Traits:
    now = _profile(stage, draft)
    part, level = ("attributes", now.attributes[name]) if name in ATTRIBUTES else ("skills", now.skill(name))
    return _set_level(stage, draft, part, name, level + 1)


def _totals(draft: Draft) -> list[Section]:
    now = _profile(TRAINING, draft)
    rows = [(label(name), ladder.name(level)) for name, level in now.attributes.items()]
    rows += [(QUIRKS[name].name, QUIRKS[name].sort) for name in now.quirks]
    return [Section("Points", [(stage.name, _left(stage, draft)) for stage in RULES]), Section("Sheet", rows)]


def _given(stage: LifeStage, draft: Draft) -> Traits:
    return creation.mapping(draft.traits.get("training"), "training") if stage is TRAINING else draft.traits


def _set(stage: LifeStage, draft: Draft, part: str, value: object) -> Traits:
    if stage is BEFORE:
        return {part: value}
    return {"training": {name: each for name, each in (_given(stage, draft) | {part: value}).items() if each}}


def _set_level(stage: LifeStage, draft: Draft, part: str, name: str, level: int | None) -> Traits:
    """With no level, the stage leaves it alone."""
    levels = creation.mapping(_given(stage, draft).get(part), part) | {name: level is not None and ladder.name(level)}
    return _set(stage, draft, part, {label(each).lower(): text for each, text in levels.items() if text})


def _stage_page(stage: LifeStage, draft: Draft) -> BuilderPage:
    spent = _profile(stage, draft).spent
    choices = [
        PageItem("Attributes", f"{spent['attributes']} spent", opens=partial(_attributes, stage)),
        PageItem("Skills", f"{spent['skills']} spent", opens=partial(_skills, stage)),
        PageItem(
            "Gifts", about="Everyone should have one thing that is theirs.", opens=partial(_quirks, stage, "gifts")
        ),
        PageItem("Faults", about="They pay for gifts, or anything else.", opens=partial(_quirks, stage, "faults")),
    ]
    if stage is TRAINING:
        choices.append(PageItem("Buy off a fault", about="One, and free.", opens=partial(_quirks, stage, "cured")))
    return BuilderPage(stage.name, choices, f"{RULES[stage]} {RATE}", _totals(draft))


def _attributes(stage: LifeStage, draft: Draft) -> BuilderPage:
    choices = [
        PageItem(label(name), ladder.name(level), traits.about(name), opens=partial(_ladder, stage, "attributes", name))
        for name, level in _profile(stage, draft).attributes.items()
    ]
    return BuilderPage("Attributes", choices, f"{ATTRIBUTE} points a level.", _totals(draft))


def _skills(stage: LifeStage, draft: Draft) -> BuilderPage:
    now = _profile(stage, draft)

    def learn(typed: str) -> Traits:
        return _set_level(stage, draft, "skills", key(typed), now.skill(key(typed)) + 1)

    choices = [PageItem("Type a skill", about="With a subject of your own, like knowledge (heraldry).", typed=learn)]
    for name in dict.fromkeys((*traits.LISTED, *now.skills)):
        note = "unskilled" if now.skill(name) == traits.NONE else ladder.name(now.skill(name))
        about = f"Governed by {label(creation.terms(name)[0])}."
        choices.append(PageItem(label(name), note, about, opens=partial(_ladder, stage, "skills", name)))
    return BuilderPage(
        "Skills", choices, f"1 point a level up to its attribute, and {stage.beyond} beyond.", _totals(draft)
    )


def _ladder(stage: LifeStage, part: str, name: str, draft: Draft) -> BuilderPage:
    now = _profile(stage, draft)
    level = now.attributes[name] if part == "attributes" else now.skill(name)
    unskilled = part == "skills" and level == traits.NONE
    choices = [
        PageItem(rung, sets=_set_level(stage, draft, part, name, each), closes=1, held=each == level and not unskilled)
        for each, rung in enumerate(ladder.RUNGS, ladder.TERRIBLE)
    ]
    choices.append(
        PageItem("Spend nothing on it", sets=_set_level(stage, draft, part, name, None), closes=1, held=unskilled)
    )
    return BuilderPage(label(name), choices, totals=_totals(draft))


def _quirks(stage: LifeStage, part: str, draft: Draft) -> BuilderPage:
    held = creation.names(_given(stage, draft).get(part), part)
    choices = []
    for name, quirk in QUIRKS.items():
        if (quirk.points > 0) == (part == "gifts"):
            sets = _set(stage, draft, part, [QUIRKS[each].name for each in toggled(QUIRKS, held, name)])
            note = "" if part == "cured" else str(abs(quirk.points) * GIFT)
            choices.append(PageItem(quirk.name, note, traits.about(name), sets, held=name in held))
    return BuilderPage(part.capitalize(), choices, "Choose one again to drop it.", _totals(draft))
