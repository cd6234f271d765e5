"""Dice pools with a Wild Die, and Karma that remembers what it was spent on."""

from typing import ClassVar

from rules.d6 import checks, creation, display, karma
from rules.d6.builder import D6Builder
from rules.d6.combat import Brawl
from rules.d6.dice import DICE
from rules.d6.effects import D6Effects
from rules.d6.growth import D6Growth, train
from rules.d6.morale import Strain
from rules.d6.sheet import Sheet
from rules.d6.tips import TIPS
from rules.protocol import Ruleset


class D6:
    name = "d6"
    about = "Handfuls of dice, one of them wild, and Karma good and bad."
    roles: ClassVar = {"slayer": "Champion", "watcher": "Mentor", "scooby": "Ally"}
    character = Sheet
    dice = DICE
    combat = Brawl()
    morale = Strain()
    effects = D6Effects()
    growth = D6Growth()
    builder = D6Builder()
    tips = TIPS

    recruit = staticmethod(creation.recruit)
    check_cast = staticmethod(creation.check_cast)
    npc = staticmethod(creation.npc)
    marks = staticmethod(display.marks)
    sheet = staticmethod(display.sections)
    train = staticmethod(train)
    test = staticmethod(checks.test)
    level = staticmethod(checks.level)
    rescue = staticmethod(karma.rescue)

    def has_skill(self, who: Sheet, skill: str) -> bool:
        return who.knows(skill)

    def has_deal(self, who: Sheet, deal: str) -> bool:
        return who.has_deal(deal)

    def has_knack(self, who: Sheet, knack: str) -> bool:
        return who.has_knack(knack)

    def secrets(self, who: Sheet) -> list[str]:
        return []


RULESET: Ruleset[Sheet] = D6()
