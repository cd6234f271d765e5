"""Dice pools with a Wild Die, and Karma that returns if it was spent well."""

from rules.d6 import checks, creation, display, karma
from rules.d6.builder import D6Builder
from rules.d6.combat import D6Combat
from rules.d6.dice import DICE
from rules.d6.effects import D6Effects
from rules.d6.growth import D6Growth, train
from rules.d6.morale import MORALE
from rules.d6.sheet import Sheet
from rules.protocol import Ruleset

RULESET = Ruleset(
    name="d6",
    about="Handfuls of dice, one of them wild, and Karma good and bad.",
    roles={"slayer": "Champion", "watcher": "Mentor", "scooby": "Ally"},
    cast_rule="A cast has one Champion, one Mentor and 1 to 6 Allies",
    character=Sheet,
    dice=DICE,
    combat=D6Combat(),
    morale=MORALE,
    growth=D6Growth(),
    builder=D6Builder,
    effects=D6Effects,
    recruit=creation.recruit,
    npc=creation.npc,
    test=checks.test,
    rescue=karma.rescue,
    train=train,
    level=checks.level,
    has_skill=Sheet.knows,
    has_deal=Sheet.has_deal,
    has_knack=Sheet.has_knack,
    sheet=display.sections,
    marks=display.marks,
    glossary=display.glossary,
)
