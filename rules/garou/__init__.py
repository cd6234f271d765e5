"""Tim Byrd's Fudge game about a pack of werewolves."""

from typing import ClassVar

from rules.garou import checks, creation, display, foes
from rules.garou.builder import GarouBuilder
from rules.garou.combat import ToothAndClaw
from rules.garou.dice import DICE
from rules.garou.effects import GarouEffects
from rules.garou.growth import GarouGrowth
from rules.garou.morale import Harano
from rules.garou.sheet import Sheet
from rules.garou.tips import TIPS
from rules.protocol import Ruleset


class Garou:
    name = "garou"
    about = "A pack of werewolves: five forms, Rage, Gnosis and wound boxes."
    roles: ClassVar = {"slayer": "Alpha", "watcher": "Elder", "scooby": "Packmate"}
    character = Sheet
    dice = DICE
    combat = ToothAndClaw()
    morale = Harano()
    effects = GarouEffects()
    growth = GarouGrowth()
    builder = GarouBuilder()
    tips = TIPS

    recruit = staticmethod(creation.recruit)
    check_cast = staticmethod(creation.check_cast)
    npc = staticmethod(foes.npc)
    marks = staticmethod(display.marks)
    sheet = staticmethod(display.sections)
    level = staticmethod(checks.level)
    has_deal = staticmethod(checks.has_deal)
    has_knack = staticmethod(checks.has_knack)
    train = staticmethod(checks.train)
    test = staticmethod(checks.test)
    rescue = staticmethod(checks.rescue)

    def has_skill(self, who: Sheet, skill: str) -> bool:
        return who.knows(skill)

    def secrets(self, who: Sheet) -> list[str]:
        """A pack can smell a secret."""
        return []


RULESET: Ruleset[Sheet] = Garou()
